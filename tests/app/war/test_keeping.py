"""Deals, options, the saved game and the statistics."""

import json
from tkinter import ttk

import pytest

from model.players import Score
from tests.app.war.choosing import pick

pytestmark = pytest.mark.slow


def crash(driver):
    driver.wait_until(lambda: not driver.window.screen._saver.is_waiting)
    driver.window.destroy()


def head_to_head(screen):
    return screen.shell.players.roster.score("war", *screen.war_state.contest.people)


def fill(entry, text):
    entry.delete(0, "end")
    entry.insert(0, text)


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
    assert head_to_head(screen) == Score(won=1)


@pytest.mark.parametrize("name", ["war-game", "war-options", "war-statistics"])
@pytest.mark.parametrize("content", ["{", '{"version": 1}', '{"version": 3}'])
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
    driver.press("e", "Mod-z", "e", "Mod-r")
    assert (screen.game.number, screen.game.rounds) == (7, ())
    driver.press("e", "Return", "space")
    abandoned = screen.game
    driver.answer("Abandon game")
    driver.choose("Game", "Abandon game")
    assert screen.game is not abandoned
    assert head_to_head(screen) == Score(won=1)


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
    assert screen.war_state.standings.is_empty and not head_to_head(screen).played


def test_the_longest_deal_number_can_be_played_and_left(start):
    driver, screen = start(10**4000)
    driver.press("space")
    shown = driver.answer("Keep playing")
    driver.choose("Game", "Abandon game")
    assert any(text.startswith("Deal 1000") and len(text) < 200 for text in shown)
    assert screen.game.number == 10**4000


def test_what_is_chosen_on_the_table_applies_at_once_and_is_kept(start):
    driver, screen = start(7)
    pick(driver, "Quick", "Classic")
    pick(driver, "Classic", "Ace low")
    pick(driver, "One player", "Two players")
    pick(driver, "One game", "First to 3")
    driver.press("plus")
    assert (screen.game.number, screen.game.rules, screen.game.ace) == (7, "classic", "low")
    driver.click("Next card")
    assert "Classic" not in driver.texts()
    driver.press("e")
    driver.answer("Abandon match")
    driver.choose("Game", "Abandon match")
    crash(driver)
    driver, _ = start()
    assert {"Classic rules, Ace low", "Match 0–0, first to 3", "J", "2×"} <= set(driver.texts())


def test_a_new_player_takes_a_seat_and_keeps_their_record_in_the_other(start):
    driver, screen = start(7)

    pick(driver, "One player", "Two players")
    driver.on_dialog(
        lambda _: (fill(driver.visible(ttk.Entry)[0], "[Ada] $x"), driver.click("Add"))
    )
    pick(driver, "Two players", "Left player", "New player")
    driver.press("e")
    assert screen.game.winner() == "[Ada] $x wins, 36 to 16!"
    driver.wait_until(lambda: screen.game.winner() in driver.texts() and driver.shows("x +2"))
    driver.click("New game")
    pick(driver, "Two players", "Right player", "[Ada]")
    assert (screen.game.names, head_to_head(screen)) == (("Player 2", "[Ada] $x"), Score(lost=1))


def test_a_game_goes_on_when_a_player_is_renamed_and_ends_when_one_is_removed(start):
    driver, screen = start(7)
    pick(driver, "One player", "Two players")
    driver.press("space")
    left, right = screen.war_state.contest.people
    with driver.window.players.changing() as roster:
        roster.change(right, "Bo", "teal")
    driver.wait_until(lambda: "Bo" in driver.texts())
    assert len(screen.game.rounds) == 1
    with driver.window.players.changing() as roster:
        roster.remove(left)
    driver.wait_until(lambda: driver.shows("their game of War has ended"))
    assert (screen.game.names, screen.game.rounds) == (("Player 1", "Bo"), ())


def test_two_windows_both_show_all_the_games(start):
    (first, first_screen), (second, second_screen) = start(), start(7)
    for deal in range(5):
        first_screen.open_deal(deal)
        first_screen.skip_to_end()
    second.click("Skip to the end")
    score = head_to_head(second_screen)
    assert score.played == 6
    first.window.focus_force()
    first.wait_until(lambda: first.texts(first_screen.panel).count(str(score.won)))
    first.wait_until(lambda: head_to_head(first_screen) == score)
