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
from model.cardlist.row import Row
from model.duel.rules import RING, beats

PLAIN, STRUCK, FALLEN = "plain", "struck", "fallen"
COMPUTER, TROPHY = "computer", "trophy"

_SMOOTHING = 3  # Lines are drawn this much larger, and then reduced.
# An HP bar's colour above each share. Ivory reads on all.
_BAR_INKS = ((0.5, "#2b8f57"), (0.2, "#a8761a"), (0, "#c9433a"))


@image_cache(megabytes=24)
def _face(card: Row, photo: Path | None, width: int) -> Image.Image:
    return render_face(card, width, photo)


def face_image(card: Row, photo: Path | None, width: int, look: str = PLAIN) -> Image.Image:
    face = _face(card, photo, width)
    if look == PLAIN:
        return face
    if look == FALLEN:
        return _greyed(face)
    return face.point([*(160 + level * 95 // 255 for level in range(256))] * 3 + [*range(256)])


def outline_image(width: int, margin: int, fill: str, ink: str | None = None) -> Image.Image:
    """A card's shape with a margin: its empty place, or a rim around it."""
    radius = round(CORNER_RADIUS * width / WIDTH) + margin
    size = width + 2 * margin, face_height(width) + 2 * margin
    return rounded_box(*size, radius, fill, ink, max(1, width // 90))


def glowing_image(card: Row, photo: Path | None, width: int, margin: int, ink: str) -> Image.Image:
    """A face with a rim around it. As one picture, its corners are blended into the rim."""
    glowing = outline_image(width, margin, ink)
    glowing.alpha_composite(_face(card, photo, width), (margin, margin))
    return glowing


def portrait_name(who: str, is_beaten: bool = False) -> str:
    """The name of the picture of `COMPUTER`, or of a type's rival."""
    return f"{who.lower()}-beaten" if is_beaten else who.lower()


def portrait_image(name: str, size: int, rim: str, is_locked: bool = False) -> Image.Image:
    """A `portrait_name` or the `TROPHY`, in a round frame."""
    edge = max(2, size // 26)
    inner = size - 2 * edge
    with Image.open(ASSETS / "rivals" / f"{name}.jpg") as stored:
        picture = stored.resize((inner, inner), Image.Resampling.LANCZOS).convert("RGBA")
    framed = rounded_box(size, size, size, rim)
    mask = rounded_mask(inner, inner, inner)
    framed.paste(_greyed(picture) if is_locked else picture, (edge, edge), mask)
    return framed


def initial_image(letter: str, size: int, colour: str) -> Image.Image:
    """A person's initial, shown in place of a portrait."""
    disc = rounded_box(size, size, size, colour)
    _write_in_middle(disc, letter.upper(), 0.5, theme.INK)
    return disc


def key_image(key: str, type: str, size: int, is_ready: bool) -> Image.Image:
    """The number that chooses a move, on its type's colour."""
    inks = TYPE_COLOURS.get(type, theme.MUTED), TYPE_SHADES.get(type, theme.INK)
    fill, ink = inks if is_ready else (theme.RAISED, theme.DISABLED)
    disc = rounded_box(size, size, size, fill)
    _write_in_middle(disc, key, 0.66, ink)
    return disc.crop((0, 0, size + size // 5, size))


def badge_image(text: str, size: int, fill: str = theme.IVORY) -> Image.Image:
    """A letter or two on a disc, to lie on a card."""
    disc = rounded_box(size, size, size, fill, theme.INK, max(1, size // 18))
    _write_in_middle(disc, text, 0.58, theme.INK)
    return disc


def bar_image(width: int, height: int, share: float, share_before: float) -> Image.Image:
    """An HP bar that is filled to `share`, and pale from there to `share_before`."""
    bar, edge = rounded_box(width, height, height, theme.NIGHT), max(1, height // 9)
    thickness = max(1, height - 2 * edge)
    ink = next((ink for least, ink in _BAR_INKS if share > least), "")
    for part, fill in (share_before if share_before > share else 0, theme.BAD), (share, ink):
        if part:
            length = thickness + round(max(0, width - height) * part)
            bar.paste(fill, (edge, edge), rounded_mask(length, thickness, thickness))
    return bar


def bubble_image(width: int, height: int, tail: int) -> Image.Image:
    """A speech bubble, whose tail points up from its middle."""
    mask = Image.new("L", (width, height))
    mask.paste(rounded_mask(width, height - tail, tail * 3 // 2), (0, tail))
    side = tail * _SMOOTHING
    tip = Image.new("L", (2 * side, side))
    ImageDraw.Draw(tip).polygon([(0, side), (side, 0), (2 * side, side)], 255)
    mask.paste(tip.reduce(_SMOOTHING), (width // 2 - tail, 0))
    bubble = Image.new("RGBA", mask.size, theme.IVORY)
    bubble.putalpha(mask)
    return bubble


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
    _write_in_middle(ring, "×2", 0.2, ink)
    ring.putalpha(rounded_mask(size, size, size))
    return ring


def _write_in_middle(disc: Image.Image, text: str, share: float, ink: str) -> None:
    lettering = Fitted((text,), Style("Black", disc.height * share))
    write(disc, 1, lettering, Box(0, 0, *disc.size), ink, "centre")


def _beaten_by(type: str) -> str:
    return next(other for other in RING if beats(type, other))


def _on_ring(size: int, place: float, reach: float = 0.345) -> tuple[float, float]:
    angle = math.tau * place / len(RING)
    return size * (0.5 + reach * math.sin(angle)), size * (0.5 - reach * math.cos(angle))


def _greyed(picture: Image.Image) -> Image.Image:
    grey = ImageEnhance.Brightness(picture.convert("L")).enhance(0.55).convert("RGBA")
    grey.putalpha(picture.getchannel("A"))
    return grey
