"""Offer the unsaved work that a crash left behind."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from datetime import datetime
from functools import partial

from app.document.recovery_folder import RecoveryFolder, claim_abandoned
from app.widgets.dialogs.dialog import ask
from app.widgets.tasks.jobs import Cancelled, run_job
from model.collection.document.recovery import RecoveryError, decode, decode_summary
from model.collection.document.working_copy import WorkingCopy
from model.words import counted


def offer_recovery(
    parent: tk.Misc, warn: Callable[[str], None]
) -> tuple[WorkingCopy, RecoveryFolder] | None:
    """Ask about each abandoned folder until one is recovered. That one stays claimed."""
    for folder in claim_abandoned():
        try:
            try:
                if copy := _offer(parent, folder):
                    return copy, folder
            except RecoveryError:
                warn(
                    "Some unsaved work cannot be recovered: its file is damaged or comes from a "
                    f"newer release. It was set aside as {folder.set_aside()}"
                )
        except Cancelled:
            pass
        except OSError as error:
            warn(f"{folder.file} cannot be read: {error.strerror or error}.")
        folder.release()
    return None


def _offer(parent: tk.Misc, folder: RecoveryFolder) -> WorkingCopy | None:
    when = datetime.fromtimestamp(folder.file.stat().st_mtime)
    with folder.file.open("rb") as file:
        summary = decode_summary(file.readline())
    message = (
        f"“{summary.title}” had edits that were not saved when the app stopped. It held "
        f"{counted(summary.count, 'row')} on {when.day} {when:%B} at {when:%H:%M}."
    )
    choices = {"discard": "Discard", "later": "Later", "recover": "Recover"}
    answer = ask(parent, "Recover your unsaved work?", message, choices)
    if answer == "recover":
        with folder.file.open("rb") as file:
            return run_job(parent, f"Recovering {summary.title}", partial(decode, file))
    if answer == "discard":
        folder.discard()
    return None
