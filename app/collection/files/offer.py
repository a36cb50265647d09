"""Offer the unsaved work that a crash left behind."""

from __future__ import annotations

from datetime import datetime

from app.collection.files.child import Cancelled
from app.collection.files.document import Document
from app.collection.files.jobs import MANY_CARDS, run_job
from app.collection.files.recovery import Shelter, claim_orphans
from app.collection.files.snapshot import SnapshotError, read_contents, read_summary
from app.shell.screen import Screen
from app.widgets.dialogs import ask
from model.collection import Collection
from model.collection.text import counted


def offer_recovery(screen: Screen) -> tuple[Document, Shelter] | None:
    """Ask about each orphan until one is recovered. Its shelter stays claimed."""
    for shelter in claim_orphans():
        try:
            try:
                if document := _offer(screen, shelter):
                    return document, shelter
            except SnapshotError:
                screen.shell.warn(
                    "Some unsaved work cannot be recovered: its file is damaged or comes from a "
                    f"newer release. It was set aside as {shelter.set_aside()}"
                )
        except Cancelled:
            pass
        except OSError as error:
            screen.shell.warn(f"{shelter.snapshot} cannot be read: {error.strerror or error}.")
        shelter.release()
    return None


def _offer(screen: Screen, shelter: Shelter) -> Document | None:
    summary = read_summary(shelter.snapshot)
    when = datetime.fromtimestamp(shelter.snapshot.stat().st_mtime)
    message = (
        f"“{summary.title}” had edits that were not saved when the app stopped. It held "
        f"{counted(summary.count)} on {when.day} {when:%B} at {when:%H:%M}."
    )
    answer = ask(screen, "Recover your unsaved work?", message, ["Discard", "Later", "Recover"])
    if answer == "Discard":
        shelter.discard()
    if answer != "Recover":
        return None
    title, large = f"Recovering {summary.title}", summary.count > MANY_CARDS
    contents = run_job(screen, title, read_contents, shelter.snapshot, large=large)
    collection = Collection(contents.cards, contents.columns, contents.formats)
    collection.mark_unsaved()
    return Document(collection, summary.origin, summary.title, summary.picture_folders)
