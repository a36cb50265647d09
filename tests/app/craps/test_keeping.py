"""The saved table."""

import pytest

from model.craps.money import BUY_IN
from model.craps.saving import table_to_data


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
    assert "You lose!" in seated.driver.texts()
    assert seated.table.players[0].worth == BUY_IN - 500


def test_a_finished_plain_game_waits_for_new_game_after_a_restart(sit):
    seated = sit()
    seated.roll(7)
    seated.driver.window.close()
    driver = sit().driver
    assert (driver.is_enabled("Roll"), driver.is_enabled("New game")) == (False, True)


@pytest.mark.parametrize(
    ("content", "reason"),
    [("{", "is damaged"), ('{"version": 1}', "is damaged"), ('{"version": 2}', "a newer")],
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
    (home / "craps.json").mkdir()
    seated.roll(7)
    assert seated.driver.shows("could not be saved")
    assert "You win!" in seated.driver.texts()
