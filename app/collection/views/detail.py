"""The pane beside the rows: the selected card, large, and what can be done with it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Any

from PIL import ImageTk

from app.collection.actions import CardActions
from app.collection.chores import Chores
from app.collection.views import tiles
from app.collection.views.faces import Faces, PicturePath
from app.collection.views.lettering import Ruler
from app.widgets import theme
from app.widgets.buttons import menu_button
from app.widgets.commands import Command, set_enabled
from app.widgets.scrolling import AutoScrollbar, bind_wheel
from app.widgets.theme import font, px
from app.widgets.timer import Timer
from model.collection import Collection
from model.collection.browser import Browser
from model.collection.columns import typed_columns
from model.collection.facts import COUNTING, facts_of
from model.collection.text import counted
from model.trading import Card

_CACHED_PIXELS = 500_000
_FACE_DELAY_MS = 40  # Longer than a held key's repeat, so that running through cards draws none.
_CAPTION, _LINE, _USUAL_FACTS = 36, 24, 2
_ROOM_FOR_THE_CARD = 340
_LONGEST_VALUE = 1000
_MOST_SUMMED_AT_ONCE = 10_000


class DetailPane(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        chores: Chores,
        actions: CardActions,
        setters: Callable[[], Sequence[Command]],
        picture_path: PicturePath,
    ) -> None:
        super().__init__(parent)
        self.grid_propagate(False)
        self._browser = Browser(Collection())
        self._faces = Faces(self, picture_path, _CACHED_PIXELS)
        self._photo: ImageTk.PhotoImage | None = None
        self._chores = chores
        self._facts_top = 0
        self._has_gaps = False
        self._ruler = Ruler(self, font())
        self._painter = Timer(self, self._paint)
        self._face_timer = Timer(self, lambda: chores.add(self._draw_face))
        self._canvas = tk.Canvas(self, width=1, height=1, yscrollincrement=1)
        scrollbar = AutoScrollbar(self, orient="vertical", command=self._canvas.yview)
        self._canvas.configure(yscrollcommand=scrollbar.set)
        buttons = ttk.Frame(self, padding=(px(14), px(8)))
        self._edit = ttk.Button(buttons, text="Edit", command=actions.edit)
        self._set = menu_button(buttons, "Set", setters)
        self._set.configure(direction="above")
        self._duplicate = ttk.Button(buttons, text="Duplicate", command=actions.duplicate)
        self._delete = ttk.Button(buttons, text="Delete", command=actions.delete)
        self._compare = ttk.Button(buttons, text="Compare", command=actions.compare)
        places = ((self._edit, self._set), (self._duplicate, self._compare), (self._delete,))
        for column, alternatives in enumerate(places):
            for button in alternatives:
                button["padding"] = (px(8), px(5))
                button.grid(row=0, column=column, sticky="ew", padx=px(2))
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
            self._photo = None
        selected = len(browser.selection)
        for button, is_shown in (
            (self._edit, selected <= 1),
            (self._set, selected > 1),
            (self._duplicate, selected != 2),
            (self._compare, selected == 2),
        ):
            button.grid() if is_shown else button.grid_remove()
        for button in (self._edit, self._duplicate, self._delete):
            set_enabled(button, selected > 0)
        self._painter.when_idle()

    def update_facts(self) -> None:
        """Fill in what could not be said while the collection was being indexed."""
        if self._has_gaps and not self._browser.is_behind:
            self._painter.when_idle()

    def _card_width(self) -> int:
        """As large as fits above the caption and the facts; in a low window the facts give way."""
        height = self._canvas.winfo_height()
        lines = _USUAL_FACTS + len(typed_columns(self._browser.collection.columns))
        for_facts = max(2 * px(_LINE), height - px(_ROOM_FOR_THE_CARD))
        words = px(_CAPTION) + min(px(_LINE) * lines, for_facts)
        by_height = (height - words) * 1000 / tiles.tile_size(1000)[1]
        by_width = (self._canvas.winfo_width() - px(8)) * 1000 / tiles.tile_size(1000)[0]
        return max(px(64), int(min(by_height, by_width)))

    def _paint(self) -> None:
        canvas, card = self._canvas, self._browser.current_card
        width, height = canvas.winfo_width(), canvas.winfo_height()
        if height <= 1 or not self.winfo_ismapped():
            return
        canvas.delete("all")
        canvas.configure(scrollregion=(0, 0, width, height))
        canvas.yview_moveto(0)
        self._chores.drop(self._write_facts)
        if card is None:
            self._write((width / 2, height / 2), "No card is selected", fill=theme.MUTED)
        else:
            card_width = self._card_width()
            across, down = tiles.tile_size(card_width)
            if self._faces.is_ready(card, card_width):
                self._photo = self._faces.face(card, card_width)
            else:
                # The last face stays for the moment: a blank in between would flicker.
                if self._photo and self._photo.width() != across:
                    self._photo = self._faces.blank(card, card_width)
                self._face_timer.start(_FACE_DELAY_MS)
            canvas.create_image(width // 2, 0, image=self._photo or "", anchor="n", tags="card")
            self._facts_top = self._write_caption(card, down)
            if len(self._browser.selection) > _MOST_SUMMED_AT_ONCE:
                self._chores.add(self._write_facts)
            else:
                self._write_facts()

    def _draw_face(self) -> None:
        if (card := self._browser.current_card) is None:
            return
        if face := self._faces.work_on(card, self._card_width()):
            self._photo = face
            self._canvas.itemconfigure("card", image=face)
        else:
            self._chores.add(self._draw_face)

    def _write_caption(self, card: Card, y: int) -> int:
        """Write from `y` down; returns where it ends."""
        width, count = self._canvas.winfo_width(), self._browser.selected_count
        if len(self._browser.selection) > 1:
            caption, colour = f"{counted(count)} selected", theme.GOLD
        else:
            badge = f"  ×{count:,}" if count > 1 else ""
            caption, colour = card.name[:_LONGEST_VALUE] + badge, theme.IVORY
        style = {"font": font(theme.HEADING, bold=True), "fill": colour, "justify": "center"}
        return self._write((width / 2, y), caption, "n", width=width - px(32), **style) + px(6)

    def _write_facts(self) -> None:
        """Write a ruled line for each fact under the caption, and scroll as far as they reach."""
        width, height, y = self._canvas.winfo_width(), self._canvas.winfo_height(), self._facts_top
        left, right = px(16), width - px(16)
        facts = facts_of(self._browser)
        self._has_gaps = any(value == COUNTING for _, value in facts)
        for label, value in facts:
            self._canvas.create_line(left, y, right, y, fill=theme.RAISED, width=px(1))
            label = self._ruler.fit(label, (right - left) * 0.6)
            self._write((left, y + px(2)), label, "nw", fill=theme.MUTED)
            room = right - left - self._ruler.width(label) - px(16)
            text = value[:_LONGEST_VALUE]
            y = self._write((right, y + px(2)), text, "ne", width=room, justify="right") + px(1)
        self._canvas.configure(scrollregion=(0, 0, width, max(height, y)))

    def _write(
        self, at: tuple[float, float], text: str, anchor: str = "center", **style: object
    ) -> int:
        options: dict[str, Any] = {"font": font(), "fill": theme.IVORY, "anchor": anchor, **style}
        return self._canvas.bbox(self._canvas.create_text(at, text=text, **options))[3]
