import sys
import tkinter as tk
from tkinter import ttk

import pytest

from app.launch import INTERRUPTED, dialogs


@pytest.fixture
def when_shown(display, monkeypatch):
    """Registers what to do with the dialog once it is on the screen."""
    actions, errors = [], []
    run = dialogs._Dialog.run

    def run_and_act(dialog):
        def fail(_kind, error, _trace):
            errors.append(error)
            dialog.destroy()

        def act():
            dialog.focus_force()
            dialog.update()
            actions.pop()(dialog)

        dialog.report_callback_exception = fail
        dialog.after(1, act)
        run(dialog)

    monkeypatch.setattr(dialogs._Dialog, "run", run_and_act)
    yield actions.append
    assert not errors
    assert not actions


def texts(dialog):
    return [child["text"] for child in dialog.winfo_children() if isinstance(child, ttk.Label)]


def test_progress_says_what_is_happening_and_escape_cancels(when_shown):
    def cancel(dialog):
        assert "Setting up Card Parlor" in texts(dialog)
        dialog.event_generate("<Escape>")

    when_shown(cancel)
    assert dialogs.show_progress(lambda: True) == INTERRUPTED


def test_progress_ends_with_the_set_up(display):
    assert dialogs.show_progress(lambda: False) == 0


def test_a_notice_shows_its_text_and_answers_enter(when_shown):
    def dismiss(dialog):
        assert "The disk is full." in texts(dialog)
        dialog.event_generate("<Return>")
        with pytest.raises(tk.TclError, match="destroyed"):
            dialog.winfo_exists()

    when_shown(dismiss)
    dialogs.show_notice("Heading", "The disk is full.")


def test_the_set_up_imports_with_no_package_installed(fresh):
    code = "import app.launch.installer, app.launch.dialogs"
    imported = fresh.run(sys.executable, "-S", "-c", code, folder=fresh.folder)
    assert imported.returncode == 0, imported.stderr
