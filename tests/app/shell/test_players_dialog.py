"""Adding, changing and removing people, and reading their records."""

import pytest

from app.shell.players.dialog import show_players
from model.players import Person, Score

pytestmark = pytest.mark.slow


def visit(driver, act):
    def act_and_close(dialog):
        act(dialog)
        driver.click("Close")

    driver.on_dialog(act_and_close)
    show_players(driver.window, driver.window.players)
    driver.settle()


def give_name(driver, button, name, accept):
    driver.on_dialog(lambda _: (driver.type(name), driver.click(accept)))
    driver.click(button)


def test_someone_is_added_renamed_coloured_and_removed(launch):
    driver = launch("deck")
    players = driver.window.players

    def act(_):
        assert driver.shows("Nobody has played yet.")
        give_name(driver, "Add player…", "ann", "Add")
        give_name(driver, "Rename…", "anna", "Rename")
        driver.click("teal")
        for answer, left in (("Cancel", [Person(1, "anna", "teal")]), ("Remove", [])):
            driver.answer(answer)
            driver.click("Remove…")
            assert list(players.roster.people.values()) == left
        assert driver.shows("Nobody has played yet.")

    visit(driver, act)


@pytest.mark.parametrize("screen", ["war", "craps", "duel"])
def test_a_game_fills_an_emptied_seat_only_once_the_dialog_has_closed(launch, screen):
    driver = launch(screen)
    players = driver.window.players

    def act(_):
        driver.answer("Remove")
        driver.click("Remove…")
        assert driver.shows("Nobody has played yet.") and not players.roster.people
        give_name(driver, "Add player…", "Ann", "Add")

    visit(driver, act)
    driver.wait_until(lambda: driver.shows("Ann"))
    assert [person.name for person in players.roster.people.values()] == ["Ann"]


def test_a_page_has_records_moments_and_head_to_head_scores(launch):
    driver = launch("deck")
    with driver.window.players.changing() as roster:
        ann, bo, gone = map(roster.add, ("[Ann] $x", "Bo", "Cy"))
        roster.add_score("war", ann.id, bo.id, Score(3, 1, 1))
        roster.record("war", ann.id, gone.id, won=True)
        roster.record("duel", ann.id, "Computer (hard)", won=False)
        roster.note_best(ann.id, "biggest_win", 7550)
        roster.note_best(ann.id, "most_sixes", 4)
        roster.remove(gone.id)

    def act(dialog):
        driver.wait_until(lambda: driver.shows("4 won"))
        assert {"1 lost, 1 tied", "No result yet", "3–1–1", "Computer (hard)", "0–1"} <= set(
            driver.texts()
        )
        assert {"[Ann] $x", "$75.50", "Most sixes"} <= set(driver.texts())
        assert dialog.list.item(ann.id, "text") == "[Ann] $x"
        driver.press("Down")
        assert "1–3–1" in driver.texts()

    visit(driver, act)


@pytest.mark.parametrize("screen", ["war", "craps", "duel"])
def test_one_key_opens_the_records_of_whoever_is_playing(launch, screen):
    driver = launch("deck")
    with driver.window.players.changing() as roster:
        roster.add("Ann")
        roster.seat(screen, 0, roster.add("Bo").id)
    driver.show(screen)
    opened = []
    driver.on_dialog(lambda dialog: (opened.append(dialog.list.selection()), dialog.cancel()))
    driver.press("Mod-t")
    assert opened == [("2",)]
