"""Draws the open binder on a canvas. Faces follow one at a time, between events."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from PIL import Image, ImageTk

from app.art.box import Box
from app.art.shapes import rounded_box
from app.art.trading import render_face
from app.art.trading.face import preparations
from app.art.trading.pictures import PicturePath
from app.collection.binder import art
from app.collection.binder.layout import BinderLayout
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.tasks.idle import IdleTask
from app.widgets.theme import pixel_font, px
from app.widgets.theme.ruler import Ruler
from model.cardlist.row import Row
from model.collection.statistics.sets import Pocket
from model.words import shortened

Point = tuple[float, float]

_CACHED_PIXELS = 1_500_000
_CONTENTS, _CONTROLS = "contents", "controls"
_ARROW = 26


class BinderPainter:
    """Its methods take places on the cover, which `fit` puts in the middle of the canvas."""

    def __init__(self, canvas: tk.Canvas, picture_path: PicturePath) -> None:
        self.layout = BinderLayout.fitting(0, 0)
        self._canvas, self._picture_path = canvas, picture_path
        self._faces, self._shapes = PhotoCache(canvas, _CACHED_PIXELS), PhotoCache(canvas)
        self._cover: ImageTk.PhotoImage | None = None
        self._on_show: dict[Hashable, ImageTk.PhotoImage] = {}
        self._drawing = IdleTask(canvas)
        self._ruler = Ruler(canvas, pixel_font(px(theme.SMALL), bold=True))

    @property
    def is_complete(self) -> bool:
        """Whether every card in sight shows its face."""
        return not self._drawing.is_running

    def fit(self) -> None:
        canvas = self._canvas
        width, height = canvas.winfo_width(), canvas.winfo_height()
        layout = BinderLayout.fitting(width, height)
        if self._cover is None or layout != self.layout:
            self.layout = layout
            self._cover = ImageTk.PhotoImage(art.open_binder(layout), master=canvas)
            canvas.delete("all")
            canvas.create_image(0, 0, image=self._cover, anchor="nw")
            size = min(max(layout.length(0.13), px(theme.SMALL)), px(theme.HEADING))
            self._ruler = Ruler(canvas, pixel_font(size, bold=True))
        left, top = (layout.size[0] - width) // 2, (layout.size[1] - height) // 2
        canvas.configure(scrollregion=(left, top, left + width, top + height))
        canvas.xview_moveto(0)
        canvas.yview_moveto(0)

    def arrow(self, step: int) -> Point:
        """The middle of the button that turns back, for a `step` of -1, or onwards."""
        width, height = self.layout.size
        return (width + step * (width + px(_ARROW + 6))) // 2, height // 2

    def draw_pages(self, pockets: Sequence[Pocket], page_numbers: Sequence[int]) -> None:
        canvas, layout = self._canvas, self.layout
        canvas.delete(_CONTENTS)
        shown_before, self._on_show = self._on_show, {}
        for side, number in enumerate(page_numbers):
            font = pixel_font(max(px(11), layout.length(0.1)))
            self._write(layout.foot(side), f"{number:,}", theme.MUTED, font)
        missing = []
        for at, pocket in enumerate(pockets):
            box = layout.pocket(at)
            if pocket.card is None:
                self._draw_number(at, pocket.label)
                continue
            key = self._key(pocket.card, pocket)
            item = canvas.create_image(box.left, box.top, anchor="nw", tags=_CONTENTS)
            if key in shown_before or key in self._faces:
                self._show_face(item, pocket.card, pocket, shown_before.get(key))
            else:
                name = self._write(box.centre, shortened(pocket.card.name), theme.MUTED)
                canvas.itemconfigure(name, width=box.width * 0.9, justify="center")
                missing.append((item, name, pocket.card, pocket))
            self._draw_badge(box, pocket)
        self._drawing.start(self._draw_faces(missing))

    def clear_controls(self) -> None:
        self._canvas.delete(_CONTROLS)

    def draw_arrow(self, step: int, is_lit: bool) -> None:
        (x, y), side = self.arrow(step), px(_ARROW)
        fill, ink = (theme.GOLD, theme.INK) if is_lit else (theme.RAISED, theme.IVORY)
        disc = self._shapes.rendered(rounded_box, side, 2 * side, side // 2, fill)
        self._canvas.create_image(x, y, image=disc, tags=_CONTROLS)
        back, tip = x - step * px(3), x + step * px(3)
        points = [back, y - px(6), tip, y, back, y + px(6)]
        self._canvas.create_line(points, fill=ink, width=px(2), tags=_CONTROLS)

    def draw_ring(self, at: int, colour: str) -> None:
        box, edge = self.layout.pocket(at), px(2)
        size = int(box.width) + 2 * edge, int(box.height) + 2 * edge
        looks = *size, self.layout.length(0.05) + edge, "#00000000", colour, edge
        ring = self._shapes.rendered(rounded_box, *looks)
        self._canvas.create_image(box.centre, image=ring, tags=_CONTROLS)

    def draw_buttons(self, at: int, labels: Sequence[str], lit: int) -> None:
        for which, label in enumerate(labels):
            box = self.layout.button(at, which, len(labels))
            fill, ink = (theme.GOLD, theme.INK) if which == lit else (theme.RAISED, theme.IVORY)
            self._draw_pill(box.centre, (int(box.width), int(box.height)), fill, _CONTROLS)
            self._write(box.centre, label, ink, tag=_CONTROLS)

    def _draw_number(self, at: int, label: str) -> None:
        box = self.layout.pocket(at)
        font = pixel_font(box.width * min(0.3, 1.4 / max(1, len(label))), bold=True)
        self._write((box.centre[0], box.top + box.height * 0.36), label, theme.DISABLED, font)
        plus = self.layout.button(at, 0, 1).centre  # The buttons cover it when they show.
        self._write(plus, "+", theme.LINE, pixel_font(box.width * 0.3))

    def _draw_badge(self, box: Box, pocket: Pocket) -> None:
        if pocket.copies == 1:
            return
        text = "Wanted" if pocket.is_wanted else f"×{pocket.copies:,}"
        size = self._ruler.width(text) + px(12), -self._ruler.font[1] + px(6)
        corner = box.right - size[0] / 2 - px(2), box.bottom - size[1] / 2 - px(2)
        at = (box.centre[0], corner[1]) if pocket.is_wanted else corner
        self._draw_pill(at, size, theme.BLUE if pocket.is_wanted else theme.IVORY, _CONTENTS)
        self._write(at, text, theme.INK)

    def _draw_pill(self, at: Point, size: tuple[int, int], fill: str, tag: str) -> None:
        pill = self._shapes.rendered(rounded_box, *size, size[1] // 2, fill, theme.INK)
        self._canvas.create_image(at, image=pill, tags=tag)

    def _write(
        self, at: Point, text: str, ink: str, font: theme.Font | None = None, tag: str = _CONTENTS
    ) -> int:
        font = font or self._ruler.font
        return self._canvas.create_text(at, text=text, font=font, fill=ink, tags=tag)

    def _draw_faces(self, missing: Sequence[tuple[int, int, Row, Pocket]]) -> Iterator[None]:
        for item, name, card, pocket in missing:
            for step in preparations(card, self.layout.card):
                step()
                yield
            self._show_face(item, card, pocket, None)
            self._canvas.delete(name)
            yield

    def _show_face(
        self, item: int, card: Row, pocket: Pocket, face: ImageTk.PhotoImage | None
    ) -> None:
        key = self._key(card, pocket)
        face = face or self._faces.get(key, partial(self._render, card, pocket.is_wanted))
        self._on_show[key] = face
        self._canvas.itemconfigure(item, image=face)

    def _render(self, card: Row, is_wanted: bool) -> Image.Image:
        return art.sleeved(render_face(card, self.layout.card, self._picture_path(card)), is_wanted)

    def _key(self, card: Row, pocket: Pocket) -> Hashable:
        return card, card.captions, self._picture_path(card), self.layout.card, pocket.is_wanted
