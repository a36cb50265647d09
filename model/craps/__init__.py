"""Craps: the plain game here, and the casino table around it in `model.craps.table`.

>>> game = CrapsGame(rolls=[(2, 2), (5, 6), (1, 3)])
>>> game.step(), game.point
((2, 2, None), 4)
>>> game.step(), game.step()
((5, 6, None), (1, 3, 'You win!'))
"""

from model.craps.dice import Die
from model.craps.errors import CrapsError, GameOverError
from model.craps.game import CrapsGame

__all__ = ["CrapsError", "CrapsGame", "Die", "GameOverError"]
