"""How the user has arranged the screen, kept between runs."""

from __future__ import annotations

from typing import NamedTuple

from app.collection.layout import CARD_WIDTHS
from app.storage import Json
from model.stored import check_text
from model.trading.fields import MAX_TEXT

STORE = ("collection-view", 2)
GALLERY, TABLE, STATISTICS = MODES = ("gallery", "table", "statistics")
PAGES = ("worth", "sets", "cards")


class Options(NamedTuple):
    mode: str = GALLERY
    zoom: int = 2
    """An index into `CARD_WIDTHS`."""
    stacked: bool = False
    details: bool = True
    rail: bool = True
    """Whether the lists show in a window that has room for them."""
    page: str = ""
    """One of `PAGES`, once the user has turned to a page of the statistics."""
    worth_by: str = ""
    """The title of the column that they last grouped the worth by."""


def parse_options(stored: Json) -> Json:
    """Every field of `Options`, as stored or by default. Raises `ValueError` for a wrong one."""
    options = Options(**{name: stored[name] for name in Options._fields if name in stored})
    if stored["version"] == 1:  # It has "Gallery" for "gallery".
        options = options._replace(mode=options.mode.lower())
    right_types = list(map(type, options)) == list(map(type, Options()))
    if not right_types or options.mode not in MODES or not 0 <= options.zoom < len(CARD_WIDTHS):
        raise ValueError("The view options are not valid.")
    if options.page not in ("", *PAGES):
        raise ValueError("The statistics have no such page.")
    if options.worth_by:
        check_text(options.worth_by, "column", MAX_TEXT)
    return options._asdict()
