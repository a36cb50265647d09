from collections import Counter
from fractions import Fraction
from itertools import cycle
from random import Random

import pytest

from model.craps import CrapsGame, Die, GameOverError
from model.craps.dice import ALL_ROLLS, random_rolls
from model.craps.errors import DiceError
from model.craps.money import as_chips, dollars
from model.craps.rules import expected_totals, mean_rolls, win_chance
from model.craps.simulation import GAMES_PER_REPORT, simulate


def play(game):
    while not game.is_over:
        game.step()
    return game


def test_a_die_shows_what_it_rolled_and_every_face_about_equally():
    die = Die(Random(1))
    assert die.getValue() == 1
    seen = Counter()
    for _ in range(6000):
        assert die.roll() == die.getValue() == int(str(die))
        seen[die.getValue()] += 1
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in seen.values())


@pytest.mark.parametrize("roll", sorted(ALL_ROLLS))
def test_the_first_roll(roll):
    game = CrapsGame(rolls=[roll])
    assert game.point is None
    outcome = {7: "You win!", 11: "You win!", 2: "You lose!", 3: "You lose!", 12: "You lose!"}
    assert game.step() == (*roll, outcome.get(sum(roll)))
    assert game.point == (None if sum(roll) in outcome else sum(roll))


@pytest.mark.parametrize("roll", sorted(ALL_ROLLS))
def test_a_later_roll(roll):
    game = CrapsGame(rolls=[(4, 5), roll])
    game.step()
    assert game.step() == (*roll, {9: "You win!", 7: "You lose!"}.get(sum(roll)))
    assert game.point == 9
    assert game.rolls == ((4, 5), roll)


def test_a_finished_game_cannot_be_stepped():
    game = play(CrapsGame(rolls=cycle([(3, 4)])))
    with pytest.raises(GameOverError):
        game.step()
    assert issubclass(GameOverError, ValueError)
    assert len(game.rolls) == 1


def test_a_seed_gives_the_dice_that_random_promises():
    generator = Random(7)
    game = play(CrapsGame(7))
    values = [value for roll in game.rolls for value in roll]
    assert values == [int(generator.random() * 6) + 1 for _ in values]


def test_a_drawn_seed_replays_its_game():
    game = play(CrapsGame())
    assert play(CrapsGame(game.seed)).rolls == game.rolls


@pytest.mark.parametrize("pair", [(0, 1), (1, 7), (1,), (1, 2, 3), (1.0, 2), (True, 2), "12", 7])
def test_impossible_dice_are_refused(pair):
    with pytest.raises(DiceError, match="1 to 6"):
        CrapsGame(rolls=[pair])


def test_a_seed_must_be_a_whole_number():
    with pytest.raises(ValueError, match="seed"):
        CrapsGame([(3, 4)])


def test_a_script_that_runs_out_says_so():
    game = CrapsGame(rolls=[(2, 2)])
    game.step()
    with pytest.raises(DiceError, match="ran out"):
        game.step()
    assert str(game) == "Roll 1: 2 + 2 = 4. The point is 4."


def test_exact_chances():
    assert win_chance() == Fraction(244, 495)
    assert mean_rolls() == Fraction(557, 165)
    assert [win_chance(p) for p in (4, 9, 6)] == [Fraction(1, 3), Fraction(2, 5), Fraction(5, 11)]
    assert list(expected_totals(36).values()) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize("seed", range(20))
def test_the_simulation_plays_the_same_games_as_the_game(seed):
    dice = random_rolls(seed)
    games = [play(CrapsGame(rolls=dice)) for _ in range(1 + 10 * seed)]
    tally = simulate(len(games), seed)
    assert tally.wins == sum(game.won for game in games)
    assert tally.rolls == sum(len(game.rolls) for game in games)


@pytest.mark.slow
def test_the_simulation_nears_the_exact_values_and_reports_progress():
    reports = []
    games = 5 * GAMES_PER_REPORT + 1
    tally = simulate(games, 3, reports.append)
    assert tally.win_rate == pytest.approx(244 / 495, abs=0.006)
    assert tally.mean_rolls == pytest.approx(557 / 165, abs=0.04)
    assert (len(reports), reports[-1]) == (6, games)


def test_a_simulation_needs_a_game():
    with pytest.raises(ValueError, match="1 or more"):
        simulate(0, 1)


def test_money_as_text_and_as_chips():
    assert [dollars(c) for c in (0, 583, 125000, -5)] == ["$0", "$5.83", "$1,250", "−$0.05"]
    assert [dollars(c, signed=True) for c in (500, 0)] == ["+$5", "$0"]
    assert as_chips(13150) == [10000, 2500, 500, 100, 100]
