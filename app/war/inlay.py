"""Still pictures made part of the felt."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence

from PIL import ImageTk

from app.widgets.animation import Point
from app.widgets.felt import Felt

Layer = tuple[ImageTk.PhotoImage, Point]
"""A picture, and where its middle lies on the table."""


class Inlay:
    """One opaque canvas item: a patch of felt with pictures blended onto it.

    Tk blends a soft-edged image anew whenever a card moves anywhere near it, and only copies an
    opaque one, which is several times quicker. An inlay hides whatever lies under its rectangle.
    """

    def __init__(self, table: Felt, tag: str) -> None:
        self._table = table
        self._photo = tk.PhotoImage(master=table)
        self._item = table.create_image(0, 0, anchor="nw", tags=tag)
        self._layers: Sequence[Layer] = ()

    def show(self, layers: Sequence[Layer]) -> None:
        """Show these pictures, the first lowest. With none, the inlay is hidden."""
        table, photo = self._table, self._photo
        if layers == self._layers:
            return
        self._layers = layers
        table.itemconfigure(self._item, image="")
        if not layers:
            return
        boxes = [_box(*layer) for layer in layers]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = max(0, min(lefts)), max(0, min(tops))
        right, bottom = min(table.width, max(rights)), min(table.height, max(bottoms))
        if left >= right or top >= bottom:
            return
        photo.configure(width=right - left, height=bottom - top)
        felt = table.tk.call(table, "itemcget", "felt", "-image")
        table.tk.call(photo, "copy", felt, "-from", left, top, right, bottom)
        for (picture, _), (x, y, _, _) in zip(layers, boxes, strict=True):
            table.tk.call(photo, "copy", picture, "-to", max(0, x - left), max(0, y - top))
        table.coords(self._item, left, top)
        table.itemconfigure(self._item, image=photo)


def _box(picture: ImageTk.PhotoImage, at: Point) -> tuple[int, int, int, int]:
    # Rounded as the canvas does it, so that a card doesn't jump as it lands.
    left, top = int(at[0] + 0.5) - picture.width() // 2, int(at[1] + 0.5) - picture.height() // 2
    return left, top, left + picture.width(), top + picture.height()
