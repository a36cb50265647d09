import threading

import pytest

from app.duel import turns
from app.widgets.buttons import looks_enabled
from model.duel import choose
from model.duel.rules import RING
from model.players import Score
from model.trading import Card
from tests.app.duel.playing import LARK, MOLE, NEWT, choice_buttons, play, wait_for_turn

pytestmark = pytest.mark.slow


def test_a_duel_is_played_with_the_mouse_and_scored(start):
    app, screen = start([NEWT, MOLE], [LARK])
    assert app.shows("click a card to send it out")
    app.click(screen.view.felt, *screen.view.board.layout.reserves[0][0])
    wait_for_turn(app)
    jet, wave, wink = choice_buttons(app)
    assert jet["text"] == "Jet\n40 damage · doubled"
    assert wave["text"] == "Wave\n60 damage · doubled · knocks out"
    assert app.shows("Water does double damage to Fire")

    app.click(wink)
    wait_for_turn(app)
    assert (wink["text"], wink.instate(["disabled"])) == ("Wink\n0 damage · spent", True)
    assert app.shows("20 / 60 HP")
    app.click("Swap to Mole")
    wait_for_turn(app)
    assert not app.is_enabled("Swap to Newt")
    app.click("Log")
    assert app.shows("Turn 3 · Player 1\nMole takes the place of Newt.")

    play(app, "1", "1", "2")
    assert app.shows("Player 1 wins!")
    assert app.window.players.roster.score("duel", 1) == Score(won=1)
    app.click("Change sides")
    wait_for_turn(app)
    assert [each["text"].split()[0] for each in choice_buttons(app)] == ["Lark"]


def test_a_loss_names_its_turning_point_which_can_be_tried_again(start):
    app, screen = start([NEWT], [LARK.replace(moves={"Blaze": 60})])
    play(app, "1", "3")
    assert app.shows("Computer (easy) wins!")
    app.wait_until(lambda: app.shows("Wave would have done better than Wink"))
    assert app.shows("Where Player 1 lost it. Turn 1:")
    app.click("Turning point")
    play(app, "Return")
    assert app.shows("not scored")
    app.click("Undo")
    app.click("Hint")
    app.wait_until(lambda: app.shows("Hint: Wave knocks out Lark"))
    assert screen.game.position.turns == 0
    assert app.window.players.roster.score("duel", 1) == Score(lost=1)


def test_no_result_shows_before_its_picture(start, monkeypatch):
    app, screen = start([NEWT], [LARK], speed="normal")
    play(app, "1")
    felt = screen.view.felt
    app.press("l")
    app.wait_until(lambda: felt.width == felt.winfo_width())
    monkeypatch.setattr(felt.animator, "advance", lambda: None)
    app.press("2")
    assert screen.game.is_over
    assert all(each.instate(["disabled"]) and looks_enabled(each) for each in choice_buttons(app))
    assert not any(map(app.shows, ("wins", "falls", "Rematch")))
    app.click(screen.view.felt)
    assert all(map(app.shows, ("wins", "falls", "Rematch")))


def test_a_second_press_never_plays_for_the_other_person(start, monkeypatch):
    app, screen = start([NEWT], [LARK], opponent="person", speed="normal")
    play(app, "1", "1")
    monkeypatch.setattr(screen.view.felt.animator, "advance", lambda: None)
    app.press("1", "1")
    assert screen.game.position.turns == 1
    assert app.shows("Blaze")
    assert not app.is_enabled("Undo")


def test_undo_works_while_the_computer_thinks_and_drops_its_answer(start, monkeypatch):
    app, screen = start([NEWT], [LARK])
    play(app, "1")
    thinking, may_answer, threads = threading.Event(), threading.Event(), []

    def slowly(duel, level):
        threads.append(threading.current_thread())
        thinking.set()
        may_answer.wait(30)
        return choose(duel, level)

    monkeypatch.setattr(turns, "choose", slowly)
    app.press("1")
    app.wait_until(thinking.is_set)
    assert app.shows("is thinking")
    app.click("Undo")
    may_answer.set()
    threads[0].join()
    app.click("Hint")
    app.wait_until(lambda: app.shows("Hint:"))
    assert screen.game.position.turns == 0


def test_every_type_plays_out_with_odd_cards_and_leaves_nothing_behind(start, monkeypatch):
    huge = 10**15 - 1
    cards = [Card("[W]{$ " * 12, type, huge, {"M" * 60: huge, "Nil": 0}, True) for type in RING]
    app, screen = start(cards[::2], cards[1::2], opponent="person", speed="fast")
    felt, sounds = screen.view.felt, []
    monkeypatch.setattr(felt, "_play", sounds.append)
    app.resize(900, 600)
    app.wait_until(lambda: felt.width == felt.winfo_width())
    felt.animator._rate = lambda: 12
    while not screen.game.is_over:
        actions = screen.game.legal_actions()
        is_rested = actions[0].kind == "attack" and not screen.game.position.spent[screen.game.seat]
        play(app, str(2 if is_rested else actions[0].index + 1))
        left, _, right, _ = felt.bbox("scene")
        assert 0 <= left < right <= felt.width
    felt.animator.finish()
    assert {f"attack_{type.lower()}" for type in RING} | {"fall", "win"} <= set(sounds)
    assert len(felt.find_all()) == len(felt.find_withtag("scene")) + 1


@pytest.mark.parametrize("name", ["Player 1", "Wolfeschlegelste"])
def test_names_and_the_result_fit_beside_the_log_in_the_smallest_window(start, name):
    app, screen = start([NEWT], [LARK], opponent="normal")
    with app.window.players.changing() as roster:
        roster.change(1, name, "gold")
    felt = screen.view.felt
    app.resize(900, 600)
    app.press("l")
    app.wait_until(lambda: felt.width == felt.winfo_width())
    assert "Computer (normal)" in app.texts()
    play(app, "1", "2")
    headline = next(each for each in felt.find_withtag("banner") if felt.type(each) == "text")
    font, room = felt.itemcget(headline, "font"), float(felt.itemcget(headline, "width"))
    assert felt.itemcget(headline, "text") == f"{name} wins!"
    assert felt.tk.call("font", "measure", font, name.split()[0]) <= room


def test_two_newcomers_are_always_told_whose_turn_it_is_and_the_felt_keeps_its_size(start):
    first, second = ([each.replace(hp=170) for each in (MOLE, card)] for card in (NEWT, LARK))
    app, screen = start(first[::-1], second[::-1], opponent="person")
    app.resize(900, 600)
    app.press("l")
    widths = set()
    while not screen.game.is_over:
        assert screen.view.scene.prompt.startswith(f"Player {screen.game.seat + 1}, ")
        widths.add(screen.view.felt.winfo_width())
        play(app, str(screen.game.legal_actions()[0].index + 1))
    assert len(widths) == 1
