"""A trading-card collection being worked on: edits with undo, finding, sorting and merging."""

from model.collection.collection import Collection
from model.collection.query.filter import Filter, Range
from model.collection.starter import starter_cards

__all__ = ["Collection", "Filter", "Range", "starter_cards"]
