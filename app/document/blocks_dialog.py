"""Ask which blocks of cells beside the table belong to the cards."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.document.questions import Question
from app.widgets.theme import px
from model.spreadsheet.edges import Block, Choices
from model.words import shortened

COMMAND_LABEL = "Cells beside the table…"

_ANSWERS = {True: "Belong to the cards", False: "Stay where they are"}
_MOST_BLOCKS = 8
_LONGEST_LABEL = 36


def ask_about_blocks(parent: tk.Misc, blocks: Sequence[Block]) -> Choices | None:
    """The owner's word on each, or None if they have cancelled. Guesses come first."""
    dialog = Question(parent, "Cells beside the table")
    dialog.add_wide_text(
        "Cells that belong to the cards move with them, and are deleted with them. Any others, "
        "such as a legend or a price list, stay where they are and are not counted."
    )
    grid = ttk.Frame(dialog.body)
    grid.pack(fill="x")
    grid.columnconfigure(0, weight=1)
    moves: dict[str, tk.BooleanVar] = {}
    for row, block in enumerate(sorted(blocks, key=lambda each: not each.is_guess)[:_MOST_BLOCKS]):
        answer = moves.setdefault(block.label, tk.BooleanVar(dialog, block.moves))
        label = ttk.Label(grid, text=shortened(str(block), _LONGEST_LABEL))
        label.grid(row=row, column=0, sticky="w", pady=px(4))
        for column, (value, text) in enumerate(_ANSWERS.items(), 1):
            button = ttk.Radiobutton(grid, text=text, value=value, variable=answer)
            button.grid(row=row, column=column, padx=(px(16), 0))
            if dialog.first_focus is None and value == block.moves:
                dialog.first_focus = button
    dialog.add_answers("Remember this")
    return {label: each.get() for label, each in moves.items()} if dialog.is_accepted() else None
