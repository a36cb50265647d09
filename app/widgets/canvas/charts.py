"""Small charts for a panel. Their labels and figures are canvas text."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageTk

from app.widgets import theme
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from app.widgets.theme.ruler import GrowingRuler

_OVERSAMPLING = 2


class Bar(NamedTuple):
    label: str
    value: float
    text: str = ""
    """The figure written at the bar's end."""
    colour: str = theme.GOLD
    expected: float | None = None
    """Where to draw a mark to compare the bar with."""


class _Chart(tk.Canvas):
    def __init__(self, parent: tk.Misc, height: int, empty: str, background: str) -> None:
        super().__init__(parent, width=px(120), height=px(height), background=background)
        self.empty = empty
        self._ruler = GrowingRuler(self, theme.SMALL)
        self.bind("<Configure>", lambda _: self._redraw())

    def _redraw(self) -> None:
        self.delete("all")
        width, height = self.winfo_width(), self.winfo_height()
        if min(width, height) > px(24) and not self._plot(width, height):
            self._write(width / 2, height / 2, self.empty, width=width - px(16), justify="center")

    def _plot(self, width: int, height: int) -> bool:
        """Draw the data, or return False if there is none."""
        raise NotImplementedError

    def _write(self, x: float, y: float, text: str, **options: Any) -> None:
        options.setdefault("fill", theme.MUTED)
        self.create_text(x, y, text=text, font=self._ruler.font, **options)


class BarChart(_Chart):
    """Upright or horizontal bars. With `on_pick`, a click or Enter on a bar reports its index."""

    def __init__(
        self,
        parent: tk.Misc,
        height: int = 120,
        horizontal: bool = False,
        on_pick: Callable[[int], object] | None = None,
        empty: str = "",
        background: str = theme.PANEL,
    ) -> None:
        super().__init__(parent, height, empty, background)
        self.bars: Sequence[Bar] = ()
        self._horizontal = horizontal
        self._on_pick = on_pick
        self._lit: int | None = None
        if on_pick is not None:
            self.configure(takefocus=True, cursor="hand2")
            self.bind("<Motion>", lambda event: self._light(self._index_at(event)))
            self.bind("<Button-1>", lambda event: self._pick(self._index_at(event)))
            self.bind("<FocusIn>", lambda _: self._light(self._lit or 0))
            for event in ("<Leave>", "<FocusOut>"):
                self.bind(event, lambda _: self._light(None))
            for key in ("<Left>", "<Up>", "<Right>", "<Down>", "<Return>", "<space>"):
                self.bind(key, self._on_key)

    def show(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self._redraw()

    def _index_at(self, event: tk.Event[tk.Canvas]) -> int:
        share = event.y / self.winfo_height() if self._horizontal else event.x / self.winfo_width()
        return int(share * len(self.bars))

    def _on_key(self, event: tk.Event[tk.Canvas]) -> str:
        if event.keysym in ("Return", "space"):
            self._pick(self._lit or 0)
        elif self.bars:
            step = -1 if event.keysym in ("Left", "Up") else 1
            self._light(((self._lit or 0) + step) % len(self.bars))
        return "break"

    def _light(self, index: int | None) -> None:
        if index != self._lit:
            self._lit = index
            self._redraw()

    def _pick(self, index: int) -> None:
        if self._on_pick is not None and 0 <= index < len(self.bars):
            self._on_pick(index)

    def _plot(self, width: int, height: int) -> bool:
        if not self.bars:
            return False
        lane = (height if self._horizontal else width) / len(self.bars)
        if self._lit is not None:
            across = (self._lit * lane, (self._lit + 1) * lane - 1)
            along = (0, (width if self._horizontal else height) - 1)
            self._box(along, across, theme.RAISED, outline=theme.GOLD)
        labels = max(self._ruler.width(bar.label) for bar in self.bars) + grown(8)
        figures = max(self._ruler.width(bar.text) for bar in self.bars) + grown(8)
        if self._horizontal:
            base = min(labels + grown(4), width * 0.45)
            reach = width - base - figures
        else:
            base = height - grown(20)
            reach = grown(20 if any(bar.text for bar in self.bars) else 4) - base
        per_unit = reach / (max(max(bar.value, bar.expected or 0) for bar in self.bars) or 1)
        half = min(lane * 0.34, grown(12 if self._horizontal else 28))
        for index, bar in enumerate(self.bars):
            middle, tip = (index + 0.5) * lane, base + bar.value * per_unit
            if bar.value:
                self._box((base, tip), (middle - half, middle + half), bar.colour)
            if bar.expected is not None:
                mark = base + bar.expected * per_unit
                across = (middle - half - px(1), middle + half + px(1))
                self._box((mark - px(1), mark + px(1)), across, theme.IVORY)
            if self._horizontal:
                self._write(
                    base - grown(8),
                    middle,
                    self._ruler.fit(bar.label, max(1, base - grown(12))),
                    anchor="e",
                )
                self._write(tip + grown(4), middle, bar.text, anchor="w", fill=theme.IVORY)
                continue
            if index % math.ceil((labels - grown(4)) / lane) == 0:  # As many labels as have room.
                self._write(middle, base + grown(2), bar.label, anchor="n")
            if figures - grown(8) <= lane:
                self._write(middle, tip - px(1), bar.text, anchor="s", fill=theme.IVORY)
        self._box((base, base + 1), (0, lane * len(self.bars)), theme.LINE)
        return True

    def _box(
        self, along: tuple[float, float], across: tuple[float, float], fill: str, outline: str = ""
    ) -> None:
        xs, ys = (along, across) if self._horizontal else (across, along)
        self.create_rectangle(xs[0], ys[0], xs[1], ys[1], fill=fill, outline=outline)


class Line(NamedTuple):
    values: Sequence[float]
    colour: str = theme.GOLD


class LineChart(_Chart):
    """Smooth lines over equal steps, with labelled guides across."""

    def __init__(
        self, parent: tk.Misc, height: int = 96, empty: str = "", background: str = theme.PANEL
    ) -> None:
        super().__init__(parent, height, empty, background)
        self.lines: Sequence[Line] = ()
        self._guides: Sequence[tuple[float, str]] = ()
        self._steps = 0
        self._photo: ImageTk.PhotoImage | None = None

    def show(
        self, lines: Sequence[Line], guides: Sequence[tuple[float, str]] = (), steps: int = 0
    ) -> None:
        """Plot `lines`, with room for at least `steps` steps. The range takes in the guides."""
        self.lines, self._guides, self._steps = lines, guides, steps
        self._redraw()

    def _plot(self, width: int, height: int) -> bool:
        longest = max((len(line.values) for line in self.lines), default=0)
        if longest < 2:
            return False
        from PIL import ImageDraw  # Slow to import, and an empty chart is on the first screen.

        levels = [value for line in self.lines for value in line.values]
        levels += [level for level, _ in self._guides]
        low, span = min(levels), (max(levels) - min(levels)) or 1
        left = grown(7) * max((len(label) for _, label in self._guides), default=0) + px(8)
        step = (width - left - px(4)) / max(self._steps, longest - 1)

        def y_of(value: float) -> float:
            return height - px(8) - (value - low) / span * (height - px(16))

        picture = Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), self["bg"])
        pen = ImageDraw.Draw(picture)
        for level, label in self._guides:
            y = y_of(level) * _OVERSAMPLING
            pen.line([(left * _OVERSAMPLING, y), (picture.width, y)], theme.LINE, _OVERSAMPLING)
            self._write(left - px(4), y_of(level), label, anchor="e")
        for line in self.lines:
            points = [
                ((left + index * step) * _OVERSAMPLING, y_of(value) * _OVERSAMPLING)
                for index, value in enumerate(line.values)
            ]
            pen.line(points, line.colour, px(2) * _OVERSAMPLING)
        self._photo = ImageTk.PhotoImage(picture.reduce(_OVERSAMPLING), master=self)
        self.tag_lower(self.create_image(0, 0, image=self._photo, anchor="nw"))
        return True
