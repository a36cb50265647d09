"""The cards laid out on the felt."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Iterator
from typing import Any, NamedTuple

from PIL import ImageTk

from app.art.felt import felt_edge, felt_image
from app.art.trading.pictures import PicturePath
from app.collection.layout import GalleryGrid
from app.collection.state import CollectionState
from app.collection.views import tiles
from app.collection.views.faces import Faces
from app.collection.views.marks import STEPPER, Marks, Point
from app.collection.views.rows import RowEvents, RowsView
from app.shell.preferences import Preferences
from app.widgets import theme
from app.widgets.canvas.felt import RESIZE_SETTLES_MS
from app.widgets.dialogs.modal import is_blocked
from app.widgets.input.commands import Commands
from app.widgets.input.keys import MOD_KEY
from app.widgets.input.scrolling import bind_wheel
from app.widgets.tasks.idle import IdleTask
from app.widgets.tasks.timer import Timer
from app.widgets.theme import font, px
from app.widgets.theme.ruler import Ruler
from model.cardlist.row import Row
from model.collection.query.browser import Browser
from model.collection.query.captions import Captions
from model.trading import TYPES
from model.words import shortened

CAPTION = "caption"
"""The tag of the words under the cards."""

_CACHED_PIXELS = 1_500_000  # Tk needs seven bytes for each.
_WHEEL_PER_ZOOM_STEP = 50
_QUICK_CLICK_MS = 500
_CAPTION_LINE = 17


class _Step(NamedTuple):
    """A click on a card's plus or minus."""

    card: Row
    at: Point
    time: int

    def is_repeated_by(self, event: tk.Event[tk.Canvas]) -> bool:
        is_near = math.dist(self.at, (event.x, event.y)) < px(8)
        return is_near and 0 <= event.time - self.time < _QUICK_CLICK_MS


class Gallery(RowsView):
    """Scrolls over blanks at once, and draws the missing faces one at a time between events."""

    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        events: RowEvents,
        commands: Commands,
        preferences: Preferences,
        picture_path: PicturePath,
    ) -> None:
        super().__init__(parent, events)
        self.card_width = px(140)
        self.faces = Faces(self, picture_path, _CACHED_PIXELS)
        self._preferences = preferences
        self._zoom_in, self._zoom_out = commands["view.zoom_in"], commands["view.zoom_out"]
        self._wheel_turned = 0.0
        self._grid = GalleryGrid(0, self.card_width)
        self._captions = Captions(self.browser.collection)
        self._ruler = Ruler(self, font(theme.SMALL))
        self._bold_ruler = Ruler(self, font(theme.SMALL, bold=True))
        self.padding = px(8)
        self._felt: ImageTk.PhotoImage | None = None
        self._felt_made_for: tuple[str, int, int] | None = None
        self.marks = Marks(self.canvas)
        self._steps = {1: commands["card.add_copy"], -1: commands["card.delete_one_copy"]}
        self._pointer: Point | None = None
        self._hovered: tuple[int | None, int | None] = None, None
        self._last_step: _Step | None = None
        # The faces on show are held here, as a large window may show more than the cache keeps.
        self._on_show: dict[tuple[int, int], ImageTk.PhotoImage] = {}
        self._blanks: dict[str, ImageTk.PhotoImage] = {}
        self._missing: list[tuple[int, Row, int]] = []
        self._drawing = IdleTask(self)
        self._felt_timer = Timer(self, self._make_felt)
        bind_wheel(self.canvas, self._on_zoom_wheel, MOD_KEY)
        self.canvas.bind("<Unmap>", lambda _: self._drawing.cancel())
        self.canvas.bind("<Motion>", lambda event: self._point_at((event.x, event.y)))
        self.canvas.bind("<Leave>", lambda _: self._point_at(None))
        preferences.subscribe(self.redraw)
        # The first blank of each type is slow, and the first cards would need all six at once.
        IdleTask(self).start(tiles.tile(tiles.blank_face(kind, self.card_width)) for kind in TYPES)

    @property
    def is_complete(self) -> bool:
        """Whether every card in sight shows its face."""
        return not self._missing

    def browse(self, browser: Browser) -> None:
        super().browse(browser)
        self._drawing.cancel()
        self._on_show.clear()
        self.faces.clear()

    def lay_out(self, width: int) -> None:
        # Whether the scrollbar shows must not matter, or it could come and go for ever.
        width = self.winfo_width() - self.scrollbar.winfo_reqwidth()
        self._grid = GalleryGrid(width, self.card_width)
        self._captions = Captions(self.browser.collection)
        self.per_line = self._grid.per_line
        self.line_height = self._grid.line_height + self._caption_height()

    def place_in_line(self, x: int) -> int | None:
        place = (x - self._grid.left) // self._grid.pitch
        return place if 0 <= place < self.per_line else None

    def middle_of(self, row: int) -> tuple[int, int]:
        x = self._grid.left + row % self.per_line * self._grid.pitch + self._grid.pitch // 2
        return x, self.line_top(row) + self._grid.line_height // 2

    def draw(self, rows: range) -> None:
        self._draw_felt()
        shown_before, self._on_show = self._on_show, {}
        self._blanks.clear()
        self._missing.clear()
        for row in rows:
            self._draw_card(row, shown_before)
        self.marks.width = self.card_width
        for row in rows:
            self._draw_marks(row)
            self._draw_caption(row)
        self._draw_steppers()
        version_ids, reach = self.browser.view.rows, self.per_line
        above = version_ids[max(0, rows.start - reach) : rows.start]
        below = version_ids[rows.stop : rows.stop + reach]
        self._drawing.start(self._draw_faces(self.browser.collection.cards_of([*below, *above])))

    def takes_press(self, event: tk.Event[tk.Canvas]) -> bool:
        row, step = self._under((event.x, event.y))
        if row is None or event.num != 1 or is_blocked(self):
            return False
        card, point, last = self.browser.card_at(row), (event.x, event.y), self._last_step
        is_repeat = last is not None and last.is_repeated_by(event)
        # A step may move the cards or take its button away, and the next click was meant for that.
        if step is not None and not (last and is_repeat and last.card != card):
            self._last_step, offset = _Step(card, point, event.time), self.scrollbar.offset
            self.canvas.focus_set()
            self.browser.selection.select(row)
            self.events.selected()
            self._steps[step].run(self)
            self.stay_at(offset)
        return step is not None or is_repeat

    def _felt_wanted(self) -> tuple[str, int, int]:
        return self._preferences.felt, self.canvas.winfo_width(), self.canvas.winfo_height()

    def _draw_felt(self) -> None:
        self.canvas.configure(background=felt_edge(self._preferences.felt))
        if self._felt is not None and self._felt_made_for != self._felt_wanted():
            self._felt_timer.start(RESIZE_SETTLES_MS)
        self.canvas.create_image(0, 0, image=self._felt or "", anchor="nw", tags="felt")

    def _make_felt(self) -> None:
        self._felt_made_for = self._felt_wanted()
        self._felt = ImageTk.PhotoImage(felt_image(*self._felt_made_for), master=self)
        self.canvas.itemconfigure("felt", image=self._felt)

    def _draw_card(self, row: int, shown: dict[tuple[int, int], ImageTk.PhotoImage]) -> None:
        version_id, card, width = (
            self.browser.view.rows[row],
            self.browser.card_at(row),
            self.card_width,
        )
        x, y = self.middle_of(row)
        face = shown.get((version_id, width))
        if face is None and self.faces.is_ready(card, width):
            face = self.faces.face(card, width)
        if face is not None:
            self._on_show[version_id, width] = face
            self.canvas.create_image(x, y, image=face)
            return
        if card.type not in self._blanks:
            self._blanks[card.type] = self.faces.blank(card, width)
        item = self.canvas.create_image(x, y, image=self._blanks[card.type])
        self.canvas.create_text(
            (x, y + width // 8),
            text=shortened(card.name),
            anchor="n",
            justify="center",
            width=width * 0.9,
            font=font(theme.SMALL, bold=True),
            fill=theme.IVORY,
            tags=f"name{item}",
        )
        self._missing.append((version_id, card, item))

    def _draw_faces(self, nearby: list[Row]) -> Iterator[None]:
        """First those in sight, then the `nearby` that a little scrolling would bring in."""
        if self._felt is None:
            self._make_felt()
            yield
        width = self.card_width
        while self._missing:
            version_id, card, item = self._missing[0]
            yield from self.faces.prepare(card, width)
            face = self._on_show[version_id, width] = self.faces.face(card, width)
            self.canvas.itemconfigure(item, image=face)
            self.canvas.delete(f"name{item}")
            del self._missing[0]
            yield
        for card in nearby:
            yield from self.faces.prepare(card, width)
            yield

    def _draw_marks(self, row: int) -> None:
        version_id, selection = self.browser.view.rows[row], self.browser.selection
        at, has_cursor = self.middle_of(row), self.has_focus and row == selection.cursor
        if has_cursor or version_id in selection:
            self.marks.draw_ring(
                at, theme.GOLD if version_id in selection else theme.IVORY, has_cursor
            )
        self.marks.draw_copies(at, self.holding(version_id))

    def _caption_height(self) -> int:
        return self._captions.lines * px(_CAPTION_LINE)

    def _draw_caption(self, row: int) -> None:
        """The set, and under it the condition and the value."""
        caption, (x, y) = self._captions.of(self.browser.card_at(row)), self.middle_of(row)
        width, ruler, bold = self.card_width, self._ruler, self._bold_ruler
        y += tiles.tile_size(width)[1] // 2 + px(_CAPTION_LINE) // 2

        def write(text: str, ruler: Ruler, ink: str, side: int) -> None:
            if text:
                anchor: Any = ("w", "center", "e")[side + 1]
                at = x + side * (width // 2 - px(2)), y
                self.canvas.create_text(
                    at, text=text, font=ruler.font, fill=ink, anchor=anchor, tags=CAPTION
                )

        if self._captions.has_set:
            write(bold.fit(caption.set, width), bold, theme.IVORY, 0)
            y += px(_CAPTION_LINE)
        value = bold.fit(caption.value, width)
        room = width - (bold.width(value) + px(10) if value else 0)
        condition = ruler.fit(caption.condition, room) if room > px(20) else ""
        write(condition, ruler, theme.IVORY, -1 if value else 0)
        write(value, bold, theme.GOLD, 1 if condition else 0)

    def _draw_steppers(self) -> None:
        """On the card under the pointer, and on the selected one if it is the only one."""
        self.canvas.delete(STEPPER)
        selection, rows = self.browser.selection, self.browser.view.rows
        self._hovered = hovered, step = self._under(self._pointer)
        is_alone = len(selection) == 1 and rows[selection.cursor] in selection
        for row in {hovered, selection.cursor if is_alone else None}:
            if row is not None:
                lit = step if row == hovered else None
                self.marks.draw_stepper(self.middle_of(row), self.holding(rows[row]), lit)

    def _under(self, pointer: Point | None) -> tuple[int | None, int | None]:
        """The row at a point, and the step of the button there."""
        if pointer is None or (row := self.row_at(*pointer)) is None:
            return None, None
        holding = self.holding(self.browser.view.rows[row])
        return row, self.marks.step_at(self.middle_of(row), holding, pointer)

    def _point_at(self, pointer: Point | None) -> None:
        self._pointer = pointer
        if self.marks.width and self._under(pointer) != self._hovered:
            self._draw_steppers()

    def _on_zoom_wheel(self, pixels: float) -> None:
        self._wheel_turned += pixels  # A touchpad sends many small turns.
        if abs(self._wheel_turned) >= px(_WHEEL_PER_ZOOM_STEP):
            (self._zoom_out if self._wheel_turned > 0 else self._zoom_in).run(self)
            self._wheel_turned = 0
