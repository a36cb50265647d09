"""What the user can do to the selected cards and the columns, with the dialogs that it takes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from app.collection.clipboard import Clipboard
from app.collection.column_chooser import ColumnChooser
from app.collection.state import CollectionState
from app.shell.collection import OpenCollection
from app.widgets.dialogs import ask_text, tell
from app.widgets.jobs import Cancelled, Work, run_job
from model.collection import Collection, cells, copies, edits
from model.collection.browser import Browser
from model.collection.collection import NO_FORMATS, Formats
from model.collection.columns import AnyColumn, typed_columns
from model.drafts import Results
from model.trading import Card, WorkbookError
from model.words import counted, shortened

T = TypeVar("T")

_COLUMN_PROMPT = "Name the column, such as Price, Condition or Notes. It is saved with the cards."


class CardActions:
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        open_collection: OpenCollection,
        *,
        notify: Callable[[str], object],
        offer_undo: Callable[[str], object],
        on_editor_closed: Callable[[], object],
    ) -> None:
        self._parent = parent
        self._state = state
        self._open_collection = open_collection
        self._notify, self._offer_undo = notify, offer_undo
        self._on_editor_closed = on_editor_closed
        self._clipboard = Clipboard(parent, open_collection)

    @property
    def _collection(self) -> Collection:
        return self._state.collection

    @property
    def _browser(self) -> Browser:
        """Up to date, since an action on a card that has just been replaced would be lost."""
        self._state.catch_up()
        return self._state.browser

    def add(self) -> None:
        self._open_editor(None)

    def edit(self) -> None:
        self._open_editor(self._browser.current_card)

    def duplicate(self) -> None:
        """Add one more copy of each selected row."""
        self._add(self._collection.cards_of(self._browser.selection.entries), "Duplicate")

    def delete(self) -> None:
        self._remove(self._browser.selected_entries)

    def delete_one_copy(self) -> None:
        self._remove(self._browser.selected_entries[-1:])

    def change_copies(self, step: int) -> None:
        """Give each selected row one copy more, for a `step` of 1, or one fewer, for -1."""
        stacks = copies.selected_stacks(self._browser)
        try:
            done = copies.change_copies(self._collection, stacks, step, self._run)
        except Cancelled:
            return
        except ValueError as error:
            self._notify(str(error))
        else:
            self._offer_undo(done) if step < 0 else self._notify(done)

    def cell_text(self, column: AnyColumn) -> str | None:
        """The current row's cell as text to edit, or None if nothing can be typed there."""
        card = self._browser.current_card
        return card and cells.cell_text(self._collection, card, column)

    def cell_choices(self, column: AnyColumn) -> list[str]:
        """What typing in this column completes to, the likeliest first."""
        return cells.cell_choices(self._collection, column)

    def set_cell(self, column: AnyColumn, text: str) -> None:
        """Set the current row's cell from typed text. A `ValueError` has the message to show."""
        if text != self.cell_text(column):
            browser = self._browser
            stacks = [browser.current_entries] if browser.current_card else []
            with suppress(Cancelled):
                cells.set_cells(self._collection, stacks, column, text, self._run)

    def set_type(self, kind: str) -> None:
        with suppress(Cancelled):
            edits.set_type(self._collection, self._browser.selected_entries, kind, self._run)

    def set_shiny(self, shiny: bool) -> None:
        with suppress(Cancelled):
            edits.set_shiny(self._collection, self._browser.selected_entries, shiny, self._run)

    def undo(self) -> None:
        self._notify(f"Undone: {self._collection.undo_label}")
        self._collection.undo()

    def redo(self) -> None:
        self._notify(f"Redone: {self._collection.redo_label}")
        self._collection.redo()

    def copy(self) -> bool:
        """Returns False if the cards did not reach the clipboard."""
        cards = self._selected_cards()
        try:
            self._clipboard.put(cards)
        except Cancelled:
            return False
        except OSError as error:
            tell(self._parent, "Nothing was copied", str(error))
            return False
        self._notify(f"Copied {edits.describe(cards)}, ready for a spreadsheet.")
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
            tell(self._parent, "Nothing was pasted", str(error))
            return
        if not pasted.cards:
            self._notify("Copy some rows first, here or in a spreadsheet.")
        elif self._add(pasted.cards, "Paste", pasted.formats):
            self._notify(f"Pasted {counted(len(pasted.cards))}.")

    def compare(self) -> None:
        from app.collection.insights import compare_cards

        first, second = self._collection.cards_of(self._browser.selection.entries)
        compare_cards(self._parent, first, second, self._open_collection.picture_path)

    def add_column(self) -> None:
        check = partial(edits.check_new_column, self._collection)
        if name := ask_text(self._parent, "Add a column", _COLUMN_PROMPT, check, accept="Add"):
            edits.add_column(self._collection, name)
            self._notify("The column is in the table and in the card editor.")

    def rename_column(self, column: str) -> None:
        if not self._may_move(column):
            return
        check = partial(edits.check_new_column, self._collection, renaming=column)
        if name := ask_text(self._parent, "Rename a column", "New name:", check, column, "Rename"):
            with suppress(Cancelled):
                edits.rename_column(self._collection, column, name, self._run)

    def delete_column(self, column: str) -> None:
        if not self._may_move(column):
            return
        with suppress(Cancelled):
            edits.delete_column(self._collection, column, self._run)
            self._offer_undo(f"Deleted column {shortened(column)}.")

    def choose_column(self, then: Callable[[str], object]) -> None:
        if column := ColumnChooser(self._parent, typed_columns(self._collection.columns)).choose():
            then(column)

    def _may_move(self, column: str) -> bool:
        try:
            edits.check_movable(self._collection, column)
        except ValueError as error:
            tell(self._parent, "This column stays as it is", str(error))
            return False
        return True

    def _selected_cards(self) -> list[Card]:
        return self._collection.cards_of(self._browser.selected_entries)

    def _run(self, work: Work[T]) -> T:
        return run_job(self._parent, "Changing cards", work)

    def _add(self, cards: Sequence[Card], verb: str, formats: Formats = NO_FORMATS) -> bool:
        try:
            edits.add(self._collection, cards, verb, formats, self._run)
        except Cancelled:
            return False
        except ValueError as error:
            tell(self._parent, "Nothing was added", str(error))
            return False
        return True

    def _remove(self, entries: Sequence[int]) -> None:
        edits.delete(self._collection, entries)
        self._offer_undo(f"Deleted {edits.describe(self._collection.cards_of(entries))}.")

    def _open_editor(self, card: Card | None) -> None:
        from app.collection.editor import CardEditor

        to_replace = self._browser.current_entries if card else []

        def save(saved: Card) -> None:
            if card and to_replace:
                run = partial(run_job, editor, "Changing cards")
                edits.edit(self._collection, to_replace, card, saved, run)
                if len(to_replace) > 1 and saved != card:
                    self._notify(f"All {len(to_replace):,} copies were changed.")
                to_replace.clear()  # What follows "Save and add another" is a new card.
            else:
                edits.add(self._collection, [saved])

        pictures = self._open_collection.adopt_picture, self._open_collection.picture_path
        held = self._collection
        results = Results(held.read_only, held.columns, held.formats, held.waiting_columns)
        editor = CardEditor(self._parent, card, held.columns, save, *pictures, results)
        editor.run()
        if self._parent.winfo_exists():  # The window may have been closed meanwhile.
            self._on_editor_closed()
