"""Let the owner correct which of our columns each of another file's goes into."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping, Sequence
from tkinter import ttk

from app.document.questions import Question
from app.widgets.theme import px
from model.collection.merge.columns import ColumnNames, new_column_name, rematch
from model.words import shortened

_NEW, _LEFT_OUT = "(a new column)", "(left out)"


def correct_matches(
    parent: tk.Misc, names: ColumnNames, ours: Sequence[str], samples: Mapping[str, str]
) -> ColumnNames | None:
    """The matches as the owner left them, or None. `samples` has a value of each column."""
    dialog, theirs, own = Question(parent, "Match columns"), list(names), set(ours)
    dialog.add_wide_text("Select one of the file's columns, and say where its values go.")
    rows = [(name, samples.get(name, ""), _target(names[name], own)) for name in theirs]
    widths = {"In the file": 176, "Such as": 176, "Goes into": 192}
    tree = dialog.add_list(widths, rows, min(len(rows), 8))
    row = ttk.Frame(dialog.body)
    row.pack(fill="x", pady=(px(8), 0))
    chooser = ttk.Combobox(row, values=[_NEW, _LEFT_OUT, *ours], state="readonly", width=26)
    chooser.pack(side="right")
    label = ttk.Label(row)
    label.pack(side="right", padx=px(8))

    def selected() -> str:
        return theirs[int(tree.focus())]

    def on_select(_: object) -> None:
        label.configure(text=f"{shortened(selected())} goes into")
        chooser.set(_target(names[selected()], own))

    def on_choose(_: object) -> None:
        nonlocal names
        targets = [new_column_name(selected(), names, ours), None, *ours]
        before, names = names, rematch(names, selected(), targets[chooser.current()], ours)
        for index, name in enumerate(theirs):
            if names[name] != before[name]:
                tree.set(index, "Goes into", _target(names[name], own))

    tree.bind("<<TreeviewSelect>>", on_select)
    chooser.bind("<<ComboboxSelected>>", on_choose)
    tree.focus(0)
    tree.selection_set(0)
    dialog.first_focus = tree
    dialog.add_answers("Use these")
    return names if dialog.is_accepted() else None


def _target(name: str | None, ours: set[str]) -> str:
    return _LEFT_OUT if name is None else name if name in ours else _NEW
