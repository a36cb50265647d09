"""A dialog that is accepted or cancelled, with the parts that the file commands ask with."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable, Mapping, Sequence
from tkinter import ttk

from app.widgets.controls.tree_rows import bind_double_click, show_rows
from app.widgets.dialogs.dialog import Dialog
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.theme import px
from app.widgets.theme.growth import grown

_WIDE_TEXT = 560


class Question(Dialog):
    """Add its parts from top to bottom, then `add_answers`, then ask `is_accepted`."""

    def __init__(self, parent: tk.Misc, title: str, resizable: bool = False) -> None:
        super().__init__(parent, title, resizable)
        self.choice = tk.StringVar(self)
        self._is_accepted = False
        self.first_focus: tk.Misc | None = None
        self.add_heading(title)

    def add_wide_text(self, text: str, style: str = "TLabel") -> None:
        label = ttk.Label(self.body, text=text, wraplength=grown(_WIDE_TEXT), style=style)
        label.pack(anchor="w", pady=(0, px(8)))

    def add_list(
        self, widths: Mapping[str, int], rows: Iterable[Sequence[str]], height: int
    ) -> ttk.Treeview:
        """A list with a column for each heading and width. A row's id is its index."""
        box = ttk.Frame(self.body)
        box.pack(fill="both", expand=True, pady=(0, px(4)))
        tree = ttk.Treeview(box, columns=list(widths), height=height, selectmode="browse")
        tree.configure(show="headings" if len(widths) > 1 else "")
        for heading, width in widths.items():
            tree.heading(heading, text=heading, anchor="w")
            tree.column(heading, width=grown(width), stretch=width == max(widths.values()))
        show_rows(tree, rows)
        grid_with_scrollbar(tree)
        return tree

    def pick_row(self, tree: ttk.Treeview) -> int | None:
        """Show the dialog, and answer the index of the row chosen, at first the top one."""
        tree.selection_set(0)
        tree.focus(0)
        tree.bind("<<TreeviewSelect>>", lambda _: self.choice.set(tree.focus()))
        bind_double_click(tree, self.accept)
        self.choice.set("0")
        self.first_focus = tree
        return int(self.choice.get()) if self.is_accepted() else None

    def add_answers(self, accept: str) -> ttk.Button:
        """Cancel, and a button labelled `accept`, which is returned."""
        self.add_button("Cancel", self.cancel)
        return self.add_button(accept, self.accept, primary=True)

    def accept(self) -> None:
        self._is_accepted = True
        self.close()

    def is_accepted(self) -> bool:
        """Show the dialog and wait for the answer."""
        self.run(self.first_focus)
        return self._is_accepted
