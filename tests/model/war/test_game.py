from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.cards import Card, Deck
from model.war import Player, WarGame
from model.war.commentary import headline, reason
from model.war.records import Piles
from tests.model.war.decks import finished_game, stacked_game


def test_a_player_plays_cards_in_the_order_dealt():
    player = Player()
    cards = [Card(2, "Clubs"), Card(3, "Clubs")]
    for card in cards:
        player.addToUnplayedPile(card)
    player.addToWinningsPile(Card(4, "Clubs"))
    assert not player.isDone()
    assert [player.getCard() for _ in range(3)] == [*cards, None]
    assert player.isDone()
    assert player.winningsCount() == 1


@pytest.mark.parametrize("number", [0, 7, 2**70])
def test_a_deal_number_gives_the_documented_order(number):
    source, cards = Random(number), list(Deck())
    for i in range(51, 0, -1):
        j = int(source.random() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    game = WarGame(number)
    assert [card for _ in range(26) for card in game.step()] == cards


def test_a_drawn_number_replays_the_game():
    game = finished_game(None)
    assert finished_game(game.number).rounds == game.rounds


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"number": -1}, "deal number"),
        ({"number": "7"}, "deal number"),
        ({"number": True}, "deal number"),
        ({"rules": "fast"}, "rules"),
        ({"ace": "wild"}, "ace"),
    ],
)
def test_bad_options_are_named(options, named):
    with pytest.raises(ValueError, match=named):
        WarGame(**options)


def test_dealing_twice_deals_once():
    game = WarGame(1)
    game.deal()
    game.deal()
    assert [player.unplayed_count() for player in game.players] == [26, 26]


def test_there_is_no_winner_before_the_end_and_no_step_after_it():
    game = WarGame(1)
    for _ in range(26):
        assert game.winner() is None
        game.step()
    assert game.winner() is not None
    with pytest.raises(ValueError, match="over") as caught:
        game.step()
    assert caught.type is not ValueError


@pytest.mark.parametrize(
    ("first", "second", "ace", "result"),
    [
        ([1], [13], "high", "Player 1 wins, 2 to 0!"),
        ([1], [2], "low", "Player 2 wins, 2 to 0!"),
        ([9, 5, 2], [3, 5, 4], "high", "Player 2 wins, 4 to 2!"),
        ([9, 2], [3, 4], "high", "The game ends in a tie!"),
        ([9, 5, 6], [3, 5, 6], "high", "Player 1 wins, 2 to 0!"),
        ([2, 9], [3], "high", "Player 2 wins, 2 to 0!"),
        ([], [], "high", "The game ends in a tie!"),
    ],
)
def test_quick_results(first, second, ace, result):
    game = stacked_game(first, second, ace=ace)
    game.finish()
    assert game.winner() == result


def test_a_classic_tie_lays_three_cards_down_and_the_next_step_decides():
    game = stacked_game([5, 2, 2, 2, 9, 3], [5, 13, 13, 13, 4, 3], rules="classic")
    game.step()
    tie = game.rounds[0]
    assert [pair.face_up for pair in tie.stake] == [True, False, False, False]
    assert tie.piles == Piles((2, 2), (0, 0), 8)
    assert [card.rank for card in game.step()] == [9, 4]
    assert game.rounds[1].piles == Piles((11, 1), (0, 0), 0)
    assert game.rounds[1].turn == tie.turn
    assert game.step()[0].rank == 3, "won cards go under the pile"


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ([9], [2], "Player 1 wins, 2 to 0!"),
        ([5, 2, 2, 2, 2], [5, 13, 13, 13], "Player 1 wins, 9 to 0!"),
        ([5, 2, 2], [5, 13], "Player 1 wins, 5 to 0!"),
        ([5, 2, 2, 2], [5, 13, 13, 13], "The game ends in a tie!"),
    ],
)
def test_a_classic_game_ends_when_a_player_falls_short(first, second, result):
    game = stacked_game(first, second, rules="classic")
    game.step()
    assert game.winner() == result


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 10**9), st.sampled_from(["quick", "classic"]))
def test_no_card_is_lost_and_going_back_repeats_the_game(number, rules):
    game = finished_game(number, rules=rules)
    rounds = game.rounds
    assert {sum(r.piles.unplayed) + sum(r.piles.winnings) + r.piles.war for r in rounds} == {52}
    game.go_to(len(rounds) // 2)
    assert game.rounds == rounds[: len(rounds) // 2]
    assert game.winner() is None
    game.finish()
    assert game.rounds == rounds


def test_names_reach_the_result_and_survive_going_back():
    game = stacked_game([9], [2])
    game.names = ("Ada", "Bo")
    game.go_to(1)
    assert game.winner() == "Ada wins, 2 to 0!"


def test_the_state_in_words():
    game = stacked_game([5, 9], [5, 2])
    game.step()
    assert str(game) == (
        "Player 1: 1 unplayed, 0 won, turned the 5 of Spades\n"
        "Player 2: 1 unplayed, 0 won, turned the 5 of Hearts\n"
        "War pile: 2 cards"
    )


def test_commentary():
    game = stacked_game([13, 5, 6, 2, 1], [7, 5, 6, 3, 1])
    game.finish()
    assert [
        (headline(played, game.names), reason(game, played, game.names)) for played in game.rounds
    ] == [
        ("Player 1 takes the round", "King beats 7"),
        ("War!", "Two 5s: 2 cards at stake"),
        ("Double war!", "Two 6s: 4 cards at stake"),
        ("Player 2 takes the war", "3 beats 2, for 6 cards"),
        ("War!", "Two Aces: the last 2 cards go to nobody"),
    ]
    short = stacked_game([5, 2], [5], rules="classic")
    short.finish()
    assert (
        reason(short, short.rounds[0], short.names)
        == "Two 5s: Player 2 has too few cards for a war"
    )


@pytest.mark.parametrize(
    ("first", "second", "rules", "taker"),
    [
        ([9], [2], "quick", 0),
        ([9, 5], [2, 5], "quick", None),
        ([5, 2, 2], [5, 3], "classic", 0),
        ([5, 2], [5, 3], "classic", None),
    ],
)
def test_a_last_tie_goes_only_to_the_winner_of_a_classic_game(first, second, rules, taker):
    game = stacked_game(first, second, rules=rules)
    game.finish()
    assert game.taker_of(game.rounds[-1]) == taker
