"""The game of War.

A *round* is one `step()`: each player turns a card. Equal ranks start a *war*, and the cards laid
so far are its *stake*. A *turn* is a round together with the wars that it starts. A *seat* is
0 for Player 1 and 1 for Player 2.
"""

from model.war.game import GameOverError, WarGame
from model.war.player import Player

__all__ = ["GameOverError", "Player", "WarGame"]
