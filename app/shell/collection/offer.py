"""Offer the unsaved work that a crash left behind."""

from __future__ import annotations

from datetime import datetime

from app.shell.collection.child import Cancelled
from app.shell.collection.document import Document
from app.shell.collection.jobs import MANY_CARDS, run_job
from app.shell.collection.recovery import Shelter, claim_orphans
from app.shell.collection.snapshot import SnapshotError, read_contents, read_summary
from app.shell.notices import Notices
from app.widgets.dialogs import ask
from model.collection import Collection
from model.collection.text import counted


def offer_recovery(notices: Notices) -> tuple[Document, Shelter] | None:
    """Ask about each orphan until one is recovered. Its shelter stays claimed."""
    for shelter in claim_orphans():
        try:
            try:
                if document := _offer(notices, shelter):
                    return document, shelter
            except SnapshotError:
                notices.warn(
                    "Some unsaved work cannot be recovered: its file is damaged or comes from a "
                    f"newer release. It was set aside as {shelter.set_aside()}"
                )
        except Cancelled:
            pass
        except OSError as error:
            notices.warn(f"{shelter.snapshot} cannot be read: {error.strerror or error}.")
        shelter.release()
    return None


def _offer(notices: Notices, shelter: Shelter) -> Document | None:
    summary = read_summary(shelter.snapshot)
    when = datetime.fromtimestamp(shelter.snapshot.stat().st_mtime)
    message = (
        f"“{summary.title}” had edits that were not saved when the app stopped. It held "
        f"{counted(summary.count)} on {when.day} {when:%B} at {when:%H:%M}."
    )
    answer = ask(
        notices,
        "Recover your unsaved work?",
        message,
        {"discard": "Discard", "later": "Later", "recover": "Recover"},
    )
    if answer == "discard":
        shelter.discard()
    if answer != "recover":
        return None
    title, large = f"Recovering {summary.title}", summary.count > MANY_CARDS
    contents = run_job(notices, title, read_contents, shelter.snapshot, large=large)
    collection = Collection(contents.cards, contents.columns, contents.formats)
    collection.mark_unsaved()
    return Document(collection, summary.origin, summary.title, summary.picture_folders)
