"""What there is to know about many cards, and about two against each other."""

from model.insights.comparison import Attack, attacks, fewest_hits, hits_to_defeat
from model.insights.histogram import Bin
from model.insights.statistics import Statistics, TypeFigures

__all__ = [
    "Attack",
    "Bin",
    "Statistics",
    "TypeFigures",
    "attacks",
    "fewest_hits",
    "hits_to_defeat",
]
