"""The felt that the games are played on."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from PIL import Image, ImageTk

from app.art.cards import (
    CardStyle,
    cut_out_image,
    pile_image,
    pile_thickness,
    slot_image,
)
from app.art.felt import felt_average, felt_edge, felt_image
from app.art.shapes import hard_edged
from app.widgets import theme
from app.widgets.canvas.animation import Animator, Motion, Point, call, cue
from app.widgets.canvas.photos import PhotoCache
from app.widgets.tasks.timer import Timer

if TYPE_CHECKING:
    from app.shell.preferences import Preferences

RESIZE_SETTLES_MS = 70
_FAINTEST = 40  # Of 255: what is more transparent is left out of an opaque picture.


class Felt(tk.Canvas):
    """A canvas that calls `draw` on bare felt whenever its size or the card style changes.

    Items made with `image` keep their picture alive; take them off with `remove`.
    """

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        draw: Callable[[], None],
        play: Callable[[str], None] = lambda _: None,
    ) -> None:
        super().__init__(parent, background=felt_edge(preferences.felt), width=1, height=1)
        self.width = self.height = 0
        self.animator = Animator(self, lambda: preferences.animation_rate)
        self.photos = PhotoCache(self)
        self.preferences = preferences
        self._draw = draw
        self._play = play
        self._drawn_for: Hashable = None
        self._resize_timer = Timer(self, self._refit)
        self._shown: dict[int, ImageTk.PhotoImage] = {}
        self.cloth = self.create_image(0, 0, anchor="nw", tags="felt")
        self.bind("<Configure>", self._on_resize)
        self.bind("<Map>", lambda _: self._refit())
        preferences.subscribe(self._refit)

    @property
    def card_style(self) -> CardStyle:
        return self.preferences.card_style

    def redraw(self) -> None:
        """Finish any motion and draw everything afresh. Does nothing until the felt has a size."""
        self.animator.finish()
        if self.width:
            self.remove("!felt")
            self._draw()

    def release(self) -> None:
        """Free every picture. Call it on a hidden felt, which is redrawn when next shown."""
        self.remove("!felt")
        self.photos.clear()
        self._shown.clear()
        self.itemconfigure(self.cloth, image="")
        self.width = self.height = 0
        self._drawn_for = None

    def card(self, code: str, width: int, count: int = 1) -> ImageTk.PhotoImage:
        """A card with its shadow, or a pile of `count` under it; for 0, the pile's empty place."""
        if not count:
            return self.photos.rendered(slot_image, width)
        return self.photos.rendered(pile_image, code, width, pile_thickness(count), self.card_style)

    def prepare(self, code: str, width: int) -> None:
        """Scale a card ahead of time, so that no frame waits for it."""
        cut_out_image(code, width, self.card_style)

    def cut_out(self, code: str, width: int) -> ImageTk.PhotoImage:
        """A card with no shadow, which is far quicker to draw."""
        return self.photos.rendered(cut_out_image, code, width, self.card_style)

    def opaque(self, render: Callable[..., Image.Image], *looks: Hashable) -> ImageTk.PhotoImage:
        """`render(*looks)` as a `blended` photo, which is quick enough to show many of."""
        return self.photos.get((render, looks, "opaque"), lambda: self.blended(render(*looks)))

    def blended(self, picture: Image.Image) -> Image.Image:
        """`picture` with its soft edge blended into the felt's colour."""
        return hard_edged(picture, _FAINTEST, felt_average(self.preferences.felt))

    def sound(self, name: str) -> Motion:
        """A sound as a step of a motion."""
        return cue(lambda: self._play(name))

    def repaint(self) -> Motion:
        """A motion step that repaints now, or Tk would merge distant changes into one area."""
        return call(self.update_idletasks)

    def image(self, at: Point, picture: ImageTk.PhotoImage | Image.Image, **options: Any) -> int:
        """Put a picture on the felt, by its middle unless an `anchor` is given."""
        item: int = self.create_image(*at, **options)
        self.set_image(item, picture)
        return item

    def set_image(self, item: int, picture: ImageTk.PhotoImage | Image.Image) -> None:
        if isinstance(picture, Image.Image):
            picture = ImageTk.PhotoImage(picture, master=self)
        if self._shown.get(item) is not picture:
            self.itemconfigure(item, image=picture)
            self._shown[item] = picture

    def text(self, at: Point, text: str, pixels: float, bold: bool = False, **options: Any) -> int:
        """Write on the felt, in ivory unless a `fill` is given."""
        options.setdefault("fill", theme.IVORY)
        return self.create_text(*at, text=text, font=theme.pixel_font(pixels, bold), **options)

    def remove(self, tag: str | int) -> None:
        for item in self.find_withtag(tag):
            self.delete(item)
            self._shown.pop(item, None)

    @contextmanager
    def replacing(self, tag: str) -> Iterator[None]:
        """Remove the old items once the new are drawn: Tk unloads a font that nothing is set in."""
        old = self.find_withtag(tag)
        yield
        for item in old:
            self.remove(item)

    def bind_click(self, is_on: Callable[[int, int], bool], action: Callable[[], None]) -> None:
        """Call `action` for a click where `is_on(x, y)`, and show a hand there.

        It is bound to the canvas, not to an item: a card in flight would swallow a quick click.
        """
        self.bind("<Button-1>", lambda event: action() if is_on(event.x, event.y) else None)
        self.bind("<Motion>", lambda event: self.show_clickable(is_on(event.x, event.y)))

    def show_clickable(self, is_clickable: object) -> None:
        """Make the pointer a hand, or an arrow again."""
        cursor = "hand2" if is_clickable else ""
        if str(self["cursor"]) != cursor:  # Configuring a canvas repaints all of it.
            self.configure(cursor=cursor)

    def _on_resize(self, _: tk.Event[tk.Canvas]) -> None:
        # Scaling the felt and the cards is slow, so wait for a drag to settle; not the first time.
        if self.width:
            self._resize_timer.start(RESIZE_SETTLES_MS)
        else:
            self._refit()

    def _refit(self) -> None:
        self._resize_timer.cancel()
        felt, size = self.preferences.felt, (self.winfo_width(), self.winfo_height())
        wanted = (size, felt, self.card_style)
        if wanted == self._drawn_for or min(size) <= 1 or not self.winfo_ismapped():
            return
        self.animator.finish()
        self._drawn_for = wanted
        self.width, self.height = size
        self.photos.clear()
        self.configure(background=felt_edge(felt))
        self.set_image(self.cloth, felt_image(felt, *size))
        self.redraw()
