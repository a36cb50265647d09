import threading
from tkinter import ttk

import pytest

from app.duel import turns
from app.duel.layout import card_box
from app.widgets.controls.buttons import looks_enabled
from model.duel import choose
from model.duel.fighters import fighter
from model.duel.ladder import RIVALS
from model.duel.rules import RING
from model.players import Score
from model.trading import Card
from tests.app.duel.playing import LARK, MOLE, NEWT, choice_buttons, play, wait_for_turn

pytestmark = pytest.mark.slow


def click_move(app, at, seat=0):
    view = app.window.screen.view
    app.click(view.felt, *view.board.move_boxes(view.scene, seat)[at].centre)
    wait_for_turn(app)


def click_reserve(app, at):
    view = app.window.screen.view
    app.click(view.felt, *view.board.layout.reserves[0][at])
    wait_for_turn(app)


def test_a_duel_is_played_on_the_cards_and_scored(start):
    app, screen = start([NEWT, MOLE], [LARK])
    assert app.shows("click a card to send it out")
    click_reserve(app, 0)
    jet, wave, wink = choice_buttons(app)
    assert jet["text"] == "Jet\n40 damage · doubled"
    assert wave["text"] == "Wave\n60 damage · doubled · knocks out"
    assert app.shows("Water does double damage to Fire")

    click_move(app, 0, seat=1)
    assert screen.game.position.turns == 0
    click_move(app, 2)
    assert (wink["text"], wink.instate(["disabled"])) == ("Wink\n0 damage · spent", True)
    assert app.shows("20 / 60 HP")
    click_move(app, 2)
    assert screen.game.position.turns == 2
    click_reserve(app, 1)
    click_reserve(app, 0)
    assert screen.game.fighter(0) == MOLE
    app.choose("View", "Log of turns")
    assert app.shows("Turn 3 · You\nMole takes the place of Newt.")

    play(app, "1", "1", "2")
    assert app.shows("You win")
    assert app.shows("1 knockout to 1, in 7 turns")
    assert app.shows("Your record against Computer (easy) is now 1 won, 0 lost")
    assert app.window.players.roster.score("duel", 1) == Score(won=1)
    app.choose("Game", "Change sides")
    wait_for_turn(app)
    assert [each["text"].split()[0] for each in choice_buttons(app)] == ["Lark"]
    assert not app.shows("You win")


def test_the_key_on_a_reserve_swaps_it_in(start):
    app, screen = start([NEWT, MOLE, LARK], [MOLE])
    play(app, "2")
    assert screen.view.scene.offered == {("attack", 0): "1", ("swap", 0): "Q", ("swap", 2): "W"}
    play(app, "w")
    assert screen.game.fighter(0) == LARK


def test_a_loss_names_its_turning_point_which_can_be_tried_again(start):
    app, screen = start([NEWT], [LARK.replace(moves={"Blaze": 60})])
    play(app, "1", "3")
    assert app.shows("You lose")
    app.wait_until(lambda: app.shows("Wave would have done better than Wink"))
    assert app.shows("Where you lost it. Turn 1:")
    app.click("Try the turning point again")
    assert app.shows("A replay is not scored.")
    assert app.shows("Hint: Wave would have done better than Wink.")
    play(app, "Return")
    assert app.shows("the first result stands")
    app.press("Mod-z")
    app.click("Hint")
    app.wait_until(lambda: app.shows("Hint: Wave knocks out Lark"))
    assert screen.game.position.turns == 0
    assert app.window.players.roster.score("duel", 1) == Score(lost=1)


def test_nothing_is_said_where_there_was_no_turning_point(start):
    app, screen = start([MOLE], [LARK.replace(moves={"Blaze": 60})])
    play(app, "1", "1")
    app.wait_until(lambda: screen.duel_state.is_reviewed)
    assert app.shows("You lose")
    assert screen.view.scene.prompt == ""
    assert not app.shows("turning point")


def test_help_says_beforehand_that_the_win_will_not_be_scored(start):
    app, screen = start([NEWT], [LARK])
    play(app, "1")
    assert app.shows("After a hint or an undo, a win won't be scored.")
    assert screen.commands_by_id["edit.undo"].text == "Undo (a win won't be scored)"
    app.choose("Turn", "Hint (a win won't be scored)")
    app.wait_until(lambda: app.shows("You have had help"))
    play(app, "2")
    assert app.shows("Played with help, so not scored")
    assert app.window.players.roster.score("duel", 1) == Score()


@pytest.mark.parametrize("size", [(900, 600), (1280, 800), (1920, 1100)])
def test_long_move_names_are_read_whole(start, size):
    names = [
        "Thundering Charge of Patient Wildebeest",
        "Glimmering Moss Overwhelming Hummingbird",
        "Jab",
        "Melancholy Porcupine, Whirling Lance",
        "Everlasting Downpour Uppercut",
    ]
    card = Card("Wordsmith", "Water", 500, dict.fromkeys(names, 120), False)
    app, screen = start([card], [card.replace(type="Fire")])
    felt = screen.view.felt
    app.resize(*size)
    app.wait_until(lambda: felt.width == felt.winfo_width())
    play(app, "1")
    for name, button in zip(names, choice_buttons(app), strict=True):
        assert name in " ".join(button["text"].split())
        assert button.winfo_reqwidth() <= button.winfo_width()
        assert button.winfo_reqheight() <= button.winfo_height()
    x, y = screen.view.board.move_boxes(screen.view.scene, 1)[1].centre
    felt.event_generate("<Motion>", x=round(x), y=round(y))
    assert f"{names[1]}: 120 damage" in app.texts()
    felt.event_generate("<Leave>")
    assert not app.shows(f"{names[1]}: ")


@pytest.mark.parametrize(
    ("keys", "headline", "line", "face"),
    [
        ("12", "You win", "after_losing", "water-beaten"),
        ("13", "You lose", "after_winning", "water"),
    ],
)
def test_a_rival_speaks_before_and_after_and_only_a_win_is_celebrated(
    start, monkeypatch, keys, headline, line, face
):
    app, screen = start([NEWT], [LARK.replace(moves={"Blaze": 60})], rung=0, speed="fast")
    felt, sounds = screen.view.felt, []
    monkeypatch.setattr(felt, "_play", sounds.append)
    assert app.shows(RIVALS[0].lines.before)
    play(app, *keys)
    assert {headline, getattr(RIVALS[0].lines, line)} <= set(app.texts())
    assert screen.view.scene.players[1].portrait == face
    assert [each for each in sounds if each in ("win", "lose")] == [headline.split()[1]]
    gold = [each["text"] for each in app.visible(ttk.Button) if "Primary" in each["style"]]
    assert gold == ["Next: Bram Kindler" if headline == "You win" else "Rematch"]
    shown = app.answer("Close")
    app.click("Records")
    assert RIVALS[0].name in shown


def test_the_last_rival_makes_a_champion(start):
    app, screen = start([NEWT], [LARK], rung=len(RIVALS) - 1, speed="fast")
    felt = screen.view.felt
    app.resize(900, 600)
    app.wait_until(lambda: felt.width == felt.winfo_width())
    play(app, "1", "2")
    felt.animator.finish()
    assert {"You win", "Champion of the parlor"} <= set(app.texts())
    assert [felt.itemcget(each, "state") for each in screen.view.aftermath.parade] == ["normal"] * 6
    assert felt.bbox("scene")[1] >= 0
    app.press("Return")
    assert app.shows("Can you beat them all without a hint")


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
    assert not any(map(app.shows, ("You win", "falls", "Rematch")))
    app.click(screen.view.felt)
    assert all(map(app.shows, ("You win", "falls", "Rematch")))


def test_a_second_press_never_plays_for_the_other_person(start, monkeypatch):
    app, screen = start([NEWT], [LARK], opponent="person", speed="normal")
    play(app, "1", "1")
    monkeypatch.setattr(screen.view.felt.animator, "advance", lambda: None)
    app.press("1", "1")
    assert screen.game.position.turns == 1
    assert app.shows("Blaze")
    assert not app.shows("Undo")


def test_the_ending_of_two_people_names_the_winner_and_gives_their_record(start):
    app, _ = start([NEWT], [LARK.replace(moves={"Blaze": 60})], opponent="person")
    play(app, "1", "1", "3", "1")
    assert {"Player 2 wins", "1 knockout to 0, in 2 turns"} <= set(app.texts())
    assert app.shows("Player 2's record against Player 1 is now 1 won, 0 lost")


def test_a_duel_that_runs_out_of_turns_is_scored_by_the_shares_of_hp(start):
    idle = NEWT.replace(moves={"Wink": 0})
    app, screen = start([idle], [idle])
    while screen.game.position.turns < 198:
        screen.game.play(*screen.game.legal_actions()[0])
    screen.show_board()
    play(app, "1")
    assert {"A tie", "100.0% of HP to 100.0%, after 200 turns"} <= set(app.texts())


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
    assert len(felt.find_all()) == len(felt.find_withtag("scene||ending")) + 1


def test_the_ending_and_the_rivals_line_fit_beside_the_log_in_the_smallest_window(start):
    app, screen = start([NEWT], [LARK], rung=0)
    felt = screen.view.felt
    app.resize(900, 600)
    app.press("l")
    app.wait_until(lambda: felt.width == felt.winfo_width())
    assert RIVALS[0].name in app.texts()
    play(app, "1", "2")
    assert RIVALS[0].lines.after_losing in " ".join(" ".join(app.texts()).split())
    left, top, right, bottom = felt.bbox("scene", "ending")
    assert 0 <= left < right <= felt.width
    assert 0 <= top < felt.bbox("ending")[3] <= felt.bbox("message")[1] < bottom <= felt.height


@pytest.mark.parametrize("opponent", ["ladder", "normal", "person"])
def test_no_button_of_the_lobby_is_cut_while_a_duel_waits_in_the_smallest_window(start, opponent):
    app, screen = start([NEWT], [LARK])
    app.resize(900, 600)
    screen.duel_state.choose_opponent(opponent)
    app.click("Team and opponent")
    app.settle()
    row = app.button("Resume").master
    assert row.winfo_reqwidth() <= row.winfo_width()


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


@pytest.mark.parametrize(("at", "share_of_height"), [(0, 0.853), (1, 0.92)])
def test_a_click_on_a_lettered_faces_move_plays_it(start, at, share_of_height):
    card = fighter("Sparkit", "Lightning", 500, [("Jolt", 30), ("Flurry", 20)], False)
    app, screen = start([card], [card])
    play(app, "1")
    view = screen.view
    box = card_box(view.board.layout.fighters[0], view.board.layout.card)
    x, y = box.centre[0], box.top + box.height * share_of_height
    assert view.board.action_at(view.scene, x, y) == ("attack", at)
