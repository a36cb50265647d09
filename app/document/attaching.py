"""Give cards the photos in a folder, after showing which goes to which."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from app.art.trading.pictures import PictureError, is_card_shaped
from app.document.photos_dialog import PhotosDialog
from app.document.recovery_folder import RecoveryFolder
from app.widgets.dialogs.dialog import tell
from app.widgets.tasks.jobs import run_job
from model.cardlist.picture_links import PICTURE_SUFFIXES
from model.cardlist.pictures import is_whole_card, store_picture
from model.collection import Collection
from model.collection.editing.photo_choices import PhotoChoices
from model.collection.editing.photo_matching import Match, match_photos, photos_in
from model.progress import Progress, reporting
from model.words import counted, listed_briefly

_UNREADABLE = (".heic", ".heif", ".avif", ".dng")  # From phones; listed, so as to say why not.
_MOST_LISTED = 20_000


def attach_photos(
    parent: tk.Misc, collection: Collection, folder: Path, kept: RecoveryFolder
) -> str | None:
    """Name the photos ticked in one edit. Their copies are `kept` until a save takes them.

    Answers with a line on what was done, or None. May raise `Cancelled`.
    """
    cards, version_ids = collection.cards, collection.version_ids

    def match(progress: Progress) -> tuple[list[Match], int]:
        photos = photos_in(folder, (*PICTURE_SUFFIXES, *_UNREADABLE), progress)
        readable = [each for each in photos if each.suffix.lower() in PICTURE_SUFFIXES]
        return match_photos(readable, cards, progress), len(photos) - len(readable)

    try:
        matches, unreadable = run_job(parent, "Matching photos", match)
        skipped = (
            f"{counted(unreadable, 'photo')} in a format such as HEIC must be saved as JPEG first."
        )
        if not matches:
            raise ValueError(skipped if unreadable else f"{folder.name} holds no photos.")
        choices = PhotoChoices(matches[:_MOST_LISTED], cards)
        dialog = PhotosDialog(parent, choices, folder, skipped if unreadable else "")
        if not dialog.is_accepted():
            return None
        ticked, shape = choices.ticked(), dialog.choice.get()
        kept.claim()
        names = run_job(parent, "Copying photos", partial(_store, ticked, shape, kept.pictures))
    except (ValueError, OSError) as error:
        tell(parent, "No photo was attached", getattr(error, "strerror", None) or str(error))
        return None
    changed = {
        version_ids[place]: cards[place].with_picture(names[photo])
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
