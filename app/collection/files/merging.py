"""Merge another file's cards into the open collection."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

from app.collection.files.document import Document
from app.collection.files.jobs import MANY_CARDS, is_large, run_job
from app.collection.files.opening import read_with_questions
from app.collection.files.questions import offer_good_cards, preview_merge
from app.widgets.dialogs import tell
from model.collection import plan_merge
from model.collection.text import counted
from model.trading import PICTURE_COLUMN, Card, picture_folder
from model.trading.files.reading import read_file
from model.trading.files.records import Progress, Reading
from model.trading.pictures import find_picture, store_picture


@dataclass(frozen=True)
class Incoming:
    """Another file's cards, and for each whether the collection lacks it."""

    reading: Reading
    is_new: Sequence[bool]


def merge_file(parent: tk.Misc, document: Document, path: Path, pictures: Path) -> str | None:
    """Preview the merge and make it as one edit. Returns a line on what was added, if anything.

    The other file's pictures are copied to the folder `pictures`.
    """
    owned = document.collection.cards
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
    added = cards if keep_duplicates else list(compress(cards, incoming.is_new))
    columns = document.collection.columns
    for column, number_format in reading.contents.formats.items():
        if column not in columns:
            document.formats[column] = number_format
    document.collection.add(added, f"Merge {path.name}", reading.contents.columns)
    report = f"Added {counted(len(added))} from {path.name}."
    return f"{report} {reading.describe_skipped_rows() or ''}".strip()


def read_incoming(
    path: Path, sheet: str | None, owned: Sequence[Card], pictures: Path, progress: Progress
) -> Incoming:
    """Read and compare. Pictures get new names, since two files may use one name for two."""
    reading = read_file(path, sheet, progress)
    cards = reading.contents.cards
    renamed = {}
    for name in {card.picture for card in cards}:
        if source := find_picture(name, [picture_folder(path)]):
            renamed[name] = store_picture(source, pictures)
            progress(1.0)
    if renamed:
        cards = [
            card.replace(extras={**card.extras, PICTURE_COLUMN: renamed[card.picture]})
            if card.picture in renamed
            else card
            for card in cards
        ]
    new = set(plan_merge(owned, cards).new)
    reading = replace(reading, contents=replace(reading.contents, cards=cards))
    return Incoming(reading, [card in new for card in cards])
