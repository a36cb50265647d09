"""Replaces the Tk default bindings that surprise people."""

import tkinter as tk
from tkinter import ttk


def mend_default_bindings(root: tk.Tk) -> None:
    # A click leaves the focus where it is, so Space still plays a card after a click on Undo.
    for kind in ("TButton", "TCheckbutton", "TRadiobutton"):
        root.bind_class(kind, "<Button-1>", "%W instate !disabled { %W state pressed }")
    for key in ("<Return>", "<KP_Enter>"):
        root.bind_class("TButton", key, _press_button)
    # Ctrl+A selects all, and Emacs's editing keys make way for the app's shortcuts.
    if root.tk.call("tk", "windowingsystem") == "x11":
        root.event_delete("<<LineStart>>", "<Control-a>")
        root.event_add("<<SelectAll>>", "<Control-a>")
        root.event_delete("<<Paste>>", "<Control-y>")
        for kind in ("TEntry", "TCombobox", "TSpinbox"):
            for key in ("<Control-d>", "<Control-h>", "<Control-k>"):
                root.unbind_class(kind, key)


def _press_button(event: "tk.Event[tk.Misc]") -> str | None:
    # Buttons that Tk made itself, in its file chooser, arrive as names and see to Enter themselves.
    if isinstance(event.widget, ttk.Button) and event.widget.instate(["!disabled"]):
        event.widget.invoke()
        return "break"
    return None
