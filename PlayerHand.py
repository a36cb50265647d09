"""The hand and its card, under the names that their specification gives them."""

from model.hand import Card, PlayerHand

__all__ = ["Card", "PlayerHand"]
