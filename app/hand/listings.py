"""The tree's traversals as text, or one of them beside a pasted listing."""

import re
import tkinter as tk
from collections.abc import Sequence
from functools import lru_cache
from tkinter import ttk

from app.hand.scene import Scene
from app.widgets import theme
from app.widgets.input.scrolling import ScrolledText
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from model.hand.faces import Face
from model.hand.listings import METHODS, listed_face, listing_of
from model.hand.steps import Shape
from model.hand.workbench import Action

_WRONG = "#7a2f3a"


class Listings(ttk.Frame):
    """The very text that `inOrder()` and `preOrder()` give for the tree on show."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.columns = _Column(self), _Column(self)
        for at, column in enumerate(self.columns):
            column.grid(row=0, column=at, sticky="nsew", padx=(px(4) * at, 0))
            self.columnconfigure(at, uniform="halves", weight=1)
        self.rowconfigure(0, weight=1)

    def show(self, scene: Scene) -> None:
        """List the scene's tree, and pick out the card in focus and those visited so far."""
        left, right = self.columns
        if compared := scene.comparison:
            left.fill(f"{METHODS[compared.order]}()", listing_of(scene.tree, compared.order))
            right.fill("Pasted", compared.given)
            line = compared.difference.line if compared.difference else None
            left.mark(len(scene.visited), line)
            right.mark(len(scene.visited), line, "wrong")
            for column in self.columns:  # Line by line, side by side.
                column.text.yview(f"{max(1, (line or 1) - 2)}.0")
            return
        for column, (order, method) in zip(self.columns, METHODS.items(), strict=True):
            lines, faces = _listing(scene.tree, order)
            column.fill(f"{method}()", lines)
            column.mark(
                len(scene.visited) if order is scene.action else 0,
                faces.index(scene.focus) + 1 if scene.focus else None,
            )


@lru_cache(maxsize=2)
def _listing(tree: Shape | None, order: Action) -> tuple[list[str], list[Face | None]]:
    """Most steps leave the tree as it is."""
    lines = listing_of(tree, order)
    return lines, list(map(listed_face, lines))


class _Column(ttk.Frame):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._lines: Sequence[str] = ()
        self._heading = ttk.Label(self, style="Muted.TLabel")
        self._box = ScrolledText(self, width=1, height=1)
        self._heading.pack(anchor="w", padx=px(4))
        self._box.pack(fill="both", expand=True)
        self.text = text = self._box.text
        text.configure(padx=px(8), pady=px(4), spacing1=px(1), spacing3=px(1), wrap="none")
        text.tag_configure("visited", foreground=theme.GOLD)
        text.tag_configure("focus", background=theme.HOVER)
        text.tag_configure("wrong", background=_WRONG)
        text.tag_raise("sel")
        # Our typeface's spaces are too narrow to keep suit, rank and count apart.
        on_growth(self, lambda: text.tag_configure("space", font=("Courier", -grown(10))))

    def fill(self, heading: str, lines: Sequence[str]) -> None:
        if self._heading["text"] != heading:
            self._heading.configure(text=heading)
        if lines == self._lines:
            return
        self._lines, top = lines, self.text.index("@0,0")
        self._box.show([("\n".join(lines), "")])
        ends = [
            f"{row}.{end}"
            for row, line in enumerate(lines, start=1)
            for space in re.finditer(" ", line)
            for end in space.span()
        ]
        if ends:
            self.text.tag_add("space", *ends)
        self.text.yview(top)

    def mark(self, visited: int, line: int | None, tag: str = "focus") -> None:
        """Write the first `visited` lines in gold, and bring a line into view on a coloured bar."""
        for old in ("visited", "focus", "wrong"):
            self.text.tag_remove(old, "1.0", "end")
        self.text.tag_add("visited", "1.0", f"{visited + 1}.0")
        if line:
            self.text.tag_add(tag, f"{line}.0", f"{line + 1}.0")
            self.text.see(f"{line}.0")
