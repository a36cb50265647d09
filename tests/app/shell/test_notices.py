import tkinter as tk

import pytest


def is_beside_the_screen(app, words):
    (label,) = [
        each
        for each in app.visible(tk.Widget)
        if "wraplength" in each.keys() and words in each.cget("text")  # noqa: SIM118
    ]
    screen = app.window.screen
    is_left = label.winfo_rootx() + label.winfo_width() <= screen.winfo_rootx()
    is_above = label.winfo_rooty() + label.winfo_height() <= screen.winfo_rooty()
    return (is_left or is_above) and label.winfo_height() >= label.winfo_reqheight()


@pytest.mark.slow
def test_no_notice_lies_over_the_screen_and_a_short_one_moves_nothing(launch):
    app = launch("deck")
    app.resize(900, 600)
    before = app.window.screen.winfo_geometry()
    app.window.notify("Saved cards.xlsx.")
    app.settle()
    assert is_beside_the_screen(app, "Saved") and app.window.screen.winfo_geometry() == before
    app.window.notify("A long story. " * 40)
    app.window.warn("The disk is full.")
    app.settle()
    assert is_beside_the_screen(app, "long story") and is_beside_the_screen(app, "disk")


@pytest.mark.slow
def test_only_a_warning_follows_to_another_screen(launch):
    app = launch("deck")
    app.window.notify("Saved cards.xlsx.")
    app.window.warn("The disk is full.")
    app.show("hand")
    assert app.shows("disk is full") and not app.shows("Saved")
    app.click("Dismiss")
    assert not app.shows("disk is full")
