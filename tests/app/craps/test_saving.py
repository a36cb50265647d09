"""The saved table, which all windows share."""

import json

import pytest

from model.craps.money import BUY_IN
from model.craps.saving import table_to_data
from model.stored import MAX_COUNT
from tests.absurd import absurd_variants
from tests.model.craps.test_table import SAVED_BY_VERSION_1

pytestmark = pytest.mark.slow


def test_the_table_is_there_again_after_a_restart(sit):
    seated = sit("Ann", "Bo", chips=True)
    seated.roll(4, 7)
    seated.bet("pass", "hard-8")
    seated.roll(6)
    saved = table_to_data(seated.table)
    seated.driver.window.close()
    seated = sit()
    assert table_to_data(seated.table) == saved
    assert "The point is 6" in seated.driver.texts()
    seated.driver.press("n")
    assert seated.stakes() == {"pass-6": 5, "hard-8": 5}
    seated.roll(6)
    assert seated.driver.shows("$5 Pass line on 6\t+$5")


def test_quitting_with_the_dice_in_the_air_cannot_undo_the_roll(sit):
    seated = sit(chips=True, speed="slow")
    seated.bet("pass")
    seated.load_dice(2)
    seated.screen.nextRoll()
    assert seated.felt.animator.is_playing
    seated.driver.window.destroy()
    seated = sit()
    assert "Player 1 loses $5" in seated.driver.texts()
    assert seated.table.players[0].worth == BUY_IN - 500


def test_a_finished_plain_game_waits_for_new_game_after_a_restart(sit):
    seated = sit()
    seated.roll(7)
    seated.driver.window.close()
    driver = sit().driver
    assert (driver.is_enabled("Roll"), driver.is_enabled("New game")) == (False, True)


@pytest.mark.parametrize(
    ("content", "reason"),
    [("{", "is damaged"), ('{"version": 1}', "is damaged"), ('{"version": 3}', "a newer")],
)
def test_a_damaged_or_newer_table_is_set_aside(sit, home, content, reason):
    (home / "craps.json").write_text(content)
    seated = sit()
    seated.driver.wait_until(lambda: seated.driver.shows(reason))
    seated.roll(7)
    assert "You win!" in seated.driver.texts()
    assert [path.read_text() for path in home.glob("craps.set-aside*")] == [content]


def test_a_table_that_cannot_be_saved_says_so_and_plays_on(sit, home):
    seated = sit()
    (home / "craps.json").unlink()
    (home / "craps.json").mkdir()
    seated.roll(7)
    assert seated.driver.shows("could not be saved")
    assert "You win!" in seated.driver.texts()


def test_absurd_values_are_set_aside_and_the_largest_sane_ones_are_shown(sit, home):
    seated, saved = sit(), json.loads(SAVED_BY_VERSION_1)
    variants = list(absurd_variants(saved))
    for data in variants:
        (home / "craps.json").write_text(json.dumps({**data, "version": 1}))
        seated.screen.on_activate()
    assert len(list(home.glob("craps.set-aside*"))) == len(variants)
    most = dict.fromkeys(("wins", "losses", "bankroll", "bought_in"), MAX_COUNT)
    saved["players"][0].update(most, bets={"field": MAX_COUNT}, worth_history=[0, MAX_COUNT])
    (home / "craps.json").write_text(json.dumps({**saved, "version": 1}))
    seated.screen.on_activate()
    seated.driver.settle()
    assert seated.driver.shows("$10,000,000,000,000 in play")


def test_two_windows_keep_each_others_chips_bets_and_scores(sit):
    first, second = sit("Ann", "Bo", chips=True), sit()
    second.screen.next_player()
    second.bet("hard-8")
    first.bet("pass", "place-6")
    first.load_dice(11, 3, 11)
    first.screen.nextRoll()
    second.screen.nextRoll()
    first.screen.nextRoll()
    second.bet("two")
    for seated in (first, second):
        seated.driver.window.close()
    assert [
        (each.wins, each.losses, each.bankroll, {bet.key for bet in each.bets})
        for each in sit().table.players
    ] == [(2, 1, BUY_IN, {"place-6"}), (0, 0, BUY_IN - 1000, {"hard-8", "two"})]


def test_a_window_catches_up_when_it_is_activated_or_its_screen_is_shown(sit):
    first, second = sit(), sit(chips=True)
    second.bet("pass")
    first.driver.window.focus_force()
    first.driver.wait_until(lambda: first.texts_of("stack") == ["5"])
    first.driver.show("deck")
    second.load_dice(4)
    second.screen.nextRoll()
    first.driver.show("craps")
    assert "The point is 4" in first.driver.texts()


def test_a_change_that_another_window_has_overtaken_is_not_made(sit):
    first, second = sit("Ann", "Bo"), sit()
    second.load_dice(7)
    second.screen.nextRoll()
    first.screen.nextRoll()
    assert len(first.table.history) == 1
    second.screen.switch_chips()
    first.screen.switch_chips()
    assert first.table.with_chips
    first.hover("field")
    with second.screen._changing() as table:
        table.leave(table.players[1])
    first.screen.place_bet()
    assert "Bo is gone" in first.hint()
    assert first.stakes() == {}


def test_what_the_first_release_stored_carries_over_once_with_two_windows(sit, launch, home):
    (home / "craps.json").write_text(json.dumps({**json.loads(SAVED_BY_VERSION_1), "version": 1}))
    with launch("deck").window.players.changing() as roster:  # Before Craps is ever opened.
        roster.change(roster.named("Ann").id, "Anna", "teal")
    first, second = sit(), sit()
    assert first.stakes() == second.stakes() == {"pass-4": 5, "pass-odds-4": 3}
    assert {"Anna's bankroll", "$992"} <= set(first.driver.texts())
    second.roll(4)
    third = sit()
    assert (third.score("Anna"), len(third.driver.window.players.roster.people)) == ((2, 0), 1)


def test_chips_and_records_follow_the_person(sit):
    seated = sit("Ann", "Bo", chips=True)
    seated.bet("pass")
    seated.roll(7)
    seated.bet("pass")
    seated.roll(4)
    seated.sit_or_leave("Ann")
    assert seated.driver.shows("Ann cannot leave yet")
    seated.roll(4)
    seated.sit_or_leave("Ann")
    with seated.driver.window.players.changing() as roster:
        roster.change(1, "Anna", "teal")
    seated.driver.window.close()
    seated = sit()
    seated.sit_or_leave("Anna")
    assert {"Anna's bankroll", "$1,010"} <= set(seated.driver.texts())
    assert (seated.score("Anna"), seated.log()[0]) == ((2, 0), "Anna rolled 1 + 6 = 7, a natural")
    with seated.driver.window.players.changing() as roster:
        roster.remove(1)
    seated.driver.wait_until(lambda: "Bo's bankroll" in seated.driver.texts())


def test_the_last_seat_is_filled_again_only_once_the_players_dialog_has_closed(sit):
    seated = sit("Ann")
    driver = seated.driver

    def remove(_):
        driver.answer("Remove")
        driver.click("Remove…")
        assert driver.shows("Nobody has played yet.") and not driver.window.players.roster.people
        driver.click("Close")

    driver.on_dialog(remove)
    driver.choose("Game", "At the table", "Names, colours and records…")
    driver.wait_until(lambda: driver.shows("Player 1 to roll"))
