"""The duel: two teams of trading cards fight, with no chance and nothing hidden."""

from model.duel.computer import LEVELS, choose
from model.duel.dealing import deal
from model.duel.game import Duel, Record
from model.duel.rules import Action, DuelOverError, IllegalActionError

__all__ = [
    "LEVELS",
    "Action",
    "Duel",
    "DuelOverError",
    "IllegalActionError",
    "Record",
    "choose",
    "deal",
]
