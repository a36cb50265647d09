"""Give cards the photos in a folder, after showing which goes to which."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tkinter import ttk

from app.art.trading.pictures import PICTURE_SUFFIXES, PictureError, is_card_shaped
from app.document.questions import Question
from app.document.recovery_folder import RecoveryFolder
from app.document.tick_list import TickList
from app.widgets.dialogs.dialog import tell
from app.widgets.input.commands import set_enabled
from app.widgets.tasks.jobs import run_job
from app.widgets.theme import px
from model.cardlist.pictures import is_whole_card, store_picture
from model.cardlist.row import PICTURE_COLUMN, Row
from model.collection import Collection
from model.collection.editing.photo_matching import Match, Verdict, match_photos, photos_in
from model.progress import Progress, reporting
from model.values.cells import format_extra
from model.words import counted, listed_briefly, shortened

_NOTES: dict[Verdict, str] = {
    "sure": "",
    "which printing": "Tick the printing that it shows",
    "has a photo": "Tick to replace the card's photo",
    "another photo": "Its card gets another of these",
    "no card": "No such card or printing",
}
_UNREADABLE = (".heic", ".heif", ".avif", ".dng")  # From phones; listed, so as to say why not.
_SHAPES = {"guess": "By each photo's shape", "whole": "The whole card", "portrait": "A portrait"}
_MOST_LISTED = 20_000


def attach_photos(
    parent: tk.Misc, collection: Collection, folder: Path, kept: RecoveryFolder
) -> str | None:
    """Name the photos ticked in one edit. Their copies are `kept` until a save takes them.

    Answers with a line on what was done, or None. May raise `Cancelled`.
    """
    cards, version_ids, roles = collection.cards, collection.version_ids, collection.roles

    def match(progress: Progress) -> tuple[list[Match], int]:
        photos = photos_in(folder, (*PICTURE_SUFFIXES, *_UNREADABLE), progress)
        readable = [each for each in photos if each.suffix.lower() in PICTURE_SUFFIXES]
        return match_photos(readable, cards, roles, progress), len(photos) - len(readable)

    try:
        matches, unreadable = run_job(parent, "Matching photos", match)
        skipped = (
            f"{counted(unreadable, 'photo')} in a format such as HEIC must be saved as JPEG first."
        )
        if not matches:
            raise ValueError(skipped if unreadable else f"{folder.name} holds no photos.")
        dialog = _PhotosDialog(parent, collection, matches[:_MOST_LISTED], folder)
        if not dialog.ask(skipped if unreadable else ""):
            return None
        ticked, shape = dialog.ticked(), dialog.choice.get()
        kept.claim()
        names = run_job(parent, "Copying photos", partial(_store, ticked, shape, kept.pictures))
    except (ValueError, OSError) as error:
        tell(parent, "No photo was attached", getattr(error, "strerror", None) or str(error))
        return None
    changed = {
        version_ids[place]: cards[place].with_value(PICTURE_COLUMN, names[photo])
        for photo, place, _ in ticked
        if place is not None and photo in names
    }
    collection.replace(changed, f"Attach {counted(len(names), 'photo')}")
    if failed := sorted({each.photo.name for each in ticked if each.photo not in names}):
        title = f"{counted(len(failed), 'photo')} could not be read"
        tell(parent, title, f"Damaged, or with too many pixels: {listed_briefly(failed, 10)}.")
    return f"Attached {counted(len(names), 'photo')}." if names else None


def _store(
    matches: Sequence[Match], shape: str, target: Path, progress: Progress
) -> dict[Path, str]:
    """The name of each photo's copy, but for those that cannot be read."""
    photos, names = dict.fromkeys(match.photo for match in matches), {}
    for photo in reporting(photos, progress):
        try:
            seems_whole = is_card_shaped(photo) or is_whole_card(photo)
        except PictureError:
            continue
        names[photo] = store_picture(
            photo, target, seems_whole if shape == "guess" else shape == "whole"
        )
    return names


class _PhotosDialog(Question):
    def __init__(
        self, parent: tk.Misc, collection: Collection, matches: Sequence[Match], folder: Path
    ) -> None:
        super().__init__(parent, f"Attach photos from “{shortened(folder.name)}”", resizable=True)
        self._collection, self._matches, self._folder = collection, matches, folder

    def ask(self, remark: str) -> bool:
        matches, cards = self._matches, self._collection.cards
        photos = {match.photo for match in matches}
        matched = {match.photo for match in matches if match.place is not None}
        self.add_wide_text(
            f"{len(matched):,} of {counted(len(photos), 'photo')} matched a card by name. "
            f"Only those ticked are attached. {remark}"
        )
        widths = {"Photo": 230, "Card": 280, "Note": 220}
        self.list = TickList(self.body, widths, min(max(len(matches), 4), 9), self._count)
        self.list.pack(fill="both", expand=True)
        self.list.show(
            (
                (
                    str(photo.relative_to(self._folder)),
                    "" if place is None else self._describe(cards[place]),
                    _NOTES[verdict],
                )
                for photo, place, verdict in matches
            ),
            (None if place is None else verdict == "sure" for _, place, verdict in matches),
        )
        shapes = ttk.Frame(self.body)
        shapes.pack(fill="x", pady=(px(8), 0))
        ttk.Label(shapes, text="Show as").pack(side="left", padx=(0, px(8)))
        self.choice.set("guess")
        for shape, label in _SHAPES.items():
            ttk.Radiobutton(shapes, text=label, value=shape, variable=self.choice).pack(side="left")
        self._accept = self.add_answers("")
        for label, is_ticked in (("Tick all", True), ("Tick none", False)):
            tick = partial(self.list.tick_all, is_ticked)
            ttk.Button(self.footer, text=label, command=tick).pack(side="left", padx=(0, px(8)))
        self._count()
        self.first_focus = self.list.tree
        return self.is_accepted()

    def ticked(self) -> list[Match]:
        return [match for match, tick in zip(self._matches, self.list.ticks, strict=True) if tick]

    def _count(self) -> None:
        count = len({match.photo for match in self.ticked()})
        self._accept.configure(text=f"Attach {counted(count, 'photo')}" if count else "Attach")
        set_enabled(self._accept, count > 0)

    def _describe(self, card: Row) -> str:
        roles = self._collection.roles
        own = (card.cells.get(name or "") for name in (roles.set, roles.number, roles.condition))
        parts = (card.name, "Shiny" if card.shiny else "", *map(format_extra, own))
        return " · ".join(shortened(part, 40) for part in parts if part)
