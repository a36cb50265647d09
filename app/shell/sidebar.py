"""The column at the left that switches screens, and has room for a notice."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from PIL import ImageTk

from app import NAME
from app.art.shapes import glyph
from app.shell.catalogue import SCREENS
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Commands
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, on_growth

WIDTH = 152
_GLYPH_INKS = theme.MUTED, theme.GOLD


class Sidebar(ttk.Frame):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, style="Night.TFrame", padding=px(8))
        self.pack_propagate(False)
        self.current = tk.StringVar(self)
        self._photos: list[ImageTk.PhotoImage] = []
        self._buttons: dict[str, ttk.Radiobutton] = {}
        self._brand = brand = ttk.Label(self, text=NAME)
        brand.configure(compound="top", background=theme.NIGHT, font=growing_font(self, 21, True))
        brand.pack(pady=(px(16), px(24)))
        self._notice = tk.Label(self, background=theme.RAISED, foreground=theme.IVORY)
        self._notice.configure(font=growing_font(self, 14), justify="left", anchor="w")
        self._notice.configure(highlightthickness=px(1), highlightbackground=theme.GOLD)
        self._notice.configure(padx=px(6), pady=px(6), borderwidth=0)

    def fill(self, commands: Commands) -> None:
        """Add the buttons for the screens and the help."""
        for name in SCREENS:
            command = commands[f"view.{name}"]
            self._buttons[name] = button = ttk.Radiobutton(
                self,
                text=command.text,
                compound="left",
                style="Nav.Toolbutton",
                variable=self.current,
                value=name,
                command=partial(command.run, self),
            )
            button.pack(fill="x", pady=px(2))
        rules = CommandButton(self, commands["help.rules"], "Nav.Toolbutton")
        rules.pack(side="bottom", fill="x")
        on_growth(self, self._grow)

    def show_notice(self, text: str) -> bool:
        """Show a text below the screens' names, or hide it if empty. Return whether it fits."""
        self._notice.pack_forget()
        if not text:
            return True
        self._notice.configure(text=text)
        *_, last_screen, rules = self.pack_slaves()
        room = rules.winfo_y() - last_screen.winfo_y() - last_screen.winfo_height()
        if fits := self._notice.winfo_reqheight() + px(8) <= room:
            self._notice.pack(side="bottom", fill="x", pady=px(4))
        return fits

    def _grow(self) -> None:
        self.configure(width=grown(WIDTH))
        self._notice.configure(wraplength=grown(WIDTH) - px(30))
        old, self._photos = self._photos, []
        self._brand.configure(image=self._glyph("suits/s", 32, theme.GOLD))
        for name, button in self._buttons.items():
            usual, lit = (self._glyph(SCREENS[name].glyph, 22, ink) for ink in _GLYPH_INKS)
            button.configure(image=f"{usual} selected {lit}")
        old.clear()  # Only now: Tk refuses to configure a widget whose image has gone.

    def _glyph(self, name: str, size: int, colour: str) -> ImageTk.PhotoImage:
        picture = glyph(name, grown(size), colour)
        padded = picture.crop((-px(2), 0, picture.width + px(4), picture.height))
        self._photos.append(ImageTk.PhotoImage(padded, master=self))
        return self._photos[-1]
