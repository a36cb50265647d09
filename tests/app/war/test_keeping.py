"""Deals, options, the saved game and the statistics."""

import json
from tkinter import ttk

import pytest

from model.war.saved import Options

pytestmark = pytest.mark.slow


def crash(driver):
    driver.wait_until(lambda: not driver.window.screen._saver.is_waiting)
    driver.window.destroy()


def fill(entry, text):
    entry.delete(0, "end")
    entry.insert(0, text)


def choose_options(driver, *choices, names=()):
    def choose(_):
        for choice in choices:
            driver.click(choice)
        for entry, name in zip(driver.visible(ttk.Entry), names, strict=False):
            fill(entry, name)
        driver.click("Save")

    driver.on_dialog(choose)
    driver.choose("Options", "Rules and names…")


def test_an_unfinished_game_survives_a_crash(start):
    driver, screen = start(3)
    driver.press(*["space"] * 5)
    rounds = screen.game.rounds
    crash(driver)
    driver, screen = start()
    assert screen.game.rounds == rounds
    assert {"Deal 3", "Round 5 of 26"} <= set(driver.texts())


def test_after_a_finished_game_the_app_opens_on_a_new_one(start):
    driver, _ = start(7)
    driver.click("Skip to the end")
    driver.window.close()
    driver, screen = start()
    assert screen.game.rounds == ()
    driver.wait_until(lambda: "Won 1 of 1" in driver.texts())


@pytest.mark.parametrize("name", ["war-game", "war-options", "war-statistics"])
@pytest.mark.parametrize("content", ["{", '{"version": 1}', '{"version": 2}'])
def test_a_damaged_or_newer_file_is_set_aside(start, home, name, content):
    (home / f"{name}.json").write_text(content)
    driver, _ = start()
    driver.wait_until(lambda: driver.shows("set aside"))
    assert [path.read_text() for path in home.glob(f"{name}.set-aside*")] == [content]
    assert driver.is_enabled("Next card")


def test_version_1_of_the_saved_game_opens(start, home):
    saved = {"deal": 7, "steps": 2, "rules": "classic", "ace": "low", "names": ["Ada", "Bo"]}
    (home / "war-game.json").write_text(json.dumps({"version": 1, **saved}))
    driver, _ = start()
    assert {"Ada", "Bo", "Deal 7", "Round 2"} <= set(driver.texts())


def test_opening_a_deal_asks_only_before_dropping_another_half_played(start):
    driver, screen = start(7)
    screen.open_deal(8)
    driver.press("space")
    screen.open_deal(8)
    assert (screen.game.number, len(screen.game.rounds)) == (8, 1)
    driver.answer("Keep playing")
    screen.open_deal(9)
    assert screen.game.number == 8
    driver.answer("Play the new deal")
    screen.open_deal(9)
    assert (screen.game.number, screen.game.rounds) == (9, ())


def test_a_typed_deal_number_is_checked_in_place(start):
    driver, screen = start(7)

    def type_numbers(_):
        (entry,) = driver.visible(ttk.Entry)
        fill(entry, "-4")
        driver.click("Play")
        assert driver.shows("whole number from 0 up")
        fill(entry, "1,234")
        driver.click("Play")

    driver.on_dialog(type_numbers)
    driver.choose("Game", "Play a deal…")
    assert screen.game.number == 1234


def test_undo_replay_and_abandoning_add_nothing_to_the_statistics(start):
    driver, screen = start(7)
    driver.press("e", "Control-z", "space", "Control-r")
    assert (screen.game.number, screen.game.rounds) == (7, ())
    driver.press("e", "Return", "space")
    abandoned = screen.game
    driver.answer("Abandon game")
    driver.choose("Game", "Abandon game")
    assert screen.game is not abandoned
    tally = screen.war_state.statistics["quick"]
    assert (tally.played, tally.won) == (1, 1)


def test_the_statistics_are_shown_and_reset_for_good(start):
    driver, _ = start(7)
    driver.click("Skip to the end")

    def reset(_):
        assert "1 (100%)" in driver.texts()
        driver.answer("Reset")
        driver.click("Reset…")
        assert "1 (100%)" not in driver.texts()
        driver.press("Escape")

    driver.on_dialog(reset)
    driver.choose("Game", "Statistics…")
    crash(driver)
    _, screen = start()
    assert screen.war_state.statistics["quick"].played == 0


def test_options_apply_from_the_next_game_on_and_are_kept(start):
    driver, screen = start(7)
    driver.press("space")
    choices = "Classic: until one player has every card", "Low: loses to a 2"
    choose_options(driver, *choices, names=("[Ada] $x", "Bo"))
    chosen = Options("classic", "low", ("[Ada] $x", "Bo"))
    assert Options.of(screen.game) == Options()
    driver.click("Skip to the end")
    driver.click("New game")
    assert Options.of(screen.game) == chosen
    assert {"[Ada] $x", "Classic rules, Ace low", "26 cards"} <= set(driver.texts())
    crash(driver)
    assert start()[1].war_state.options == chosen


def test_options_apply_at_once_before_the_first_card(start):
    driver, screen = start(7)
    choose_options(driver, names=("Ada",))
    driver.click("Skip to the end")
    assert screen.game.winner() == "Ada wins, 36 to 16!"
    assert screen.game.winner() in driver.texts()


def test_equal_names_are_refused_in_place(start):
    driver, screen = start()

    def try_names(_):
        fill(driver.visible(ttk.Entry)[0], "Player 2")
        driver.click("Save")
        assert driver.shows("different names")
        driver.click("Cancel")

    driver.on_dialog(try_names)
    driver.choose("Options", "Rules and names…")
    assert screen.war_state.options == Options()


def test_two_windows_both_show_all_the_games(start):
    (first, first_screen), (second, _) = start(), start()
    for deal in range(5):
        first_screen.open_deal(deal)
        first_screen.skip_to_end()
    second.click("Skip to the end")
    second.wait_until(lambda: second.shows(" of 6"))
    first.window.focus_force()
    first.wait_until(lambda: first.shows(" of 6"))


def test_the_longest_deal_number_can_be_played_and_left(start):
    driver, screen = start(10**4000)
    driver.press("space")
    shown = driver.answer("Keep playing")
    driver.choose("Game", "Abandon game")
    assert any(text.startswith("Deal 1000") and len(text) < 200 for text in shown)
    assert screen.game.number == 10**4000
