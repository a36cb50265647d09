"""Betting with the mouse and the keyboard."""

import pytest
from PIL import ImageColor

from app.craps import layout
from model.craps.money import BUY_IN

pytestmark = pytest.mark.slow


def is_dimmed(seated, spot):
    return seated.screen.view.casino.is_dimmed(spot)


def test_a_click_bets_the_chosen_chip_and_a_right_click_takes_the_bet_back(sit):
    seated = sit(chips=True)
    seated.bet("pass", "pass")
    seated.driver.click("25")
    seated.bet("field")
    assert seated.stakes() == {"pass": 10, "field": 25}
    assert {"$965", "$25 chip in hand"} <= set(seated.driver.texts())
    seated.take_back("pass")
    assert seated.stakes() == {"field": 25}


def test_the_keyboard_picks_chips_bets_and_takes_back(sit):
    seated = sit()
    seated.driver.press("Mod-b", "4", "Up", "Return", "Return")
    assert seated.stakes() == {"pass": 200}
    seated.driver.press("1", "Up", "Up", "Return")
    assert seated.hint().startswith("Field")
    assert seated.stakes() == {"pass": 200, "field": 1}
    seated.driver.press("BackSpace")
    assert seated.stakes() == {"pass": 200}
    seated.driver.press("c")
    assert seated.stakes() == {}


def test_the_switch_does_not_shift_the_felt(sit):
    seated = sit()
    height = seated.felt.winfo_height()
    seated.driver.click("Play with chips")
    assert seated.felt.winfo_height() == height


def test_tab_reaches_the_felt_and_marks_a_spot(sit):
    seated = sit(chips=True)
    seated.driver.press("Tab")
    assert seated.hint().startswith("Pass line")
    assert seated.felt.find_withtag("mark")


def test_hovering_tells_the_payout_and_the_house_edge(sit):
    seated = sit(chips=True)
    assert "Pays 7 to 6 · house edge 1.52%\n" in seated.hover("place-6")
    seated.driver.press("f")
    assert "Pays 7 to 6 · house edge 1.52% (1/66)" in seated.hover("place-6")
    assert "Pays 1 to 1 (2 or 12: 2 to 1) · house edge 5.56% (1/18)" in seated.hover("field")
    assert "Wins on 4 + 4, loses on 7 or any other 8." in seated.hover("hard-8")


def test_closed_bets_are_dimmed_say_why_and_take_nothing(sit):
    seated = sit(chips=True)
    assert (is_dimmed(seated, layout.COME), is_dimmed(seated, layout.PASS)) == (True, False)
    assert "Come opens once there is a point." in seated.hover("come")
    seated.bet("come", "pass-odds-4")
    assert seated.stakes() == {}
    seated.roll(5)
    assert (is_dimmed(seated, layout.COME), is_dimmed(seated, layout.PASS)) == (False, True)
    assert "Pass line is closed while there is a point." in seated.hover("pass")


def test_a_pass_bet_with_a_point_stays_and_its_odds_stop_at_the_limit(sit):
    seated = sit(chips=True)
    seated.bet("pass")
    seated.roll(4)
    assert seated.driver.shows("Back your pass line bet with odds. They pay 2 to 1")
    seated.take_back("pass")
    assert "cannot come down" in seated.hint()
    seated.driver.click("100")
    seated.bet("pass-odds-4", "pass-odds-4")
    assert "limited to 3×" in seated.hint()
    assert seated.stakes() == {"pass-4": 5, "pass-odds-4": 15}


def test_payouts_are_itemised_and_charted(sit):
    seated = sit(chips=True)
    seated.roll(4)
    seated.bet("place-6", "field", "come")
    seated.roll(6)
    for line in ("$5 Place 6\t+$5.83", "$5 Field\t−$5", "$5 Come\tnow on 6", "wins $0.83"):
        assert seated.driver.shows(line)
    seated.driver.press("f")
    (line,) = seated.driver.wait_until(lambda: seated.screen.panels.worth_chart.lines)
    assert line.values == [BUY_IN, BUY_IN + 83]


def test_bets_outlive_a_game_and_rolling_on_needs_no_other_click(sit):
    seated = sit(chips=True)
    seated.roll(4)
    seated.bet("come", "place-6")
    seated.roll(9)
    seated.bet("come-9")
    assert not seated.felt.find_withtag("off")
    seated.roll(4)
    assert "The point is made" in seated.driver.texts()
    assert len(seated.felt.find_withtag("off")) == 2
    seated.roll(7)
    assert seated.driver.shows("$5 Come odds on 9\treturned")
    assert seated.stakes() == {"place-6": 5}


def test_repeat_and_clear(sit):
    seated = sit(chips=True)
    assert not seated.driver.is_enabled("Repeat")
    seated.bet("pass", "two")
    seated.roll(7)
    assert not seated.driver.is_enabled("Clear")
    seated.driver.click("Repeat")
    assert seated.stakes() == {"pass": 5, "two": 5}
    seated.driver.click("Clear")
    assert (seated.stakes(), seated.table.players[0].bankroll) == ({}, BUY_IN)


def test_a_broke_player_buys_in_again(sit):
    seated = sit(chips=True)
    seated.driver.click("500")
    seated.bet("field", "field", "field")
    assert "has no chips left" in seated.hint()
    seated.roll(7)
    assert seated.driver.shows("Out of chips.")
    seated.driver.click("Buy in for $1,000")
    assert seated.driver.shows("net −$1,000")
    seated.bet("pass")
    assert seated.stakes() == {"pass": 500}


def test_each_player_bets_their_own_chips_and_the_shooter_rolls_until_a_seven_out(sit):
    seated = sit("Ann", "Bo", chips=True)
    seated.bet("pass")
    seated.driver.click(seated.screen.seats, x=300)
    seated.bet("dont-pass")
    assert (seated.stakes(), seated.texts_of("stack")) == ({"dont-pass": 5}, ["5", "5"])
    seated.driver.press("n")
    assert seated.stakes() == {"pass": 5}
    seated.roll(2, 4, 4, 5)
    assert [player.bankroll for player in seated.table.players] == [BUY_IN - 500, BUY_IN + 500]
    assert not seated.driver.shows("dice pass")
    seated.roll(7)
    assert seated.driver.shows("The dice pass to Bo.")


def test_the_table_plays_on_after_the_betting_player_has_left(sit):
    seated = sit("Ann", "Bo", "Cy", chips=True)
    seated.driver.press("n", "n")
    seated.bet("dont-pass")
    seated.driver.press("n")
    seated.sit_or_leave("Ann")
    seated.roll(4, 7)
    assert seated.screen.view.drawing.state.player.name == "Bo"
    assert seated.driver.shows("Cy: $5 Don't pass on 4\t+$5")


def test_putting_the_chips_away_returns_all_but_contract_bets(sit):
    seated = sit(chips=True)
    seated.bet("pass", "place-8")
    seated.roll(4)
    seated.driver.click("Play with chips")
    assert "$5 still in play" in seated.driver.texts()
    seated.roll(4)
    assert seated.table.players[0].bankroll == BUY_IN + 500
    assert not seated.driver.is_enabled("Roll")


def test_the_headline_is_the_bettors_own_result(sit):
    seated = sit("Ann", "Bo", chips=True)
    for keys, total, headline in (
        (["dont-pass"], 7, "Ann loses $5"),
        (["dont-pass"], 2, "Ann wins $5"),
        (["dont-pass"], 12, "Ann breaks even"),
        ([], 11, "A natural"),
        (["pass", "field"], 4, "Ann wins $5"),
    ):
        seated.bet(*keys)
        seated.roll(total)
        assert headline in seated.driver.texts() and not seated.driver.shows("You ")
    seated.driver.press("n")
    assert "The point is 4" in seated.driver.texts()


def test_ctrl_z_takes_back_one_chip_at_a_time_until_the_dice_are_thrown(sit):
    seated = sit("Ann", "Bo", chips=True)
    seated.bet("pass", "pass")
    seated.driver.press("c", "n")
    for left in ({"pass": 10}, {"pass": 5}):
        seated.driver.press("Mod-z")
        assert seated.stakes() == left
    seated.roll(4)
    seated.driver.press("Mod-z")
    assert seated.stakes() == {"pass-4": 5}


def test_a_place_bet_suggests_the_stake_that_pays_whole_dollars(sit):
    seated = sit(chips=True)
    seated.driver.press("3")
    assert "wins $29.16. Make it $30 to win $35." in seated.hover("place-8")
    seated.bet("place-8")
    seated.driver.click("Make it $30")
    assert seated.stakes() == {"place-8": 30} and not seated.driver.shows("Make it")


def test_the_log_keeps_the_last_rolls_and_is_read_back_with_the_page_keys(sit, monkeypatch):
    monkeypatch.setattr("model.craps.table.HISTORY_LENGTH", 8)
    seated = sit("Ann", chips=True)
    for total in range(2, 13):
        seated.bet("field")
        seated.roll(total)
    text, lines = seated.screen.panels.log.text, seated.log()
    assert (len(lines), lines[:2]) == (17, ["Ann rolled 1 + 4 = 5", "\t$5 Field\t−$5"])
    assert not text.bbox("1.0")
    seated.driver.press(*["Prior"] * 9)
    assert text.bbox("1.0") and text.get("read.first", "read.last").splitlines() == lines[:2]
    seated.load_dice(6)
    seated.driver.press(*["Next"] * 8)
    assert seated.log()[-2].startswith("Ann rolled 1 + 5 = 6")


def test_the_empty_bar_is_no_switch_and_the_menus_hold_bets_only_with_chips(sit):
    seated = sit()
    switch, menus = seated.driver.button("Play with chips"), seated.driver.window.menus
    assert switch.winfo_width() == switch.winfo_reqwidth()
    assert [each.id for each in menus.commands if each.menu == "bets"] == ["bets.with_chips"]
    seated.driver.click(switch)
    assert "bets.repeat" in [each.id for each in menus.commands]


def test_starting_over_asks_first(sit):
    seated = sit("Ann", "Bo", chips=True)
    seated.bet("pass")
    seated.roll(4)
    for answer, stakes, strip in (("Keep playing", {"pass-4": 5}, ["4"]), ("Start over", {}, [])):
        seated.driver.answer(answer)
        seated.driver.choose("Game", "Start over…")
        assert (seated.stakes(), seated.texts_of("strip")) == (stakes, strip)
    assert [(each.name, each.worth) for each in seated.table.players] == [
        ("Ann", BUY_IN),
        ("Bo", BUY_IN),
    ]
    for answer, score in (("Start over", (1, 0)), ("Clear records too", (0, 0))):
        seated.roll(7)
        seated.driver.answer(answer)
        seated.driver.choose("Game", "Start over…")
        assert seated.score("Ann") == score


def test_everyones_bets_are_chips_in_their_colours_with_their_amounts(sit):
    seated = sit("Ann", "Bo", "Cy", "Dee", chips=True)
    felt, state = seated.felt, seated.screen.craps_state
    for key in "1234":
        seated.driver.press(key)
        seated.bet("hard-6")
        seated.driver.press("n")
    items = felt.find_withtag("stack")
    chips = {
        felt.itemcget(text, "text"): felt.itemcget(chip, "image")
        for chip, text in zip(items[::2], items[1::2], strict=True)
    }
    for player, amount in zip(seated.table.players, ("1", "5", "25", "100"), strict=True):
        middle = (felt.tk.call("image", side, chips[amount]) // 2 for side in ("width", "height"))
        assert felt.tk.call(chips[amount], "get", *middle) == ImageColor.getrgb(state.ink(player))


def test_the_chip_in_hand_is_picked_by_arrow_and_survives_a_restart(sit):
    first = sit(chips=True)
    first.driver.button("5").focus_force()
    first.driver.press("Right", "Right")
    first.driver.window.close()
    second = sit()
    second.bet("field")
    assert second.stakes() == {"field": 100}
