"""What the user can do to the owner's columns, with the dialogs that it takes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from app.collection.column_chooser import ColumnChooser
from app.collection.new_column_dialog import NewColumnDialog, NewColumns
from app.collection.state import CollectionState
from app.widgets.dialogs.dialog import ask_text, confirm, tell
from model.collection.columns.column import typed_columns
from model.collection.columns.kinds import Kind, infer_kind
from model.collection.editing import column_edits
from model.words import listed, shortened


class ColumnActions:
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        notify: Callable[[str], object],
        offer_undo: Callable[[str], object],
    ) -> None:
        self._parent, self._state = parent, state
        self._notify, self._offer_undo = notify, offer_undo

    def add(self) -> None:
        NewColumnDialog(self._parent, self._state.collection, self._add).run()

    def rename(self, column: str) -> None:
        if not self._may_move(column):
            return
        collection = self._state.collection
        check = partial(column_edits.check_new_column, collection, renaming=column)
        name = ask_text(self._parent, "Rename a column", "New name:", check, column, "Rename")
        if name and self._accepts_new_counts(column, name, "Rename"):
            with self._state.busy():
                column_edits.rename_column(collection, column, name)

    def delete(self, column: str) -> None:
        if self._may_move(column) and self._accepts_new_counts(column, None, "Delete"):
            with self._state.busy():
                column_edits.delete_column(self._state.collection, column)
                self._offer_undo(f"Deleted column {shortened(column)}.")

    def set_kind(self, column: str, kind: Kind | None) -> None:
        """None leaves the kind to be told from the column's values. No cell is changed."""
        kinds = {**self._state.arrangement.kinds, column: kind}
        self._state.arrange(kinds={title: each for title, each in kinds.items() if each})

    def choose(self, then: Callable[[str], object]) -> None:
        titles = typed_columns(self._state.collection)
        if column := ColumnChooser(self._parent, titles).choose():
            then(column)

    def _add(self, columns: NewColumns, currency: str) -> None:
        collection = self._state.collection
        formats = {
            name: (kind or infer_kind(name, None, ())).new_format(
                currency, collection.formats.values()
            )
            for name, kind in columns.items()
        }
        with self._state.busy():
            column_edits.add_columns(collection, formats)
            for name, kind in columns.items():
                if kind or name in self._state.arrangement.kinds:  # A deleted namesake had one.
                    self.set_kind(name, kind)
            self._notify(
                f"Added {listed(list(map(shortened, columns)))} to the table and the editor."
            )

    def _may_move(self, column: str) -> bool:
        try:
            column_edits.check_movable(self._state.collection, column)
        except ValueError as error:
            tell(self._parent, "This column stays as it is", str(error))
            return False
        return True

    def _accepts_new_counts(self, column: str, name: str | None, verb: str) -> bool:
        effect = column_edits.effect_on_counts(self._state.collection, column, name)
        return not effect or confirm(self._parent, f"{verb} {shortened(column)}?", effect, verb)
