"""The list of differences, with a tick for each card and each field."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from PIL import ImageTk

from app.widgets import theme
from app.widgets.controls.virtual_list import MOVING_KEYS, VirtualList
from app.widgets.theme import px
from app.widgets.theme.growth import grown, grown_font
from app.widgets.theme.ruler import Ruler
from app.widgets.theme.ticks import tick_mark
from model.collection.merge.checklist import (
    Candidate,
    Checklist,
    Difference,
    FieldChange,
    Kind,
    Line,
)

LINE_HEIGHT, _STEPPER = 32, 136

_KINDS: dict[Kind, tuple[str, str]] = {
    "unclear": ("Which?", theme.GOLD),
    "added": ("Add", theme.GOOD),
    "changed": ("Change", theme.BLUE),
    "removed": ("Remove", theme.BAD),
}
_TICK, _KIND, _NAME, _PART = 16, 44, 108, 136  # Where each starts in a line, on the layout grid.


class DifferenceList(VirtualList):
    """`sides` head our values and theirs."""

    def __init__(
        self, parent: tk.Misc, sides: tuple[str, str], on_tick: Callable[[], object]
    ) -> None:
        super().__init__(parent, background=theme.NIGHT)
        self.line_height = grown(LINE_HEIGHT)
        self.checklist = Checklist((), {})
        self.cursor = 0
        self._sides, self._on_tick, self._if_empty = sides, on_tick, ""
        self._body, self._bold = Ruler(self, grown_font()), Ruler(self, grown_font(bold=True))
        self._small = Ruler(self, grown_font(theme.SMALL))
        self._marks = {
            (is_round, state): ImageTk.PhotoImage(tick_mark(state, is_round), master=self)
            for is_round in (False, True)
            for state in ("off", "some", "on")
        }
        self._head = tk.Canvas(self, width=1, height=grown(28), background=theme.NIGHT)
        self._head.grid(row=0, column=0, sticky="ew")
        self.canvas.bind("<Button-1>", self._on_click)
        self.canvas.bind("<space>", lambda _: self._toggle())
        for key, step in (("plus", 1), ("equal", 1), ("Right", 1), ("minus", -1), ("Left", -1)):
            self.canvas.bind(f"<{key}>", partial(self._take_copies, step))
        for key in MOVING_KEYS:
            self.canvas.bind(f"<{key}>", self._on_move)

    def show(self, checklist: Checklist, if_empty: str) -> None:
        self.checklist, self._if_empty = checklist, if_empty
        self.cursor, self.scrollbar.offset = 0, 0
        self._ticks_changed()

    def tick_all(self, is_ticked: bool) -> None:
        self.checklist.tick_all(is_ticked)
        self._ticks_changed()

    def _toggle(self) -> None:
        if self.checklist.lines:
            self.checklist.toggle(self.checklist.lines[self.cursor])
            self._ticks_changed()

    def _take_copies(self, step: int, _: object = None) -> None:
        if self.checklist.lines:
            self.checklist.take_copies(self.checklist.lines[self.cursor].difference, step)
            self._ticks_changed()

    def _ticks_changed(self) -> None:
        self.redraw()
        self._on_tick()

    def _on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self.canvas.focus_set()
        if 0 <= (line := self.line_at(event.y)) < len(self.checklist.lines):
            self.cursor = line
            within = event.x - self.canvas.winfo_width() + grown(_STEPPER)
            if within >= 0 and self.checklist.lines[line].difference.most_copies > 1:
                self._take_copies(1 if 2 * within > grown(_STEPPER) else -1)
            else:
                self._toggle()

    def _on_move(self, event: tk.Event[tk.Canvas]) -> None:
        moved = self.cursor + self.lines_moved_by(event.keysym)
        self.cursor = max(0, min(moved, self.count_lines() - 1))
        self.scroll_to_lines(self.cursor)
        self.redraw()

    def count_lines(self) -> int:
        return len(self.checklist.lines)

    def draw_lines(self, lines: range) -> None:
        canvas = self.canvas
        width, height = canvas.winfo_width(), canvas.winfo_height()
        self._draw_head()
        for index in lines:
            self._draw_line(self.checklist.lines[index], self.centre_of(index), index)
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
        if index == self.cursor and self.has_focus:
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
            text = part.answer or "None of these: it is another card"
            if part.card:
                text = self.checklist.describe(part.card)
                if isinstance(difference.subject, str) or part.card.name != difference.subject.name:
                    text = f"{part.card.name} · {text}"
            self._write(grown(_PART), y, text, room, self._body, colour)

    def _draw_difference(self, difference: Difference, y: int) -> None:
        subject, right = difference.subject, self.canvas.winfo_width() - grown(16)
        label, colour = _KINDS[difference.kind]
        self._write(grown(_KIND), y, label, grown(_NAME - _KIND), self._small, colour)
        if difference.most_copies > 1:
            right -= self._draw_stepper(difference, y)
        if note := difference.note:
            right -= self._small.width(note)
            self._write(right, y, note, self._small.width(note), self._small, theme.GOLD)
        name, x = f"Column {subject}" if isinstance(subject, str) else subject.name, grown(_NAME)
        if (copies := difference.copies_added) > 1 and not difference.most_copies:
            name += f" ×{copies:,}"
        x += self._write(x, y, name, (right - x) * 0.7, self._bold, theme.IVORY) + grown(12)
        if not isinstance(subject, str):
            details = self.checklist.describe(subject, briefly=difference.kind == "changed")
            self._write(x, y, details, right - x - grown(12), self._small, theme.MUTED)

    def _draw_stepper(self, difference: Difference, y: int) -> int:
        """How many of its copies are taken, between − and +. Returns the width that it took."""
        width, taken = grown(_STEPPER), difference.copies if difference.is_ticked else 0
        left, most = self.canvas.winfo_width() - width, difference.most_copies
        for x, sign, can in ((grown(16), "−", taken > 0), (width - grown(24), "+", taken < most)):
            box = left + x - grown(11), y - grown(11), left + x + grown(11), y + grown(11)
            self.canvas.create_rectangle(box, fill=theme.HOVER if can else theme.PANEL, width=0)
            ink = theme.IVORY if can else theme.DISABLED
            self.canvas.create_text(left + x, y, text=sign, font=self._bold.font, fill=ink)
        text = f"×{most:,}" if taken == most else f"{taken:,} of {most:,}"
        middle = left + width / 2 - grown(4)
        self.canvas.create_text(middle, y, text=text, font=self._bold.font, fill=theme.IVORY)
        return width - grown(8)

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
