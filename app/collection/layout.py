"""How large things are on the Collection screen."""

from __future__ import annotations

from app.collection.views.tiles import tile_size
from app.widgets.theme import px

CARD_WIDTHS = (80, 104, 140, 176, 220, 280, 360)
RAIL_WIDTH = 184
ROOM_FOR_THE_RAIL = 1000
"""On a narrower screen the rail starts folded, and takes the detail pane's place when it opens."""

_NARROWEST_PANE, _WIDEST_PANE = 240, 560
_CAPTION, _FACT = 36, 24
_ROOM_FOR_THE_CARD, _FACTS_IN_SIGHT = 340, 4


class GalleryGrid:
    """Lines of cards, centred, with the same gaps across and down."""

    def __init__(self, width: int, card_width: int) -> None:
        tile_width, tile_height = tile_size(card_width)
        self.per_line = max(1, (width - px(12)) // tile_width)
        spare = max(0, width - self.per_line * tile_width)
        gap = min(spare // (self.per_line + 2), tile_width // 8)
        self.pitch, self.line_height = tile_width + gap, tile_height + gap
        self.left = (width - self.per_line * self.pitch) // 2


def pane_width(width: int, height: int) -> int:
    """The width of the detail pane in a view of this size."""
    return max(px(_NARROWEST_PANE), round(min(width * 0.28, height * 0.62, px(_WIDEST_PANE))))


def pane_card_width(width: int, height: int, facts: int) -> int:
    """As large as fits above the caption and the facts; in a low pane the later facts give way."""
    for_facts = min(
        px(_FACT) * facts, max(px(_FACT) * _FACTS_IN_SIGHT, height - px(_ROOM_FOR_THE_CARD))
    )
    across, down = tile_size(1000)
    scale = min((width - px(8)) / across, (height - px(_CAPTION) - for_facts) / down)
    return max(px(64), int(1000 * scale))
