"""The cards as a table. Unlike a Treeview, it holds no rows of its own."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from PIL import ImageTk

from app.art.trading import type_emblem
from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.collection.views.header import CELL_PADDING, Header, Span
from app.collection.views.rows import RowEvents, RowsView
from app.widgets import theme
from app.widgets.ruler import Ruler
from app.widgets.scrolling import PixelScrollbar, bind_wheel
from app.widgets.theme import font, px
from model.collection.columns import MOVES, NAME, SHINY, TYPE, WAITING, AnyColumn
from model.trading import TYPES

_STRIPE = "#121830"
_INKS: dict[AnyColumn, str] = {SHINY: theme.GOLD, MOVES: theme.MUTED}
_EMBLEM = 18


class CardTable(RowsView):
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        actions: CardActions,
        events: RowEvents,
        on_sort: Callable[[AnyColumn], None],
        on_heading_menu: Callable[[AnyColumn | None, int, int], None],
    ) -> None:
        super().__init__(parent, events)
        self.header = Header(self, on_sort, on_heading_menu, self.redraw)
        self.header.grid(row=0, column=0, columnspan=2, sticky="ew")
        self.sideways = PixelScrollbar(self, self.redraw, px(160), orient="horizontal")
        self.sideways.grid(row=2, column=0, sticky="ew")
        self._plain, self._bold = Ruler(self, font()), Ruler(self, font(bold=True))
        self._emblems = {
            kind: ImageTk.PhotoImage(type_emblem(kind, px(_EMBLEM)), master=self) for kind in TYPES
        }
        for canvas in (self.canvas, self.header):
            canvas.configure(confine=False, xscrollincrement=1)
        bind_wheel(self.canvas, self.sideways.scroll_by, "Shift")
        self.canvas.bind("<Left>", lambda _: self.sideways.scroll_by(-px(96)))
        self.canvas.bind("<Right>", lambda _: self.sideways.scroll_by(px(96)))

    def lay_out(self, width: int) -> None:
        self.line_height = px(28)
        self.header.lay_out(self.browser.collection, width)
        self.sideways.fit(width, self.header.spans[-1].right)
        for canvas in (self.canvas, self.header):
            canvas.xview_scroll(round(self.sideways.offset - canvas.canvasx(0)), "units")

    def draw(self, rows: range) -> None:
        left = round(self.sideways.offset)
        right = left + self.canvas.winfo_width()
        spans = self.header.spans_between(left, right)
        self.header.draw(spans, self.browser.sort)
        selection = self.browser.selection
        for row in rows:
            top = self.line_top(row)
            is_selected = self.browser.view.rows[row] in selection
            if is_selected or row % 2:
                fill = theme.HOVER if is_selected else _STRIPE
                box = (left, top, right, top + self.line_height)
                self.canvas.create_rectangle(box, fill=fill, width=0)
            for span in spans:
                self._draw_cell(row, span, top + self.line_height // 2)
        if self.has_focus and selection.cursor in rows:
            top = self.line_top(selection.cursor)
            box = (left, top, right - px(1), top + self.line_height - px(1))
            self.canvas.create_rectangle(box, outline=theme.GOLD, width=px(1))

    def _draw_cell(self, row: int, span: Span, y: int) -> None:
        card, column = self.browser.card_at(row), span.column
        if not (text := column.text(card)):
            return
        x, room = span.left + px(CELL_PADDING), span.room
        ruler = self._bold if column == NAME else self._plain
        write = partial(self.canvas.create_text, font=ruler.font)
        if column == TYPE:
            self.canvas.create_image(x, y, image=self._emblems[card.type], anchor="w")
            x, room = x + px(_EMBLEM + 6), room - px(_EMBLEM + 6)
        elif (
            column == NAME and (copies := self.browser.view.copies(self.browser.view.rows[row])) > 1
        ):
            badge = f"×{copies:,}"
            write(x + room, y, text=badge, anchor="e", fill=theme.GOLD)
            room -= ruler.width(badge) + px(4)
        write(
            (x + room if span.is_numeric else x, y),
            text=ruler.fit(text, max(room, 1)),
            anchor="e" if span.is_numeric else "w",
            fill=theme.MUTED if text == WAITING else _INKS.get(column, theme.IVORY),
        )
