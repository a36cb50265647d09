"""Ask which of another file's cards to merge into the open collection."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from itertools import islice

from app.shell.collection.opening import accepts_problems
from app.shell.collection.questions import Question
from app.widgets.dialogs import tell
from app.widgets.jobs import run_job
from model.collection.merge import Incoming, compare
from model.trading import Card
from model.trading.files.records import Contents, Reading
from model.words import counted, shortened

_CARDS_SHOWN = 200
_NAME_LETTERS = 30


def choose_cards(parent: tk.Misc, reading: Reading, owned: Sequence[Card]) -> Contents | None:
    """Preview the merge, and answer what to add, or None."""
    name = reading.origin.path.name
    if not accepts_problems(parent, reading, merging=True):
        return None
    if not reading.contents.cards:
        tell(parent, "Nothing to merge", f"{name} has headings but no cards.")
        return None
    incoming = run_job(parent, f"Comparing {name}", lambda _: compare(reading, owned))
    return _preview(parent, incoming)


def _preview(parent: tk.Misc, incoming: Incoming) -> Contents | None:
    cards, new = incoming.reading.contents.cards, sum(incoming.is_new)
    duplicates = len(cards) - new
    dialog = Question(parent, f"Merge {incoming.reading.origin.path.name}", resizable=True)
    dialog.add_wide_text(
        f"It holds {counted(len(cards))}: {new:,} new, and {duplicates:,} that you already have."
        if duplicates
        else f"It holds {counted(new)}, none of which you have yet."
    )
    widths = {"Name": 232, "Type": 80, "HP": 72, "Shiny": 72, "Status": 96}
    rows = islice(map(_row, cards, incoming.is_new), _CARDS_SHOWN)
    dialog.add_list(widths, rows, min(len(cards), 7))
    if len(cards) > _CARDS_SHOWN:
        dialog.add_wide_text(f"The first {_CARDS_SHOWN} are shown.", "Small.TLabel")
    if duplicates:
        choices = {
            "skip": f"Skip the {counted(duplicates, 'duplicate')}",
            "keep": "Add the duplicates too, as further copies",
        }
        dialog.add_choices(choices, "skip")
    button = dialog.add_answers("")

    def refresh(*_: object) -> None:
        adding = len(cards) if dialog.choice.get() == "keep" else new
        button.configure(text=f"Add {counted(adding)}", state="normal" if adding else "disabled")

    refresh()
    trace = dialog.choice.trace_add("write", refresh)
    is_accepted = dialog.is_accepted()
    dialog.choice.trace_remove("write", trace)  # Or Tcl would keep the cards alive.
    return incoming.contents(keep_duplicates=dialog.choice.get() == "keep") if is_accepted else None


def _row(card: Card, is_new: bool) -> tuple[str, ...]:
    name, status = shortened(card.name, _NAME_LETTERS), "New" if is_new else "Duplicate"
    return name, card.type, f"{card.hp:,}", "Shiny" if card.shiny else "", status
