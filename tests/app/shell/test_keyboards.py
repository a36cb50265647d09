"""Keys by their X11 codes, under real layouts on a display of their own."""

import atexit
import shutil
import subprocess
import sys
import tkinter as tk
from contextlib import ExitStack
from tkinter import ttk

import pytest

from app.widgets.dialogs import dialog as dialogs
from app.widgets.input.commands import Command, bind_shortcut
from app.widgets.input.keyboard_layouts import windows_key
from app.widgets.input.keys import CONTROL_HELD as CTRL
from app.widgets.input.keys import SHIFT_HELD as SHIFT
from tests.app.collection.workbooks import write_workbook
from tests.app.collector import Collector
from tests.display import virtual_display

# Each key is named for what it is on a US keyboard.
ROWS = {10: "1234567890", 24: "qwertyuiop[]", 38: "asdfghjkl;", 52: "zxcvbnm"}
CODES = {key: code for first, row in ROWS.items() for code, key in enumerate(row, first)}
CODES |= {"KP_7": 79, "KP_8": 80, "KP_4": 83, "KP_1": 87, "KP_2": 88, "KP_3": 89}
CODES |= {"KP_.": 91, "KP_Enter": 104}
CAPS_LOCK, ALT, NUM_LOCK, ALT_GRAPH, SECOND_LAYOUT = 0x2, 0x8, 0x10, 0x80, 0x2000


@pytest.fixture(scope="session")
def own_display():
    if sys.platform != "linux" or not shutil.which("setxkbmap"):
        pytest.skip("needs X11 and setxkbmap (package x11-xkb-utils)")
    running = ExitStack()
    atexit.register(running.close)  # No sooner: Tk never lets go of a display.
    return running.enter_context(virtual_display(1400, 900))


@pytest.fixture
def launch_with(launch, own_display, monkeypatch):
    """Opens the window with a layout such as `ru` or `us(dvorak)`."""
    monkeypatch.setenv("DISPLAY", own_display)

    def launch_with(layout, screen=None, **start):
        subprocess.run(["setxkbmap", "-layout", layout], check=True)
        return launch(screen, **start)

    return launch_with


@pytest.fixture
def collect_with(launch_with, tmp_path):
    def collect_with(layout):
        app = Collector(launch_with(layout, file=write_workbook(tmp_path / "cards.xlsx")))
        app.wait_until(lambda: app.shows("6 cards") and app.view.winfo_ismapped())
        return app

    return collect_with


def strike(app, *keys, state=0):
    for key in keys:
        focused = (app.dialog() or app.window).focus_lastfor()
        focused.focus_force()
        app.settle()
        focused.event_generate("<KeyPress>", keycode=CODES[key], state=state)
        app.settle()


def in_a_dialog(app, kind, **options):
    dialog = dialogs.Dialog(app.window, "Typing")
    widget = kind(dialog.body, **options)
    widget.pack()
    dialog.present(widget)
    app.settle()
    return widget


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "state"), [("ru", 0), ("ru", CAPS_LOCK), ("gr", 0), ("us,gr", SECOND_LAYOUT)]
)
def test_shortcuts_go_by_place_on_a_layout_without_latin_letters(launch_with, layout, state):
    app = launch_with(layout, "deck")
    strike(app, "s", state=state | CTRL)
    assert app.shows("In order")
    strike(app, "s", state=state)
    assert app.shows("Shuffled")
    strike(app, "m", state=state | CTRL | SHIFT)
    assert not app.window.preferences.muted
    strike(app, "q", state=state | CTRL)  # Greek has a semicolon there.
    assert not app.is_open()


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["us(dvorak)", "us(dvp)"])
def test_a_latin_layout_goes_by_the_letter(launch_with, layout):
    app = launch_with(layout, "deck")
    strike(app, "q", state=CTRL)  # An apostrophe or a semicolon.
    strike(app, "s")  # An o.
    assert app.is_open() and app.shows("In order")
    strike(app, ";")
    assert app.shows("Shuffled")


@pytest.mark.slow
def test_azerty_digits_need_no_shift_and_alt_graph_still_types(launch_with):
    app = launch_with("fr", "deck")
    strike(app, "1", state=CTRL | ALT_GRAPH)
    assert app.window.preferences.screen == "deck"
    for key, state, screen in ("1", 0, "war"), ("2", 0, "craps"), ("3", SHIFT, "deck"):
        strike(app, key, state=CTRL | state)
        assert app.window.preferences.screen == screen
    field = in_a_dialog(app, ttk.Entry)
    strike(app, "1", "2")
    strike(app, "0", "e", state=ALT_GRAPH)
    assert field.get() == "&é@€"


@pytest.mark.slow
def test_fields_type_copy_paste_and_undo_in_russian(launch_with):
    app = launch_with("ru", "deck")
    field = in_a_dialog(app, ttk.Entry)
    strike(app, "l", "f")
    strike(app, "a", "c", "x", "v", "v", state=CTRL)
    assert field.get() == "дада"
    text = in_a_dialog(app, tk.Text, undo=True)
    strike(app, "v", state=CTRL)
    assert text.get("1.0", "end-1c") == "да"
    strike(app, "z", state=CTRL)
    assert text.get("1.0", "end-1c") == ""
    ran = []
    bind_shortcut(app.dialog(), Command("dialog.save", "Save", lambda: ran.append(1), "Mod+S"))
    strike(app, "s", state=CTRL)
    assert ran == [1]


@pytest.mark.slow
def test_the_collection_takes_russian_as_a_search_and_with_control_as_commands(collect_with):
    app = collect_with("ru")
    strike(app, "a", "d", state=CTRL)
    assert sum(card.quantity for card in app.cards) == 12
    strike(app, "z", state=CTRL)
    assert sum(card.quantity for card in app.cards) == 6
    strike(app, "l", "f")
    assert app.screen.search.get() == "да"
    strike(app, "a", "x", state=CTRL)  # The field's, not the cards'.
    assert (app.screen.search.get(), len(app.cards)) == ("", 6)


@pytest.mark.slow
def test_saving_in_russian_takes_in_the_open_cell(collect_with):
    app = collect_with("ru")
    strike(app, "t", state=CTRL)
    app.press("F2")
    strike(app, "l", "f")
    strike(app, "s", state=CTRL)
    app.wait_until(lambda: not app.files.collection.is_modified)
    assert app.cards[0].name == "да"


@pytest.mark.slow
def test_alt_opens_a_menu_in_russian(launch_with):
    app = launch_with("ru", "deck")
    strike(app, "h", state=ALT)
    assert app.window.tk.eval("focus").endswith(app.window.menus._menus["help"].winfo_name())


@pytest.mark.slow
def test_the_keypad_moves_and_edits_with_num_lock_off(collect_with):
    app = collect_with("us")
    app.shortcut("t")
    names = app.shown()
    strike(app, "KP_1", "KP_8")
    assert app.selected() == names[-2:-1]
    strike(app, "KP_7")
    strike(app, "KP_2", state=SHIFT)
    assert app.selected() == names[:2]
    strike(app, "KP_.")
    assert app.shown() == names[2:]
    field, pressed = in_a_dialog(app, ttk.Entry), []
    app.dialog().add_button("OK", lambda: pressed.append(field.get()), primary=True)
    strike(app, "KP_1", "KP_2", state=NUM_LOCK)
    strike(app, "KP_4", "KP_4", "KP_.", "KP_Enter")
    assert pressed == ["2"]


@pytest.mark.parametrize(
    ("keycode", "character", "state", "key"),
    [
        (0x5A, "я", CTRL, "Z"),
        (0x51, ";", CTRL, "Q"),  # Greek.
        (0xDB, "х", CTRL, "["),
        (0x31, "&", CTRL, "1"),  # AZERTY.
        (0x31, "!", CTRL | SHIFT, ""),
        (0x5A, "z", CTRL, ""),  # Tk's own bindings have had it.
        (0xDE, "'", CTRL, ""),  # Dvorak, in Q's place.
        (0xDB, "ß", CTRL, ""),
    ],
)
def test_what_a_key_stands_for_on_windows(keycode, character, state, key):
    assert windows_key(keycode, ord(character), state) == key
