import shutil
from tkinter import filedialog

import pytest
from PIL import Image

from model.collection import starter_cards
from model.duel import choose, deal
from model.duel.ladder import RIVALS
from model.trading import picture_folder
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
    app.click("Deal a duel")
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


def test_a_picked_team_respects_quantities_and_meets_a_friends_file(
    launch, workbook, tmp_path, monkeypatch
):
    app = launch("duel", file=workbook)
    app.wait_until(lambda: app.window.open_collection.path)
    screen = lobby(app)

    def pick(dialog):
        app.wait_until(lambda: app.shows("2 cards"))
        app.type("wave\n\n\n")
        assert not app.is_enabled("Add to the team")
        app.click("Use this team")

    app.on_dialog(pick)
    app.click("Pick a team…")
    friend = write_cards(tmp_path / "Bo.csv", [LARK])
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(friend))
    app.press("Mod-o")
    wait_for_turn(app)
    assert screen.game.teams == ((NEWT, NEWT), (LARK,))
    assert app.window.open_collection.path == workbook


def test_a_beaten_rival_opens_the_next_in_every_window(launch):
    other = launch("duel")
    app = launch("duel")
    screen = lobby(app)
    screen.open_team([NEWT])
    rivals = screen.view.lobby.layout.rivals
    app.click(screen.view.felt, *rivals[1])
    assert not screen.duel_state.waiting_for
    app.click(screen.view.felt, *rivals[0])
    wait_for_turn(app)
    while not screen.game.is_over:
        play(app, str(choose(screen.game, "hard").index + 1))
    assert app.button(f"Challenge {RIVALS[1].name}")["style"] == "Primary.TButton"

    other.window.players.catch_up()
    assert other.shows("1 of 6 rivals beaten")
    assert other.window.screen.game is None


def test_leaving_an_unfinished_duel_asks_first(start):
    app, screen = start([NEWT], [LARK])
    play(app, "1", "3")
    shown = app.answer("Keep playing")
    app.press("Mod-n")
    assert "Leave this duel?" in shown
    app.click("Team and ladder")
    app.click("Back to the duel")
    assert screen.game.position.turns == 2


def test_cards_selected_in_the_collection_become_the_team(launch, workbook):
    app = launch("collection", file=workbook)
    app.wait_until(lambda: app.window.open_collection.path)
    app.press("Mod-a")
    app.choose("Card", "Duel with the selected cards")
    screen = lobby(app)
    app.choose("Game", "Play it against an equal team")
    wait_for_turn(app)
    assert screen.game.teams[0] == (NEWT, MOLE)
