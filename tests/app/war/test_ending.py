"""You against the computer, to the end. You win deal 7, lose deal 8 and tie deal 2."""

from tkinter import ttk

import pytest

from app.widgets.canvas.ending import TAG
from model.players import COMPUTER, Score
from model.war import WarGame
from tests.app.war.choosing import pick
from tests.model.war.decks import stacked_game

pytestmark = pytest.mark.slow


def gold_buttons(driver):
    return [b["text"] for b in driver.visible(ttk.Button) if b["style"] == "Primary.TButton"]


def has_confetti(felt):
    return any(felt.type(item) == "polygon" for item in felt.find_all())


def test_it_opens_as_you_against_the_computer_with_one_line_of_choices(start):
    driver, screen = start(7)
    texts = driver.texts(screen.view.felt)
    assert {"One player", "Quick", "One game"} == set(texts)
    assert {"You", "Computer", "You against Computer"} <= set(driver.texts())
    assert driver.shows("26 rounds") and not driver.shows("War pile")
    assert gold_buttons(driver) == ["Next card"]
    assert [person.name for person in driver.window.players.roster.people.values()] == ["Player 1"]
    pick(driver, "Quick", "Classic: a long game")
    assert driver.shows("until one has all 52")


@pytest.mark.parametrize(
    ("deal", "headline", "score", "record"),
    [
        (7, "You win", "Player 1 wins, 36 to 16!", "1 won, 0 lost"),
        (8, "You lose", "Computer wins, 30 to 22!", "0 won, 1 lost"),
        (2, "A tie", "The game ends in a tie!", "0 won, 0 lost, 1 tied"),
    ],
)
def test_the_ending_says_how_it_went_for_you(start, deal, headline, score, record):
    driver, screen = start(deal, "fast")
    felt, was_celebrated = screen.view.felt, False
    driver.click("Skip to the end")
    assert score == screen.game.winner()
    assert {headline, score, f"Your record against Computer is now {record}"} <= set(driver.texts())
    assert gold_buttons(driver) == ["Play again"]
    advance = felt.animator.advance

    def watch():
        nonlocal was_celebrated
        advance()
        was_celebrated |= has_confetti(felt)

    felt.animator.advance = watch
    driver.wait_until(lambda: was_celebrated or not felt.animator.is_playing)
    assert was_celebrated == (headline == "You win")
    driver.click("Play again")
    assert screen.game.number != deal and gold_buttons(driver) == ["Next card"]
    assert not driver.shows(headline) and not has_confetti(felt)


def test_a_click_during_the_last_round_goes_straight_to_the_celebration(start):
    driver, screen = start(speed="slow")
    screen.game = stacked_game([9], [2])
    felt = screen.view.felt
    for _ in range(2):
        driver.click(felt, *screen.view.board.layout.unplayed[0])
    assert driver.shows("You win")
    driver.wait_until(lambda: has_confetti(felt))


def test_the_computers_wins_are_its_own(start):
    driver, _ = start(8)
    with driver.window.players.changing() as roster:
        second = roster.seated("war", [None, None])[1]
    driver.press("e")
    roster = driver.window.players.roster
    assert roster.score("war", COMPUTER.id) == Score(won=1)
    assert not roster.score("war", second.id).played and not roster.bests(second.id)

    def read(dialog):
        driver.wait_until(lambda: {"0 won", "Computer", "0–1"} <= set(driver.texts()))
        driver.press("Down", "Down", "F2", "Delete")
        assert {"Your opponent at War", "1 won", "1–0"} <= set(driver.texts())
        assert driver.dialog() is dialog and not driver.is_enabled("Remove…")
        driver.click("Close")

    driver.on_dialog(read)
    driver.click("Records")


def test_a_person_called_computer_is_told_from_it(start):
    driver, screen = start(8)
    with driver.window.players.changing() as roster:
        roster.change(screen.person(), "computer", COMPUTER.colour)
    driver.press("space")
    driver.window.close()
    driver, screen = start()
    assert {"You (computer)", "The computer", "Round 1 of 26"} <= set(driver.texts())
    assert len(set(screen.view.scene.inks)) == 2


def test_space_starts_the_next_game_but_a_run_of_presses_stops_at_the_ending(start, monkeypatch):
    monkeypatch.setattr("app.war.screen._MS_BETWEEN_RUNS_OF_PRESSES", 10**6)
    driver, screen = start(7)
    driver.press(*["space"] * 30)
    assert driver.shows("You win")
    screen._run_of_presses.flush()
    driver.press("space")
    assert screen.game.number != 7 and driver.shows("You against Computer")
    driver.press("space")
    assert len(screen.game.rounds) == 1


def test_the_last_round_makes_way_and_can_be_seen_again(start):
    driver, screen = start(7)
    driver.press("e")
    assert screen.view.scene.stake == (("8s", "4h"),) and not any(screen.view.scene.pair)
    assert {"Last round", "8 beats 4"} <= set(driver.texts())
    driver.press("Left")
    assert screen.view.scene.pair == ("8s", "4h") and not driver.shows("You win")
    assert gold_buttons(driver) == ["New game"]
    driver.press("Right")
    assert driver.shows("You win") and gold_buttons(driver) == ["Play again"]


def test_a_feat_in_a_lost_game_is_told_but_not_in_gold(start):
    driver, screen = start()
    screen.game = stacked_game([5, 6, 2], [5, 6, 3])
    driver.press("e")
    ending = screen.view.scene.ending
    assert "Your longest war yet: 2 ties in a row" in ending.notes and not ending.honours


def test_a_last_tie_is_explained(start):
    driver, screen = start()
    screen.game = stacked_game([5, 2, 2], [5, 3], rules="classic")
    driver.press("e")
    assert "Two 5s: Computer has too few cards for a war" in driver.texts()


@pytest.mark.parametrize("size", [(900, 600), (1900, 1000)])
@pytest.mark.parametrize("rules", ["quick", "classic"])
def test_the_ending_is_central_and_covers_nothing(start, size, rules):
    driver, screen = start()
    felt = screen.view.felt
    driver.resize(*size)
    driver.wait_until(lambda: felt.width == felt.winfo_width())
    screen.choose(first_to=3)
    screen.game = WarGame(15, rules=rules)
    driver.press("e")
    left, _, right, _ = box = felt.bbox(TAG)
    assert abs(left + right - felt.width) <= 2
    drawn = {item for item in felt.find_overlapping(*box) if felt.bbox(item)}
    assert drawn == {felt.cloth, *felt.find_withtag(TAG)}
