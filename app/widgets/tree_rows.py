"""Rows of users' text in a `ttk.Treeview`."""

from collections.abc import Iterable, Sequence
from tkinter import ttk


def show_rows(tree: ttk.Treeview, rows: Iterable[Sequence[str]]) -> None:
    """Put these rows in place of the tree's. A row's id is its index."""
    tree.delete(*tree.get_children())
    for index, row in enumerate(rows):
        # Not `tree.insert`: passed as a tuple, texts reach Tcl unchanged, backslashes and all.
        tree.tk.call(tree, "insert", "", "end", "-id", index, "-values", tuple(row))
