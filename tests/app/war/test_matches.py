"""A finished match in the statistics and in the players' records."""

import pytest

from app.shell.players_dialog import show_players

pytestmark = pytest.mark.slow


def test_a_match_is_recorded_for_both_until_the_statistics_are_reset(start):
    driver, screen = start(7)
    driver.click("First to 2")
    driver.press("e")
    screen.open_deal(4)
    screen.skip_to_end()
    assert "Player 1 takes the match, 2 to 0!" in driver.texts()

    def read_records(_):
        driver.wait_until(lambda: driver.shows("2 won"))
        assert {"War matches", "2–0", "1–0"} <= set(driver.texts())
        driver.click("Close")

    driver.on_dialog(read_records)
    show_players(driver.window, driver.window.players)

    def read_and_reset(_):
        scores = {"1 won, 0 lost", "0 won, 1 lost"}
        assert scores <= set(driver.texts())
        driver.answer("Reset")
        driver.click("Reset…")
        assert not scores & set(driver.texts())
        driver.click("Close")

    driver.on_dialog(read_and_reset)
    screen.show_statistics()
    assert driver.window.players.roster.to_data()["scores"] == []


def test_a_match_counts_once_if_its_deciding_game_is_undone_and_another_decides_it(start):
    driver, screen = start(7)
    driver.click("First to 2")
    screen.skip_to_end()
    screen.open_deal(4)
    screen.skip_to_end()
    screen.undo()
    driver.answer("Play the new deal")
    screen.open_deal(14)
    screen.skip_to_end()
    assert "Player 1 takes the match, 2 to 0!" in driver.texts()
    assert screen.war_state.matches_of(0).played == 1


def test_a_deal_that_has_counted_before_puts_no_match_on_record(start):
    driver, screen = start(7)
    driver.click("First to 2")
    screen.skip_to_end()
    screen.open_deal(7)
    screen.skip_to_end()
    assert "Player 1 takes the match, 2 to 0!" in driver.texts()
    assert (screen.war_state.head_to_head.played, screen.war_state.matches_of(0).played) == (1, 0)
