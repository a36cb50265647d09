"""The arrow keys within groups of choices."""

import tkinter as tk
from tkinter import ttk

import pytest

from app.widgets.dialogs import dialog as dialogs


@pytest.fixture
def app(launch):
    return launch("deck")


def row_of(app, kind, **options):
    row = ttk.Frame(app.window.screen)
    row.place(x=0, y=0)
    buttons = [kind(row, text=text, **options) for text in "abcd"]
    for button in buttons:
        button.pack(side="left")
    buttons[1].state(["disabled"])
    app.wait_until(buttons[-1].winfo_viewable)
    buttons[0].focus_force()
    return buttons


def focus_after(app, *keys):
    path = ""
    for key in keys:
        app.press(key)
        path += app.window.focus_get()["text"]
    return path


@pytest.mark.parametrize("style", ["", "Toolbutton"])
def test_arrows_choose_among_radio_buttons_and_pass_over_disabled_ones(app, style):
    choice, heard = tk.StringVar(app.window, "a"), []
    for button in row_of(app, ttk.Radiobutton, variable=choice, style=style):
        button.configure(value=button["text"], command=lambda: heard.append(choice.get()))
    assert focus_after(app, "Right", "Down", "Right", "Left", "Up") == "cdadc" == "".join(heard)


def test_arrows_move_among_switches_without_turning_them_or_reaching_the_screen(app):
    heard = []
    app.window.bind("<Right>", heard.append)
    row_of(app, ttk.Checkbutton, command=lambda: heard.append("turned"))
    assert focus_after(app, "Right", "Down", "Right", "Left") == "cdad"
    assert heard == []


def test_a_screens_buttons_leave_the_arrows_to_the_screen(app):
    row_of(app, ttk.Button)
    assert focus_after(app, "Right") == "a"


def test_the_sidebar_waits_for_space(app):
    app.button("Deck").focus_force()
    assert focus_after(app, "Down") == "Hand" and app.window.preferences.screen == "deck"
    app.press("space")
    assert app.window.preferences.screen == "hand"


def test_arrows_move_among_a_dialogs_answers(app):
    app.on_dialog(lambda _: app.press("Left", "Left", "Right", "Return"))
    assert dialogs.ask(app.window, "Which?", "", {"a": "A", "b": "B", "c": "C"}) == "b"
