"""What the collector can do to the selected cards, with the dialogs that it takes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from app.widgets.dialogs import ask_text, tell
from model.collection import Collection, edits
from model.collection.text import counted
from model.trading import Card, WorkbookError, cards_from_text, cards_to_text

if TYPE_CHECKING:
    from app.collection.screen import CollectionScreen

_COLUMN_PROMPT = "Name the column, such as Price, Condition or Notes. It is saved with the cards."


class CardActions:
    def __init__(self, screen: CollectionScreen) -> None:
        self._screen = screen
        self._copied: tuple[int, Sequence[Card]] | None = None  # The text's hash, and its cards.

    @property
    def _collection(self) -> Collection:
        return self._screen.browser.collection

    @property
    def _selected(self) -> list[int]:
        return self._screen.browser.selected_entries

    def add(self) -> None:
        self._open_editor(None)

    def edit(self) -> None:
        self._open_editor(self._screen.browser.current_card)

    def duplicate(self) -> None:
        """Add one more copy of each selected row."""
        self._add(self._collection.cards_of(self._screen.browser.selection.entries), "Duplicate")

    def delete(self) -> None:
        self._remove(self._selected)

    def delete_one_copy(self) -> None:
        self._remove(self._selected[-1:])

    def set_type(self, kind: str) -> None:
        edits.set_type(self._collection, self._selected, kind)

    def set_shiny(self, shiny: bool) -> None:
        edits.set_shiny(self._collection, self._selected, shiny)

    def undo(self) -> None:
        self._screen.shell.notify(f"Undone: {self._collection.undo_label}")
        self._collection.undo()

    def redo(self) -> None:
        self._screen.shell.notify(f"Redone: {self._collection.redo_label}")
        self._collection.redo()

    def copy(self) -> None:
        cards = self._collection.cards_of(self._selected)
        text = cards_to_text(cards, self._collection.columns)
        self._copied = hash(text), cards
        self._screen.clipboard_clear()
        self._screen.clipboard_append(text)
        self._screen.shell.notify(f"Copied {edits.describe(cards)}, ready for a spreadsheet.")

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        try:
            cards = self._cards_on_clipboard()
        except tk.TclError:  # The clipboard is empty, or holds no text.
            cards = []
        except WorkbookError as error:
            tell(self._screen, "Nothing was pasted", str(error))
            return
        if not cards:
            self._screen.shell.notify("Copy some rows first, here or in a spreadsheet.")
        elif self._add(cards, "Paste"):
            self._screen.shell.notify(f"Pasted {counted(len(cards))}.")

    def compare(self) -> None:
        from app.collection.insights import compare_cards

        first, second = self._collection.cards_of(self._screen.browser.selection.entries)
        compare_cards(self._screen, first, second, self._screen.files.picture_path)

    def export_png(self) -> None:
        if (card := self._screen.browser.current_card) is not None:
            self._screen.files.export_png(card)

    def add_column(self) -> None:
        check = partial(edits.check_new_column, self._collection)
        if name := ask_text(self._screen, "Add a column", _COLUMN_PROMPT, check, accept="Add"):
            edits.add_column(self._collection, name)
            self._screen.shell.notify("The column is in the table and in the card editor.")

    def rename_column(self, column: str) -> None:
        check = partial(edits.check_new_column, self._collection, renaming=column)
        if name := ask_text(self._screen, "Rename a column", "New name:", check, column, "Rename"):
            edits.rename_column(self._collection, column, name)

    def delete_column(self, column: str) -> None:
        edits.delete_column(self._collection, column)
        self._offer_undo()

    def _cards_on_clipboard(self) -> Sequence[Card]:
        text = self._screen.clipboard_get()
        # Our own rows have no headings, and the open collection's columns may not be theirs.
        if self._copied and self._copied[0] == hash(text):
            return self._copied[1]
        return cards_from_text(text, self._collection.columns)

    def _add(self, cards: Sequence[Card], verb: str) -> bool:
        try:
            edits.add(self._collection, cards, verb)
        except ValueError as error:
            tell(self._screen, "Nothing was added", str(error))
            return False
        return True

    def _remove(self, entries: Sequence[int]) -> None:
        edits.delete(self._collection, entries)
        self._offer_undo()

    def _offer_undo(self) -> None:
        label = str(self._collection.undo_label).replace("Delete", "Deleted", 1)
        self._screen.shell.notify(
            f"{label}. {self._screen.menus.undo.accelerator} takes that back."
        )

    def _open_editor(self, card: Card | None) -> None:
        from app.collection.editor import edit_card

        to_replace = self._screen.browser.current_entries if card else []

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
