import gc

import pytest

from app.collection import actions
from model.collection import edits
from tests.model.trading.samples import CARDS

MANY = [CARDS[0].replace(hp=hp, shiny=False) for hp in range(1, 2501)]


@pytest.fixture
def screen(owner, monkeypatch):
    """With every one of a few thousand cards selected, which here counts as very many."""
    monkeypatch.setattr(actions, "_NOTICEABLE", 1000)
    screen = owner.window.screen
    owner.files.collection.add(MANY, "Add")
    owner.wait_until(lambda: not screen.is_indexing)
    screen.select_all()
    return screen


def test_a_large_edit_is_announced_before_it_is_made(owner, screen, monkeypatch):
    said = []
    monkeypatch.setattr(
        screen.shell, "notify", lambda text: said.append((text, owner.cards[-1].shiny))
    )
    screen.actions.set_shiny(True)
    assert said[0] == ("Working on 2,503 cards…", False)
    assert said[1][0].startswith("Done: Make 2,50") and said[1][1]
    assert gc.isenabled()


def test_an_action_right_after_a_large_edit_reaches_the_new_cards(owner, screen, monkeypatch):
    monkeypatch.setattr("model.collection.index._BATCH", 1)
    monkeypatch.setattr("model.collection.index.perf_counter", iter(range(10**9)).__next__)
    screen.actions.set_shiny(True)
    assert screen.browser.is_behind
    screen.actions.delete()
    assert owner.cards == []


def test_a_large_print_says_how_large_and_asks_first(owner):
    shown = owner.answers("Cancel")
    owner.files.export_pdf(MANY * 4)
    assert "1,112 pages, fill up to about 2.2 GB and take some 2 minutes" in shown[0]


def test_a_merge_cannot_make_a_collection_too_large_to_save(owner, path, monkeypatch):
    monkeypatch.setattr(edits, "MAX_CARDS", 5)
    keep = "Add the duplicates too, as further copies"
    shown = owner.answers(lambda: (owner.click(keep), owner.click("Add 3 cards")), "OK")
    owner.files.merge(path)
    assert "at most 5 cards" in shown[1]
    assert owner.cards == CARDS


def test_the_totals_of_a_large_selection_follow_its_caption(owner, screen, monkeypatch):
    monkeypatch.setattr("app.collection.views.detail._MOST_SUMMED_AT_ONCE", 1000)
    screen.stage.show_selection()
    owner.settle()
    owner.wait_until(lambda: owner.shows("2,503 cards selected") and owner.shows("Average damage"))
