"""What there is to know about many cards, and about two against each other."""

from model.insights.comparison import Attack, attacks, best_damage, favourite, fewest_hits
from model.insights.histogram import Bin
from model.insights.statistics import Statistics, TypeFigures

__all__ = [
    "Attack",
    "Bin",
    "Statistics",
    "TypeFigures",
    "attacks",
    "best_damage",
    "favourite",
    "fewest_hits",
]
