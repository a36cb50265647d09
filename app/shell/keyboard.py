"""Replaces the Tk default bindings that surprise people."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from app.widgets.desktop import is_x11
from app.widgets.text_editing import FIELD_CLASSES, mend_text_editing


def mend_default_bindings(root: tk.Tk) -> None:
    # A click leaves the focus where it is, so Space still plays a card after a click on Undo.
    for kind in ("TButton", "TCheckbutton", "TRadiobutton"):
        root.bind_class(kind, "<Button-1>", "%W instate !disabled { %W state pressed }")
    for key in ("<Return>", "<KP_Enter>"):
        root.bind_class("TButton", key, _press_button)
    for key, step in ("<Up>", -1), ("<Down>", 1):
        root.bind_class("TRadiobutton", key, partial(_choose_neighbour, step))
    mend_text_editing(root)
    # Ctrl+A selects all, and Emacs's editing keys make way for the app's shortcuts.
    if is_x11(root):
        root.event_delete("<<LineStart>>", "<Control-a>")
        root.event_add("<<SelectAll>>", "<Control-a>")
        root.event_delete("<<Paste>>", "<Control-y>")
        for kind in FIELD_CLASSES:
            for key in ("<Control-d>", "<Control-h>", "<Control-k>"):
                root.unbind_class(kind, key)


def _press_button(event: "tk.Event[tk.Misc]") -> str | None:
    # Buttons that Tk made itself, in its file chooser, arrive as names and see to Enter themselves.
    if isinstance(event.widget, ttk.Button) and event.widget.instate(["!disabled"]):
        event.widget.invoke()
        return "break"
    return None


def _choose_neighbour(step: int, event: "tk.Event[ttk.Radiobutton]") -> None:
    """Tk's own arrows move only the focus, so that Enter would accept the option just left."""
    button = event.widget
    button.tk.call("ttk::button::RadioTraverse", button, step)
    if not button["style"]:  # A styled one is a tab or a tool, which Space presses.
        button.tk.call(button.tk.call("focus", "-lastfor", button), "invoke")
