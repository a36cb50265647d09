"""The pictures of the Duel screen."""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageEnhance

from app.art.assets import ASSETS
from app.art.box import Box
from app.art.shapes import rounded_box, rounded_mask
from app.art.trading import TYPE_COLOURS, face_height, render_face, type_emblem
from app.art.trading.cache import image_cache
from app.art.trading.colours import TYPE_SHADES
from app.art.trading.fitting import Fitted, Style
from app.art.trading.frame import CORNER_RADIUS
from app.art.trading.layout import WIDTH
from app.art.trading.lettering import write
from app.widgets import theme
from model.duel.rules import RING, beats
from model.trading import Card

PLAIN, STRUCK, FALLEN, FAINT = "plain", "struck", "fallen", "faint"

_SMOOTHING = 2  # Lines are drawn this much larger, and then reduced.


@image_cache(megabytes=24)
def _face(card: Card, photo: Path | None, width: int) -> Image.Image:
    return render_face(card, width, photo)


def face_image(card: Card, photo: Path | None, width: int, look: str = PLAIN) -> Image.Image:
    face = _face(card, photo, width)
    if look == PLAIN:
        return face
    if look == FALLEN:
        return _greyed(face)
    if look == FAINT:
        return face.point([*range(256)] * 3 + [level // 2 for level in range(256)])
    return face.point([*(160 + level * 95 // 255 for level in range(256))] * 3 + [*range(256)])


def outline_image(width: int, margin: int, fill: str, ink: str | None = None) -> Image.Image:
    """A card's shape with a margin: its empty place, or a glow behind it."""
    radius = round(CORNER_RADIUS * width / WIDTH) + margin
    size = width + 2 * margin, face_height(width) + 2 * margin
    return rounded_box(*size, radius, fill, ink, max(1, width // 90))


def portrait_image(type: str, size: int, rim: str, is_locked: bool = False) -> Image.Image:
    """The rival of a type, in a round frame."""
    edge = max(2, size // 26)
    inner = size - 2 * edge
    with Image.open(ASSETS / "rivals" / f"{type.lower()}.jpg") as stored:
        picture = stored.resize((inner, inner), Image.Resampling.LANCZOS).convert("RGBA")
    framed = rounded_box(size, size, size, rim)
    mask = rounded_mask(inner, inner, inner)
    framed.paste(_greyed(picture) if is_locked else picture, (edge, edge), mask)
    return framed


def key_image(key: int, type: str, size: int, is_ready: bool) -> Image.Image:
    """The number that chooses a move, on its type's colour."""
    fill, ink = (
        (TYPE_COLOURS[type], TYPE_SHADES[type]) if is_ready else (theme.RAISED, theme.DISABLED)
    )
    disc = rounded_box(size, size, size, fill)
    write(
        disc,
        1,
        Fitted((str(key),), Style("Black", size * 0.66)),
        Box(0, 0, size, size),
        ink,
        "centre",
    )
    return disc.crop((0, 0, size + size // 5, size))


def ring_image(size: int, first: str | None = None, second: str | None = None) -> Image.Image:
    """The six types, each pointing at the one it beats. The two that are fighting stand out."""
    is_lit = [bool(first and second) and {one, _beaten_by(one)} == {first, second} for one in RING]
    ring = _arrows(size, is_lit.index(True) if any(is_lit) else None).copy()
    for at, type in enumerate(RING):
        is_fighting = type in (first, second)
        across = round(size * (0.23 if is_fighting else 0.18))
        x, y = _on_ring(size, at)
        layers = [type_emblem(type, across)]
        if is_fighting:
            halo = across + 2 * max(2, size // 70)
            layers.insert(0, rounded_box(halo, halo, halo, theme.IVORY))
        for layer in layers:
            ring.alpha_composite(layer, (round(x) - layer.width // 2, round(y) - layer.height // 2))
    return ring


@image_cache(megabytes=4)
def _arrows(size: int, lit: int | None) -> Image.Image:
    large = size * _SMOOTHING
    disc = Image.new("RGB", (large, large), theme.PANEL)
    pen = ImageDraw.Draw(disc)
    for at in range(len(RING)):
        ink = theme.GOLD if at == lit else theme.DISABLED
        shaft = [_on_ring(large, at + step / 100) for step in range(30, 60, 4)]
        pen.line(shaft, ink, max(2, large // (36 if at == lit else 60)), "curve")
        barbs = [_on_ring(large, at + 0.52, reach) for reach in (0.305, 0.385)]
        pen.polygon([*barbs, _on_ring(large, at + 0.67)], ink)
    ring = disc.reduce(_SMOOTHING)
    ink = theme.LINE if lit is None else theme.GOLD
    write(
        ring, 1, Fitted(("×2",), Style("Black", size * 0.2)), Box(0, 0, size, size), ink, "centre"
    )
    ring.putalpha(rounded_mask(large, large, size).reduce(_SMOOTHING))
    return ring


def _beaten_by(type: str) -> str:
    return next(other for other in RING if beats(type, other))


def _on_ring(size: int, place: float, reach: float = 0.345) -> tuple[float, float]:
    angle = math.tau * place / len(RING)
    return size * (0.5 + reach * math.sin(angle)), size * (0.5 - reach * math.cos(angle))


def _greyed(picture: Image.Image) -> Image.Image:
    grey = ImageEnhance.Brightness(picture.convert("L")).enhance(0.55).convert("RGBA")
    grey.putalpha(picture.getchannel("A"))
    return grey
