"""What an empty collection or list shows."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from tkinter import ttk

from PIL import Image, ImageOps

from app.art.shapes import rounded_box
from app.art.trading import face_height, render_face
from app.art.trading.face import preparations
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.canvas.felt import Felt
from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Commands
from app.widgets.tasks.idle import IdleTask
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from model.collection import starter_cards
from model.collection.query.filter import BuiltInList
from model.words import shortened

_FANNED = ((1, 12), (11, -12), (6, 0))  # A starter card and its tilt, from the bottom one up.
_ADVICE = (
    "Enter the cards of any game ({}), paste rows from a spreadsheet, or open a workbook or CSV "
    "file. To look around first, try the starter collection: it opens as a copy."
)
_EMPTY_PARTS = {
    BuiltInList.WANTED: (
        "Nothing is wanted",
        "A printing shows here while it has a row and no copy.",
    ),
    BuiltInList.SPARES: (
        "No spares",
        "Copies beyond one of a printing show here, unless a list needs them.",
    ),
}


class Welcome(ttk.Frame):
    def __init__(self, parent: tk.Misc, commands: Commands, preferences: Preferences) -> None:
        super().__init__(parent)
        self._fanning = IdleTask(self)
        self._felt = Felt(self, preferences, self._draw)
        self._felt.pack(fill="both", expand=True)
        self._panel = ttk.Frame(self._felt)
        ttk.Label(self._panel, text="No cards yet", style="Title.TLabel").pack()
        text = _ADVICE.format(commands["card.add"].accelerator)
        advice = ttk.Label(self._panel, text=text, style="Muted.TLabel", justify="center")
        on_growth(advice, lambda: advice.configure(wraplength=grown(420)))
        advice.pack(pady=(px(4), px(16)))
        buttons = ttk.Frame(self._panel)
        buttons.pack()
        starter = commands["file.starter"]._replace(button="Try the starter collection")
        self.starter = CommandButton(buttons, starter)
        self.starter.pack(side="left", padx=px(4))
        first_card = commands["card.add"]._replace(button="Start your own…", primary=lambda: False)
        CommandButton(buttons, first_card).pack(side="left", padx=px(4))
        open_file = commands["file.open"]._replace(button="Open a file…")
        CommandButton(buttons, open_file).pack(side="left", padx=px(4))

    def release(self) -> None:
        """Give back the memory of its pictures: once there are cards, it seldom shows again."""
        self._fanning.cancel()
        self._felt.release()

    def _draw(self) -> None:
        felt = self._felt
        self._panel.update_idletasks()
        panel = (self._panel.winfo_reqwidth() + px(64), self._panel.winfo_reqheight() + px(40))
        width = round(min(grown(260), (felt.height - panel[1] - px(72)) / 1.6))
        fan_height = round(face_height(width) * 1.12)
        x, top = felt.width // 2, (felt.height - fan_height - panel[1] - px(8)) // 2
        self._fanning.start(self._fan_out(x, top, width))
        middle = (x, top + fan_height + px(8) + panel[1] // 2)
        felt.image(middle, rounded_box(*panel, px(12), theme.PANEL, theme.LINE, px(1)))
        felt.create_window(middle, window=self._panel)

    def _fan_out(self, x: int, top: int, width: int) -> Iterator[None]:
        """In steps, as three faces at once would hold the window up."""
        cards = starter_cards()
        for index, tilt in _FANNED:
            for step in preparations(cards[index], width):
                step()
                yield
            face = render_face(cards[index], width)
            yield
            at = (x - tilt * width / 18, top + face_height(width) / 2 + abs(tilt) * width / 150)
            self._felt.image(at, _turned(face, tilt))
            yield


def _turned(face: Image.Image, degrees: int) -> Image.Image:
    """With a clear border, without which turning leaves a stepped edge."""
    return ImageOps.expand(face, 2).rotate(degrees, Image.Resampling.BICUBIC, expand=True)


class EmptyList(ttk.Frame):
    """Covers its parent while a list has no cards, and says how it gets some."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent)
        self._keys = commands["lists.add_again"].accelerator
        middle = ttk.Frame(self)
        middle.place(relx=0.5, rely=0.45, anchor="center")
        self._title = ttk.Label(middle, style="Heading.TLabel")
        self._title.pack()
        self._advice = ttk.Label(middle, style="Muted.TLabel", justify="center")
        self._advice.pack(pady=(px(4), px(16)))
        CommandButton(
            middle, commands["edit.clear_filter"]._replace(button="Show all cards")
        ).pack()

    def show(self, within: BuiltInList | str | None) -> None:
        """Speak of this list, or with None go away."""
        if within is None:
            self.place_forget()
            return
        title, advice = (
            _EMPTY_PARTS[within]
            if isinstance(within, BuiltInList)
            else (
                f"{shortened(within)} is empty",
                f"Drag cards onto its name in the lists, or select some and press {self._keys}.",
            )
        )
        self._title.configure(text=title)
        self._advice.configure(text=advice, wraplength=grown(380))
        self.place(relwidth=1, relheight=1)
        self.lift()
