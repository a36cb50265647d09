"""What War stores, with several windows, with release 1.0.0's files and with absurd ones."""

import json
from contextlib import ExitStack, closing
from functools import partial

import pytest
from msgspec.structs import asdict

from app.shell.players.carry_over import carry_over_players
from app.shell.players.shared import Players
from app.storage import Store
from app.war.state import WarState
from model.players import VERSION, Score
from model.war import WarGame
from model.war.contest import Contest
from model.war.match import Match
from model.war.saved import game_to_data
from model.war.settings import Settings
from model.war.statistics import Tally
from tests.absurd import absurd_variants
from tests.model.war.decks import finished_game

FIRST_STATISTICS = {
    "quick": asdict(
        Tally(won=1, tied=1, winning_streak=1, longest_winning_streak=1, longest_war=1)
    ),
    "classic": asdict(Tally()),
    "counted": ["quick high 0", "quick high 7"],
}
TALLY = {"person": 1, "rules": "quick", **asdict(Tally())}


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def open_players(warnings):
    return lambda: Players(Store("players", VERSION, warnings.append))


@pytest.fixture
def open_state(warnings, open_players):
    with ExitStack() as stack:
        open_store = partial(Store, report=warnings.append)

        def open_state():
            carry_over_players(players := open_players(), open_store)
            return stack.enter_context(closing(WarState(open_store, players)))

        yield open_state


def play(state, deal, rounds=26):
    state.begin(state.next_contest(deal))
    state.contest.game.go_to(rounds)
    state.count_if_finished()
    state.save_game()


def position(state):
    return state.contest.game.number, len(state.contest.game.rounds)


def played(state):
    return state.standings.tally(state.contest.people[0], "quick").played


def store_as_1_0_0(home, names=("Ada", "Bo")):
    """Player 1 has tied deal 0 and won deal 7, and is five rounds into deal 3."""
    options = {"rules": "quick", "ace": "low", "names": names}
    files = {
        "war-options": options,
        "war-statistics": FIRST_STATISTICS,
        "war-game": {**options, "deal": 3, "steps": 5},
    }
    for name, data in files.items():
        (home / f"{name}.json").write_text(json.dumps({**data, "version": 1}))


def test_release_1_0_0_carries_over_once_with_two_windows(open_state, open_players, home, warnings):
    store_as_1_0_0(home)
    first, second = open_state(), open_state()
    assert position(first) == (3, 5)
    assert first.contest.game.names == ("Ada", "Bo")
    assert second.contest.game.names == ("Ada", "Computer")
    assert second.settings == Settings("quick", "low")
    ada, bo = first.contest.people
    assert second.standings.tally(ada, "quick").winning_streak == 1
    assert second.standings.tally(bo, "quick").losing_streak == 1
    second.change_settings(ace="high")
    play(second, 7)
    open_state()
    roster = open_players().roster
    assert (roster.score("war", ada, bo), len(roster.people)) == (Score(won=1, tied=1), 2)
    assert roster.bests(bo) == {"longest_war": 1}
    assert warnings == []


def test_an_old_game_follows_a_person_renamed_before_war_is_opened(open_state, open_players, home):
    store_as_1_0_0(home)
    carry_over_players(players := open_players(), partial(Store, report=pytest.fail))
    with players.changing() as roster:
        roster.change(roster.named("Ada").id, "Adele", "teal")
    assert open_state().contest.game.names == ("Adele", "Bo")


def test_a_crash_while_carrying_over_counts_nothing_twice(open_state, open_players, home):
    for _ in range(2):
        store_as_1_0_0(home)
        with closing(open_state()) as state:
            assert open_players().roster.score("war", *state.contest.people).played == 2


def test_an_old_name_with_invisible_characters_carries_over(open_state, home, warnings):
    store_as_1_0_0(home, names=("A\u200dda", "\a"))
    assert (open_state().contest.game.names, warnings) == (("Ada", "Player 2"), [])


def test_the_games_of_two_windows_add_up_and_a_reset_is_not_undone(open_state):
    first, second = open_state(), open_state()
    for deal in range(5):
        play(first, deal)
    play(second, 5)
    play(second, 0)
    assert played(open_state()) == 6
    first.reset_statistics()
    play(second, 6)
    assert played(open_state()) == 1


def test_settings_merge_by_field(open_state):
    first, second = open_state(), open_state()
    first.change_settings(ace="low")
    second.change_settings(first_to=3)
    assert first.new_contest().earlier == Match(3)
    assert second.settings == open_state().settings == Settings(ace="low", first_to=3)


def test_a_game_under_way_keeps_its_people_when_another_window_changes_seats(open_state):
    first, second = open_state(), open_state()
    first.change_settings(two_players=True)
    play(first, 7, rounds=5)
    left, right = first.contest.people
    second.seat(0, right)
    first.close()
    assert open_state().contest.people == (left, right)


def test_what_was_stored_before_the_computer_had_a_record_stays(open_state, home, warnings):
    """Player 1 won a match of two games, and undid its last round."""
    people = [[1, "Player 1", "gold"], [2, "Player 2", "blue"]]
    scores = [["war", 1, 2, 2, 0, 0], ["war", 2, 1, 0, 2, 0], ["war_match", 1, 2, 1, 0, 0]]
    roster = {"people": people, "last_id": 2, "seats": {"war": [1, 2]}, "bests": []}
    match = {"first_to": 2, "wins": [1, 0], "ties": 0, "counted": True}
    game = {**game_to_data(WarGame(4)), "steps": 25, "people": [1, 2], "turned": []}
    files = {
        "players": {**roster, "scores": scores, "version": 1},
        "war-game": {**game, "match": match, "version": 2},
        "war-options": {**Settings(first_to=2).to_data(), "version": 2},
        "war-statistics": {
            "tallies": [],
            "counted": ["quick high 7", "quick high 4"],
            "version": 2,
        },
    }
    for name, data in files.items():
        (home / f"{name}.json").write_text(json.dumps(data))
    state = open_state()
    assert (position(state), state.contest.game.names) == ((4, 25), ("Player 1", "Player 2"))
    state.contest.finish()
    state.count_if_finished()
    assert state.contest.match.wins == (2, 0)
    play(state, 8)
    assert state.contest.game.winner() == "Computer wins, 30 to 22!"
    stored = json.loads((home / "players.json").read_text())
    assert stored["scores"] == [*scores, ["war", 1, 0, 0, 1, 0], ["war", 0, 1, 1, 0, 0]]
    assert (stored["people"], warnings) == (people, [])


def test_undo_leaves_what_another_window_has_counted_since(open_state):
    first, second = open_state(), open_state()
    play(first, 7)
    play(second, 8)
    first.undo()
    state = open_state()
    assert (played(state), state.head_to_head) == (1, Score(lost=1))


def test_a_match_closed_between_games_goes_on(open_state):
    with closing(open_state()) as state:
        state.change_settings(first_to=2)
        play(state, 7)
    contest = open_state().contest
    assert (contest.match, contest.game.rounds) == (Match(2, (1, 0)), ())


@pytest.mark.parametrize("player", [0, 1])
def test_a_half_played_game_outlives_whatever_another_window_does(open_state, player):
    windows = [open_state(), open_state()]
    play(windows[player], 7, rounds=5)
    play(windows[1 - player], 8, rounds=0)
    for window in windows:
        window.close()
    assert position(open_state()) == (7, 5)


def test_two_half_played_games_both_come_back(open_state):
    first, second = open_state(), open_state()
    play(first, 7, rounds=5)
    play(second, 8, rounds=3)
    assert open_state().contest.game.rounds == ()
    first.close()
    second.close()
    assert [position(open_state()) for _ in range(2)] == [(7, 5), (8, 3)]


@pytest.mark.parametrize("deal", [10**29, 10**4000], ids=["30 digits", "4,001 digits"])
def test_a_long_deal_number_comes_back(open_state, deal):
    with closing(open_state()) as state:
        play(state, deal, rounds=0)
    assert position(open_state()) == (deal, 0)


def test_it_plays_on_where_nothing_can_be_stored(open_state, home, monkeypatch, warnings):
    (home / "file").touch()
    monkeypatch.setenv("CARD_PARLOR_HOME", str(home / "file" / "home"))
    state = open_state()
    play(state, 1)
    play(state, 2)
    assert played(state) == 2
    assert warnings and all("could not be saved" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("name", "version", "data"),
    [
        ("war-game", 1, game_to_data(finished_game(7))),
        ("war-options", 1, {"rules": "quick", "ace": "low", "names": ["Ada", "Bo"]}),
        ("war-statistics", 1, FIRST_STATISTICS),
        ("war-game", 2, Contest(WarGame(7), (1, 2), Match(3, (1, 2))).to_data()),
        ("war-options", 2, Settings().to_data()),
        ("war-statistics", 2, {"tallies": [TALLY], "counted": ["quick high 7"]}),
    ],
)
@pytest.mark.slow
def test_absurd_values_are_set_aside(open_state, home, warnings, name, version, data):
    path = home / f"{name}.json"
    for variant in absurd_variants(data):
        path.write_text(json.dumps({**variant, "version": version}))
        open_state().close()
        if variant.get("deal") != 10**4000:  # Anyone can type such a deal number.
            assert not path.exists(), str(variant)[:200]
            assert "set aside" in warnings.pop()
            path.with_suffix(".set-aside-1.json").unlink()
