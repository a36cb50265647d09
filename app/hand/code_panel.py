"""The pseudocode of the operation on show, with the current line lit."""

import tkinter as tk
from tkinter import ttk

from app.hand.pseudocode import CODE, Line
from app.hand.scene import Scene
from app.widgets import theme
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, on_growth
from model.hand.workbench import Action

WIDTH = 248
_LINE_HEIGHT, _MARGIN, _INDENT = 21, 8, 14


class CodePanel(ttk.Frame):
    """Between operations it keeps the last one's code, with no line lit."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._action = Action.ADD
        self.lit: Line | None = None
        self._heading = ttk.Label(self, style="Gold.TLabel")
        self.canvas = tk.Canvas(self, background=theme.NIGHT)
        self._heading.pack(anchor="w", padx=px(4))
        self.canvas.pack(fill="x")
        on_growth(self, self._draw)

    def show(self, scene: Scene) -> None:
        if scene.action and scene.action is not self._action:
            self._action, self.lit = scene.action, scene.line
            self._draw()
        else:
            self._light(scene.line)

    def _draw(self) -> None:
        heading, lines = CODE[self._action]
        self._heading.configure(text=heading)
        self.canvas.delete("all")
        self.canvas.configure(width=grown(WIDTH), height=_top(len(lines)) + px(4))
        self.canvas.create_rectangle(0, 0, 0, 0, fill=theme.GOLD, width=0, tags="light")
        font = growing_font(self)
        for row, line in enumerate(lines):
            left = grown(_MARGIN + _INDENT * line.text.startswith(" "))
            at, text = (left, (_top(row) + _top(row + 1)) // 2), line.text.strip()
            self.canvas.create_text(
                at, text=text, font=font, fill=theme.IVORY, anchor="w", tags=f"line{row}"
            )
        self._light(self.lit)

    def _light(self, line: Line | None) -> None:
        self.lit = line
        self.canvas.itemconfigure("lit", fill=theme.IVORY)
        self.canvas.dtag("lit", "lit")
        self.canvas.coords("light", 0, -2, 0, -2)
        if line is not None:
            row = CODE[self._action][1].index(line)
            self.canvas.coords("light", 0, _top(row), grown(WIDTH), _top(row + 1))
            self.canvas.addtag_withtag("lit", f"line{row}")
            self.canvas.itemconfigure("lit", fill=theme.INK)


def _top(row: int) -> int:
    return px(4) + row * grown(_LINE_HEIGHT)
