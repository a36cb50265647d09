"""Still pictures made part of the felt."""

import tkinter as tk
from collections.abc import Sequence
from typing import NamedTuple

from PIL import ImageTk

from app.widgets.canvas.animation import Point
from app.widgets.canvas.felt import Felt

Layer = tuple[ImageTk.PhotoImage, Point]
"""A picture, and where its middle lies on the felt."""


class _Blend(NamedTuple):
    layers: Sequence[Layer] = ()
    photo: tk.PhotoImage | None = None
    corner: Point = (0, 0)


class Patch:
    """One opaque canvas item: a patch of felt with pictures blended onto it.

    Tk blends a soft-edged image anew whenever a card moves anywhere near it, and only copies an
    opaque one, which is several times quicker. A patch hides whatever lies under its rectangle,
    and goes blank once nothing holds it.
    """

    def __init__(self, felt: Felt, tag: str) -> None:
        self._felt = felt
        self._item = felt.create_image(0, 0, anchor="nw", tags=tag)
        self._shown = self._prepared = _Blend()

    def prepare(self, layers: Sequence[Layer]) -> None:
        """Blend the pictures that will be shown next, so that no frame waits for it."""
        if layers and layers not in (self._shown.layers, self._prepared.layers):
            self._prepared = self._blend(layers)

    def show(self, layers: Sequence[Layer]) -> None:
        """Show these pictures, the first lowest. With none, the patch is hidden."""
        if layers == self._shown.layers:
            return
        blend = self._prepared if layers == self._prepared.layers else self._blend(layers)
        # Moved while it is blank, or Tk would repaint the new picture's area at the old place too.
        self._felt.itemconfigure(self._item, image="")
        if blend.photo:
            self._felt.coords(self._item, *blend.corner)
            self._felt.itemconfigure(self._item, image=blend.photo)
        self._shown = blend

    def _blend(self, layers: Sequence[Layer]) -> _Blend:
        if not layers:
            return _Blend(layers)
        felt, boxes = self._felt, [_box(*layer) for layer in layers]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = max(0, min(lefts)), max(0, min(tops))
        right, bottom = min(felt.width, max(rights)), min(felt.height, max(bottoms))
        if left >= right or top >= bottom:
            return _Blend(layers)
        # A new image: one that has been on show is sent to the display again after every layer.
        photo = tk.PhotoImage(master=felt, width=right - left, height=bottom - top)
        cloth = felt.tk.call(felt, "itemcget", "felt", "-image")
        felt.tk.call(photo, "copy", cloth, "-from", left, top, right, bottom)
        for (picture, _), (x, y, _, _) in zip(layers, boxes, strict=True):
            felt.tk.call(photo, "copy", picture, "-to", max(0, x - left), max(0, y - top))
        return _Blend(layers, photo, (left, top))


def _box(picture: ImageTk.PhotoImage, at: Point) -> tuple[int, int, int, int]:
    # Rounded as the canvas does it, so that a card doesn't jump as it lands.
    left, top = int(at[0] + 0.5) - picture.width() // 2, int(at[1] + 0.5) - picture.height() // 2
    return left, top, left + picture.width(), top + picture.height()
