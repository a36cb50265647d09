"""A player's hand, kept as a binary search tree whose nodes are the cards."""

from model.hand.card import Card
from model.hand.tree import PlayerHand

__all__ = ["Card", "PlayerHand"]
