"""A match and the records. You win deals 4, 7 and 14."""

import pytest

from model.players import Score
from model.war.match import Match
from tests.app.war.choosing import pick

pytestmark = pytest.mark.slow


@pytest.fixture
def win(start):
    """Starts a match to two wins, and wins these deals."""

    def win(*deals):
        driver, screen = start(deals[0])
        pick(driver, "One game", "First to 2")
        for deal in deals:
            screen.open_deal(deal)
            driver.press("e")
        return driver, screen

    return win


def scores(screen):
    """The games won in the match, those won on record, and the matches on record."""
    state = screen.war_state
    return state.contest.match.wins[0], state.head_to_head.won, state.matches_of(0).played


def test_a_match_is_recorded_for_both_until_the_statistics_are_reset(win):
    driver, screen = win(7, 4)
    assert {"You win the match", "You take the match, 2 to 0!"} <= set(driver.texts())

    def read_records(_):
        driver.wait_until(lambda: driver.shows("2 won"))
        assert {"War matches", "2–0", "1–0"} <= set(driver.texts())
        driver.click("Close")

    driver.on_dialog(read_records)
    driver.click("Records")

    def read_and_reset(_):
        figures = {"1 won, 0 lost", "0 won, 1 lost"}
        assert figures <= set(driver.texts())
        driver.answer("Reset")
        driver.click("Reset…")
        assert not figures & set(driver.texts())
        driver.click("Close")

    driver.on_dialog(read_and_reset)
    screen.show_statistics()
    driver.press("Mod-z")
    assert driver.window.players.roster.to_data()["scores"] == []


def test_undo_takes_a_game_out_of_the_match_and_the_records_alike(win):
    driver, screen = win(7, 4)
    assert scores(screen) == (2, 2, 1)
    driver.press("Mod-z")
    assert scores(screen) == (1, 1, 0)
    assert "Match 1–0, first to 2" in driver.texts() and "1" in driver.texts(screen.panel)
    driver.click("Next card")
    assert scores(screen) == (2, 2, 1)
    driver.press("Mod-z")
    driver.answer("Play the new deal")
    screen.open_deal(14)
    driver.press("e")
    assert scores(screen) == (2, 2, 1)


def test_a_replayed_deal_adds_to_neither_the_match_nor_the_records(win, start):
    driver, screen = win(7)
    assert driver.button("Next game")
    driver.press("Mod-r")
    assert driver.shows("not scored") and scores(screen) == (1, 1, 0)
    driver.click("Next card")
    assert any("first result stands" in text for text in leaving(driver))
    driver.window.close()
    driver, screen = start()
    driver.press("e")
    assert driver.shows("first result stands") and scores(screen) == (1, 1, 0)
    driver.press("Mod-z")
    assert scores(screen) == (1, 1, 0)


def leaving(driver):
    shown = driver.answer("Keep playing")
    driver.press("Mod-r")
    return shown


@pytest.mark.parametrize("is_between_games", [False, True])
@pytest.mark.parametrize("is_open", [False, True])
def test_nobody_inherits_the_match_of_a_removed_player(win, start, is_between_games, is_open):
    driver, screen = win(7)
    if not is_between_games:
        driver.click("Next game")
        driver.click("Next card")
    players, removed = driver.window.players, screen.person()
    if not is_open:
        driver.window.close()
        players._listeners.clear()
    with players.changing() as roster:
        roster.add("Bo")
        roster.remove(removed)
    if is_open:
        driver.wait_until(lambda: driver.shows("their match of War has ended"))
    else:
        driver, screen = start()
    state = screen.war_state
    assert (state.contest.match, screen.game.rounds, state.head_to_head) == (Match(2), (), Score())
    assert {"You (Bo)", "Match 0–0, first to 2"} <= set(driver.texts())
