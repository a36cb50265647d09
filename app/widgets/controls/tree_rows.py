"""The rows of a `ttk.Treeview`: filled with users' text, and chosen by a double click."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Sequence
from tkinter import ttk

from app.widgets.tasks.timer import Timer


def show_rows(tree: ttk.Treeview, rows: Iterable[Sequence[str]]) -> None:
    """Put these rows in place of the tree's. A row's id is its index."""
    tree.delete(*tree.get_children())
    for index, row in enumerate(rows):
        # Not `tree.insert`: passed as a tuple, texts reach Tcl unchanged, backslashes and all.
        tree.tk.call(tree, "insert", "", "end", "-id", index, "-values", tuple(row))


def bind_double_click(tree: ttk.Treeview, action: Callable[[], object]) -> None:
    """Act on a double click on a row, once Tk has selected it. `action` may destroy the tree."""
    timer = Timer(tree, action)

    def on_double_click(event: tk.Event[ttk.Treeview]) -> None:
        if tree.identify_row(event.y):
            timer.when_idle()

    tree.bind("<Double-Button-1>", on_double_click)
