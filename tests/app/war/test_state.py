"""What War stores, with several windows and with absurd files."""

import json
from contextlib import ExitStack, closing
from functools import partial

import pytest

from app.storage import Store
from app.war.state import WarState
from model.war.saved import Options, game_to_data
from model.war.statistics import Statistics
from tests.absurd import absurd_variants
from tests.model.war.decks import finished_game


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def open_state(warnings):
    with ExitStack() as stack:
        open_store = partial(Store, report=warnings.append)
        yield lambda: stack.enter_context(closing(WarState(open_store)))


def play(state, deal, rounds=26):
    state.game = state.deal(deal)
    state.game.go_to(rounds)
    state.count_if_finished()
    state.save_game()


def position(state):
    return state.game.number, len(state.game.rounds)


def test_the_games_of_two_windows_add_up_and_a_reset_is_not_undone(open_state):
    first, second = open_state(), open_state()
    for deal in range(5):
        play(first, deal)
    play(second, 5)
    play(second, 0)
    assert open_state().statistics["quick"].played == 6
    first.reset_statistics()
    play(second, 6)
    assert open_state().statistics["quick"].played == 1


def test_options_merge_by_field(open_state):
    first, second = open_state(), open_state()
    first.change_options(Options(), Options(ace="low"))
    second.change_options(Options(), Options(names=("Ada", "Bo")))
    merged = Options("quick", "low", ("Ada", "Bo"))
    assert Options.of(first.deal()) == second.options == open_state().options == merged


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
    assert open_state().game.rounds == ()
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
    assert state.statistics["quick"].played == 2
    assert warnings and all("could not be saved" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("name", "data", "free_field"),
    [
        ("war-game", game_to_data(finished_game(7)), "deal"),
        ("war-options", Options().to_data(), None),
        ("war-statistics", Statistics().to_data(), None),
    ],
)
def test_absurd_values_are_set_aside(open_state, home, warnings, name, data, free_field):
    path = home / f"{name}.json"
    for variant in absurd_variants(data):
        path.write_text(json.dumps({**variant, "version": 1}))
        open_state().close()
        if variant.get(free_field) != 10**4000:  # Anyone can type such a deal number.
            assert not path.exists(), str(variant)[:200]
            assert "set aside" in warnings.pop()
            path.with_suffix(".set-aside-1.json").unlink()
