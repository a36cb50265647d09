"""Puts a card's frame, portrait and words together."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image

from app.art.box import Box
from app.art.shapes import rounded_mask
from app.art.trading import layout
from app.art.trading.cache import image_cache
from app.art.trading.colours import GOLD, INK, TYPE_COLOURS, TYPE_SHADES, WHITE, mix
from app.art.trading.fitting import Fitted, Style, fit, fit_on_one_line
from app.art.trading.frame import CORNER_RADIUS, PORTRAIT_RADIUS, engraving, frame, hologram, ribbon
from app.art.trading.lettering import short_number, write
from app.art.trading.paint import Size
from app.art.trading.pictures import (
    PictureError,
    load_picture,
    load_whole_picture,
    shows_whole_card,
)
from app.art.trading.plain_face import plain_move_rows, render_plain_face
from app.art.trading.portrait import draw_portrait, prepare_creature, prepare_scene
from model.cardlist.damage import cut_to_tenths
from model.cardlist.row import Row

_NAME = Style("Bold", 50)
_HP = Style("Black", 54)
_HP_LABEL = Style("Bold", 24)
_MOVE = Style("Semibold", 40)
_DAMAGE = Style("Black", 44)
_FOOTNOTE = Style("Semibold", 21)
_GAP = 16
_WIDEST_NUMBER = 150


def face_height(width: int) -> int:
    """The height of a face that is `width` pixels wide."""
    return round(width * layout.HEIGHT / layout.WIDTH)


def move_rows_of(card: Row) -> list[Box]:
    """Where its face has each move, on a card that is `layout.WIDTH` wide."""
    return layout.move_rows(len(card.moves)) if card.has_portrait else plain_move_rows(card)


def render_face(card: Row, width: int, picture: Path | None = None) -> Image.Image:
    """Draw `card` as an RGBA image of 63:88 with clear corners.

    `picture` takes the place of the drawn portrait, or of the whole face if it shows a card,
    unless it is missing, huge or broken.
    """
    face = render_square_face(card, width, picture)
    face.putalpha(_corners(face.size, CORNER_RADIUS * width / layout.WIDTH))
    return face


def preparations(card: Row, width: int) -> list[Callable[[], object]]:
    """Calls that fill the caches, so that `render_face` can be spread over shorter steps."""
    if not card.has_portrait:
        return []
    window = layout.portrait_box(len(card.moves)).size(width / layout.WIDTH)
    return [
        partial(engraving, card.type, (width, face_height(width))),
        partial(_frame_of, card, width),
        partial(prepare_scene, card.name, card.type, window[0]),
        partial(prepare_creature, card.name, card.type, window[0]),
        *([partial(hologram, window)] if card.shiny else []),
    ]


def render_square_face(card: Row, width: int, picture: Path | None = None) -> Image.Image:
    """`render_face` in RGB and inked right into the corners, as a card is before it is cut."""
    if width < 1:
        raise ValueError(f"A card face must be at least 1 pixel wide, not {width}.")
    if picture is not None and shows_whole_card(picture):
        with suppress(PictureError):
            return load_whole_picture(picture, (width, face_height(width))).copy()
    if not card.has_portrait:
        return render_plain_face(card, (width, face_height(width)), picture)
    scale = width / layout.WIDTH
    face = _frame_of(card, width).copy()
    _draw_picture(face, scale, card, picture)
    _write_title(face, scale, card)
    _write_moves(face, scale, card)
    return face


def _frame_of(card: Row, width: int) -> Image.Image:
    return frame(card.type, card.shiny, len(card.moves), (width, face_height(width)))


@image_cache(megabytes=3)
def _corners(size: Size, radius: float) -> Image.Image:
    return rounded_mask(*size, round(radius))


def _draw_picture(face: Image.Image, scale: float, card: Row, picture: Path | None) -> None:
    window = layout.portrait_box(len(card.moves))
    size, place = window.size(scale), window.pixels(scale)
    art = None
    if picture is not None:
        with suppress(PictureError):
            art = load_picture(picture, size).copy()
    art = art or draw_portrait(card.name, card.type, size)
    if card.shiny:
        art.paste(hologram(size), mask=hologram(size))
    face.paste(art, place, _corners(size, PORTRAIT_RADIUS * scale))

    box = layout.ribbon_box(len(card.moves))
    label = ribbon(card.type, card.shiny, box.size(scale))
    face.paste(label, box.pixels(scale), label)


def _write_title(face: Image.Image, scale: float, card: Row) -> None:
    box = layout.TITLE
    (hp,) = fit_on_one_line([short_number(card.hp)], _HP, _WIDEST_NUMBER)
    write(face, scale, hp, box, GOLD if card.shiny else WHITE, "right")
    box = box._replace(right=box.right - hp.width - 4)
    label, pale = Fitted(("HP",), _HP_LABEL), mix(TYPE_COLOURS[card.type], WHITE, 0.6)
    write(face, scale, label, box._replace(top=box.top + 18), pale, "right")
    (name,) = fit([card.name], _NAME, box.width - label.width - _GAP, box.height)
    write(face, scale, name, box, WHITE)


def _write_moves(face: Image.Image, scale: float, card: Row) -> None:
    """A table of two columns, each in one size."""
    shade, rows = TYPE_SHADES[card.type], layout.move_rows(len(card.moves))
    figures = [short_number(damage) for _, damage in card.moves]
    damages = fit_on_one_line(figures, _DAMAGE, _WIDEST_NUMBER)
    room = rows[0].width - max(damage.width for damage in damages) - _GAP
    names = fit([name for name, _ in card.moves], _MOVE, room, rows[0].height)
    # Beside small names the figures shrink too, though only half as much.
    size = min(damages[0].style.size, _DAMAGE.size - (_MOVE.size - names[0].style.size) / 2)
    damages = fit_on_one_line(figures, _DAMAGE._replace(size=size), _WIDEST_NUMBER)
    for name, damage, row in zip(names, damages, rows, strict=True):
        write(face, scale, name, row, INK)
        write(face, scale, damage, row, shade, "right")
    mean = card.mean_damage
    figure = f"{cut_to_tenths(mean):.1f}" if mean < 10**9 else short_number(int(mean))
    footnote = Fitted((f"Average damage {figure}",), _FOOTNOTE)
    write(face, scale, footnote, layout.FOOTER, shade, "centre")
