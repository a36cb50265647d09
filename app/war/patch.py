"""Still pictures made part of the felt."""

import tkinter as tk
from collections.abc import Sequence

from PIL import ImageTk

from app.widgets.animation import Point
from app.widgets.felt import Felt

Layer = tuple[ImageTk.PhotoImage, Point]
"""A picture, and where its middle lies on the felt."""


class Patch:
    """One opaque canvas item: a patch of felt with pictures blended onto it.

    Tk blends a soft-edged image anew whenever a card moves anywhere near it, and only copies an
    opaque one, which is several times quicker. A patch hides whatever lies under its rectangle.
    """

    def __init__(self, felt: Felt, tag: str) -> None:
        self._felt = felt
        self._photo = tk.PhotoImage(master=felt)
        self._item = felt.create_image(0, 0, anchor="nw", tags=tag)
        self._layers: Sequence[Layer] = ()

    def show(self, layers: Sequence[Layer]) -> None:
        """Show these pictures, the first lowest. With none, the patch is hidden."""
        felt, photo = self._felt, self._photo
        if layers == self._layers:
            return
        self._layers = layers
        felt.itemconfigure(self._item, image="")
        if not layers:
            return
        boxes = [_box(*layer) for layer in layers]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = max(0, min(lefts)), max(0, min(tops))
        right, bottom = min(felt.width, max(rights)), min(felt.height, max(bottoms))
        if left >= right or top >= bottom:
            return
        photo.configure(width=right - left, height=bottom - top)
        cloth = felt.tk.call(felt, "itemcget", "felt", "-image")
        felt.tk.call(photo, "copy", cloth, "-from", left, top, right, bottom)
        for (picture, _), (x, y, _, _) in zip(layers, boxes, strict=True):
            felt.tk.call(photo, "copy", picture, "-to", max(0, x - left), max(0, y - top))
        felt.coords(self._item, left, top)
        felt.itemconfigure(self._item, image=photo)


def _box(picture: ImageTk.PhotoImage, at: Point) -> tuple[int, int, int, int]:
    # Rounded as the canvas does it, so that a card doesn't jump as it lands.
    left, top = int(at[0] + 0.5) - picture.width() // 2, int(at[1] + 0.5) - picture.height() // 2
    return left, top, left + picture.width(), top + picture.height()
