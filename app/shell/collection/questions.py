"""The dialogs of the file commands that need more than a message and buttons."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from tkinter import ttk

from app.widgets.dialogs import Dialog
from app.widgets.scrolling import AutoScrollbar, ScrolledText
from app.widgets.theme import px
from model.collection.text import counted, shortened
from model.trading import Card, Problem
from model.trading.files.records import Reading

_PROBLEMS_SHOWN = 200
_CARDS_SHOWN = 200
_WIDE_TEXT = 560
_NAME_LETTERS = 30


class _Question(Dialog):
    """A dialog that is accepted or cancelled."""

    def __init__(self, parent: tk.Misc, title: str, resizable: bool = False) -> None:
        super().__init__(parent, title, resizable)
        self._accepted = False
        self.add_heading(title)

    def add_wide_text(self, text: str, style: str = "TLabel") -> None:
        label = ttk.Label(self.body, text=text, wraplength=px(_WIDE_TEXT), style=style)
        label.pack(anchor="w", pady=(0, px(8)))

    def add_choices(self, choices: Mapping[str, str], chosen: tk.StringVar) -> ttk.Radiobutton:
        """Radio buttons by value. Returns the one that is on."""
        box = ttk.Frame(self.body)
        box.pack(fill="x", pady=(px(8), 0))
        buttons = {}
        for value, text in choices.items():
            buttons[value] = ttk.Radiobutton(box, text=text, value=value, variable=chosen)
            buttons[value].pack(anchor="w")
        row = list(buttons.values())
        for key, step in (("<Up>", -1), ("<Down>", 1)):
            for at, button in enumerate(row):
                button.bind(key, partial(_choose, row[(at + step) % len(row)]))
        return buttons[chosen.get()]

    def add_list(
        self, widths: Mapping[str, int], rows: Iterable[Sequence[str]], height: int
    ) -> ttk.Treeview:
        box = ttk.Frame(self.body)
        box.pack(fill="both", expand=True, pady=(0, px(4)))
        tree = ttk.Treeview(box, columns=list(widths), height=height, selectmode="browse")
        tree.configure(show="headings" if len(widths) > 1 else "")
        for number, (heading, width) in enumerate(widths.items()):
            tree.heading(heading, text=heading, anchor="w")
            tree.column(heading, width=px(width), stretch=number == 0)
        for number, row in enumerate(rows):
            # Passed as a tuple, the texts reach Tcl unchanged, backslashes and all.
            self.tk.call(tree, "insert", "", "end", "-id", number, "-values", tuple(row))
        scrollbar = AutoScrollbar(box, command=tree.yview)
        tree.configure(yscrollcommand=scrollbar.set)
        tree.grid(row=0, column=0, sticky="nsew")
        scrollbar.grid(row=0, column=1, sticky="ns")
        box.rowconfigure(0, weight=1)
        box.columnconfigure(0, weight=1)
        return tree

    def add_answers(self, accept: str) -> ttk.Button:
        self.add_button("Cancel", self.cancel)
        return self.add_button(accept, self.accept, primary=True)

    def accept(self) -> None:
        self._accepted = True
        self.close()

    def is_accepted(self, focus: tk.Misc | None = None) -> bool:
        self.run(focus)
        return self._accepted


def choose_option(
    parent: tk.Misc, title: str, message: str, options: Mapping[str, str], initial: str
) -> str | None:
    """Ask for one of a few `options`, which map each answer to its wording."""
    dialog = _Question(parent, title)
    dialog.add_text(message)
    chosen = tk.StringVar(dialog, initial if initial in options else next(iter(options)))
    focus = dialog.add_choices(options, chosen)
    dialog.add_answers("Export…")
    return chosen.get() if dialog.is_accepted(focus) else None


def choose_sheet(parent: tk.Misc, file_name: str, sheets: Sequence[str]) -> str | None:
    """Ask which of a workbook's sheets of cards is meant."""
    dialog = _Question(parent, "Which sheet?")
    dialog.add_wide_text(f"{file_name} has cards on {len(sheets)} sheets.")
    tree = dialog.add_list({"Sheet": 360}, [[name] for name in sheets], min(len(sheets), 8))
    chosen = sheets[0]

    def select(_event: object) -> None:
        nonlocal chosen
        chosen = sheets[int(tree.selection()[0])] if tree.selection() else chosen

    tree.selection_set(0)
    tree.focus(0)
    tree.bind("<<TreeviewSelect>>", select)
    tree.bind("<Double-Button-1>", lambda _: dialog.after_idle(dialog.accept))
    dialog.add_answers("Use this sheet")
    return chosen if dialog.is_accepted(tree) else None


def offer_good_cards(parent: tk.Misc, reading: Reading, merging: bool) -> bool:
    """List a file's problems, and ask whether to go on with the cards that have none."""
    problems, good = reading.problems, len(reading.contents.cards)
    name = reading.origin.path.name
    dialog = _Question(parent, f"{counted(reading.problem_count, 'problem')} in {name}", True)
    sheet = f" on the sheet “{reading.origin.sheet}”" if reading.origin.sheet else ""
    advice = f"Mend these cells{sheet} in your spreadsheet, then try again."
    if good:
        cards = f"the {counted(good, 'good card')}"
        advice += f" Or merge {cards} now." if merging else f" Or open {cards} as an unsaved copy."
    dialog.add_wide_text(f"{advice} The file stays as it is.")
    listing = ScrolledText(dialog.body, width=72, height=min(13, 4 * len(problems)))
    paragraphs = [part for each in problems[:_PROBLEMS_SHOWN] for part in _paragraphs(each)]
    if len(problems) > _PROBLEMS_SHOWN:
        more = reading.problem_count - _PROBLEMS_SHOWN
        paragraphs.append((f"{more:,} more. Copy the list to see them.", "heading"))
    listing.show(paragraphs)
    listing.pack(fill="both", expand=True)

    def copy() -> None:
        dialog.clipboard_clear()
        dialog.clipboard_append("\n".join(map(str, problems)))
        copy_button.configure(text="Copied")

    copy_button = ttk.Button(dialog.footer, text="Copy the list", command=copy)
    copy_button.pack(side="left")
    if good:
        dialog.add_answers("Merge the good cards" if merging else "Open the good cards")
    else:
        dialog.add_button("Close", dialog.cancel, primary=True)
    return dialog.is_accepted()


def preview_merge(
    parent: tk.Misc, file_name: str, cards: Sequence[Card], is_new: Sequence[bool]
) -> bool | None:
    """Show what a merge would add. Answers whether to keep the duplicates, or None to cancel."""
    new = sum(is_new)
    duplicates = len(cards) - new
    dialog = _Question(parent, f"Merge {file_name}", resizable=True)
    dialog.add_wide_text(
        f"It holds {counted(len(cards))}: {new:,} new, and {duplicates:,} that you already have."
        if duplicates
        else f"It holds {counted(new)}, none of which you have yet."
    )
    rows = (
        (
            shortened(card.name, _NAME_LETTERS),
            card.type,
            f"{card.hp:,}",
            "Shiny" * card.shiny,
            "New" if fresh else "Duplicate",
        )
        for card, fresh in islice(zip(cards, is_new, strict=True), _CARDS_SHOWN)
    )
    widths = {"Name": 232, "Type": 80, "HP": 72, "Shiny": 72, "Status": 96}
    dialog.add_list(widths, rows, min(len(cards), 7))
    if len(cards) > _CARDS_SHOWN:
        dialog.add_wide_text(f"The first {_CARDS_SHOWN} are shown.", "Small.TLabel")
    choice = tk.StringVar(dialog, "skip")
    focus = None
    if duplicates:
        choices = {
            "skip": f"Skip the {counted(duplicates, 'duplicate')}",
            "keep": "Add the duplicates too, as further copies",
        }
        focus = dialog.add_choices(choices, choice)
    button = dialog.add_answers("")

    def refresh(*_: object) -> None:
        adding = len(cards) if choice.get() == "keep" else new
        button.configure(text=f"Add {counted(adding)}", state="normal" if adding else "disabled")

    refresh()
    watch = choice.trace_add("write", refresh)
    accepted = dialog.is_accepted(focus)
    choice.trace_remove("write", watch)
    return choice.get() == "keep" if accepted else None


def _choose(button: ttk.Radiobutton, _event: object) -> str:
    """Tk's own arrows move only the focus, so that Enter would accept the option just left."""
    button.focus_set()
    button.invoke()
    return "break"


def _paragraphs(problem: Problem) -> tuple[tuple[str, str], ...]:
    return (f"{problem.cell}   {problem.value}", "heading"), (problem.fix, "")
