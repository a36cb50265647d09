from collections import Counter
from itertools import permutations

import pytest

from model.cards import Deck
from model.war import WarGame
from model.war.chance import chance_after
from tests.model.war.decks import finished_game, stacked_game


def enumerated(game, rounds):
    """The chances found by playing every order of the unseen cards."""
    piles = game.piles_after(rounds)
    unseen = [card.rank for played in game.rounds[rounds:] for card in played.cards]
    signs = Counter()
    for order in permutations(unseen):
        lead, stake = piles.winnings[0] - piles.winnings[1], piles.war
        for first, second in zip(order[::2], order[1::2], strict=True):
            stake += 2
            if first != second:
                lead, stake = lead + (stake if first > second else -stake), 0
        signs[(lead > 0) - (lead < 0)] += 1
    return [signs[sign] / signs.total() for sign in (1, 0, -1)]


def test_the_opening_chances_are_the_known_values():
    assert chance_after(WarGame(1), 0) == pytest.approx((0.430988, 0.138024, 0.430988), abs=1e-6)


@pytest.mark.parametrize("rounds", [23, 24, 25, 26])
def test_endgames_agree_with_enumeration(rounds):
    for number in range(60):
        game = finished_game(number)
        assert chance_after(game, rounds) == pytest.approx(enumerated(game, rounds))


def test_an_endgame_full_of_ties_agrees_with_enumeration():
    game = stacked_game([9, 4, 2, 2, 3, 7], [5, 4, 2, 3, 2, 3])
    game.finish()
    assert chance_after(game, 2) == pytest.approx(enumerated(game, 2))


def test_the_order_of_the_unseen_cards_is_not_looked_at():
    cards = [card for played in finished_game(5).rounds for card in played.cards]
    games = [WarGame(deck=Deck(order)) for order in (cards, cards[:20] + sorted(cards[20:]))]
    for game in games:
        game.finish()
    assert games[0].outcome != games[1].outcome
    assert chance_after(games[0], 10) == chance_after(games[1], 10)


def test_classic_games_have_no_estimate():
    with pytest.raises(ValueError, match="quick"):
        chance_after(WarGame(rules="classic"), 0)
