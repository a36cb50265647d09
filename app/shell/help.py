"""The Help menu's dialogs."""

import platform
import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from PIL import Image, ImageTk

from app import NAME, __version__
from app.art.felt import felt_edge
from app.art.shapes import flattened, open_asset, rounded_box
from app.shell.errors import log_path
from app.shell.preferences import Preferences
from app.shell.screen import Illustration, Rule
from app.widgets import theme
from app.widgets.dialogs.dialog import Dialog
from app.widgets.input.commands import Command
from app.widgets.input.scrolling import ScrolledCanvas
from app.widgets.theme import px
from app.widgets.theme.growth import grown, grown_font

_PICTURE_WIDTH, _TEXT_WIDTH, _PAGE_HEIGHT = 216, 400, 440


def show_rules(
    parent: tk.Misc,
    title: str,
    rules: Sequence[Rule],
    commands: Sequence[Command],
    preferences: Preferences,
) -> None:
    dialog = Dialog(parent, f"{title}: rules and keys", resizable=True)
    dialog.add_heading(title)
    page = _RulesPage(dialog.body, preferences)
    for rule in rules:
        page.add_rule(*rule)
    page.add_keys(commands)
    page.pack(fill="both", expand=True)
    dialog.add_button("Close", dialog.close, primary=True)
    dialog.run(page.canvas)


class _RulesPage(ttk.Frame):
    """Paragraphs with their pictures beside them, one below the other."""

    def __init__(self, parent: tk.Misc, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._photos: list[ImageTk.PhotoImage] = []
        self._gap = grown(16)
        self._width = grown(_PICTURE_WIDTH + _TEXT_WIDTH) + 3 * self._gap
        self._bottom = 0
        self.canvas = ScrolledCanvas(
            self, background=theme.NIGHT, width=self._width, height=grown(_PAGE_HEIGHT)
        )

    def add_rule(self, heading: str, text: str, illustration: Illustration | None = None) -> None:
        left, top = self._gap, self._bottom + self._gap
        if illustration is not None:
            self._photos.append(ImageTk.PhotoImage(self._on_felt(illustration), master=self))
            self.canvas.create_image(left, top, image=self._photos[-1], anchor="nw")
            left += self._photos[-1].width() + self._gap
        top = self._write(left, top, heading, theme.GOLD, bold=True)
        self._write(left, top + px(2), text, theme.IVORY)
        self._end_section()

    def add_keys(self, commands: Sequence[Command]) -> None:
        """List the shortcuts, in two columns."""
        top = self._write(self._gap, self._bottom + self._gap, "Keys", theme.GOLD, bold=True)
        keyed = [command for command in commands if command.shortcut and command.offered()]
        half = (len(keyed) + 1) // 2
        for left, column in (self._gap, keyed[:half]), (self._width // 2, keyed[half:]):
            y, label_left = top + px(2), left + grown(120)
            for command in column:
                keys = ", ".join(filter(None, (command.accelerator, command.second_key)))
                self._write(left, y, keys, theme.MUTED)
                y = self._write(label_left, y, command.text, theme.IVORY, room=grown(192))
        self._end_section()

    def _on_felt(self, illustration: Illustration) -> Image.Image:
        width, margin = grown(_PICTURE_WIDTH), grown(8)
        picture = illustration(width - 2 * margin, self._preferences.card_style).convert("RGBA")
        colour = felt_edge(self._preferences.felt)
        patch = rounded_box(width, picture.height + 2 * margin, px(8), colour)
        patch.alpha_composite(picture, (max(0, (width - picture.width) // 2), margin))
        return flattened(patch, theme.NIGHT)

    def _write(
        self, x: int, y: int, text: str, colour: str, bold: bool = False, room: int = 0
    ) -> int:
        """Write text, and return its bottom y."""
        item = self.canvas.create_text(x, y, text=text, fill=colour, anchor="nw")
        room = room or self._width - self._gap - x
        self.canvas.itemconfigure(item, font=grown_font(bold=bold), width=room)
        return self.canvas.bbox(item)[3]

    def _end_section(self) -> None:
        self._bottom = self.canvas.bbox("all")[3]
        self.canvas.configure(scrollregion=(0, 0, self._width, self._bottom + self._gap))


def show_about(parent: tk.Misc) -> None:
    dialog = Dialog(parent, f"About {NAME}")
    picture = open_asset("icon/icon").resize((px(96), px(96)), Image.Resampling.LANCZOS)
    icon = ImageTk.PhotoImage(picture, master=dialog)
    ttk.Label(dialog.body, image=icon).pack(side="left", anchor="n", padx=(0, px(24)))
    ttk.Label(dialog.body, text=NAME, style="Title.TLabel").pack(anchor="w")
    ttk.Label(dialog.body, text=f"Version {__version__}", style="Gold.TLabel").pack(anchor="w")
    dialog.add_text(
        f"\nPython {platform.python_version()}, Tk {parent.tk.call('info', 'patchlevel')}\n"
        "Free under the MIT licence. Set in Source Sans Pro, under the SIL Open Font License.\n\n"
        f"Errors are logged in {log_path()}"
    )
    dialog.add_button("Close", dialog.close, primary=True)
    dialog.run()
