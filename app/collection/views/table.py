"""The cards as a table. Unlike a Treeview, it holds no rows of its own."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from PIL import ImageTk

from app.art.trading import type_emblem
from app.collection.actions import CardActions
from app.collection.heading_commands import MOVE_KEYS, move_command
from app.collection.state import CollectionState
from app.collection.views.cell_editor import CellEditor
from app.collection.views.cell_entry import Box
from app.collection.views.header import Header
from app.collection.views.misfit_mark import draw_misfit_mark
from app.collection.views.rows import RowEvents, RowsView, badge_colour
from app.collection.views.spans import CELL_PADDING, Span, Spans
from app.widgets import theme
from app.widgets.dialogs.tooltip import SpotTooltip
from app.widgets.input.keys import bind_keys
from app.widgets.input.scrolling import PixelScrollbar, bind_wheel
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth
from app.widgets.theme.ruler import GrowingRuler
from model.cardlist.row import Row
from model.collection.columns.column import MOVES, WAITING, Column, column_of
from model.collection.columns.role_kinds import CARD_TYPE, SHINY
from model.collection.query.browser import Browser
from model.collection.query.holdings import Holding
from model.trading import TYPES

_STRIPE, _WANTED_INK = "#121830", "#8b94b5"
_EMBLEM = 18


class CardTable(RowsView):
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        actions: CardActions,
        events: RowEvents,
        on_heading_menu: Callable[[Column | None, int, int], None],
    ) -> None:
        super().__init__(parent, events)
        self.spans = Spans(self)
        self.sideways = PixelScrollbar(self, self.redraw, grown(160), orient="horizontal")
        self.header = Header(
            self, state, self.spans, on_heading_menu, self.redraw, self.sideways.scroll_by
        )
        self.header.grid(row=0, column=0, columnspan=2, sticky="ew")
        self.sideways.grid(row=2, column=0, sticky="ew")
        self.editor = CellEditor(self.canvas, state, actions, self.spans, self._show_cell)
        self._state, self._on_heading_menu = state, on_heading_menu
        self._tooltip = SpotTooltip(self.canvas, self._misfit_at)
        self._plain, self._bold = GrowingRuler(self), GrowingRuler(self, bold=True)
        self._small = GrowingRuler(self, theme.SMALL, bold=True)
        self._emblems: dict[str, ImageTk.PhotoImage] = {}
        on_growth(self, self._grow)
        self._must_reveal_column = self._is_second_click = False
        # Until the user has picked a cell, a click on the first one only selects it.
        self._has_picked = False
        bind_wheel(self.canvas, self.sideways.scroll_by, "Shift")
        self.canvas.bind("<Left>", lambda _: self._step_across(-1))
        self.canvas.bind("<Right>", lambda _: self._step_across(1))
        self.canvas.bind("<F2>", lambda _: self.editor.open())
        bind_keys(self.canvas, "Alt+Down", self._open_heading_menu)
        for step, keys in MOVE_KEYS.items():
            bind_keys(self.canvas, keys, partial(self._move_column, step))
        self.canvas.bind("<Configure>", self._on_resize, add=True)
        self.canvas.bind("<Unmap>", lambda _: self._leave())

    def browse(self, browser: Browser) -> None:
        super().browse(browser)
        self.editor.close()
        self.editor.column = column_of(browser.collection, browser.collection.roles.name)
        self.sideways.offset, self._has_picked = 0, False

    def lay_out(self, width: int) -> None:
        self.line_height, spans = grown(28), self.spans
        counts_differ = self.browser.stacked or self.browser.filter.within is not None
        spans.lay_out(self.browser.collection, self.header.arrangement, width, counts_differ)
        if self._must_reveal_column and (place := spans.place_of(self.editor.column)):
            start = spans.all[place].left - spans.all[0].right
            self.sideways.offset = min(
                start, max(self.sideways.offset, spans.all[place].right - width)
            )
        self._must_reveal_column = False
        self.sideways.fit(width, spans.all[-1].right)
        spans.offset = round(self.sideways.offset)

    def draw(self, rows: range) -> None:
        self.header.draw(self.browser.sort)
        self._tooltip.forget()
        *others, name = self.spans.in_sight()
        selection, canvas, width = self.browser.selection, self.canvas, self.canvas.winfo_width()
        for row in rows:
            version_id, card, top = (
                self.browser.view.rows[row],
                self.browser.card_at(row),
                self.line_top(row),
            )
            bottom, middle = top + self.line_height, top + self.line_height // 2
            fill = theme.HOVER if version_id in selection else _STRIPE if row % 2 else theme.NIGHT
            holding = self.holding(version_id)
            ink = (
                None
                if not holding.is_wanted
                else theme.MUTED
                if version_id in selection
                else _WANTED_INK
            )
            if fill != theme.NIGHT:
                canvas.create_rectangle(0, top, width, bottom, fill=fill, width=0)
            is_in_column = self.spans.has_quantity and self.holdings.repeats_quantity(version_id)
            for span in others:
                if is_in_column and holding.is_wanted and span.column.role == "quantity":
                    self._draw_badge(holding, span, middle)
                else:
                    self._draw_cell(card, span, middle, ink)
            if self.spans.offset:
                canvas.create_rectangle(0, top, name.right, bottom, fill=fill, width=0)
            rest = name if is_in_column else self._draw_badge(holding, name, middle)
            self._draw_cell(card, rest, middle, ink)
        if self.spans.offset:
            canvas.create_line(name.right, 0, name.right, canvas.winfo_height(), fill=theme.LINE)
        self.editor.show(box := self._current_box())
        if self.has_focus and selection.cursor in rows and box.width > 0:
            corners = (box.x, box.y, box.x + box.width - px(1), box.y + box.height - px(1))
            canvas.create_rectangle(corners, outline=theme.GOLD, width=px(1))

    def takes_press(self, event: tk.Event[tk.Canvas]) -> bool:
        row, span, editor = self.row_at(event.x, event.y), self.spans.at(event.x), self.editor
        selection, was_open = self.browser.selection, editor.is_open
        if not editor.finish():
            return True
        is_current = span is not None and (row, span.column) == (selection.cursor, editor.column)
        is_alone = len(selection) == 1 and self.has_focus and not was_open
        self._is_second_click = is_current and is_alone and self._has_picked
        if span is not None and row is not None:
            editor.column, self._has_picked = span.column, True
        return False

    def on_click(self) -> None:
        if self._is_second_click:
            self.editor.open()

    def on_double_click(self) -> None:
        if self.editor.column.formula:
            super().on_double_click()
        else:
            self.editor.open()

    def _grow(self) -> None:
        for kind in TYPES:
            self._emblems[kind] = ImageTk.PhotoImage(type_emblem(kind, grown(_EMBLEM)), master=self)
        self.redraw()

    def _current_box(self) -> Box:
        """As much of the current cell as Name does not cover."""
        span = self.spans.in_window(self.editor.column)
        left = span.left if span.column.role == "name" else max(span.left, self.spans.all[0].right)
        top = self.line_top(self.browser.selection.cursor)
        return Box(left, top, span.right - left, self.line_height)

    def _draw_badge(self, holding: Holding, span: Span, y: int) -> Span:
        """Returns what is left of the cell."""
        if not holding.badge:
            return span
        x, ruler = span.right - grown(CELL_PADDING), self._small
        colour = badge_colour(holding)
        self.canvas.create_text(x, y, text=holding.badge, anchor="e", font=ruler.font, fill=colour)
        return span._replace(right=span.right - ruler.width(holding.badge) - grown(4))

    def _draw_cell(self, card: Row, span: Span, y: int, ink: str | None) -> None:
        column = span.column
        if not (text := column.text(card)):
            return
        x, room = span.left + grown(CELL_PADDING), span.room
        ruler = self._bold if column.role == "name" else self._plain
        if column.misfit(card):
            ink = theme.BAD
            draw_misfit_mark(self.canvas, span.right - px(1), y - self.line_height // 2 + px(1))
        if column.kind is CARD_TYPE and card.type in self._emblems:
            self.canvas.create_image(x, y, image=self._emblems[card.type], anchor="w")
            x, room = x + grown(_EMBLEM + 6), room - grown(_EMBLEM + 6)
        self.canvas.create_text(
            (x + room * column.kind.is_right_aligned, y),
            text=ruler.fit(text, max(room, 1)),
            anchor="e" if column.kind.is_right_aligned else "w",
            font=ruler.font,
            fill=ink or _ink_of(column, text),
        )

    def _misfit_at(self, x: int, y: int) -> str:
        row, span = self.row_at(x, y), self.spans.at(x)
        return span.column.misfit(self.browser.card_at(row)) if span and row is not None else ""

    def _move_column(self, step: int, _: tk.Event[tk.Canvas]) -> str:
        move_command(self._state, self.editor.column, step).run(self)
        self._show_cell()
        return "break"

    def _step_across(self, step: int) -> None:
        if spans := self.spans.all:
            place = self.spans.place_of(self.editor.column) + step
            self.editor.column = spans[max(0, min(place, len(spans) - 1))].column
            self._show_cell()

    def _show_cell(self) -> None:
        self._must_reveal_column = self._has_picked = True
        self.events.selected()
        self.reveal()

    def _on_resize(self, _: tk.Event[tk.Canvas]) -> None:
        if self.editor.is_open:
            self._show_cell()

    def _open_heading_menu(self, _: tk.Event[tk.Canvas]) -> None:
        x = self.canvas.winfo_rootx() + self._current_box().x
        self._on_heading_menu(self.editor.column, x, self.canvas.winfo_rooty())

    def _leave(self) -> None:
        self._has_picked = False
        self.editor.leave()


def _ink_of(column: Column, text: str) -> str:
    if text == WAITING or column == MOVES:
        return theme.MUTED
    return theme.GOLD if column.kind is SHINY else theme.IVORY
