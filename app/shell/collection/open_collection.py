"""The file commands of the collection screen."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from app.shell.collection import opening
from app.shell.collection.autosave import Autosave
from app.shell.collection.child import Cancelled
from app.shell.collection.document import Document
from app.shell.collection.exporting import Exporter
from app.shell.collection.history import History
from app.shell.collection.jobs import MANY_CARDS, run_job
from app.shell.collection.merging import merge_file
from app.shell.collection.offer import offer_recovery
from app.shell.collection.recovery import Shelter, has_orphans
from app.shell.collection.saving import save_document
from app.shell.notices import Notices
from app.storage import Store
from app.widgets.dialogs import ask, choose_file_to_open
from model.collection import Collection, starter_cards
from model.collection.merge import bring_pictures
from model.trading import Card, WorkbookError, picture_folder
from model.trading.files.names import with_suffix
from model.trading.files.records import Reading
from model.trading.pictures import find_picture, store_picture

_MANY_PICTURES = 5


class OpenCollection:
    """Owns the open document.

    Each command shows its own dialogs and returns when it is over.
    """

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._listeners: list[Callable[[], object]] = []
        self._history = History(Store("collection-files", 1, notices.warn))
        self._document = self._blank = Document()
        self._autosave = Autosave(notices, self._document, notices.warn)
        self._given_up: Sequence[Card] | None = None
        notices.bind("<Destroy>", self._on_destroy, add=True)

    @property
    def collection(self) -> Collection:
        return self._document.collection

    @property
    def path(self) -> Path | None:
        """The collection's file, if it has one."""
        return self._document.path

    @property
    def title(self) -> str:
        """The file's name, or what the collection is called until it has one."""
        return self._document.title

    @property
    def picture_folders(self) -> Sequence[Path]:
        """Where this collection's saved pictures are. Later saves add to this very list."""
        return self._document.picture_folders

    def subscribe(self, listener: Callable[[], object]) -> None:
        """Call `listener` whenever `collection` is another one."""
        self._listeners.append(listener)

    def recent(self) -> list[Path]:
        """The files last opened or saved, newest first."""
        return list(self._history.now.recent)

    def new(self) -> None:
        if self.confirm_close():
            self._replace(Document())

    def open_starter(self) -> None:
        """Open the starter collection as an unsaved copy."""
        if self.confirm_close():
            document = Document(Collection(starter_cards()), draft_name="Starter collection")
            document.collection.mark_unsaved()
            self._replace(document)

    def open(self, path: Path | None = None) -> None:
        """Open a file, chosen by the user unless given. If that fails, nothing changes."""
        if not self.confirm_close():
            return
        if (path := path or self._choose("Open a collection")) is None:
            return
        path = (path if path.is_file() else with_suffix(path)).absolute()
        read = partial(opening.read_in_job, self._notices, path)
        if reading := opening.read_with_questions(self._notices, path, read):
            self._adopt(reading)
        elif not path.exists():
            self._history.note_missing(path)

    def restore(self, reopen: bool = True) -> None:
        """Offer what a crash left behind; failing that, `reopen` the last collection."""
        if recovered := offer_recovery(self._notices):
            document, shelter = recovered
            if not self.confirm_close():
                shelter.release()
                return
            self._replace(document, shelter)
            if has_orphans():
                self._notices.warn(
                    "Another window left unsaved work too. It will be offered at the next start."
                )
        elif reopen and self._history.now.reopen and self._is_untouched():
            self._reopen(self._history.now.recent[0], self._history.now.sheet)

    def save(self) -> bool:
        """Save to the collection's file, asking for one if need be. True if it was saved."""
        return self._save(ask_name=False)

    def save_as(self) -> bool:
        """Save under another name, pictures included. True if it was saved."""
        return self._save(ask_name=True)

    def confirm_close(self) -> bool:
        """Whether the collection may be dropped; asks if it has unsaved edits."""
        if not self.collection.is_modified:
            return True
        answer = ask(
            self._notices,
            f"Save {self.title}?",
            "It has edits that will be lost if you don't save them.",
            {"discard": "Don't save", "cancel": "Cancel", "save": "Save"},
        )
        # The recovery file stays for now: what comes next may yet fail or be cancelled.
        self._given_up = self.collection.cards if answer == "discard" else None
        return self.save() if answer == "save" else answer == "discard"

    def merge(self, path: Path | None = None) -> None:
        """Add another file's cards, after a preview, as one edit."""
        if (path := path or self._choose("Merge a collection into this one")) is None:
            return
        shelter = self._autosave.shelter
        if picture_folder(path).is_dir():
            with suppress(OSError):  # Copying the pictures will meet and report the same trouble.
                shelter.claim()
        if report := merge_file(self._notices, self.collection, path, shelter.pictures):
            self._notices.notify(report)

    def export(self, cards: Sequence[Card]) -> None:
        """Write the cards to a workbook or a CSV file."""
        self._exporter().spreadsheet(cards)

    def export_pdf(self, cards: Sequence[Card]) -> None:
        self._exporter().pdf(cards)

    def export_png(self, card: Card) -> None:
        self._exporter().png(card)

    def adopt_picture(self, source: Path) -> str:
        """Take a copy of a picture, and return its name for the Picture column.

        It waits with the recovery file until a save puts it beside the workbook. Raises OSError.
        """
        self._autosave.shelter.claim()
        return store_picture(source, self._autosave.shelter.pictures)

    def adopt_pictures(self, cards: Sequence[Card], folders: Sequence[Path]) -> Sequence[Card]:
        """`adopt_picture` for another collection's cards. Raises OSError or `Cancelled`."""
        pictures = len({card.picture for card in cards} - {None})
        if not pictures:
            return cards
        shelter = self._autosave.shelter
        shelter.claim()
        arguments = (bring_pictures, cards, folders, shelter.pictures)
        large = pictures > _MANY_PICTURES or len(cards) > MANY_CARDS
        return run_job(self._notices, "Copying pictures", *arguments, large=large)

    def picture_path(self, card: Card) -> Path | None:
        """The card's own picture, if it has one and the file is there."""
        return find_picture(card.picture, self._all_picture_folders()) if card.picture else None

    def _all_picture_folders(self) -> list[Path]:
        return [*self._document.picture_folders, self._autosave.shelter.pictures]

    def _exporter(self) -> Exporter:
        return Exporter(self._notices, self._document, self._all_picture_folders(), self._history)

    def _choose(self, title: str) -> Path | None:
        return choose_file_to_open(self._notices, title, opening.FILE_TYPES, self._history.folder)

    def _is_untouched(self) -> bool:
        return self._document is self._blank and not self.collection.is_modified

    def _reopen(self, path: Path, sheet: str | None) -> None:
        """Nobody asked for this file just now, so its troubles get a line and not a dialog."""
        try:
            reading = opening.read_in_job(self._notices, path, sheet)
        except Cancelled:
            self._history.note_open(None)
        except (WorkbookError, OSError) as error:
            self._history.note_open(None)
            reason = opening.explain(error, path)
            self._notices.warn(f"Your last collection was not reopened. {reason}")
        else:
            if self._is_untouched():
                self._adopt(reading)

    def _adopt(self, reading: Reading) -> None:
        if document := opening.document_for(self._notices, reading):
            self._replace(document)
            if remarks := opening.remarks_on(reading):
                self._notices.notify(remarks)

    def _replace(self, document: Document, shelter: Shelter | None = None) -> None:
        self._autosave.stop(keep=False)
        self._document, self._given_up = document, None
        self._autosave.watch(document, shelter or Shelter())
        self._history.note_open(document.path, document.origin.sheet if document.origin else None)
        for listener in self._listeners:
            listener()

    def _save(self, ask_name: bool) -> bool:
        document = self._document
        folder = document.path.parent if document.path else self._history.folder
        origin = save_document(
            self._notices, document, self._all_picture_folders(), folder, ask_name
        )
        if origin is None:
            return False
        document.origin = origin
        # The earlier folders stay, for the cards that undo may bring back.
        folders = [picture_folder(origin.path), *document.picture_folders]
        document.picture_folders[:] = dict.fromkeys(folders)
        self._history.note_open(origin.path)
        document.collection.mark_saved()
        self._notices.notify(f"Saved {origin.path.name}.")
        return True

    def _on_destroy(self, _event: tk.Event[tk.Misc]) -> None:
        is_wanted = self.collection.is_modified and self.collection.cards is not self._given_up
        self._autosave.stop(keep=is_wanted)
