"""The specification's trading cards, and decks of them."""

from model.cardlist.errors import WorkbookError
from model.cardlist.fields import TYPES
from model.trading.card import Card
from model.trading.deck import Deck

__all__ = ["TYPES", "Card", "Deck", "WorkbookError"]
