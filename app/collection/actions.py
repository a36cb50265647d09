"""What the collector can do to the selected cards, with the dialogs that it takes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from app.collection.clipboard import Clipboard
from app.garbage import collector_paused
from app.widgets.dialogs import ask_text, tell
from app.widgets.jobs import Cancelled
from model.collection import Collection, edits
from model.collection.browser import Browser
from model.collection.collection import NO_FORMATS, Formats
from model.collection.text import counted
from model.trading import Card, WorkbookError

if TYPE_CHECKING:
    from app.collection.screen import CollectionScreen

_COLUMN_PROMPT = "Name the column, such as Price, Condition or Notes. It is saved with the cards."
_NOTICEABLE = 20_000  # So many cards take about a tenth of a second to change.


class CardActions:
    def __init__(self, screen: CollectionScreen) -> None:
        self._screen = screen
        self._clipboard = Clipboard(screen, screen.files)

    @property
    def _collection(self) -> Collection:
        return self._screen.browser.collection

    @property
    def _browser(self) -> Browser:
        """Up to date, since an action on a card that has just been replaced would be lost."""
        self._screen.catch_up()
        return self._screen.browser

    @property
    def _selected(self) -> list[int]:
        return self._browser.selected_entries

    def add(self) -> None:
        self._open_editor(None)

    def edit(self) -> None:
        self._open_editor(self._browser.current_card)

    def duplicate(self) -> None:
        """Add one more copy of each selected row."""
        self._add(self._collection.cards_of(self._browser.selection.entries), "Duplicate")

    def delete(self) -> None:
        self._remove(self._selected)

    def delete_one_copy(self) -> None:
        self._remove(self._selected[-1:])

    def set_type(self, kind: str) -> None:
        with self._changing(len(entries := self._selected)):
            edits.set_type(self._collection, entries, kind)

    def set_shiny(self, shiny: bool) -> None:
        with self._changing(len(entries := self._selected)):
            edits.set_shiny(self._collection, entries, shiny)

    def undo(self) -> None:
        self._screen.shell.notify(f"Undone: {self._collection.undo_label}")
        self._collection.undo()

    def redo(self) -> None:
        self._screen.shell.notify(f"Redone: {self._collection.redo_label}")
        self._collection.redo()

    def copy(self) -> bool:
        """Returns False if it was cancelled."""
        cards = self._collection.cards_of(self._selected)
        try:
            self._clipboard.put(cards)
        except Cancelled:
            return False
        self._screen.shell.notify(f"Copied {edits.describe(cards)}, ready for a spreadsheet.")
        return True

    def cut(self) -> None:
        if self.copy():
            self.delete()

    def paste(self) -> None:
        try:
            pasted = self._clipboard.get()
        except Cancelled:
            return
        except (WorkbookError, OSError) as error:
            tell(self._screen, "Nothing was pasted", str(error))
            return
        if not pasted.cards:
            self._screen.shell.notify("Copy some rows first, here or in a spreadsheet.")
        elif self._add(pasted.cards, "Paste", pasted.formats):
            self._screen.shell.notify(f"Pasted {counted(len(pasted.cards))}.")

    def compare(self) -> None:
        from app.collection.insights import compare_cards

        first, second = self._collection.cards_of(self._screen.browser.selection.entries)
        compare_cards(self._screen, first, second, self._screen.files.picture_path)

    def export_png(self) -> None:
        if (card := self._browser.current_card) is not None:
            self._screen.files.export_png(card)

    def add_column(self) -> None:
        check = partial(edits.check_new_column, self._collection)
        if name := ask_text(self._screen, "Add a column", _COLUMN_PROMPT, check, accept="Add"):
            edits.add_column(self._collection, name)
            self._screen.shell.notify("The column is in the table and in the card editor.")

    def rename_column(self, column: str) -> None:
        check = partial(edits.check_new_column, self._collection, renaming=column)
        if name := ask_text(self._screen, "Rename a column", "New name:", check, column, "Rename"):
            with self._changing(len(self._collection)):
                edits.rename_column(self._collection, column, name)

    def delete_column(self, column: str) -> None:
        with self._changing(len(self._collection)):
            edits.delete_column(self._collection, column)
        self._offer_undo()

    @contextmanager
    def _changing(self, count: int) -> Iterator[None]:
        """Say so first, if changing this many cards will hold the window up for a moment."""
        if count < _NOTICEABLE:
            yield
            return
        screen, before = self._screen, self._collection.last_change
        screen.shell.notify(f"Working on {counted(count)}…")
        screen.update_idletasks()
        try:
            with collector_paused():
                yield
        finally:
            is_changed = self._collection.last_change is not before
            done = f"Done: {self._collection.undo_label}"
            screen.shell.notify(done if is_changed else "Nothing was changed.")

    def _add(self, cards: Sequence[Card], verb: str, formats: Formats = NO_FORMATS) -> bool:
        try:
            with self._changing(len(cards)):
                edits.add(self._collection, cards, verb, formats)
        except ValueError as error:
            tell(self._screen, "Nothing was added", str(error))
            return False
        return True

    def _remove(self, entries: Sequence[int]) -> None:
        with self._changing(len(entries)):
            edits.delete(self._collection, entries)
        self._offer_undo()

    def _offer_undo(self) -> None:
        label = str(self._collection.undo_label).replace("Delete", "Deleted", 1)
        self._screen.shell.notify(
            f"{label}. {self._screen.menus.undo.accelerator} takes that back."
        )

    def _open_editor(self, card: Card | None) -> None:
        from app.collection.editor import edit_card

        to_replace = self._browser.current_entries if card else []

        def save(saved: Card) -> None:
            if card and to_replace:
                edits.edit(self._collection, to_replace, card, saved)
                if len(to_replace) > 1 and saved != card:
                    self._screen.shell.notify(f"All {len(to_replace):,} copies were changed.")
                to_replace.clear()  # What follows "Save and add another" is a new card.
            else:
                edits.add(self._collection, [saved])

        files = self._screen.files
        columns = self._collection.columns
        edit_card(self._screen, card, columns, save, files.adopt_picture, files.picture_path)
        if self._screen.winfo_exists():  # The window may have been closed meanwhile.
            self._screen.stage.take_focus()
