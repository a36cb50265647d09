from itertools import islice
from statistics import mean, stdev

import pytest

from model.war.simulation import deal_numbers, fast_player, simulate
from tests.model.war.decks import finished_game


@pytest.mark.parametrize("ace", ["high", "low"])
@pytest.mark.parametrize(("rules", "deals"), [("quick", 500), ("classic", 100)])
@pytest.mark.slow
def test_the_fast_path_plays_each_deal_as_the_game_does(rules, deals, ace):
    play = fast_player(rules, ace)
    for number in range(deals):
        game = finished_game(number, rules=rules, ace=ace)
        length = len(game.rounds) if rules == "quick" else game.rounds[-1].turn
        assert play(number) == (game.outcome.winner, length), f"deal {number}"


def test_a_summary_adds_up_the_games_of_its_seed():
    games = [finished_game(number) for number in islice(deal_numbers(3), 50)]
    winners = [game.outcome.winner for game in games]
    wins = (winners.count(0), winners.count(1))
    assert simulate(50, 3) == (50, 3, wins, winners.count(None), 26)


def test_a_drawn_seed_repeats_the_summary():
    summary = simulate(20, rules="classic")
    assert simulate(20, summary.seed, rules="classic") == summary


@pytest.mark.slow
def test_quick_games_end_as_often_as_is_known():
    summary = simulate(40_000, 1)
    shares = [count / summary.games for count in (*summary.wins, summary.ties)]
    assert shares == pytest.approx([0.430988, 0.430988, 0.138024], abs=0.008)


@pytest.mark.slow
def test_classic_games_last_as_long_as_is_known():
    play = fast_player("classic", "high")
    turns = [play(number)[1] for number in range(3000)]
    assert mean(turns) == pytest.approx(236, abs=11)
    assert stdev(turns) == pytest.approx(190, abs=15)


def test_progress_rises_to_the_number_of_games():
    reports = []
    simulate(450, 1, progress=reports.append)
    assert reports == [200, 400, 450]


def test_no_games_is_refused():
    with pytest.raises(ValueError, match="number of games"):
        simulate(0)
