"""The buttons that move through the steps, and the speed at which they play."""

import tkinter as tk
from tkinter import ttk

from PIL import Image, ImageDraw, ImageTk

from app.shell.commands import speed_commands
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton, menu_button
from app.widgets.dialogs.tooltip import Tooltip
from app.widgets.input.commands import Commands
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth

_STEPS = ("steps.back", "steps.play", "steps.next")
# Polygons on a 16 × 16 grid, as x, y, x, y…
_ICONS: dict[str, list[tuple[float, ...]]] = {
    "steps.back": [(10, 2, 11.5, 3.5, 7, 8, 11.5, 12.5, 10, 14, 4, 8)],
    "steps.play": [(4, 2, 14, 8, 4, 14)],
    "pause": [(3, 2, 6.5, 2, 6.5, 14, 3, 14), (9.5, 2, 13, 2, 13, 14, 9.5, 14)],
    "steps.next": [(6, 2, 4.5, 3.5, 9, 8, 4.5, 12.5, 6, 14, 12, 8)],
}
_ICON_GRID, _OVERSAMPLING = 16, 16


class StepBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, commands: Commands, preferences: Preferences) -> None:
        super().__init__(parent)
        self._photos: dict[tuple[str, int], list[ImageTk.PhotoImage]] = {}
        self._is_playing = False
        self._preferences = preferences
        self._buttons = {id: CommandButton(self, commands[id], compound="image") for id in _STEPS}
        for button in self._buttons.values():
            button.pack(side="left", fill="y", padx=(0, px(4)))
            Tooltip(button, f"{button.command.text} ({button.command.accelerator})")
        paces = [*speed_commands(preferences), commands["steps.start_paused"]]
        self._speed = menu_button(self, "", lambda: paces)
        self._speed.pack(fill="both", expand=True)
        preferences.subscribe(self._show_speed)
        self._show_speed()
        on_growth(self, self._draw_icons)

    def show_playing(self, is_playing: bool) -> None:
        """Give the middle button the sign for Pause, or for Play."""
        if is_playing != self._is_playing:
            self._is_playing = is_playing
            self._draw_icons()

    def _show_speed(self) -> None:
        speed = self._preferences.speed
        self._speed.configure(
            text="Animation off" if speed == "off" else f"{speed.capitalize()} speed"
        )

    def _draw_icons(self) -> None:
        for id, button in self._buttons.items():
            icon = "pause" if id == "steps.play" and self._is_playing else id
            button.configure({"image": self._images(icon), "padding": (grown(6), 0)})

    def _images(self, name: str) -> tuple[object, ...]:
        """A button's `image` option, with a dim icon for when it is disabled."""
        size = grown(_ICON_GRID)
        if (name, size) not in self._photos:
            icons = (_icon(name, size, colour) for colour in (theme.IVORY, theme.DISABLED))
            self._photos[name, size] = [ImageTk.PhotoImage(each, master=self) for each in icons]
        usual, dim = self._photos[name, size]
        return usual, "disabled", dim


def _icon(name: str, size: int, colour: str) -> Image.Image:
    mask = Image.new("L", (_ICON_GRID * _OVERSAMPLING,) * 2)
    for polygon in _ICONS[name]:
        ImageDraw.Draw(mask).polygon([at * _OVERSAMPLING for at in polygon], fill=255)
    icon = Image.new("RGBA", (size, size), colour)
    icon.putalpha(mask.resize(icon.size, Image.Resampling.BOX))
    return icon
