"""What the gallery and the table share: scrolling, and selecting with mouse and keyboard."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from app.widgets import theme
from app.widgets.controls.virtual_list import MOVING_KEYS, VirtualList
from app.widgets.input.keys import MOD_KEY, SHIFT_HELD
from app.widgets.theme import font, px
from model.collection import Collection
from model.collection.query.browser import Browser
from model.collection.query.holdings import Holding, Holdings

_MOST_ROWS_IN_SIGHT = 500
_SLIP = 6  # The pointer may move this far during a click.


class RowEvents(NamedTuple):
    """What a view tells the screen."""

    selected: Callable[[], None]
    opened: Callable[[], None]
    menu: Callable[[int, int], None]
    dragged: Callable[[int, int], None] = lambda x_root, y_root: None
    """The selected rows are being dragged, and the pointer is here on the screen."""
    dropped: Callable[[int, int], None] = lambda x_root, y_root: None


@dataclass
class _Press:
    """The button is down. Moving selects the rows passed, unless it `carries` the selection."""

    row: int
    x: int
    y: int
    is_plain: bool
    is_on_several: bool
    has_moved: bool = False
    carries: bool = False


def badge_colour(holding: Holding) -> str:
    return theme.BAD if holding.short else theme.BLUE if holding.is_wanted else theme.GOLD


class RowsView(VirtualList):
    """The browser's rows, `per_line` to a line, with their selection by mouse and keyboard."""

    per_line = 1

    def __init__(self, parent: tk.Misc, events: RowEvents) -> None:
        super().__init__(parent, background=theme.NIGHT)
        self.browser = Browser(Collection())
        self.events = events
        self._must_reveal = self._reveals_run = False
        self._press: _Press | None = None
        self._holdings = Holdings(self.browser)
        self._bind_mouse()
        self._bind_keys()
        self.canvas.bind("<Map>", lambda _: self.reveal(with_run=True))

    def lay_out(self, width: int) -> None:
        """Work out `per_line`, `line_height` and `padding` for a canvas this wide."""
        raise NotImplementedError

    def draw(self, rows: range) -> None:
        """Draw these rows, each at `line_top`."""
        raise NotImplementedError

    def place_in_line(self, x: int) -> int | None:
        """Which of a line's rows lies under this x, if any."""
        return 0

    def middle_of(self, row: int) -> tuple[int, int]:
        """A point on the row, in the canvas's window."""
        return px(96), self.line_top(row) + self.line_height // 2

    def takes_press(self, event: tk.Event[tk.Canvas]) -> bool:
        """Hears of each press of a mouse button first. True keeps it from selecting anything."""
        return False

    def on_click(self) -> None:
        """The cursor's row was clicked, with no key held and without a drag."""

    def on_double_click(self) -> None:
        self.events.opened()

    @property
    def holdings(self) -> Holdings:
        if self._holdings.view is not self.browser.view:
            self._holdings = Holdings(self.browser)
        return self._holdings

    def holding(self, version_id: int) -> Holding:
        return self.holdings.of(version_id)

    def browse(self, browser: Browser) -> None:
        """Show another collection from now on, and let go of the last."""
        self.browser, self.scrollbar.offset = browser, 0
        self._press, self._holdings = None, Holdings(browser)

    def reveal(self, with_run: bool = False) -> None:
        """Redraw with the cursor's row in sight, and `with_run` the selected rows after it."""
        self._must_reveal, self._reveals_run = True, with_run
        self.redraw()

    def stay_at(self, offset: float) -> None:
        """Redraw at this offset, even if the cursor's row is then out of sight."""
        self.scrollbar.offset, self._must_reveal = offset, False
        self.redraw()

    def line_top(self, row: int) -> int:
        return self.top_of(row // self.per_line)

    def count_lines(self) -> int:
        return -(-len(self.browser.view.rows) // self.per_line)

    def before_drawing(self) -> None:
        bar, per_line, line_height = self.scrollbar, self.per_line, self.line_height
        self.lay_out(self.canvas.winfo_width())
        if (per_line, line_height) != (self.per_line, self.line_height):
            first_row = bar.offset // line_height * per_line  # It stays in sight.
            bar.offset = first_row // self.per_line * self.line_height
        if self._must_reveal:
            selection = self.browser.selection
            last = selection.end_of_run(_MOST_ROWS_IN_SIGHT if self._reveals_run else 0)
            self.scroll_to_lines(selection.cursor // self.per_line, last // self.per_line)
            self._must_reveal = False

    def draw_lines(self, lines: range) -> None:
        count = len(self.browser.view.rows)
        self.draw(range(lines.start * self.per_line, min(count, lines.stop * self.per_line)))
        if not count:
            self._say_nothing_matches(self.canvas.winfo_width() / 2, self.canvas.winfo_height() / 2)

    def _say_nothing_matches(self, x: float, y: float) -> None:
        write = partial(self.canvas.create_text, fill=theme.IVORY)
        write(x, y - px(16), text="No card matches", font=font(theme.HEADING, bold=True))
        write(x, y + px(12), text="Loosen a filter, or press Esc to clear them all.", font=font())

    def row_at(self, x: int, y: int) -> int | None:
        if (place := self.place_in_line(x)) is None:
            return None
        row = self.line_at(y) * self.per_line + place
        return row if 0 <= row < len(self.browser.view.rows) else None

    def _bind_mouse(self) -> None:
        for modifier, how in (("", "select"), ("Shift-", "extend"), (f"{MOD_KEY}-", "toggle")):
            self.canvas.bind(f"<{modifier}Button-1>", partial(self._on_press, how))
            if modifier:  # Two quick clicks with a modifier are two clicks, not a double one.
                self.canvas.bind(f"<{modifier}Double-Button-1>", partial(self._on_press, how))
        self.canvas.bind("<Double-Button-1>", self._on_double_click)
        self.canvas.bind("<B1-Motion>", self._on_drag)
        self.canvas.bind("<ButtonRelease-1>", self._on_release)
        self.canvas.bind("<<ContextMenu>>", self._on_right_click)

    def _on_press(self, how: str, event: tk.Event[tk.Canvas]) -> None:
        self._press = None
        if self.takes_press(event):
            return
        self.canvas.focus_set()
        if (row := self.row_at(event.x, event.y)) is None:
            return
        selection, is_plain = self.browser.selection, how == "select"
        is_on_several = is_plain and len(selection) > 1 and self.browser.view.rows[row] in selection
        if how != "toggle":
            self._press = _Press(row, event.x, event.y, is_plain, is_on_several)
        if not is_on_several:  # Those may be about to be dragged, so they wait for the release.
            self._change_selection(how, row)

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        if (press := self._press) is None:
            return
        leftwards, up_or_down = press.x - event.x, abs(press.y - event.y)
        if not press.has_moved:
            if max(abs(leftwards), up_or_down) < px(_SLIP):
                return
            press.has_moved = True
            press.carries = press.is_on_several or leftwards > up_or_down  # The lists lie left.
        if not press.carries and press.is_plain and event.x < 0:
            press.carries = True
            self._change_selection("select", press.row)
        if press.carries:
            self.canvas.configure(cursor="hand2")
            self.events.dragged(event.x_root, event.y_root)
            return
        row = self.row_at(event.x, event.y)
        if row is not None and row != self.browser.selection.cursor:
            self._change_selection("extend", row)
            if not 0 <= event.y < self.canvas.winfo_height():
                self.reveal()

    def _on_release(self, event: tk.Event[tk.Canvas]) -> None:
        press, self._press = self._press, None
        if press is None:
            return
        if press.carries:
            self.canvas.configure(cursor="")
            self.events.dropped(event.x_root, event.y_root)
        elif press.is_on_several:
            self._change_selection("select", press.row)
        elif press.is_plain and not press.has_moved:
            self.on_click()

    def _on_double_click(self, event: tk.Event[tk.Canvas]) -> None:
        self._on_press("select", event)
        press, self._press = self._press, None
        if press is not None:
            self.on_double_click()

    def _on_right_click(self, event: tk.Event[tk.Canvas]) -> None:
        if self.takes_press(event):
            return
        self.canvas.focus_set()
        row = self.row_at(event.x, event.y)
        if row is not None and self.browser.view.rows[row] not in self.browser.selection:
            self._change_selection("select", row)
        self.events.menu(event.x_root, event.y_root)

    def _bind_keys(self) -> None:
        for key in ("Left", "Right", *MOVING_KEYS):
            for modifier, how in (("", "select"), ("Shift-", "extend"), (f"{MOD_KEY}-", "move")):
                self.canvas.bind(f"<{modifier}{key}>", partial(self._on_move, how))
        self.canvas.bind("<space>", self._on_space)
        self.canvas.bind("<Key>", self._on_key)

    def _on_move(self, how: str, event: tk.Event[tk.Canvas]) -> None:
        count, cursor = len(self.browser.view.rows), self.browser.selection.cursor
        sideways = {"Left": -1, "Right": 1}.get(event.keysym)
        row = cursor + (sideways or self.lines_moved_by(event.keysym) * self.per_line)
        if event.keysym in ("Up", "Down"):
            if not 0 <= row // self.per_line <= (count - 1) // self.per_line:
                row = cursor  # Stay in this column, rather than slide along the outermost line.
        elif event.keysym in ("Home", "End") and how == "move":
            how = "select"  # As in a spreadsheet.
        self._change_selection(how, row)
        self.reveal()

    def _on_space(self, _: tk.Event[tk.Canvas]) -> None:
        self._change_selection("toggle", self.browser.selection.cursor)

    def _on_key(self, event: tk.Event[tk.Canvas]) -> str | None:
        if event.keysym in ("Menu", "App") or (
            event.keysym == "F10" and int(event.state) & SHIFT_HELD
        ):
            x, y = self.middle_of(self.browser.selection.cursor)
            y = max(0, min(y, self.canvas.winfo_height()))
            self.events.menu(self.canvas.winfo_rootx() + x, self.canvas.winfo_rooty() + y)
            return "break"
        return None

    def _change_selection(self, how: str, row: int) -> None:
        getattr(self.browser.selection, how)(row)
        self.events.selected()
