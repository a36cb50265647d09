"""What the Hand screen remembers between runs, apart from the hand."""

from typing import Annotated

from msgspec import Meta

from app.hand.camera import LARGEST_STORED_ZOOM
from app.stored_options import StoredOptions
from model.hand.source import LONGEST_TEXT

STORE = ("hand-options", 1)


class HandOptions(StoredOptions):
    starts_paused: bool = False
    zoom: Annotated[int, Meta(ge=0, le=LARGEST_STORED_ZOOM)] = 0
    """A card's width on the layout grid; at 0 the tree is fitted to the window."""
    code: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    """The text in the Check dialog."""
