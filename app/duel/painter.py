"""Drawing helpers for the lobby, the board and the aftermath."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any

from PIL import Image, ImageTk

from app.art.shapes import hard_edged
from app.duel.art import (
    PLAIN,
    bubble_image,
    face_image,
    glowing_image,
    initial_image,
    outline_image,
    portrait_image,
    ring_image,
)
from app.duel.scene import Face, Player
from app.duel.wrapping import fits, fitted
from app.widgets import theme
from app.widgets.canvas.animation import Point
from app.widgets.canvas.felt import Felt
from app.widgets.theme.ruler import Ruler

TAG = "scene"
# Each share of the size with its number of lines, in the order in which they are tried.
_ON_ONE_LINE = ((1, 1), (0.88, 1), (0.78, 1), (0.7, 1))
_ON_TWO_LINES = ((1, 1), (0.88, 1), (0.88, 2), (0.78, 2), (0.7, 2))


class Painter:
    """Puts tagged items on a felt.

    Its pictures are opaque, which Tk draws quickly: their soft edge is blended with the felt first.
    """

    def __init__(self, felt: Felt) -> None:
        self.felt = felt
        self._ruler_of = cache(partial(Ruler, felt))

    def blended(self, at: Point, picture: Image.Image) -> Image.Image:
        """`picture` with its soft edge blended into the colour that the felt has at a point."""
        felt = self.felt
        x, y = max(0, min(int(at[0]), felt.width - 1)), max(0, min(int(at[1]), felt.height - 1))
        cloth = felt.tk.call(felt, "itemcget", felt.cloth, "-image")
        red, green, blue = map(int, felt.tk.splitlist(felt.tk.call(cloth, "get", x, y)))
        return hard_edged(picture, 1, (red, green, blue, 255))

    def photo_for(
        self, at: Point, render: Callable[..., Image.Image], *looks: Hashable
    ) -> ImageTk.PhotoImage:
        """`render(*looks)`, blended for this point."""
        return self.felt.photos.get((render, looks, at), lambda: self.blended(at, render(*looks)))

    def shape(
        self, at: Point, render: Callable[..., Image.Image], *looks: Hashable, tag: str = TAG
    ) -> int:
        return self.picture(at, self.photo_for(at, render, *looks), tag)

    def face_photo(self, face: Face, width: int, look: str = PLAIN) -> ImageTk.PhotoImage:
        return self.felt.opaque(face_image, face.card, face.photo, width, look)

    def picture(self, at: Point, photo: ImageTk.PhotoImage | Image.Image, tag: str = TAG) -> int:
        return self.felt.image(at, photo, tags=(TAG, tag))

    def face(self, at: Point, face: Face, width: int, look: str = PLAIN, tag: str = TAG) -> int:
        return self.picture(at, self.face_photo(face, width, look), tag)

    def glowing_photo(
        self, at: Point, face: Face, width: int, margin: float, ink: str = theme.GOLD_BRIGHT
    ) -> ImageTk.PhotoImage:
        return self.photo_for(at, glowing_image, face.card, face.photo, width, round(margin), ink)

    def empty_place(self, at: Point, width: int) -> int:
        return self.picture(
            at, self.felt.opaque(outline_image, width, -1, "#00000050", "#ffffff38")
        )

    def ring_photo(
        self, at: Point, size: int, first: str | None, second: str | None
    ) -> ImageTk.PhotoImage:
        return self.photo_for(at, ring_image, size, first, second)

    def portrait(self, at: Point, player: Player, size: float) -> int:
        """The picture of a rival or of the computer, or a person's initial."""
        if player.portrait:
            return self.shape(at, portrait_image, player.portrait, round(size), player.colour)
        return self.shape(at, initial_image, player.name[0], round(size), player.colour)

    def bubble(self, tip: Point, text: str, pixels: float, room: float) -> float:
        """Draw a speech bubble that points up at `tip`, and return its bottom y."""
        if not text:
            return tip[1]
        (x, y), tail, margin = tip, round(pixels * 0.6), pixels * 0.55
        words = self.felt.text(
            (x, y + tail + margin), text, pixels, fill=theme.INK, anchor="n", justify="center"
        )
        self.felt.itemconfigure(words, width=room - 2 * margin, tags=TAG)
        left, top, right, bottom = self.felt.bbox(words)
        width, height = round(right - left + 2 * margin), round(bottom - top + 2 * margin + tail)
        self.felt.tag_lower(
            self.shape((x, y + height / 2), bubble_image, width, height, tail), words
        )
        return y + height

    def line(
        self,
        at: Point,
        text: str,
        pixels: float,
        room: float,
        bold: bool = False,
        tag: str = TAG,
        may_wrap: bool = False,
        **options: Any,
    ) -> int:
        """A line of text. If it is wider than `room`, it is made smaller, and at last cut short."""
        for share, lines in _ON_TWO_LINES if may_wrap else _ON_ONE_LINE:
            ruler = self._ruler_of(theme.pixel_font(pixels * share, bold))
            if fits(ruler, text, room, lines):
                break
        text = fitted(ruler, text, room, lines)
        return self.felt.text(
            at, text, pixels * share, bold, tags=(TAG, tag), justify="center", **options
        )
