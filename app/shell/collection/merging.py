"""Merge another file's cards into the open collection."""

from __future__ import annotations

import tkinter as tk
from pathlib import Path

from app.shell.collection.jobs import MANY_CARDS, is_large, run_job
from app.shell.collection.opening import read_with_questions
from app.shell.collection.questions import offer_good_cards, preview_merge
from app.widgets.dialogs import tell
from model.collection import Collection, edits
from model.collection.merge import Incoming, read_incoming
from model.collection.text import counted
from model.trading import picture_folder


def merge_file(parent: tk.Misc, collection: Collection, path: Path, pictures: Path) -> str | None:
    """Preview the merge and make it as one edit. Returns a line on what was added, if anything.

    The other file's pictures are copied to the folder `pictures`.
    """
    owned = collection.cards
    large = is_large(path) or len(owned) > MANY_CARDS or picture_folder(path).is_dir()

    def read(sheet: str | None) -> Incoming:
        title = f"Reading {path.name}"
        return run_job(parent, title, read_incoming, path, sheet, owned, pictures, large=large)

    if (incoming := read_with_questions(parent, path, read)) is None:
        return None
    reading = incoming.reading
    if reading.problems and not offer_good_cards(parent, reading, merging=True):
        return None
    cards = reading.contents.cards
    if not cards:
        tell(parent, "Nothing to merge", f"{path.name} has headings but no cards.")
        return None
    keep_duplicates = preview_merge(parent, path.name, cards, incoming.is_new)
    if keep_duplicates is None:
        return None
    added = incoming.contents(keep_duplicates=keep_duplicates)
    try:
        edits.merge(collection, added, path.name)
    except ValueError as error:
        tell(parent, "Nothing was merged", str(error))
        return None
    report = f"Added {counted(len(added.cards))} from {path.name}."
    return f"{report} {reading.describe_skipped_rows() or ''}".strip()
