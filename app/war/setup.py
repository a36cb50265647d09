"""The choices that lie on the table until the first card is turned."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk

from app.war.layout import Layout
from app.war.scene import Scene
from app.war.scoreboard import plate_image
from app.widgets import theme
from app.widgets.buttons import CommandCheckbutton, menu_button
from app.widgets.commands import Command
from app.widgets.felt import Felt
from app.widgets.growth import grown
from app.widgets.patch import Patch
from app.widgets.theme import px
from model.war.rules import SEATS
from model.words import shortened

_WIDEST = 440
_POINTS_PER_LETTER = 33  # Of the whole width, for each letter that a seat's name may have.


class Setup(ttk.Frame):
    """A row of toggles for each of `choices`, under a menu of people for each seat."""

    def __init__(
        self,
        felt: Felt,
        choices: Mapping[str, Sequence[Command]],
        people: Callable[[int], Sequence[Command]],
    ) -> None:
        super().__init__(felt)
        self._felt = felt
        self._padding = 0.0
        self._plate: Patch | None = None
        self.columnconfigure(1, weight=1)
        seats = self._add_row("Seats")
        self._seats = [menu_button(seats, "", partial(people, seat)) for seat in SEATS]
        self._share(seats, self._seats)
        for title, commands in choices.items():
            row = self._add_row(title)
            self._share(row, [CommandCheckbutton(row, c, style="Toolbutton") for c in commands])
        for event in ("<Configure>", "<Map>"):
            self.bind(event, self._draw_plate)

    def show(self, scene: Scene, layout: Layout) -> None:
        """Lie where the pair will, if the scene has room for choices."""
        if not scene.has_setup:
            if self.winfo_manager():
                self.place_forget()
                self._felt.remove("setup")
            return
        x, y = layout.centre
        width = min(layout.room - 2 * layout.text, grown(_WIDEST))
        letters = round(width / grown(_POINTS_PER_LETTER))
        for button, name in zip(self._seats, scene.names, strict=True):
            button.configure(text=shortened(name, letters))
        self.place(x=round(x), y=round(y), width=round(width), anchor="center")
        self._padding = layout.text * 0.7
        if self.winfo_ismapped():
            self._draw_plate()

    def _add_row(self, title: str) -> ttk.Frame:
        number = self.grid_size()[1]
        label = ttk.Label(self, text=title, style="Muted.TLabel")
        label.grid(row=number, column=0, sticky="w", padx=(0, px(8)))
        row = ttk.Frame(self)
        row.grid(row=number, column=1, sticky="ew", pady=px(2))
        return row

    def _share(self, row: ttk.Frame, buttons: Sequence[tk.Widget]) -> None:
        for column, button in enumerate(buttons):
            row.columnconfigure(column, weight=1, uniform="half" if len(buttons) == 2 else "")
            button.grid(row=0, column=column, sticky="ew", padx=(px(2), 0))

    def _draw_plate(self, _: object = None) -> None:
        """Round the frame's corners, and give it a margin."""
        felt, width, height = self._felt, self.winfo_width(), self.winfo_height()
        felt.remove("setup")
        if self.winfo_manager():
            size = (round(length + 2 * self._padding) for length in (width, height))
            plate = felt.photos.rendered(plate_image, *size, theme.PANEL, theme.LINE)
            at = self.winfo_x() + width / 2, self.winfo_y() + height / 2
            self._plate = Patch(felt, "setup")
            self._plate.show([(plate, at)])
