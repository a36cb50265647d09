"""The signs on the buttons that move through the steps."""

import tkinter as tk

from PIL import Image, ImageDraw, ImageTk

from app.widgets import theme
from app.widgets.growth import grown

# Polygons on a 16 × 16 grid, as x, y, x, y…
_ICONS: dict[str, list[tuple[float, ...]]] = {
    "steps.first": [(2, 3, 4, 3, 4, 13, 2, 13), (13, 3, 13, 13, 5, 8)],
    "steps.back": [(10, 2, 11.5, 3.5, 7, 8, 11.5, 12.5, 10, 14, 4, 8)],
    "steps.play": [(4, 2, 14, 8, 4, 14)],
    "pause": [(3, 2, 6.5, 2, 6.5, 14, 3, 14), (9.5, 2, 13, 2, 13, 14, 9.5, 14)],
    "steps.next": [(6, 2, 4.5, 3.5, 9, 8, 4.5, 12.5, 6, 14, 12, 8)],
    "steps.last": [(12, 3, 14, 3, 14, 13, 12, 13), (3, 3, 3, 13, 11, 8)],
}
_ICON_GRID, _OVERSAMPLING = 16, 16


class StepIcons:
    """Makes the icons at the window's size, and keeps them alive."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._photos: dict[tuple[str, int], list[ImageTk.PhotoImage]] = {}

    def images(self, name: str) -> tuple[object, ...]:
        """A button's `image` option, with a dim icon for when it is disabled."""
        size = grown(_ICON_GRID)
        if (name, size) not in self._photos:
            icons = (_icon(name, size, colour) for colour in (theme.IVORY, theme.DISABLED))
            self._photos[name, size] = [
                ImageTk.PhotoImage(each, master=self._widget) for each in icons
            ]
        usual, dim = self._photos[name, size]
        return usual, "disabled", dim


def _icon(name: str, size: int, colour: str) -> Image.Image:
    mask = Image.new("L", (_ICON_GRID * _OVERSAMPLING,) * 2)
    for polygon in _ICONS[name]:
        ImageDraw.Draw(mask).polygon([at * _OVERSAMPLING for at in polygon], fill=255)
    icon = Image.new("RGBA", (size, size), colour)
    icon.putalpha(mask.resize(icon.size, Image.Resampling.BOX))
    return icon
