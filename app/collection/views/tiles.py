"""A card with its shadow, and the ring that marks it as selected."""

from __future__ import annotations

from functools import lru_cache

from PIL import Image, ImageFilter

from app.art.shapes import rounded_box, rounded_mask
from app.art.trading import face_height, type_emblem
from app.art.trading.colours import INK, TYPE_SHADES
from app.widgets import theme

_CLEAR = (0, 0, 0, 0)
_VEIL = f"{theme.NIGHT}90"


def margin(width: int) -> int:
    """The room around a card of this width, for its shadow and the ring of the selection."""
    return max(7, round(width / 17))


def tile_size(width: int) -> tuple[int, int]:
    return width + 2 * margin(width), face_height(width) + 2 * margin(width)


def tile(face: Image.Image) -> Image.Image:
    picture = _shadow(face.width).copy()
    picture.alpha_composite(face, (margin(face.width), margin(face.width)))
    return picture


def blank_face(kind: str, width: int) -> Image.Image:
    """What stands in for a face that has not been drawn yet."""
    face = rounded_box(width, face_height(width), _radius(width), TYPE_SHADES.get(kind, INK))
    if kind not in TYPE_SHADES:
        return face
    emblem = type_emblem(kind, width // 3)
    face.alpha_composite(emblem, ((width - emblem.width) // 2, face.height // 4))
    return face


def ring(width: int, colour: str, is_bold: bool) -> Image.Image:
    """An outline of the size of a tile that runs just clear of the card."""
    room = margin(width)
    inset, thickness = room // 5, room // 2 if is_bold else room // 4 + 1
    across, down = (side - 2 * inset for side in tile_size(width))
    return rounded_box(across, down, _radius(width) + room - inset, _CLEAR, colour, thickness)


def veil(width: int) -> Image.Image:
    """What dims the face of a card that is wanted and not owned."""
    return rounded_box(width, face_height(width), _radius(width), _VEIL, theme.BLUE, width // 70)


def _radius(width: int) -> int:
    return round(width * 0.05)


@lru_cache(maxsize=4)
def _shadow(width: int) -> Image.Image:
    room = margin(width)
    shadow = Image.new("L", tile_size(width))
    shape = rounded_mask(width, face_height(width), _radius(width))
    shadow.paste(150, (room, room + room // 4), shape)
    picture = Image.new("RGBA", shadow.size)
    picture.putalpha(shadow.filter(ImageFilter.GaussianBlur(room / 3.4)))
    return picture
