"""The hand's card, under the name that its specification gives it."""

from model.hand import Card

__all__ = ["Card"]
