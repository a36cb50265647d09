from itertools import chain, cycle, zip_longest

from model.cards import Card, Deck
from model.war import WarGame


def stacked_game(first, second, **options):
    """A game in which the players hold these ranks, top first."""
    ranks = [rank for rank in chain(*zip_longest(first, second)) if rank]
    return WarGame(0, deck=Deck(map(Card, ranks, cycle(Card.SUITS))), **options)


def finished_game(number, **options):
    game = WarGame(number, **options)
    game.finish()
    return game
