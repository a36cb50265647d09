import json

import pytest

from app.terminal.parser import parse
from model.war.simulation import simulate
from tests.model.war.decks import finished_game


@pytest.fixture
def run(capsys):
    def run(line):
        arguments = parse(line.split())
        assert arguments.run(arguments) == 0
        return capsys.readouterr().out

    return run


def test_war_shows_each_state_and_the_result(run):
    lines = run("war --deal 7").splitlines()
    assert lines[0] == "Deal 7: Quick rules, Ace high"
    assert "Round 1: Player 1 takes the round (Queen beats 10)" in lines
    assert sum(line.startswith("War pile") for line in lines) == 27
    assert lines[-1] == "Player 1 wins, 36 to 16!"


@pytest.mark.parametrize(
    ("deal", "winnings", "winner"), [(7, [36, 16], 1), (8, [22, 30], 2), (2, [26, 26], None)]
)
def test_war_as_json(run, deal, winnings, winner):
    shown = json.loads(run(f"war --deal {deal} --json"))
    assert (shown["deal"], shown["winnings"], shown["winner"]) == (deal, winnings, winner)
    assert len({code for pair in shown["rounds"] for code in pair}) == 52


def test_war_takes_its_options_and_tells_a_drawn_number(run):
    shown = json.loads(run("war --rules classic --ace low --json"))
    game = finished_game(shown["deal"], rules="classic", ace="low")
    assert shown["rounds"] == [[card.code for card in played.cards] for played in game.rounds]


def test_simulate_war(run):
    summary = simulate(40, 5, rules="classic")
    shown = json.loads(run("simulate war --games 40 --seed 5 --rules classic --json"))
    assert (shown["games"], shown["wins"], shown["ties"]) == (40, list(summary.wins), summary.ties)
    assert shown["mean_rounds"] == summary.mean_rounds
    text = run("simulate war --games 40 --seed 5 --rules classic")
    assert f"Player 1 wins {summary.wins[0]} " in " ".join(text.split())


@pytest.mark.parametrize(
    "line", ["war --deal -1", "war --rules long", "simulate war", "simulate war --games 0"]
)
def test_wrong_usage_exits_with_2(run, line):
    with pytest.raises(SystemExit) as caught:
        run(line)
    assert caught.value.code == 2
