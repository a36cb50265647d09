"""The card backs."""

from tools.deck_art.inks import GOLD
from tools.deck_art.stock import inset
from tools.deck_art.svg import around, ellipse, fill, line


def _back(ground: str, petals: int) -> str:
    rosette = around(petals, line(ellipse(0, -80, 40, 80), GOLD))
    return fill(inset(22, 14), ground) + line(inset(36, 8), GOLD, 3) + rosette


BACKS = {
    "navy": lambda: _back("#1b2a55", 24),
    "crimson": lambda: _back("#8f1a27", 12),
    "emerald": lambda: _back("#0e4d3a", 16),
    "plum": lambda: _back("#47204f", 8),
}
