"""The aces."""

from tools.deck_art.suits import pip


def ace(suit: str, colour: str) -> str:
    """Return the middle of an ace."""
    return pip(suit, colour, size=280 if suit == "s" else 190)
