"""The photos of a folder as a list, each with a tick, a thumbnail and its card."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tkinter import ttk
from typing import Any

from PIL import Image, ImageTk

from app.art.shapes import rounded_box
from app.art.trading.pictures import PictureError, load_thumbnail
from app.widgets import theme
from app.widgets.controls.tree_rows import show_rows
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.tasks.idle import IdleTask
from app.widgets.theme.growth import grown
from app.widgets.theme.ticks import tick_mark
from model.collection.editing.photo_choices import PhotoChoices, printing_text
from model.collection.editing.photo_matching import Verdict

_NOTES: dict[Verdict, str] = {
    "sure": "",
    "given": "",
    "which printing": "Tick if it is this printing",
    "has a photo": "Tick to replace its photo",
    "another photo": "Its card gets another of these",
    "no card": "Choose its card",
}
_WIDTHS = {"Photo": 190, "Card": 250}
_ROW, _THUMBNAIL, _TICK, _ROWS = 60, 52, 30, 5


def thumbnail(photo: Path, size: tuple[int, int]) -> Image.Image:
    """A photo in the middle of a clear ground, or an empty box if it cannot be read."""
    with suppress(PictureError):
        small, ground = load_thumbnail(photo, size), Image.new("RGBA", size)
        ground.paste(small, ((size[0] - small.width) // 2, (size[1] - small.height) // 2))
        return ground
    return rounded_box(*size, grown(4), theme.RAISED)


class PhotoList(ttk.Frame):
    """Only the rows in sight have pictures, which are read one at a time between events."""

    def __init__(
        self, parent: tk.Misc, choices: PhotoChoices, folder: Path, on_tick: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._choices, self._folder, self._on_tick = choices, folder, on_tick
        self._images: dict[int, ImageTk.PhotoImage] = {}
        self._thumbnails: dict[int, Image.Image] = {}
        self._reading = IdleTask(self)
        only_image: Any = [("Treeitem.image", {"sticky": ""})]
        style = ttk.Style(self)
        style.layout("Photos.Treeview.Item", only_image)
        style.configure("Photos.Treeview", rowheight=grown(_ROW))
        self.tree = tree = ttk.Treeview(self, columns=list(_WIDTHS), height=_ROWS)
        tree.configure(style="Photos.Treeview", selectmode="browse")
        tree.column("#0", width=grown(_TICK + _THUMBNAIL + 8), stretch=False)
        for heading, width in _WIDTHS.items():
            tree.heading(heading, text=heading, anchor="w")
            tree.column(heading, width=grown(width))
        tree.tag_configure("off", foreground=theme.MUTED)
        grid_with_scrollbar(tree)
        self._move_scrollbar = str(tree.cget("yscrollcommand"))
        tree.configure(yscrollcommand=self._on_scroll)
        tree.bind("<Button-1>", self._on_click)
        tree.bind("<space>", lambda _: self._toggle(self.selected))
        show_rows(tree, ([] for _ in choices.matches))

    @property
    def selected(self) -> int:
        return int(next(iter(self.tree.selection()), 0))

    def select(self, index: int) -> None:
        self.tree.selection_set(index)
        self.tree.focus(index)
        self.tree.see(index)

    def refresh(self) -> None:
        """Draw the rows in sight as the choices now are."""
        count = len(self._choices.matches)
        top, bottom = (round(share * count) for share in self.tree.yview())
        most = max(_ROWS, self.tree.winfo_height() // grown(_ROW))
        rows = range(top, min(count, bottom + 1, top + most + 1))
        for index in self._images.keys() - rows:
            self.tree.item(index, image="")
            del self._images[index]
            self._thumbnails.pop(index, None)
        for index in rows:
            self._draw(index)
        self._reading.start(self._read_thumbnails(rows))

    def _on_scroll(self, first: float | str, last: float | str) -> None:
        self.tk.eval(f"{self._move_scrollbar} {first} {last}")
        self.refresh()

    def _on_click(self, event: tk.Event[ttk.Treeview]) -> None:
        if (row := self.tree.identify_row(event.y)) and event.x < grown(_TICK + 4):
            self._toggle(int(row))

    def _toggle(self, index: int) -> None:
        self._choices.toggle(index)
        self._draw(index)
        self._on_tick()

    def _read_thumbnails(self, rows: range) -> Iterator[None]:
        for index in rows:
            if index not in self._thumbnails:
                size = grown(_THUMBNAIL), grown(_THUMBNAIL)
                self._thumbnails[index] = thumbnail(self._choices.matches[index].photo, size)
                self._draw(index)
                yield

    def _draw(self, index: int) -> None:
        (photo, place, verdict), is_ticked = (
            self._choices.matches[index],
            self._choices.ticks[index],
        )
        image = Image.new("RGBA", (grown(_TICK) + grown(_THUMBNAIL), grown(_THUMBNAIL)))
        if index in self._thumbnails:
            image.paste(self._thumbnails[index], (grown(_TICK), 0))
        texts = [str(photo.relative_to(self._folder)), _NOTES[verdict]]
        if place is not None:
            mark, card = tick_mark("on" if is_ticked else "off"), self._choices.cards[place]
            image.paste(mark, (0, (image.height - mark.height) // 2))
            note = "Replaces its photo" if is_ticked and card.has_picture else ""
            note = note if is_ticked else _NOTES[verdict]
            lines = (texts[0], note), (" ".join(card.name.split()), printing_text(card))
            texts = ["\n".join(filter(None, pair)) for pair in lines]
        shown = ImageTk.PhotoImage(image, master=self)
        self.tree.item(index, image=shown, tags=() if is_ticked else ("off",))
        self.tk.call(self.tree, "item", index, "-values", tuple(texts))
        self._images[index] = shown
