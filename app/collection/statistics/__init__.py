"""Charts of the cards on show, and two cards side by side."""

from app.collection.statistics.comparison import compare_cards
from app.collection.statistics.panel import StatisticsPanel

__all__ = ["StatisticsPanel", "compare_cards"]
