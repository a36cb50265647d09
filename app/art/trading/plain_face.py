"""The face of a card that is no creature: its name, and what tells it from other printings."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PIL import Image, ImageDraw

from app.art.box import Box
from app.art.trading import layout
from app.art.trading.colours import GOLD, INK, IVORY, TYPE_SHADES, WHITE, mix
from app.art.trading.fitting import Style, fit
from app.art.trading.lettering import write
from app.art.trading.paint import Size, gradient
from app.art.trading.pictures import PictureError, load_picture
from model.cardlist.row import Row

_BORDER = Box(24, 24, 606, 856)
_PICTURE = Box(44, 44, 586, 400)
_NAME, _NAME_UNDER_A_PICTURE = Box(56, 170, 574, 470), Box(56, 410, 574, 590)
_PANEL = Box(44, 600, 586, 836)
_LINE = 68
_SHADES = tuple(TYPE_SHADES.values())


def render_plain_face(row: Row, size: Size, picture: Path | None) -> Image.Image:
    """In RGB, in a colour that all the cards of a set share."""
    scale, captions = size[0] / layout.WIDTH, row.captions
    shade = _SHADES[crc32("".join(captions[:1]).casefold().encode()) % len(_SHADES)]
    face = gradient(size, (mix(shade, WHITE, 0.12), shade, mix(shade, INK, 0.5)), slant=0.3)
    face = face.convert("RGB")
    pen, edge = ImageDraw.Draw(face), GOLD if row.shiny else mix(shade, WHITE, 0.4)
    thickness = max(1, round((10 if row.shiny else 4) * scale))
    pen.rounded_rectangle(_BORDER.pixels(scale), 20 * scale, outline=edge, width=thickness)
    box = _NAME
    if picture is not None:
        with suppress(PictureError):
            face.paste(load_picture(picture, _PICTURE.size(scale)), _PICTURE.pixels(scale))
            box = _NAME_UNDER_A_PICTURE
    (name,) = fit([row.name], Style("Bold", 84), box.width, box.height)
    write(face, scale, name, box, GOLD if row.shiny else WHITE, "centre")
    if lines := list(filter(None, captions)):
        pen.rounded_rectangle(_PANEL.pixels(scale), 12 * scale, fill=IVORY)
        top = (_PANEL.top + _PANEL.bottom - _LINE * len(lines)) / 2
        for at, text in enumerate(lines):
            line = Box(_NAME.left, top + at * _LINE, _NAME.right, top + (at + 1) * _LINE)
            (fitted,) = fit([text], Style("Semibold", 44), line.width, line.height)
            write(face, scale, fitted, line, INK, "centre")
    return face
