"""A table's first rows, with each column's role and kind above it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from app.widgets import theme
from app.widgets.controls.buttons import menu_button
from app.widgets.input.commands import Command, set_enabled
from app.widgets.input.scrolling import PixelScrollbar, bind_wheel
from app.widgets.theme import px
from app.widgets.theme.growth import grown, grown_font
from app.widgets.theme.ruler import Ruler
from model.collection.columns.kinds import KINDS, Kind
from model.collection.document.column_setup import ColumnSetup, role_label

COLUMN_WIDTH, ROW_HEIGHT = 132, 24
_NO_ROLE, _PADDING = "No role", 8

OnRole = Callable[[str, str | None], object]
OnKind = Callable[[str, Kind | None], object]


class ColumnGrid(ttk.Frame):
    """Shows `across` columns at a time, and `down` rows. `may_name` offers the role Name."""

    def __init__(
        self,
        parent: tk.Misc,
        across: int,
        down: int,
        may_name: bool,
        on_role: OnRole,
        on_kind: OnKind,
    ) -> None:
        super().__init__(parent)
        self._may_name, self._on_role, self._on_kind = may_name, on_role, on_kind
        self._titles: Sequence[str] = ()
        self._down, self._width = down, grown(COLUMN_WIDTH)
        self._plain, self._bold = Ruler(self, grown_font()), Ruler(self, grown_font(bold=True))
        self.role_buttons = [self._button(0, at, self._role_menu) for at in range(across)]
        self.kind_buttons = [self._button(1, at, self._kind_menu) for at in range(across)]
        self.columnconfigure(tuple(range(across)), minsize=self._width, uniform="column")
        self.canvas = tk.Canvas(
            self, width=across * self._width, height=(down + 1) * grown(ROW_HEIGHT) + px(4)
        )
        self.canvas.configure(background=theme.NIGHT, highlightthickness=0)
        self.canvas.grid(row=2, columnspan=across, pady=(px(4), 0))
        self.scrollbar = PixelScrollbar(self, self._draw, self._width, orient="horizontal")
        self.scrollbar.grid(row=3, columnspan=across, sticky="ew")
        for modifier in ("", "Shift"):
            bind_wheel(self.canvas, self.scrollbar.scroll_by, modifier)

    def show(self, setup: ColumnSetup, titles: Sequence[str]) -> None:
        if titles != self._titles:
            self.scrollbar.offset = 0
        self._setup, self._titles = setup, titles
        self._draw()

    def _button(self, row: int, at: int, menu: Callable[[str], list[Command]]) -> ttk.Menubutton:
        button = menu_button(self, "", lambda: menu(self._in_sight[at]) if self._titles else [])
        button.configure(width=1)
        button.grid(row=row, column=at, sticky="ew", padx=px(2), pady=px(2))
        for key, step in (("<Left>", -1), ("<Right>", 1)):
            button.bind(key, partial(self._step, row, at + step, step))
        return button

    def _step(self, row: int, at: int, step: int, _: object) -> str:
        buttons = (self.role_buttons, self.kind_buttons)[row]
        if 0 <= at < len(self._in_sight):
            buttons[at].focus_set()
        else:
            self.scrollbar.scroll_by(step * self._width)
        return "break"

    @property
    def _in_sight(self) -> Sequence[str]:
        first = round(self.scrollbar.offset / self._width)
        return self._titles[first : first + len(self.role_buttons)]

    def _draw(self) -> None:
        across, setup = len(self.role_buttons), self._setup
        self.scrollbar.fit(across * self._width, len(self._titles) * self._width)
        self.canvas.delete("all")
        self.canvas.create_rectangle(
            0, 0, across * self._width, grown(ROW_HEIGHT) + px(2), fill=theme.RAISED, width=0
        )
        titles = self._in_sight
        for at, buttons in enumerate(zip(self.role_buttons, self.kind_buttons, strict=True)):
            for button in buttons:
                button.grid() if at < len(titles) else button.grid_remove()
        for at, title in enumerate(titles):
            role, column = setup.role_of(title), setup.column(title)
            self.role_buttons[at].configure(text=role_label(role) if role else _NO_ROLE)
            self.kind_buttons[at].configure(text=column.kind.label)
            set_enabled(self.role_buttons[at], bool(setup.roles_for(title, self._may_name)))
            set_enabled(self.kind_buttons[at], setup.can_choose_kind(title))
            self._write(at, 0, title, self._bold, theme.GOLD if role else theme.IVORY)
            for row, card in enumerate(setup.contents.cards[: self._down], 1):
                ink = theme.IVORY if role else theme.MUTED
                self._write(at, row, column.text(card), self._plain, ink)

    def _write(self, at: int, row: int, text: str, ruler: Ruler, ink: str) -> None:
        place = at * self._width + grown(_PADDING + 4), (row + 0.5) * grown(ROW_HEIGHT) + px(2)
        text = ruler.fit(text, self._width - grown(2 * _PADDING))
        self.canvas.create_text(place, text=text, anchor="w", font=ruler.font, fill=ink)

    def _role_menu(self, title: str) -> list[Command]:
        now = self._setup.role_of(title)
        return [
            _choice(role_label(role) if role else _NO_ROLE, role == now, self._on_role, title, role)
            for role in (None, *self._setup.roles_for(title, self._may_name))
        ]

    def _kind_menu(self, title: str) -> list[Command]:
        now = self._setup.kinds.get(title)
        return [
            _choice(
                kind.label if kind else "Go by its values", kind is now, self._on_kind, title, kind
            )
            for kind in (None, *KINDS.values())
        ]


def _choice(
    label: str, is_chosen: bool, choose: Callable[..., object], title: str, value: object
) -> Command:
    action = partial(choose, title, value)
    return Command(
        "columns.choose", label, action, group=int(bool(value)), checked=lambda: is_chosen
    )
