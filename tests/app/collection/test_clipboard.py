"""Cards on the clipboard, between collections and other programs."""

import tkinter as tk

import pytest

from app.collection.clipboard import Clipboard
from app.widgets.input.clipboard import get_text, put_text
from app.widgets.tasks.jobs import Cancelled
from model.trading import Card
from tests.xclip import copied_elsewhere, needs_xclip, pasted_elsewhere

DRAGONS = [
    Card(f"Огненный дракон {number}", "Fire", 90, {"火の息": 40}, False).replace(
        extras={"Price": number + 0.5, "Power": "high"}
    )
    for number in range(300)
]


def with_cards(app, cards):
    app.window.open_collection.collection.add(cards, "Add")
    return Clipboard(app.window, app.window.open_collection)


def values(cards):
    return [(card, dict(card.extras)) for card in cards]


@pytest.mark.slow
def test_cut_and_paste_is_exact_or_refused(launch, monkeypatch):
    app = launch("collection")
    with_cards(app, DRAGONS)
    collection = app.window.open_collection.collection
    app.settle()
    app.choose("Edit", "Select all")
    with monkeypatch.context() as patch:
        patch.setattr(tk.Misc, "clipboard_append", lambda *_, **__: None)
        said = app.answer("OK")
        app.choose("Edit", "Cut")
    assert "Nothing was copied" in said and len(collection) == len(DRAGONS)
    app.choose("Edit", "Cut")
    assert len(collection) == 0
    app.choose("Edit", "Paste")
    assert values(collection.cards) == values(DRAGONS)


@pytest.mark.slow
def test_in_a_field_the_edit_menu_acts_on_the_text_and_not_on_the_selected_cards(launch):
    app = launch("collection")
    with_cards(app, DRAGONS)
    collection, search = app.window.open_collection.collection, app.window.screen.search
    app.settle()
    app.choose("Edit", "Select all")
    app.choose("Edit", "Find")
    app.type("high")
    app.choose("Edit", "Select all")
    app.choose("Edit", "Cut")
    assert (search.get(), get_text(app.window), len(collection)) == ("", "high", len(DRAGONS))
    app.choose("Edit", "Paste")
    assert search.get() == "high"
    app.press("Return")
    app.choose("Edit", "Select all")
    app.choose("Edit", "Cut")
    assert (search.get(), len(collection)) == ("high", 0)


@pytest.mark.slow
@needs_xclip
def test_values_keep_their_columns_in_another_window_and_through_another_program(launch):
    first, second = launch("deck"), launch("deck")
    with_cards(first, DRAGONS).put(range(len(DRAGONS)))
    other = with_cards(second, [DRAGONS[0].replace(extras={"Set": "A", "Power": "", "Price": 1})])
    assert values(other.get().cards) == values(DRAGONS)
    with copied_elsewhere(first, pasted_elsewhere(first)):
        assert values(other.get().cards) == values(DRAGONS)


def test_a_copy_that_is_cancelled_leaves_the_clipboard_alone(launch, monkeypatch):
    def cancel(_):
        raise Cancelled

    app = launch("deck")
    clipboard = with_cards(app, DRAGONS)
    put_text(app.window, "before")
    with monkeypatch.context() as patch, pytest.raises(Cancelled):
        patch.setattr("app.collection.clipboard.run_job", lambda _, title, work: work(cancel))
        clipboard.put(range(len(DRAGONS)))
    assert get_text(app.window) == "before"
