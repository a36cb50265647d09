"""What the Hand screen remembers between runs, apart from the hand."""

from typing import Any

from app.hand.camera import LARGEST_STORED_ZOOM
from app.stored_options import StoredOptions
from model.hand.source import LONGEST_TEXT

STORE = ("hand-options", 1)


class HandOptions(StoredOptions):
    starts_paused: bool = False
    zoom: int = 0
    """A card's width on the layout grid; at 0 the tree is fitted to the window."""
    code: str = ""
    """The text in the Check dialog."""

    @staticmethod
    def allows(name: str, value: Any) -> bool:
        if name == "zoom":
            return bool(0 <= value <= LARGEST_STORED_ZOOM)
        return name != "code" or len(value) <= LONGEST_TEXT
