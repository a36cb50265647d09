"""How the user has arranged the screen, kept between runs."""

from typing import Annotated

from msgspec import Meta

from app.collection.layout import CARD_WIDTHS
from app.storage import Json
from app.stored_options import StoredOptions
from model.stored import CellText, one_of

STORE = ("collection-view", 2)
GALLERY, TABLE, STATISTICS = MODES = ("gallery", "table", "statistics")
BINDER = "sets"
PAGES = ("worth", BINDER, "cards", "breakdown")


class Options(StoredOptions):
    mode: Annotated[str, one_of(MODES)] = GALLERY
    zoom: Annotated[int, Meta(ge=0, lt=len(CARD_WIDTHS))] = 2
    """An index into `CARD_WIDTHS`."""
    stacked: bool = False
    details: bool = True
    rail: bool = True
    """Whether the lists show in a window that has room for them."""
    page: Annotated[str, one_of(["", *PAGES])] = ""
    """One of `PAGES`, once the user has turned to a page of the statistics."""
    worth_by: CellText = ""
    """The title of the column that they last grouped the worth by."""

    @classmethod
    def _parse(cls, data: Json) -> Json:
        if data.get("version") == 1 and "mode" in data:  # It has "Gallery" for "gallery".
            data = {**data, "mode": str(data["mode"]).lower()}
        return super()._parse(data)
