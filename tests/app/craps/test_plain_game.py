"""The game without chips, and taking turns."""

import pytest
from PIL import ImageTk

from app.craps.art.dice import render_die
from model.craps import CrapsGame


def buttons(seated):
    return seated.driver.is_enabled("Roll"), seated.driver.is_enabled("New game")


def test_a_newcomer_sees_the_plain_game_and_its_odds(sit):
    seated = sit()
    assert buttons(seated) == (True, False)
    assert seated.screen.view.casino is None
    assert {
        "Player 1 to roll",
        "7 or 11 wins  ·  2, 3 or 12 loses  ·  chance to win 244/495 (49.3%)",
        "8 ways to win",
        "4 ways to lose",
    } <= set(seated.driver.texts())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rolls", "outcome"),
    [([11], "You win!"), ([12], "You lose!"), ([4, 11, 4], "You win!"), ([9, 2, 7], "You lose!")],
)
def test_a_game_is_rolled_to_its_end_and_the_next_begins_afresh(sit, rolls, outcome):
    seated = sit()
    game = seated.screen.game
    first_view = set(seated.texts_of("all"))
    seated.roll(*rolls)
    assert outcome in seated.driver.texts()
    assert seated.texts_of("strip") == list(map(str, rolls))
    assert buttons(seated) == (False, True)
    seated.driver.press("space")
    assert len(game.rolls) == len(rolls)
    seated.driver.click("New game")
    assert seated.screen.game is not game
    assert buttons(seated) == (True, False)
    assert set(seated.texts_of("all")) == first_view


@pytest.mark.slow
def test_the_puck_and_the_odds_follow_the_point(sit):
    seated = sit()
    drawing = seated.screen.view.drawing
    seated.roll(6)
    assert tuple(seated.felt.coords("puck")) == drawing.scale.at(*drawing.puck_place(6))
    assert {
        "The point is 6",
        "6 wins  ·  7 loses  ·  chance to win 5/11 (45.5%)",
        "5 ways to win",
        "6 ways to lose",
    } <= set(seated.driver.texts())
    seated.roll(7)
    assert tuple(seated.felt.coords("puck")) == drawing.scale.at(*drawing.puck_place(None))


@pytest.mark.slow
def test_the_dice_tumble_and_settle_on_the_roll(sit):
    seated = sit(speed="fast")
    felt, size = seated.felt, seated.screen.view.drawing.dice.size
    dice = felt.find_withtag("dice")
    rests = [felt.coords(die) for die in dice]
    seated.load_dice((2, 6))
    seated.screen.nextRoll()
    assert [felt.coords(die) for die in dice] != rests
    assert "Player 1 throws…" in seated.texts_of("all")
    assert felt.find_all()[0] in felt.find_withtag("words")
    seated.wait_for_the_motion()
    assert felt.find_all()[0] in felt.find_withtag("felt")
    assert [felt.coords(die) for die in dice] == rests
    for die, value in zip(dice, (2, 6), strict=True):
        face = ImageTk.PhotoImage(render_die(value, 0, size), master=felt)
        assert felt.tk.call(felt.itemcget(die, "image"), "data") == felt.tk.call(str(face), "data")


@pytest.mark.slow
def test_the_histogram_sets_the_totals_against_the_expected_ones(sit):
    seated = sit()
    seated.roll(4, 5, 5)
    bars = {bar.label: bar for bar in seated.screen.panels.histogram.bars}
    assert (bars["5"].value, bars["7"].value, bars["7"].expected) == (2, 0, 0.5)


@pytest.mark.slow
def test_the_keys_roll_and_start_a_new_game(sit):
    seated = sit()
    seated.load_dice(5, 5)
    seated.driver.press("space", "Control-n", "space")
    assert "You win!" in seated.driver.texts()
    seated.driver.press("Control-n")
    assert seated.screen.game.rolls == ()


@pytest.mark.slow
def test_a_scripted_game_can_be_handed_to_the_screen(sit):
    seated = sit()
    seated.screen.game = CrapsGame(rolls=[(1, 1)])
    seated.driver.click("Roll")
    assert "You lose!" in seated.driver.texts()


@pytest.mark.slow
def test_the_dice_pass_after_each_game_and_each_player_has_a_score(sit):
    seated = sit("Ann", "[Bo] $x")
    seated.roll(7)
    assert seated.driver.shows("The dice pass to [Bo] $x.")
    seated.driver.click("New game")
    assert "[Bo] $x to roll" in seated.driver.texts()
    seated.roll(2)
    shown = seated.driver.texts(seated.screen.seats.master)
    assert shown[:4] == ["Ann", "1 won, 0 lost", "[Bo] $x", "0 won, 1 lost"]


@pytest.mark.slow
def test_a_shooter_who_is_renamed_keeps_the_dice(sit):
    seated = sit("Ann", "Bo")
    seated.roll(4, 5)
    seated.name_players("Anna")
    assert "Anna rolled 5, and rolls on." in seated.driver.texts()


@pytest.mark.slow
def test_bad_names_are_refused_in_place(sit):
    seated = sit()

    def try_names(_):
        for names, problem in ((["Al", "al"], "Two players"), (["", ""], "one to 4 players")):
            seated.type_names(*names)
            seated.driver.click("OK")
            assert seated.driver.shows(problem)
        seated.driver.click("Cancel")

    seated.driver.on_dialog(try_names)
    seated.driver.press("Control-p")
    assert [player.name for player in seated.table.players] == ["Player 1"]


@pytest.mark.slow
def test_f1_explains_the_game_the_bets_and_the_keys(sit):
    driver = sit().driver
    shown = driver.answer("Close")
    driver.press("F1")
    for words in ("come-out", "Place 6: 7 to 6, house edge 1.52% (1/66)", "R\tRepeat bets"):
        assert words in "\n".join(shown)
