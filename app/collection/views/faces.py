"""Card faces as Tk images, in a cache of bounded size."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from time import perf_counter

from PIL import Image, ImageTk

from app.art.trading import render_face
from app.art.trading.face import preparations
from app.collection.memory import release_freed_memory
from app.collection.views import tiles
from app.widgets.photos import PhotoCache
from model.trading import Card

PicturePath = Callable[[Card], Path | None]

_PIXELS_BETWEEN_RELEASES = 400_000
_STEP_SECONDS = 0.005


class Faces:
    """Tiles of cards, and the blanks that stand in for them until there is time to draw them."""

    def __init__(self, widget: tk.Misc, picture_path: PicturePath, pixels: int) -> None:
        self._picture_path = picture_path
        self._photos = PhotoCache(widget, pixels)
        self._pixels_drawn = 0
        self._preparing: tuple[Hashable, Iterator[Callable[[], object]]] = None, iter(())

    def is_ready(self, card: Card, width: int) -> bool:
        return _key(card, width) in self._photos

    def face(self, card: Card, width: int) -> ImageTk.PhotoImage:
        return self._photos.get(_key(card, width), lambda: self._draw(card, width))

    def work_on(self, card: Card, width: int) -> ImageTk.PhotoImage | None:
        """The face, or None if one short step was not enough to draw it: ask again."""
        if not self.is_ready(card, width):
            if self._preparing[0] != (key := _key(card, width)):
                self._preparing = key, iter(preparations(card, width))
            deadline = perf_counter() + _STEP_SECONDS
            for prepare in self._preparing[1]:
                prepare()
                if perf_counter() > deadline:
                    return None
        return self.face(card, width)

    def blank(self, card: Card, width: int) -> ImageTk.PhotoImage:
        return self._photos.get(
            (card.type, width),
            lambda: tiles.tile(tiles.blank_face(card.type, width)),
        )

    def clear(self) -> None:
        """Forget every face: in another collection a picture's name means another file."""
        self._photos.clear()

    def _draw(self, card: Card, width: int) -> Image.Image:
        tile = tiles.tile(render_face(card, width, self._picture_path(card)))
        self._pixels_drawn += tile.width * tile.height
        if self._pixels_drawn > _PIXELS_BETWEEN_RELEASES:
            self._pixels_drawn = 0
            release_freed_memory()
        return tile


def _key(card: Card, width: int) -> Hashable:
    return card, card.picture, width
