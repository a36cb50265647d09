"""Read a file to merge, and ask what to take from it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from app.document import opening
from app.document.merge_dialog import MergeDialog
from app.widgets.dialogs.dialog import tell
from app.widgets.tasks.jobs import run_job
from model.cardlist.deck_lists import DeckList
from model.cardlist.errors import WorkbookError
from model.cardlist.records import Contents, Reading
from model.collection import Collection
from model.collection.merge.other_file import deck_list_in, list_name_for
from model.collection.merge.pictures import safe_to_merge
from model.collection.merge.purposes import Merge, MergeOptions, likely_purpose
from model.words import listed_briefly, shortened


class Other(NamedTuple):
    """Cards to merge. `look_over` shows their Columns view, and gives them anew or None."""

    title: str
    contents: Contents
    purpose: str
    list_name: str
    remark: str
    look_over: Callable[[tk.Misc], Contents | None] | None = None


def read_other(parent: tk.Misc, path: Path, ours: Collection) -> Other | None:
    """None once the user has cancelled, or knows why it cannot be read. May raise `Cancelled`."""

    def read(over: tk.Misc, shows_columns: bool) -> Reading | None:
        reading = opening.read_or_explain(over, path, "Continue", shows_columns)
        if reading is None or not opening.accepts_problems(over, reading, merging=True):
            return None
        return safe_to_merge(reading, ours.roles)

    def look_over(over: tk.Misc) -> Contents | None:
        return again.contents if (again := read(over, shows_columns=True)) else None

    try:
        deck = run_job(parent, f"Reading {path.name}", lambda _: deck_list_in(path, ours))
    except (WorkbookError, OSError) as error:
        tell(parent, f"{path.name} cannot be opened", opening.explain(error, path))
        return None
    if deck:
        return other_of(deck, path.name, list_name_for(path.stem))
    if (reading := read(parent, shows_columns=False)) is None:
        return None
    theirs, skipped = reading.contents, reading.describe_skipped_rows() or ""
    name = list_name_for(path.stem)
    return Other(path.name, theirs, likely_purpose(theirs), name, skipped, look_over)


def other_of(deck: DeckList, title: str, list_name: str) -> Other:
    lines = listed_briefly([f"“{shortened(line)}”" for line in deck.passed_over])
    remark = lines and f"Passed over, for lack of a count: {lines}."
    return Other(title, deck.contents, "list", list_name, remark)


def choose_merge(parent: tk.Misc, ours: Collection, other: Other) -> Merge | None:
    """The merge as the user has ticked it, or None. May raise `Cancelled`."""
    if not other.contents.cards:
        tell(parent, "Nothing to merge", f"{other.title} holds no cards.")
        return None
    title, options = f"Merge {shortened(other.title, 36)}", MergeOptions(other.list_name)
    dialog = MergeDialog(parent, title, ours, other.contents, options, other.look_over)
    return dialog.ask(other.purpose)
