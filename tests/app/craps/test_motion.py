"""The picture only catches up with the table, so any motion can be cut short."""

from contextlib import suppress
from itertools import count, product
from random import Random
from tkinter import ttk
from types import SimpleNamespace

import pytest

from app.art.box import Box
from app.craps.layout import SPOTS
from app.widgets.controls.buttons import looks_enabled
from model.craps.bets import BETS
from model.craps.errors import BetError

pytestmark = pytest.mark.slow


def start_a_winning_roll(sit):
    seated = sit(chips=True, speed="slow")
    seated.bet("pass", "two", "place-6")
    seated.load_dice(7)
    seated.screen.nextRoll()
    assert seated.felt.animator.is_playing
    return seated


def look(seated):
    """All that can be seen, but for the dice and the words that give way to the throw."""
    driver, felt = seated.driver, seated.felt
    words = {*seated.texts_of("words"), "Player 1 throws…"}
    items = set(felt.find_all()) - {*felt.find_withtag("dice||words")}
    return (
        [text for text in driver.texts() if text not in words],
        [
            (each["style"], looks_enabled(each))
            for each in driver.visible((ttk.Button, ttk.Radiobutton))
        ],
        {item: (felt.coords(item), felt.itemcget(item, "state")) for item in items},
    )


@pytest.mark.parametrize(
    ("chips", "total"), [(False, 7), (False, 4), (True, 7), (True, 11), (True, 4)]
)
def test_nothing_tells_the_result_while_the_dice_are_in_the_air(sit, monkeypatch, chips, total):
    seated, sounds = sit(chips=chips, speed="normal"), []
    if chips:
        seated.driver.press("5")
        seated.bet("pass", "field")
    seated.felt.event_generate("<Leave>")
    seated.driver.wait_until(lambda: not seated.felt.tk.call("after", "info"))
    clock = SimpleNamespace(perf_counter=lambda: 0.0)
    monkeypatch.setattr("app.widgets.canvas.animation.time", clock)
    monkeypatch.setattr(seated.felt, "_play", sounds.append)
    before = look(seated)
    seated.roll(total)
    clock.perf_counter = lambda: 0.75
    seated.felt.animator.advance()
    if chips:
        seated.hover("come")
    seated.screen.seats.event_generate("<Configure>")
    seated.driver.settle()
    assert (look(seated), sounds, set(seated.texts_of("words"))) == (before, ["dice"], {""})
    assert seated.driver.is_enabled("New game") == (total != 4)
    assert seated.driver.is_enabled("Roll") == (chips or total == 4)
    seated.driver.click(seated.felt, x=2, y=2)
    assert seated.driver.shows(f"= {total}") and not seated.felt.animator.is_playing


def test_every_quick_click_is_a_roll(sit):
    seated = sit(chips=True, speed="slow")
    seated.roll(4, 5, 6, 7, 11)
    assert [throw.roll.total for throw in seated.table.history] == [4, 5, 6, 7, 11]


def test_a_bet_during_a_roll_finishes_it_and_is_made_at_once(sit):
    seated = start_a_winning_roll(sit)
    seated.bet("field")
    assert seated.texts_of("strip") == ["7"]
    assert seated.driver.shows("$5 Pass line\t+$5")
    seated.wait_for_the_motion()
    assert seated.stakes() == {"place-6": 5, "field": 5}


def test_winnings_cross_the_felt_as_chips(sit, monkeypatch):
    seated = sit(chips=True, speed="normal")
    seated.bet("eleven")
    seated.wait_for_the_motion()
    clock = SimpleNamespace(perf_counter=count(step=0.02).__next__)
    monkeypatch.setattr("app.widgets.canvas.animation.time", clock)
    seated.load_dice(11)
    seated.screen.nextRoll()
    frames = []
    while seated.felt.animator.is_playing:
        frames.append(tuple(seated.texts_of("stack")))
        seated.felt.animator.advance()
    assert list(dict.fromkeys(frames))[:2] == [("5",), ("5", "75")]
    assert seated.stakes() == {}
    seated.driver.wait_until(lambda: seated.driver.shows("$5 Eleven\t+$75"))


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.resize(900, 600),
        lambda driver: (driver.show("deck"), driver.show("craps")),
        lambda driver: driver.choose("Options", "Felt", "Blue"),
    ],
    ids=["resize", "leave", "felt"],
)
def test_a_roll_survives_an_interruption(sit, interrupt):
    seated = start_a_winning_roll(sit)
    interrupt(seated.driver)
    seated.wait_for_the_motion()
    assert seated.stakes() == {"place-6": 5}
    assert not seated.felt.find_withtag("spark")


def test_an_idle_screen_has_no_timer(sit):
    seated = start_a_winning_roll(sit)
    seated.felt.animator.finish()
    seated.driver.wait_until(lambda: not seated.felt.tk.call("after", "info"))


def test_the_felt_matches_the_table_after_any_run_of_quick_actions(sit):
    seated, random = sit("Ann", "Bo", "Cy", "Dee", chips=True, speed="slow"), Random(1)
    for _ in range(25):
        seated.bet(*random.sample(sorted(BETS), 4))
        seated.take_back(random.choice(sorted(BETS)))
        seated.driver.press(random.choice("nnrrc12"))
        seated.roll((random.randint(1, 6), random.randint(1, 6)))
        if random.random() < 0.3:
            seated.felt.animator.finish()
            assert len(seated.stakes()) == len(seated.screen.craps_state.player.bets)


def test_a_crowded_table_settles_any_roll(sit):
    seated, random = sit("Ann", "Bo", "Cy", "Dee", chips=True, speed="slow"), Random(2)
    for _ in range(40):
        for player, bet in product(seated.table.players, BETS.values()):
            player.bankroll = 1000_00
            with suppress(BetError):
                if bet not in player.bets:
                    seated.table.place(player, bet, 5_00)
        seated.screen.view.show()
        seated.roll((random.randint(1, 6), random.randint(1, 6)))
        seated.felt.animator.finish()
        assert len(seated.stakes()) == len(seated.screen.craps_state.player.bets)


def test_the_dice_are_large_while_they_decide_and_then_make_way(sit, monkeypatch):
    seated = sit(chips=True, speed="normal")
    felt, clock = seated.felt, SimpleNamespace(perf_counter=lambda: 0.0)
    monkeypatch.setattr("app.widgets.canvas.animation.time", clock)
    seated.roll(6)
    boxes = []
    for seconds in 1.5, 3:
        clock.perf_counter = lambda now=seconds: now
        felt.animator.advance()
        assert seated.driver.shows("The point is 6")
        boxes.append(Box(*felt.bbox("dice")))
    landed, aside = boxes
    assert landed.height > 1.8 * aside.height and not felt.animator.is_playing
    scale = seated.screen.view.drawing.scale
    assert not any(aside.overlaps(Box(*scale.box(spot.box))) for spot in SPOTS)
