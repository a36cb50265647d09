import json

import pytest

from app.cli import main
from model.craps import CrapsGame
from model.craps.simulation import simulate


@pytest.fixture
def run(capsys):
    def run(line):
        assert main(line.split()) == 0
        return capsys.readouterr()

    return run


def finished_game(seed):
    game = CrapsGame(seed)
    while not game.is_over:
        game.step()
    return game


def test_craps_shows_each_roll_and_the_outcome(run):
    game = finished_game(1)
    heading, *rolls = run("craps --seed 1").out.splitlines()
    assert heading == "Craps, seed 1"
    assert [line.split()[2:5:2] for line in rolls] == [list(map(str, each)) for each in game.rolls]
    assert rolls[-1].endswith(game.outcome)


@pytest.mark.parametrize("option", ["", "--seed 0", "--seed 7"])
def test_craps_as_json_tells_the_seed_that_repeats_it(run, option):
    shown = json.loads(run(f"craps --json {option}").out)
    game = finished_game(shown["seed"])
    assert option in ("", f"--seed {game.seed}")
    assert (shown["rolls"], shown["won"]) == (list(map(list, game.rolls)), game.won)


def test_simulate_craps_sets_its_results_beside_the_exact_ones(run):
    tally = simulate(500, 3)
    shown = json.loads(run("simulate craps --games 500 --seed 3 --json").out)
    assert (shown["games"], shown["wins"]) == (500, tally.wins)
    assert shown["mean_rolls"] == tally.mean_rolls
    text = " ".join(run("simulate craps --games 500 --seed 3").out.split())
    assert f"Shooter wins {tally.win_rate:.3%} 49.293% 244/495" in text
    assert f"Mean rolls {tally.mean_rolls:.4f} 3.3758 557/165" in text


def test_the_progress_bar_shows_only_on_a_terminal_and_never_in_the_results(run, monkeypatch):
    line = "simulate craps --games 30000 --seed 1 --json"
    piped = run(line)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    watched = run(line)
    assert (piped.err, piped.out) == ("", watched.out)
    assert "20,000 of 30,000 games" in watched.err


@pytest.mark.parametrize(
    "line", ["craps --seed x", "craps --seed -1", "simulate craps", "simulate craps --games 0"]
)
def test_bad_arguments_are_wrong_usage(run, line):
    with pytest.raises(SystemExit, match="2"):
        run(line)
