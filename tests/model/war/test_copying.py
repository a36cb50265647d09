import pickle
from copy import copy, deepcopy

import pytest

from model.cards import Card, Deck
from model.war import WarGame
from tests.model.war.decks import finished_game


class MarkedCard(Card):
    def __init__(self, mark):
        super().__init__(1, "Spades")
        self.mark = mark


@pytest.fixture(params=[copy, deepcopy, 0, pickle.HIGHEST_PROTOCOL])
def duplicate(request):
    how = request.param
    return how if callable(how) else lambda value: pickle.loads(pickle.dumps(value, how))


def test_a_card_keeps_its_class_and_attributes(duplicate):
    card = duplicate(MarkedCard("bent"))
    assert (type(card), card.mark, card) == (MarkedCard, "bent", Card(1, "Spades"))


def test_a_deck_is_dealt_apart_from_its_copy(duplicate):
    deck = Deck([MarkedCard("bent"), Card(2, "Clubs")])
    assert duplicate(deck).deal().mark == "bent"
    assert (len(deck), deck.dealt) == (2, ())


def test_a_game_and_its_copy_go_on_apart_and_alike(duplicate):
    game = WarGame(7, rules="classic")
    game.go_to(9)
    other = duplicate(game)
    other.finish()
    assert len(game.rounds) == 9
    assert (game.finish(), game.rounds) == (other.outcome, other.rounds)


def test_players_and_records_keep_their_values(duplicate):
    game = finished_game(7)
    assert str(duplicate(game.players[0])) == str(game.players[0])
    for record in (game.rounds[-1], game.outcome):
        assert duplicate(record) == record
