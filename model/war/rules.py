"""The rules shared by the game, its fast simulation and its options."""

from model.cards import Card
from model.deal_numbers import draw_number as draw_number
from model.deal_numbers import whole_number as whole_number

QUICK = "quick"
CLASSIC = "classic"
RULES = (QUICK, CLASSIC)
ACES = ("high", "low")
SEATS = (0, 1)
DEFAULT_NAMES = ("Player 1", "Player 2")

FACE_DOWN_CARDS = 3
"""How many cards each player lays face down in a classic war."""


def strength(card: Card, ace: str) -> int:
    """A card's value in a comparison. Suits don't count."""
    return 14 if card.rank == 1 and ace == "high" else card.rank


def seat_with_more(first: int, second: int) -> int | None:
    """The seat whose figure is greater, or None when they are equal."""
    return None if first == second else int(second > first)


def check_rules(rules: str, ace: str) -> None:
    """Raise ValueError unless both options are valid."""
    if rules not in RULES:
        raise ValueError(f"The rules must be 'quick' or 'classic', not {rules!r}.")
    if ace not in ACES:
        raise ValueError(f"The ace must be 'high' or 'low', not {ace!r}.")
