import json
import shutil
from tkinter import filedialog, ttk

import pytest
from PIL import Image

from model.cardlist.pictures import picture_folder
from model.collection import starter_cards
from model.duel import choose, deal
from model.duel.ladder import RIVALS
from model.duel.saving import card_to_data
from tests.app.duel.playing import LARK, MOLE, NEWT, play, wait_for_turn, write_cards

pytestmark = pytest.mark.slow


@pytest.fixture
def workbook(tmp_path):
    path = tmp_path / "mine" / "Pond.xlsx"
    picture_folder(path).mkdir(parents=True)
    Image.new("RGB", (40, 30), "teal").save(picture_folder(path) / "newt.png")
    newts = NEWT.replace(extras={"Quantity": 2, "Picture": "newt.png"})
    others = MOLE.replace(extras={"Quantity": 4}), LARK.replace(extras={"Quantity": 0})
    return write_cards(path, [newts, *others])


def lobby(app):
    app.wait_until(lambda: app.window.screen.duel_state.team)
    return app.window.screen


def test_a_deal_number_opens_that_duel_of_the_starter_cards(launch):
    app = launch("duel", deal=7)
    wait_for_turn(app)
    assert app.window.screen.game.teams == deal(starter_cards(), 7).teams
    assert app.shows("Deal 7")
    assert "war" not in app.window.screens


def test_a_duel_of_the_last_collection_outlives_a_crash_and_its_workbook(launch, workbook):
    app = launch("collection", file=workbook)
    app.wait_until(lambda: app.window.open_collection.path)
    app.window.close()

    app = launch("duel")
    screen = lobby(app)
    assert app.shows("from Pond.xlsx")
    app.choose("Game", "Deal two new teams")
    wait_for_turn(app)
    play(app, "1", "1")
    before = screen.game
    names = sorted(card.name for team in before.teams for card in team)
    assert names == ["Mole"] * 4 + ["Newt"] * 2
    assert not app.window.open_collection.collection.is_modified
    app.window.destroy()
    shutil.rmtree(workbook.parent)

    screen = launch("duel").window.screen
    assert screen.game.position == before.position
    faces = [face for player in screen.view.scene.players for face in player.faces]
    assert [face.card.name for face in faces if face.photo] == ["Newt"] * 2


@pytest.mark.parametrize("opponent", [RIVALS[0].name, "Computer (hard)", "Bo"])
def test_the_gold_button_plays_the_team_and_the_opponent_on_show(launch, opponent):
    app = launch("duel")
    screen = lobby(app)
    with app.window.players.changing() as roster:
        roster.add("Bo")
    app.choose("Options", "Opponent", opponent)
    shown = screen.view.scene
    buttons = app.visible((ttk.Button, ttk.Menubutton), within=screen)
    assert [each["text"] for each in buttons] == ["Change your team…", opponent, "Play"]
    app.click("Play")
    wait_for_turn(app)
    assert screen.game.teams[0] == tuple(face.card for face in shown.team)
    assert screen.view.scene.players[1].name == shown.opponent.name == opponent


def test_a_picked_team_respects_quantities_and_meets_a_friends_file(
    launch, workbook, tmp_path, monkeypatch
):
    app = launch("duel", file=workbook)
    app.wait_until(lambda: app.window.open_collection.path)
    screen = lobby(app)
    screen.open_team([MOLE])

    def pick(dialog):
        app.wait_until(lambda: app.shows("2 cards"))
        app.click(dialog.places.canvas, *dialog.places.middle_of(0))
        assert not app.is_enabled("Use this team")
        app.type("wave\n" * 3 + "\n")

    app.on_dialog(pick)
    app.click("Change your team…")
    friend = write_cards(tmp_path / "Bo.csv", [LARK])
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(friend))
    app.press("Mod-o")
    assert app.shows("from Bo.csv")
    assert [face.card for face in screen.view.scene.opponent.faces] == [LARK]
    play(app, "Return")
    assert screen.game.teams == ((NEWT, NEWT), (LARK,))
    assert app.window.open_collection.path == workbook


def test_the_picker_starts_with_the_present_team_and_takes_clicks_and_keys(launch):
    app = launch("duel")
    screen = lobby(app)
    present = starter_cards()[:3]
    screen.open_team(present)

    def pick(dialog):
        app.wait_until(lambda: app.shows("24 cards"))
        assert dialog.lineup.team == tuple(present)
        app.click(dialog.cards.canvas, *dialog.cards.middle_of(0))
        assert app.shows("Orrery Prime, Astral, 210 HP: Conjunction 105 · Total Eclipse 150")
        app.press("Down", "End", "space", "Return")

    app.on_dialog(pick)
    app.click(screen.view.felt, *screen.view.lobby.layout.team_box.centre)
    assert [face.card.name for face in screen.view.scene.team] == [
        "Orrery Prime",
        "Sootling",
        "Mossback",
    ]


def test_a_team_picked_for_the_opponent_goes_once_mine_takes_its_copy(launch):
    app = launch("duel")
    screen = lobby(app)
    screen.open_team(starter_cards()[:1])

    def pick(dialog):
        app.click(dialog.places.canvas, *dialog.places.middle_of(0))
        app.type("hexley\n\n")

    app.on_dialog(pick)
    app.choose("Game", "Against a picked team…")
    (hexley,) = (face.card for face in screen.view.scene.opponent.faces)
    screen.open_team(starter_cards()[1:2])
    assert app.shows("with a picked team")
    screen.open_team([hexley])
    assert app.shows("with an equal team")


def test_a_beaten_rival_opens_the_next_in_every_window(launch):
    other = launch("duel")
    app = launch("duel")
    screen = lobby(app)
    screen.open_team([NEWT])
    rivals = screen.view.lobby.layout.rivals
    app.click(screen.view.felt, *rivals[1])
    assert app.shows(RIVALS[0].lines.before)
    play(app, "Return")
    while not screen.game.is_over:
        play(app, str(choose(screen.game, "hard").index + 1))
    app.press("Escape")
    assert app.shows(RIVALS[1].lines.before)
    app.click(screen.view.felt, *rivals[0])
    assert app.shows(RIVALS[0].lines.before)
    app.press("Right", "Right")
    assert app.shows(RIVALS[1].lines.before)

    other.window.players.catch_up()
    assert other.shows("1 of 6 rivals beaten")
    assert other.window.screen.game is None


def test_leaving_an_unfinished_duel_asks_first(start):
    app, screen = start([NEWT], [LARK])
    play(app, "1", "3")
    shown = app.answer("Keep playing")
    app.press("Mod-n")
    assert "It is unfinished, at turn 3, and will not count." in shown
    app.click("Team and opponent")
    app.click("Resume")
    assert screen.game.position.turns == 2


def test_leaving_a_replayed_loss_says_that_the_loss_stands(start):
    app, _ = start([NEWT], [LARK.replace(moves={"Blaze": 30})])
    play(app, "1", "3", "1")
    assert app.shows("You lose")
    app.press("Mod-z")
    shown = app.answer("Keep playing")
    app.press("Mod-r")
    assert "You are replaying it, at turn 3. Its first result stands." in shown


def test_the_log_and_the_opponent_are_kept_over_a_restart(start, launch):
    app, _ = start([NEWT], [LARK], opponent="hard")
    assert not app.shows("Turns")
    app.press("l")
    app.window.close()
    app = launch("duel")
    assert app.shows("Turns")
    app.press("Escape")
    assert app.button("Computer (hard)")


def test_the_options_of_version_1_are_kept(launch, home):
    team = starter_cards()[3:6]
    options = {"opponent": "easy", "team": list(map(card_to_data, team)), "version": 1}
    (home / "duel-options.json").write_text(json.dumps(options))
    app = launch("duel")
    assert lobby(app).duel_state.team == tuple(team)
    assert app.button("Computer (easy)")


def test_cards_selected_in_the_collection_become_the_team(launch, workbook):
    app = launch("collection", file=workbook)
    app.wait_until(lambda: app.window.open_collection.path)
    app.press("Mod-a")
    app.choose("Card", "Duel with the selected cards")
    screen = lobby(app)
    app.choose("Game", "Against an equal team")
    app.click("Play")
    wait_for_turn(app)
    assert screen.game.teams[0] == (NEWT, MOLE)
