import json

import pytest

from model.war import WarGame
from model.war.statistics import Statistics, Tally
from tests.model.war.decks import finished_game, stacked_game


def test_streaks():
    tally = Tally()
    for winner in (0, 0, 0, None, 1, 1, 0):
        tally = tally.after(winner, 0)
    assert (tally.played, tally.won, tally.lost, tally.tied) == (7, 4, 2, 1)
    assert (tally.winning_streak, tally.longest_winning_streak) == (1, 3)
    assert (tally.losing_streak, tally.longest_losing_streak) == (0, 2)


def test_the_longest_war_is_the_most_ties_in_a_row():
    game = stacked_game([5, 6, 9, 4, 9], [5, 6, 2, 4, 2])
    game.finish()
    statistics = Statistics()
    statistics.record(game)
    assert statistics["quick"].longest_war == 2


def test_an_unfinished_game_does_not_count():
    statistics, game = Statistics(), WarGame(1)
    game.step()
    assert not statistics.record(game)
    assert statistics["quick"].played == 0


def test_a_deal_counts_once_per_set_of_rules_even_after_a_restart():
    statistics = Statistics()
    assert statistics.record(finished_game(1))
    statistics = Statistics.from_data(json.loads(json.dumps(statistics.to_data())))
    assert not statistics.record(finished_game(1))
    assert statistics.record(finished_game(1, rules="classic"))
    assert (statistics["quick"].played, statistics["classic"].played) == (1, 1)


@pytest.mark.parametrize("field", ["quick", "classic", "counted"])
@pytest.mark.parametrize("value", [None, 3, [3], {"won": -1}])
def test_damaged_data_is_a_value_error(field, value):
    with pytest.raises(ValueError):
        Statistics.from_data({**Statistics().to_data(), field: value})
