"""What macOS would ask of the app, sent here as the Tcl commands and events that Tk makes of it."""

import re
import threading
import tkinter as tk
from tkinter import ttk

import pytest

from app.shell import menus, window
from app.shell.catalogue import SCREENS
from app.shell.platform import keyboard
from app.widgets.dialogs import dialog as dialogs
from app.widgets.input import keys
from app.widgets.input.commands import Command, CommandMenu
from app.widgets.tasks.jobs import run_job
from tests.app.collection.workbooks import write_workbook
from tests.app.collector import Collector
from tests.driver import Driver

pytestmark = pytest.mark.slow

# What Tk's ParseAccelerator makes a key of. For any other word macOS shows its first letter.
AQUA_ACCELERATOR = re.compile(
    r"((Ctrl|Command|Option|Shift)\+)*"
    r"(.|F\d\d?|PageUp|PageDown|Left|Right|Up|Down|Escape|Backspace|Space|Home|End|Return)"
)


@pytest.fixture(autouse=True)
def as_on_macos(monkeypatch):
    for module in (dialogs, keyboard, keys, menus, window):
        monkeypatch.setattr(module, "IS_MAC", True)


@pytest.fixture
def workbook(tmp_path):
    return write_workbook(tmp_path / "Łódź {cards}.xlsx")


def send(app, event, *arguments):
    app.window.tk.call(f"::tk::mac::{event}", *map(str, arguments))


def labels(menu):
    entries = (at for at in range(menu.index("end") + 1) if menu.type(at) != "separator")
    return [menu.entrycget(at, "label") for at in entries]


def has_opened(app, path):
    return app.window.preferences.screen == "collection" and path.stem in app.window.title()


def test_the_dock_icon_brings_the_window_back(launch):
    app = launch("deck")
    app.window.withdraw()  # Only a window manager can minimise.
    send(app, "ReopenApplication")
    app.wait_until(app.window.winfo_viewable)
    assert app.window.state() == "normal"


def test_a_file_from_the_finder_opens_in_the_collection(launch, workbook):
    app = launch("deck")
    send(app, "OpenDocument", workbook)
    app.wait_until(lambda: has_opened(app, workbook))
    assert len(app.window.open_collection.collection.cards) == 6


def test_of_several_files_the_last_opens_and_the_others_are_named(launch, workbook, tmp_path):
    app = launch("deck")
    send(app, "OpenDocument", write_workbook(tmp_path / "other.xlsx"), workbook)
    app.wait_until(lambda: app.shows("Not opened: other.xlsx."))
    assert has_opened(app, workbook)


def test_a_file_that_starts_the_app_waits_for_the_first_screen(display, workbook):
    app = Driver(window.MainWindow())
    try:
        send(app, "OpenDocument", workbook)
        app.window.start("war")
        app.wait_until(lambda: has_opened(app, workbook))
        assert app.window.screen is app.window.screens["collection"]
    finally:
        app.window.destroy()


@pytest.mark.parametrize("obstacle", ["dialog", "job"])
def test_under_a_dialog_or_a_job_a_file_waits_and_nothing_else_acts(launch, workbook, obstacle):
    app = launch("deck")
    seen, may_end = [], threading.Event()

    def ask_for_everything(dialog):
        send(app, "OpenDocument", workbook)
        send(app, "ShowPreferences")
        send(app, "Quit")
        app.window.tk.call("tkAboutDialog")
        app.window.after(250, end, dialog)  # After several tries to open the file.

    def end(dialog):
        seen.append((app.dialog() is dialog, list(app.window.screens)))
        may_end.set() if obstacle == "job" else dialog.cancel()

    app.on_dialog(ask_for_everything)
    if obstacle == "job":
        run_job(app.window, "Working", lambda _: may_end.wait(30))
    else:
        dialogs.tell(app.window, "Wait", "For this.")
    assert seen == [(True, ["deck"])]
    app.wait_until(lambda: has_opened(app, workbook))


def test_a_file_from_the_finder_asks_before_it_replaces_unsaved_work(launch, workbook):
    app = Collector(launch("collection"))
    app.edit()
    shown = app.answer("Cancel")
    send(app, "OpenDocument", workbook)
    app.wait_until(lambda: shown and app.dialog() is None)
    assert len(app.cards) == 1


def test_settings_in_the_application_menu_opens_the_options(launch, monkeypatch):
    opened = []
    monkeypatch.setattr(CommandMenu, "pop_up", lambda menu, *_: opened.append(menu))
    app = launch("deck")
    send(app, "ShowPreferences")
    (menu,) = opened
    menu.refill()
    menu.invoke("Four-colour deck")
    assert app.window.preferences.four_colour


def test_every_screen_has_a_window_menu_and_accelerators_that_tk_parses(launch):
    app = launch("deck")
    bar = app.window.menus
    for screen in (*SCREENS, "deck"):
        app.show(screen)
        assert labels(bar)[-4:] == ["View", "Options", "Window", "Help"]
        assert len(labels(bar)) == len({command.menu for command in bar.commands}) + 1
        assert str(bar.entrycget("Window", "menu")) == f"{bar}.window"
        spelled = [keys.spelled(each.shortcut, for_menu=True) for each in bar.commands]
        assert [each for each in spelled if each and not AQUA_ACCELERATOR.fullmatch(each)] == []


def test_only_the_menu_has_tks_spelling(launch):
    command = Command("game.stop", "Stop", shortcut="Esc")
    menu = CommandMenu(launch("deck").window, lambda: [command])
    menu.refill()
    assert (command.accelerator, menu.entrycget(0, "accelerator").strip()) == ("Esc", "Escape")


def test_a_dialog_has_a_menu_bar_that_edits_its_fields_and_closes_it(launch):
    app = launch("deck")
    dialog = dialogs.Dialog(app.window, "Name")
    field = ttk.Entry(dialog.body)
    field.pack()
    field.insert(0, "Fée")
    dialog.present(field)
    app.settle()
    bar = dialog.nametowidget(dialog["menu"])
    assert labels(bar) == ["File", "Edit", "Window"]
    file, edit = (bar.nametowidget(bar.entrycget(name, "menu")) for name in ("File", "Edit"))
    for label in ("Select all", "Cut", "Paste", "Paste"):
        edit.invoke(label)
    assert field.get() == "FéeFée"
    file.invoke("Close")
    assert not dialog.winfo_exists()


def test_a_click_with_control_is_a_right_click(launch):
    app = launch("deck")
    canvas, heard = tk.Canvas(app.window), []
    canvas.place(x=0, y=0)
    canvas.bind("<Button-1>", lambda _: heard.append("click"))
    canvas.bind("<<ContextMenu>>", lambda _: heard.append("menu"))
    app.settle()
    app.click(canvas, state=keys.CONTROL_HELD)
    assert heard == ["menu"]
