"""The trading `Card` and `Deck` under the name that their specification gives."""

from model.trading import Card, Deck

__all__ = ["Card", "Deck"]
