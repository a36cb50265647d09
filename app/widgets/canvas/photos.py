"""A bounded cache of Tk images."""

import tkinter as tk
from collections import OrderedDict
from collections.abc import Callable, Hashable

from PIL import Image, ImageTk


class PhotoCache:
    """Keeps the most recently used images, up to a number of pixels in all.

    Tk blanks an image once Python lets go of it, so whoever shows one must hold it too.
    """

    def __init__(self, widget: tk.Misc, pixels: int = 4_000_000) -> None:
        self._widget = widget
        self._budget = pixels
        self._used = 0
        self._photos: OrderedDict[Hashable, ImageTk.PhotoImage] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._photos

    def get(self, key: Hashable, make: Callable[[], Image.Image]) -> ImageTk.PhotoImage:
        """The image for `key`, made with `make` if it isn't there."""
        if key in self._photos:
            self._photos.move_to_end(key)
            return self._photos[key]
        photo = self._photos[key] = ImageTk.PhotoImage(make(), master=self._widget)
        self._used += photo.width() * photo.height()
        while self._used > self._budget:
            _, oldest = self._photos.popitem(last=False)
            self._used -= oldest.width() * oldest.height()
        return photo

    def rendered(self, render: Callable[..., Image.Image], *looks: Hashable) -> ImageTk.PhotoImage:
        """The image `render(*looks)`, cached by the function and its arguments."""
        return self.get((render, looks), lambda: render(*looks))

    def clear(self) -> None:
        self._photos.clear()
        self._used = 0
