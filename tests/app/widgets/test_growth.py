from tkinter import ttk

import pytest

from app.widgets.theme import px
from app.widgets.theme.desktop import is_x11
from app.widgets.theme.growth import factor_for, grown, on_growth


@pytest.mark.parametrize(
    ("size", "factor"),
    [((900, 600), 1), ((1366, 768), 1), ((1600, 900), 1.2), ((1920, 1080), 1.4), ((2560, 700), 1)],
)
def test_the_step_follows_the_side_with_less_room(size, factor):
    assert factor_for(*map(px, size)) == factor


def test_buttons_grow_with_the_window_and_shrink_back(launch):
    app = launch("deck")
    app.resize(1000, 700)
    button, heard = app.visible(ttk.Button)[0], []
    usual = button.winfo_reqheight()
    on_growth(button, lambda: heard.append(grown(10)))
    app.resize(1600, 900)
    assert button.winfo_reqheight() > usual
    app.resize(1000, 700)
    assert (button.winfo_reqheight(), heard) == (usual, [10, 12, 10])


def test_the_menu_bar_grows_without_undoing_the_step_that_it_grew_by(launch):
    app = launch("deck")
    bar, tcl = app.window.menus, app.window.tk.call
    app.resize(1000, 700)
    usual = int(tcl("font", "metrics", bar["font"], "-linespace"))
    app.resize(1600, 816)  # Just enough for the first step.
    taken = int(tcl("font", "metrics", bar["font"], "-linespace")) - usual
    assert (taken > 0) == is_x11(bar)  # Elsewhere the system draws it.
    app.resize(1601, 816 - taken)  # What a maximised window is left with.
    assert grown(10) == 12
