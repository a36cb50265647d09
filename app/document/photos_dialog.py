"""Shows which photo of a folder goes to which card, and lets the owner say otherwise."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk

from PIL import ImageTk

from app.document.photo_list import PhotoList, thumbnail
from app.document.questions import Question
from app.widgets import theme
from app.widgets.controls import pick_list
from app.widgets.controls.entries import HintedEntry
from app.widgets.input.commands import set_enabled
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.collection.editing.photo_choices import PhotoChoices, printing_text
from model.words import counted, shortened

_SHAPES = {"guess": "By each photo's shape", "whole": "The whole card", "portrait": "A portrait"}
_PREVIEW = 270, 164
_MOST_CARDS_LISTED = 500


class PhotosDialog(Question):
    """Changes `choices`. Its `choice` is how to show the photos: guess, whole or portrait."""

    def __init__(self, parent: tk.Misc, choices: PhotoChoices, folder: Path, remark: str) -> None:
        super().__init__(parent, f"Attach photos from “{shortened(folder.name)}”", resizable=True)
        self._choices = choices
        photos = {match.photo for match in choices.matches}
        matched = {match.photo for match in choices.matches if match.place is not None}
        self.add_wide_text(
            f"{len(matched):,} of {counted(len(photos), 'photo')} matched a card by name. "
            f"Only those ticked are attached. {remark}"
        )
        self._add_shapes()
        middle = ttk.Frame(self.body)
        middle.pack(fill="both", expand=True)
        middle.lower()  # Tab order follows stacking order.
        self.list = PhotoList(middle, choices, folder, self._count)
        self._add_card_picker(middle)
        self.list.pack(fill="both", expand=True)
        self.list.tree.bind("<<TreeviewSelect>>", lambda _: self._show_photo())
        self.list.select(0)
        self._accept = self.add_answers("")
        for label, is_ticked in (("Tick all", True), ("Tick none", False)):
            tick = partial(self._tick_all, is_ticked)
            ttk.Button(self.footer, text=label, command=tick).pack(side="left", padx=(0, px(8)))
        self._count()
        self._show_photo()
        self._list_cards()
        self.first_focus = self.list.tree

    def _add_shapes(self) -> None:
        shapes = ttk.Frame(self.body)
        shapes.pack(side="bottom", fill="x", pady=(px(8), 0))
        ttk.Label(shapes, text="Show as").pack(side="left", padx=(0, px(8)))
        self.choice.set("guess")
        for shape, label in _SHAPES.items():
            ttk.Radiobutton(shapes, text=label, value=shape, variable=self.choice).pack(side="left")

    def _add_card_picker(self, parent: tk.Misc) -> None:
        side = ttk.Frame(parent)
        side.pack(side="right", fill="y", padx=(px(16), 0))
        self._preview = ttk.Label(side, padding=0)
        self._preview.pack()
        self.search = HintedEntry(side, "Give it to a card: name, set, number", self._list_cards)
        self.search.pack(fill="x", pady=px(8))
        self.cards: pick_list.PickList[int] = pick_list.PickList(side, self._give)
        self.cards.canvas.configure(width=1, height=1)
        self.cards.pack(fill="both", expand=True)
        self.search.bind("<Return>", self._give_to_first)
        self.search.bind("<Down>", lambda _: self.cards.canvas.focus_set())

    def _show_photo(self) -> None:
        photo = self._choices.matches[self.list.selected].photo
        large = thumbnail(photo, (grown(_PREVIEW[0]), grown(_PREVIEW[1])))
        self._photo = ImageTk.PhotoImage(large, master=self)
        self._preview.configure(image=self._photo)

    def _list_cards(self) -> None:
        choices, taken = self._choices, {match.place for match in self._choices.ticked()}
        self._found = choices.find_cards(self.search.text.get())[:_MOST_CARDS_LISTED]
        rows = []
        for place in self._found:
            card = choices.cards[place]
            ink = theme.MUTED if place in taken or card.has_picture else theme.IVORY
            rows.append((place, pick_list.Row(card.name, printing_text(card), ink=ink)))
        self.cards.show(rows, from_top=True)

    def _give_to_first(self, _: tk.Event[ttk.Entry]) -> str:
        if self._found and self.search.text.get().strip():
            self._give(self._found[0])
        return "break"  # Enter here never accepts the dialog.

    def _give(self, place: int) -> None:
        """Then go on to the next photo without a card, ready for its name."""
        index = self.list.selected
        self._choices.give(index, place)
        following = self._choices.next_without_card(index)
        self.list.select(index if following is None else following)
        self.list.refresh()
        self._count()
        self.search.text.set("")
        (self.list.tree if following is None else self.search).focus_set()

    def _tick_all(self, is_ticked: bool) -> None:
        self._choices.tick_all(is_ticked)
        self.list.refresh()
        self._count()

    def _count(self) -> None:
        count = len({match.photo for match in self._choices.ticked()})
        self._accept.configure(text=f"Attach {counted(count, 'photo')}" if count else "Attach")
        set_enabled(self._accept, count > 0)
