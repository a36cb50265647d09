import subprocess
import sys
import tkinter as tk
from tkinter import ttk

import pytest

from app.launch import ROOT
from app.launch.dialog import Dialog
from tests.app.launch.project import wait_until


@pytest.mark.parametrize(
    ("notice", "words", "key"),
    [
        ((), "Setting up Card Parlor", "<Escape>"),
        (("Heading", "The disk is full."), "The disk is full.", "<Return>"),
    ],
)
def test_it_says_what_is_happening_and_a_key_closes_it(display, notice, words, key):
    dialog = Dialog(*notice)
    dialog.focus_force()
    dialog.update()
    assert words in [each["text"] for each in dialog.winfo_children() if type(each) is ttk.Label]
    dialog.event_generate(key)
    with pytest.raises(tk.TclError, match="destroyed"):
        dialog.winfo_exists()


def test_on_macos_it_has_a_menu_bar_in_place_of_tks(display, monkeypatch):
    monkeypatch.setattr("app.launch.dialog.IS_MAC", True)
    dialog = Dialog("Heading", "Text")
    bar = str(dialog["menu"])
    dialog.destroy()
    assert bar


@pytest.mark.slow
def test_progress_ends_with_the_set_up(display):
    command = [sys.executable, "-m", "app.launch.dialog"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as dialog:
        try:
            assert dialog.stdout.read(1) and dialog.poll() is None
            dialog.stdout.close()  # As the system does for a set-up that is killed.
            wait_until(lambda: dialog.poll() is not None)
        finally:
            dialog.kill()


def test_the_set_up_imports_with_no_package_installed(fresh):
    code = "import app.launch.installer, app.launch.dialog"
    imported = fresh.run(sys.executable, "-S", "-c", code, folder=fresh.folder)
    assert imported.returncode == 0, imported.stderr
