"""The list of differences, with a tick for each card and each field."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from PIL import ImageTk

from app.widgets import theme
from app.widgets.growth import grown, grown_font
from app.widgets.ruler import Ruler
from app.widgets.scrolling import PixelScrollbar, bind_wheel
from app.widgets.theme import px
from app.widgets.ticks import tick_mark
from app.widgets.timer import Timer
from model.collection.differences.checklist import (
    Candidate,
    Checklist,
    Difference,
    FieldChange,
    Kind,
    Line,
)

LINE_HEIGHT = 32

_KINDS: dict[Kind, tuple[str, str]] = {
    "unclear": ("Which?", theme.GOLD),
    "added": ("Add", theme.GOOD),
    "changed": ("Change", theme.BLUE),
    "removed": ("Remove", theme.BAD),
}
_TICK, _KIND, _NAME, _PART = 16, 44, 108, 136  # Where each starts in a line, on the layout grid.


class DifferenceList(ttk.Frame):
    """Only the lines in sight are drawn, so any number is quick.

    `sides` head our values and theirs.
    """

    def __init__(
        self, parent: tk.Misc, sides: tuple[str, str], on_tick: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.checklist = Checklist((), {})
        self.cursor = 0
        self._sides, self._on_tick, self._if_empty = sides, on_tick, ""
        self._has_focus = False
        self._body, self._bold = Ruler(self, grown_font()), Ruler(self, grown_font(bold=True))
        self._small = Ruler(self, grown_font(theme.SMALL))
        self._marks = {
            (is_round, state): ImageTk.PhotoImage(tick_mark(state, is_round), master=self)
            for is_round in (False, True)
            for state in ("off", "some", "on")
        }
        self._painter = Timer(self, self._paint)
        self._head = tk.Canvas(self, width=1, height=grown(28), background=theme.NIGHT)
        self.canvas = tk.Canvas(self, width=1, height=1, takefocus=True, background=theme.NIGHT)
        self._scrollbar = PixelScrollbar(self, self._painter.when_idle, grown(LINE_HEIGHT))
        self._head.grid(row=0, column=0, sticky="ew")
        self.canvas.grid(row=1, column=0, sticky="nsew")
        self._scrollbar.grid(row=1, column=1, sticky="ns")
        self.grid_propagate(False)
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        bind_wheel(self.canvas, self._scrollbar.scroll_by)
        self.canvas.bind("<Configure>", lambda _: self._painter.when_idle())
        self.canvas.bind("<FocusIn>", lambda _: self._set_focus(True))
        self.canvas.bind("<FocusOut>", lambda _: self._set_focus(False))
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<space>", lambda _: self._toggle())
        for key in ("Up", "Down", "Prior", "Next", "Home", "End"):
            self.canvas.bind(f"<{key}>", self._on_move)

    def show(self, checklist: Checklist, if_empty: str) -> None:
        self.checklist, self._if_empty = checklist, if_empty
        self.cursor, self._scrollbar.offset = 0, 0
        self._ticks_changed()

    def tick_all(self, is_ticked: bool) -> None:
        self.checklist.tick_all(is_ticked)
        self._ticks_changed()

    def middle_of(self, line: int) -> int:
        """The line's y in the canvas."""
        return line * grown(LINE_HEIGHT) + grown(LINE_HEIGHT) // 2 - round(self._scrollbar.offset)

    def _line_at(self, y: int) -> int:
        return (round(self._scrollbar.offset) + y) // grown(LINE_HEIGHT)

    def _toggle(self) -> None:
        if self.checklist.lines:
            self.checklist.toggle(self.checklist.lines[self.cursor])
            self._ticks_changed()

    def _ticks_changed(self) -> None:
        self._painter.when_idle()
        self._on_tick()

    def _set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._painter.when_idle()

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.canvas.focus_set()
        if 0 <= (line := self._line_at(event.y)) < len(self.checklist.lines):
            self.cursor = line
            self._toggle()

    def _on_move(self, event: tk.Event[tk.Canvas]) -> None:
        count, height = len(self.checklist.lines), grown(LINE_HEIGHT)
        page = max(1, self.canvas.winfo_height() // height - 1)
        steps = {"Up": -1, "Down": 1, "Prior": -page, "Next": page, "Home": -count, "End": count}
        self.cursor = max(0, min(self.cursor + steps[event.keysym], count - 1))
        top = self.cursor * height
        self._scrollbar.scroll_to(self._scrollbar.offset_showing(top, top + height))

    def _paint(self) -> None:
        canvas, lines = self.canvas, self.checklist.lines
        width, height = canvas.winfo_width(), canvas.winfo_height()
        self._scrollbar.fit(height, len(lines) * grown(LINE_HEIGHT))
        canvas.delete("all")
        self._draw_head()
        for index in range(self._line_at(0), min(len(lines), self._line_at(height) + 1)):
            self._draw_line(lines[index], self.middle_of(index), index)
        if not lines:
            style = {"fill": theme.MUTED, "font": grown_font(), "justify": "center"}
            middle = width / 2, height / 2
            canvas.create_text(middle, text=self._if_empty, width=width - grown(64), **style)  # type: ignore[call-overload]

    def _value_columns(self) -> tuple[int, int, int]:
        """Where our value and theirs start, and how wide each may be."""
        room = self.canvas.winfo_width() - grown(_PART + 16)
        ours = grown(_PART) + round(room * 0.28)
        return ours, ours + round(room * 0.36), round(room * 0.36) - grown(32)

    def _draw_head(self) -> None:
        self._head.delete("all")
        rule = 0, grown(27), self._head.winfo_width(), grown(28)
        self._head.create_rectangle(rule, fill=theme.LINE, width=0)
        titles = {grown(_KIND): "If ticked", grown(_NAME): "Card"}
        ours, theirs, room = self._value_columns()
        if self.checklist.totals["changed"]:
            titles |= {ours: self._sides[0], theirs: self._sides[1]}
        for x, title in titles.items():
            text, style = self._small.fit(title, max(room, grown(64))), self._small.font
            self._head.create_text(
                x, grown(14), text=text, font=style, fill=theme.MUTED, anchor="w"
            )

    def _draw_line(self, line: Line, y: int, index: int) -> None:
        difference, part = line
        width, half = self.canvas.winfo_width(), grown(LINE_HEIGHT) // 2
        if index == self.cursor and self._has_focus:
            self.canvas.create_rectangle(0, y - half, width, y + half, fill=theme.RAISED, width=0)
        if part is None and index:
            self.canvas.create_line(0, y - half, width, y - half, fill=theme.RAISED, width=px(1))
        state = "on" if line.is_ticked else "off"
        if part is None and state == "on" and not all(c.is_ticked for c in difference.changes):
            state = "some"
        mark = self._marks[isinstance(part, Candidate), state]
        self.canvas.create_image(grown(_TICK if part is None else _NAME), y, image=mark, anchor="w")
        if part is None:
            self._draw_difference(difference, y)
        elif isinstance(part, FieldChange):
            self._draw_change(part, y)
        else:
            colour, room = theme.IVORY if line.is_ticked else theme.MUTED, width - grown(_PART + 16)
            text = "None of these: it is another card"
            if part.card:
                text = self.checklist.describe(part.card)
                if isinstance(difference.subject, str) or part.card.name != difference.subject.name:
                    text = f"{part.card.name} · {text}"
            self._write(grown(_PART), y, text, room, self._body, colour)

    def _draw_difference(self, difference: Difference, y: int) -> None:
        subject, right = difference.subject, self.canvas.winfo_width() - grown(16)
        label, colour = _KINDS[difference.kind]
        self._write(grown(_KIND), y, label, grown(_NAME - _KIND), self._small, colour)
        if note := difference.note:
            right -= self._small.width(note)
            self._write(right, y, note, self._small.width(note), self._small, theme.GOLD)
        name, x = f"Column {subject}" if isinstance(subject, str) else subject.name, grown(_NAME)
        if (copies := difference.copies_added) > 1:
            name += f" ×{copies:,}"
        x += self._write(x, y, name, (right - x) * 0.7, self._bold, theme.IVORY) + grown(12)
        if not isinstance(subject, str):
            details = self.checklist.describe(subject, briefly=difference.kind == "changed")
            self._write(x, y, details, right - x - grown(12), self._small, theme.MUTED)

    def _draw_change(self, change: FieldChange, y: int) -> None:
        """The value that will stand is the bright one."""
        ours, theirs, room = self._value_columns()
        field, x = change.field, grown(_PART)
        self._write(x, y, field.title, ours - x - grown(8), self._body, theme.MUTED)
        self._write(theirs - grown(24), y, "→", grown(24), self._body, theme.DISABLED)
        for x, value, stands in (
            (ours, change.ours, not change.is_ticked),
            (theirs, change.theirs, change.is_ticked),
        ):
            text = field.text(value, self.checklist.formats) or "(empty)"
            style = (self._bold, theme.IVORY) if stands else (self._body, theme.MUTED)
            self._write(x, y, text, room, *style)

    def _write(self, x: int, y: int, text: str, room: float, ruler: Ruler, colour: str) -> int:
        """Returns the width that it took."""
        text = ruler.fit(text, room) if room > grown(16) else ""
        self.canvas.create_text(x, y, text=text, font=ruler.font, fill=colour, anchor="w")
        return ruler.width(text)
