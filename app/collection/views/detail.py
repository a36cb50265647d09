"""The pane beside the rows: the selected card, large, and what can be done with it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from app.art.trading import face_height
from app.collection.actions import CardActions
from app.collection.bars.menu_button import menu_button
from app.collection.timer import Timer
from app.collection.views import tiles
from app.collection.views.faces import Faces, PicturePath
from app.collection.views.lettering import Ruler
from app.widgets import theme
from app.widgets.commands import Command, set_enabled
from app.widgets.scrolling import AutoScrollbar, bind_wheel
from app.widgets.theme import font, px
from model.collection import Collection
from model.collection.browser import Browser
from model.collection.columns import typed_columns
from model.collection.text import counted
from model.trading import Card, format_extra

_CACHED_PIXELS = 1_500_000
_FACE_DELAY_MS = 40  # Longer than a held key's repeat, so that running through cards draws none.
_CAPTION, _LINE = 32, 22
_LONGEST_VALUE = 1000


class DetailPane(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        actions: CardActions,
        setters: Callable[[], Sequence[Command]],
        picture_path: PicturePath,
    ) -> None:
        super().__init__(parent)
        self.grid_propagate(False)
        self._browser = Browser(Collection())
        self._faces = Faces(self, picture_path, _CACHED_PIXELS)
        self._photo: ImageTk.PhotoImage | None = None
        self._ruler = Ruler(self, font())
        self._painter, self._face_timer = Timer(self, self._paint), Timer(self, self._draw_face)
        self._canvas = tk.Canvas(self, width=1, height=1, yscrollincrement=1)
        scrollbar = AutoScrollbar(self, command=self._canvas.yview)
        self._canvas.configure(yscrollcommand=scrollbar.set)
        buttons = ttk.Frame(self, padding=(px(14), px(4), px(14), 0))
        self._edit = ttk.Button(buttons, text="Edit", command=actions.edit)
        self._set = menu_button(buttons, "Set", setters)
        self._set.configure(direction="above")
        self._duplicate = ttk.Button(buttons, text="Duplicate", command=actions.duplicate)
        self._delete = ttk.Button(buttons, text="Delete", command=actions.delete)
        self._compare = ttk.Button(buttons, text="Compare", command=actions.compare)
        self._compare.grid(row=0, column=0, columnspan=3, sticky="ew", padx=px(2), pady=px(4))
        places = ((self._edit, 0), (self._set, 0), (self._duplicate, 1), (self._delete, 2))
        for button, column in places:
            button.configure(padding=(px(8), px(5)))
            button.grid(row=1, column=column, sticky="ew", padx=px(2))
            buttons.columnconfigure(column, weight=1)
        self._canvas.grid(row=0, column=0, columnspan=2, sticky="nsew")
        scrollbar.grid(row=0, column=1, sticky="ns")  # Over the canvas, which so keeps its width.
        buttons.grid(row=1, column=0, columnspan=2, sticky="ew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self._canvas.bind("<Configure>", lambda _: self._painter.when_idle())
        self._canvas.bind("<Map>", lambda _: self._painter.when_idle())
        self._canvas.tag_bind("card", "<Double-Button-1>", lambda _: actions.edit())
        bind_wheel(self._canvas, lambda pixels: self._canvas.yview_scroll(round(pixels), "units"))

    def show(self, browser: Browser) -> None:
        if browser is not self._browser:
            self._browser = browser
            self._faces.clear()
        selected = len(browser.selection)
        for button, is_shown in (
            (self._edit, selected <= 1),
            (self._set, selected > 1),
            (self._compare, selected == 2),
        ):
            button.grid() if is_shown else button.grid_remove()
        for button in (self._edit, self._duplicate, self._delete):
            set_enabled(button, selected > 0)
        self._painter.when_idle()

    def _own_columns(self) -> list[str]:
        return typed_columns(self._browser.collection.columns)

    def _card_width(self) -> int:
        """As large as fits above the caption and the first few of the owner's columns."""
        height = self._canvas.winfo_height()
        words = px(_CAPTION) + min(px(_LINE) * len(self._own_columns()), height // 5)
        by_height = (height - words) * 1000 / (face_height(1000) + 2 * tiles.margin(1000))
        by_width = (self._canvas.winfo_width() - px(16)) * 1000 / tiles.tile_size(1000)[0]
        return max(px(64), int(min(by_height, by_width)))

    def _paint(self) -> None:
        canvas, card = self._canvas, self._browser.current_card
        width, height = canvas.winfo_width(), canvas.winfo_height()
        if height <= 1 or not self.winfo_ismapped():
            return
        canvas.delete("all")
        bottom = height
        if card is None:
            self._write((width / 2, height / 2), "No card is selected", fill=theme.MUTED)
        else:
            look = (self._card_width(), theme.PANEL)
            if self._faces.is_ready(card, *look):
                self._photo = self._faces.face(card, *look)
            else:
                # The last face stays for the moment: a blank in between would flicker.
                if self._photo is None or self._photo.width() != tiles.tile_size(look[0])[0]:
                    self._photo = self._faces.blank(card, *look)
                self._face_timer.start(_FACE_DELAY_MS)
            canvas.create_image(width // 2, 0, image=self._photo, anchor="n", tags="card")
            bottom = self._write_facts(card, self._photo.height())
        canvas.configure(scrollregion=(0, 0, width, max(height, bottom)))
        canvas.yview_moveto(0)

    def _draw_face(self) -> None:
        if (card := self._browser.current_card) is not None:
            self._photo = self._faces.face(card, self._card_width(), theme.PANEL)
            self._canvas.itemconfigure("card", image=self._photo)

    def _write_facts(self, card: Card, y: int) -> int:
        """Write the caption and the owner's values from `y` down; returns where they end."""
        browser, left = self._browser, px(16)
        room = self._canvas.winfo_width() - 2 * left
        many = len(browser.selection) > 1
        if many:
            caption = f"{counted(browser.selected_count)} selected"
        else:
            copies = browser.selected_count
            caption = card.name[:_LONGEST_VALUE] + (f"  ×{copies:,}" if copies > 1 else "")
        style = {"font": font(bold=True), "fill": theme.GOLD if many else theme.IVORY}
        y = self._write((left + room / 2, y), caption, "n", width=room, justify="center", **style)
        y += px(6)
        for column in () if many else self._own_columns():
            if value := format_extra(card.extras.get(column))[:_LONGEST_VALUE]:
                self._write((left, y), self._ruler.fit(column, room * 0.38), "nw", fill=theme.MUTED)
                y = self._write((left + room * 0.4, y), value, "nw", width=room * 0.6)
        return y

    def _write(
        self, at: tuple[float, float], text: str, anchor: str = "center", **style: object
    ) -> int:
        options: dict[str, Any] = {"font": font(), "fill": theme.IVORY, "anchor": anchor, **style}
        return self._canvas.bbox(self._canvas.create_text(at, text=text, **options))[3]
