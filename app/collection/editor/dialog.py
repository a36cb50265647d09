"""The editor's window: the form beside the preview, and what Save and Cancel do."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from tkinter import ttk

from app.collection.editor.form import CardForm
from app.collection.editor.preview import Preview
from app.collection.editor.scroller import Scroller
from app.collection.editor.shortcuts import bind_shortcut
from app.widgets.commands import Command
from app.widgets.dialogs import Dialog, ask, tell
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.collection.text import counted
from model.drafts import NAME, Draft, Field, read
from model.trading import PICTURE_COLUMN, TYPES, Card, CellValue

_PREVIEW_WIDTH, _FORM_WIDTH = 256, 552
_ROOM_FOR_ERRORS = 40
_HEIGHT_BESIDE_FORM = 128  # the title bar, the padding and the buttons
_PREVIEW_DELAY_MS = 40  # a burst of keys is drawn once
_DISCARD, _KEEP = "Discard", "Keep editing"


def edit_card(
    parent: tk.Misc,
    card: Card | None,
    columns: Sequence[str],
    on_save: Callable[[Card], object],
    adopt_picture: Callable[[Path], str],
    picture_path: Callable[[Card], Path | None],
) -> None:
    """Edit `card`, or enter a new one, and wait until the editor closes.

    `on_save` gets each saved card: after "Save and add another", the further ones are new.
    If it raises a ValueError, that is shown and the card stays in the form.
    """
    editor = CardEditor(parent, card, columns, on_save, adopt_picture, picture_path)
    editor.run(editor.form.entries[NAME])


class CardEditor(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        card: Card | None,
        columns: Sequence[str],
        on_save: Callable[[Card], object],
        adopt_picture: Callable[[Path], str],
        picture_path: Callable[[Card], Path | None],
    ) -> None:
        super().__init__(parent, "Edit card" if card else "Add a card", resizable=True)
        self._columns, self._on_save, self._adopt_picture = columns, on_save, adopt_picture
        self._extras: Mapping[str, CellValue] = card.extras if card else {}
        self._untouched = Draft.of(card, columns) if card else Draft.blank(TYPES[0], columns)
        self._judged: set[Field] = set()  # the fields whose errors are on show
        self._saved = 0
        self._is_new = card is None
        self._timer = Timer(self, self._refresh)
        changed = partial(self._timer.start, _PREVIEW_DELAY_MS)

        self._scroller = Scroller(self.body)
        self.form = CardForm(self._scroller.content, self._untouched, changed, self._on_leave)
        self.form.pack(fill="x")
        self.preview = Preview(self.body, px(_PREVIEW_WIDTH), changed)
        self.preview.start_with(
            card.picture if card else None, picture_path(card) if card else None
        )
        self.preview.pack(side="right", anchor="n", padx=(px(24), 0))
        self._scroller.pack(fill="both", expand=True)
        self._add_footer()
        self._refresh()
        self._fit(parent.winfo_toplevel())
        self.form.select(NAME)

    def save(self) -> None:
        """Save and close. An unchanged card, or an empty form after a run of cards, just closes."""
        is_first_new_card = self._is_new and not self._saved
        if not (is_first_new_card or self._is_changed()) or self._hand_over():
            self.close()

    def save_and_add_another(self) -> None:
        """Save, and start a new card of the same type."""
        is_repeat = self._saved and not self._is_changed()  # The rest of a double-click.
        if is_repeat or not self._hand_over():
            return
        self.title("Add a card")
        self._extras, self._untouched = {}, Draft.blank(self.form.draft.type, self._columns)
        self.form.fill(self._untouched)
        self.form.focus_on(NAME)
        self.preview.start_with(None, None)
        self._judged.clear()
        self.form.show_errors({})
        self._cancel.configure(text="Close")
        self._status.configure(text=f"{counted(self._saved)} entered", style="Gold.TLabel")

    def cancel(self) -> None:
        message = "What you have entered for this card has not been saved."
        if (
            not self._is_changed()
            or ask(self, "Discard this?", message, {"discard": _DISCARD, "keep": _KEEP})
            == "discard"
        ):
            self.close()

    def close(self) -> None:
        # The close box, or keys typed ahead, must not pull the window from under the file chooser.
        if not self.preview.is_choosing:
            super().close()

    def _add_footer(self) -> None:
        another = Command("", "", self.save_and_add_another, "Mod+Enter")
        picture = Command("", "", self.preview.choose, "Mod+P")
        for command in (another, picture, Command("", "", self.save, "Mod+S")):
            bind_shortcut(self, command)
        self._cancel = self.add_button("Cancel", self.cancel)
        self.add_button("Save and add another", self.save_and_add_another)
        self.add_button("Save", self.save, primary=True)
        self._status = ttk.Label(self.footer)
        self._status.pack(side="right", padx=px(8))
        keys = f"Enter saves · {another.accelerator} adds another · {picture.accelerator} picture"
        ttk.Label(self.footer, text=keys, style="Small.TLabel").pack(side="left")

    def _fit(self, owner: tk.Misc) -> None:
        """Be as tall as the form if the window has room, and scroll if not."""
        self.update_idletasks()
        room = min(owner.winfo_height(), self.winfo_screenheight() - px(64)) - px(
            _HEIGHT_BESIDE_FORM
        )
        height = min(self.form.winfo_reqheight() + px(_ROOM_FOR_ERRORS), room)
        self._scroller.configure(width=px(_FORM_WIDTH), height=height)
        self.update_idletasks()
        self.minsize(self.winfo_reqwidth(), self.winfo_reqheight())

    def _is_changed(self) -> bool:
        return self.form.draft != self._untouched or self.preview.is_picture_changed

    def _on_leave(self, field: Field) -> None:
        # An empty field is no mistake until the card is saved.
        if self.form.draft.texts[field].strip():
            self._judged.add(field)
            self._timer.start(_PREVIEW_DELAY_MS)

    def _refresh(self) -> None:
        card, errors = read(self.form.draft, self._extras)
        self._judged &= errors.keys()  # once mended, a field may be retyped in peace
        self.form.show_errors({field: errors[field] for field in self._judged})
        self.preview.show(card)

    def _hand_over(self) -> bool:
        """Give the card to `on_save`, or show why not."""
        if self.preview.is_choosing:
            return False
        card, errors = read(self.form.draft, self._extras)
        if errors:
            self._judged = set(errors)
            self.form.show_errors(errors)
            first = next(iter(errors))
            self.form.focus_on(first)
            self._scroller.reveal(self.form.entries[first])
            return False
        if self.preview.is_picture_changed:
            try:
                name = self.preview.picture and self._adopt_picture(self.preview.picture)
            except OSError as error:
                self.preview.complain(
                    f"The picture could not be copied: {error.strerror or error}."
                )
                return False
            card = card.replace(extras={**card.extras, PICTURE_COLUMN: name})
        try:
            self._on_save(card)
        except ValueError as error:
            tell(self, "The card was not saved", str(error))
            return False
        self._saved += 1
        return True
