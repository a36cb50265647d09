import os
import sys
import tkinter as tk
from tkinter import ttk

import pytest

from app.launch.dialog import Dialog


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


def test_progress_ends_with_the_set_up(display, monkeypatch):
    dialog, waited = Dialog(), []
    monkeypatch.setattr(os, "getppid", lambda: -1)
    dialog.after(5000, lambda: waited.append(dialog.destroy()))
    dialog.mainloop()
    assert not waited


def test_the_set_up_imports_with_no_package_installed(fresh):
    code = "import app.launch.installer, app.launch.dialog"
    imported = fresh.run(sys.executable, "-S", "-c", code, folder=fresh.folder)
    assert imported.returncode == 0, imported.stderr
