"""Card faces as Tk images, in a cache of bounded size."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Hashable, Iterator

from PIL import Image, ImageTk

from app.art.trading import render_face
from app.art.trading.face import preparations
from app.art.trading.pictures import PicturePath
from app.collection.views import tiles
from app.widgets.canvas.photos import PhotoCache
from model.cardlist.row import Row


class Faces:
    """Tiles of cards, and the blanks that stand in for them until there is time to draw them."""

    def __init__(self, widget: tk.Misc, picture_path: PicturePath, pixels: int) -> None:
        self._picture_path = picture_path
        self._photos = PhotoCache(widget, pixels)

    def is_ready(self, card: Row, width: int) -> bool:
        return _key(card, width) in self._photos

    def face(self, card: Row, width: int) -> ImageTk.PhotoImage:
        return self._photos.get(_key(card, width), lambda: self._draw(card, width))

    def prepare(self, card: Row, width: int) -> Iterator[None]:
        """Steps for an `IdleTask`, after which the face is ready."""
        if self.is_ready(card, width):
            return
        for step in preparations(card, width):
            step()
            yield
        tile = self._draw(card, width)
        yield
        self._photos.get(_key(card, width), lambda: tile)

    def blank(self, card: Row, width: int) -> ImageTk.PhotoImage:
        return self._photos.get(
            (card.type, width),
            lambda: tiles.tile(tiles.blank_face(card.type, width)),
        )

    def clear(self) -> None:
        """Forget every face: in another collection a picture's name means another file."""
        self._photos.clear()

    def _draw(self, card: Row, width: int) -> Image.Image:
        return tiles.tile(render_face(card, width, self._picture_path(card)))


def _key(card: Row, width: int) -> Hashable:
    return card, card.picture, card.placed, width, card.captions
