"""The arrow keys move within a group of choices, in every window and dialog.

Radio buttons that share a variable are a group, and the one that is reached is chosen. So are the
tick boxes or toggles in one frame, and the buttons in one frame of a dialog; there only the focus
moves, and Space acts.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from tkinter import ttk

from app.widgets.input.keys import has_shortcut_modifier

_STEPS = {"<Left>": -1, "<Up>": -1, "<Right>": 1, "<Down>": 1}
_SIDEBAR_STYLE = "Nav.Toolbutton"  # Choosing a screen would take the focus out of the group.


def bind_choice_keys(root: tk.Tk) -> None:
    for key, step in _STEPS.items():
        for kind in ("TRadiobutton", "TCheckbutton"):
            root.bind_class(kind, key, partial(_move, step))
    for key in ("<Left>", "<Right>"):  # Up and Down are left to the dialog's list or text.
        root.bind_class("TButton", key, partial(_move, _STEPS[key]))


def _move(step: int, event: tk.Event[tk.Misc]) -> str | None:
    button = event.widget
    # A button that Tk made itself has only a name.
    if not isinstance(button, ttk.Widget) or has_shortcut_modifier(event):
        return None
    group = [each for each in _group_of(button) if each is button or _can_be_reached(each)]
    if len(group) < 2:
        return None
    neighbour = group[(group.index(button) + step) % len(group)]
    neighbour.focus_set()
    neighbour.event_generate("<<TraverseIn>>")
    if isinstance(neighbour, ttk.Radiobutton) and str(neighbour["style"]) != _SIDEBAR_STYLE:
        neighbour.invoke()
    return "break"  # The screen may have another use for the arrows.


def _group_of(button: ttk.Widget) -> list[ttk.Widget]:
    """The group's buttons, in the order in which Tab visits them."""
    window = button.winfo_toplevel()
    if isinstance(button, ttk.Radiobutton):
        radios = (each for each in _descendants(window) if isinstance(each, ttk.Radiobutton))
        return [each for each in radios if str(each["variable"]) == str(button["variable"])]
    if isinstance(button, ttk.Button) and isinstance(window, tk.Tk):
        return []  # A screen's buttons are commands, not choices.
    siblings = (each for each in button.master.winfo_children() if isinstance(each, ttk.Widget))
    return [each for each in siblings if each.winfo_class() == button.winfo_class()]


def _descendants(widget: tk.Misc) -> Iterator[tk.Misc]:
    for child in widget.children.values():
        yield child
        yield from _descendants(child)


def _can_be_reached(button: ttk.Widget) -> bool:
    return bool(button.winfo_viewable()) and button.instate(["!disabled"])
