"""The strokes that the board and the lobby are both drawn with."""

from functools import cache, partial
from typing import Any

from PIL import ImageTk

from app.art.felt import FELTS
from app.art.shapes import hard_edged
from app.duel.art import PLAIN, face_image, outline_image, portrait_image, ring_image
from app.duel.scene import Face
from app.widgets import theme
from app.widgets.animation import Point
from app.widgets.felt import Felt
from app.widgets.ruler import Ruler

TAG = "scene"
_SHRINKING = (1, 0.88, 0.78, 0.7)


class Painter:
    """Puts tagged items on a felt. Its pictures have hard edges, which Tk moves quickly."""

    def __init__(self, felt: Felt) -> None:
        self.felt = felt
        self._ruler_of = cache(partial(Ruler, felt))

    def face_photo(self, face: Face, width: int, look: str = PLAIN) -> ImageTk.PhotoImage:
        return self.felt.opaque(face_image, face.card, face.photo, width, look)

    def picture(self, at: Point, photo: ImageTk.PhotoImage, tag: str = TAG) -> int:
        return self.felt.image(at, photo, tags=(TAG, tag))

    def face(self, at: Point, face: Face, width: int, look: str = PLAIN, tag: str = TAG) -> int:
        return self.picture(at, self.face_photo(face, width, look), tag)

    def glow(self, at: Point, width: int, colour: str, margin: float, tag: str = TAG) -> int:
        return self.picture(at, self.felt.opaque(outline_image, width, round(margin), colour), tag)

    def empty_place(self, at: Point, width: int) -> int:
        return self.picture(
            at, self.felt.opaque(outline_image, width, -1, "#00000050", "#ffffff38")
        )

    def ring_photo(self, size: int, first: str | None, second: str | None) -> ImageTk.PhotoImage:
        """It lies under the lamp, so its edge is blended into the felt's brightest colour."""
        ground = (*FELTS[self.felt.preferences.felt], 255)
        key = "ring", size, first, second
        return self.felt.photos.get(
            key, lambda: hard_edged(ring_image(size, first, second), 1, ground)
        )

    def portrait(self, at: Point, type: str, size: int, rim: str, is_locked: bool = False) -> int:
        return self.picture(at, self.felt.opaque(portrait_image, type, size, rim, is_locked))

    def line(
        self,
        at: Point,
        text: str,
        pixels: float,
        room: float,
        bold: bool = False,
        tag: str = TAG,
        **options: Any,
    ) -> int:
        """One line of text, made a little smaller and then cut short if it is wider than `room`."""
        for share in _SHRINKING:
            ruler = self._ruler(pixels * share, bold)
            if ruler.width(text) <= room:
                break
        fitted = ruler.fit(text, max(1, room))
        return self.felt.text(at, fitted, pixels * share, bold, tags=(TAG, tag), **options)

    def size_for_words(self, text: str, pixels: float, room: float) -> float:
        """The size, at most `pixels`, at which bold text wraps in `room` without a broken word."""
        size = round(pixels)
        while size > 1 and max(map(self._ruler(size, True).width, text.split())) > room:
            size = size * 9 // 10
        return size

    def _ruler(self, pixels: float, bold: bool) -> Ruler:
        return self._ruler_of(theme.pixel_font(pixels, bold))
