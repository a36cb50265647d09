"""How the collector likes the screen arranged, kept between runs."""

from __future__ import annotations

from typing import NamedTuple

from app.storage import Json

STORE = ("collection-view", 1)
GALLERY, TABLE, STATISTICS = MODES = ("Gallery", "Table", "Statistics")
CARD_WIDTHS = (80, 104, 140, 176, 220, 280, 360)


class Options(NamedTuple):
    mode: str = GALLERY
    zoom: int = 2
    """An index into `CARD_WIDTHS`."""
    stacked: bool = False
    details: bool = True


def parse_options(document: Json) -> Options:
    """The options in a stored document; raises `ValueError` if they make no sense."""
    options = Options(**{name: document[name] for name in Options._fields if name in document})
    right_types = list(map(type, options)) == list(map(type, Options()))
    if not right_types or options.mode not in MODES or not 0 <= options.zoom < len(CARD_WIDTHS):
        raise ValueError(f"{options} are not valid")
    return options
