"""The pictures that the tree is made of. The screen and the PNG export share them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from app.art.assets import font_file
from app.art.cards import CardStyle, card_height, shadow_margin, suit_ink
from app.art.shapes import glyph, rounded_box, rounded_mask
from app.hand.scene import Mark, Probe, Scene
from app.widgets import theme
from app.widgets.canvas.animation import Point
from model.hand.faces import Face, spell

_EDGE = "#9db8ab"
_SMALLEST_INDEX = 10
_RINGS = {
    Mark.PASSED: ("#c9a04a", 0.05),
    Mark.CURRENT: (theme.GOLD_BRIGHT, 0.11),
    Mark.ANSWER: ("#4fe39a", 0.11),
    Mark.TO_DELETE: ("#ff6b61", 0.11),
    Mark.SELECTED: (theme.BLUE, 0.11),
}


class Badge(NamedTuple):
    """A few characters on a pill, at an offset from the middle of a card."""

    offset: Point
    text: str
    height: int
    fill: str
    ink: str

    @property
    def text_size(self) -> int:
        """The size of its type, in pixels."""
        return round(self.height * 0.74)

    def pill(self) -> Image.Image:
        """The pill without its text."""
        width = round(typeface(self.text_size).getlength(self.text) + self.height * 0.55)
        return rounded_box(max(width, self.height), self.height, self.height // 2, self.fill)


def badges(scene: Scene, face: Face, copies: int, width: int) -> Iterator[Badge]:
    """A card's count, its number in a traversal, and the missing child where a search ended."""
    if width < theme.px(12):
        return
    least = theme.px(17 if width >= theme.px(24) else 14)
    height, bottom = max(least, round(width * 0.3)), card_height(width) / 2
    if copies > 1:
        corner = (width * 0.5, height * 0.2 - bottom)
        yield Badge(corner, f"×{copies}", height, theme.GOLD, theme.INK)
    if face in scene.visited:
        number = str(scene.visited.index(face) + 1)
        yield Badge((0, bottom + height * 0.25), number, height, theme.NIGHT, theme.IVORY)
    if face == scene.focus and scene.dead_end:
        below = (scene.dead_end * width * 0.62, bottom + height * 0.25)
        yield Badge(below, "None", height, theme.BAD, theme.INK)


def edge_stroke(width: int, lit: bool) -> tuple[str, int]:
    """The colour and thickness of the line between two cards of this width."""
    return theme.GOLD if lit else _EDGE, max(1, round((width + theme.px(32)) / (26 if lit else 44)))


def node_image(face: Face, width: int, style: CardStyle, mark: Mark | None) -> Image.Image:
    """A card of the tree, in its ring if it is marked."""
    card = index_card(face, width, style)
    return card if mark is None else _ringed(card, width, mark)


def index_card(face: Face, width: int, style: CardStyle) -> Image.Image:
    """A card of the tree: only a large rank and suit, to be read from the back of a room."""
    if width < _SMALLEST_INDEX:
        return _blank_card(width).copy()
    ink = suit_ink(face.code[-1], style)
    card = _suited_card(face.code[-1], width, ink).copy()
    baseline = card.width / 2, shadow_margin(width) + card_height(width) * 0.44
    ImageDraw.Draw(card).text(baseline, spell(face)[1], ink, typeface(round(width * 0.7)), "ms")
    return card


def ring_image(width: int, mark: Mark) -> Image.Image:
    """What lies over a marked card of this width: its ring and its edge, around a hole."""
    ring = _ringed(_blank_card(width), width, mark)
    hole = rounded_mask(max(1, width - 2), max(1, card_height(width) - 2), width // 10)
    corner = (ring.width - hole.width) // 2, (ring.height - hole.height) // 2
    ring.paste((0, 0, 0, 0), corner, hole.point([0] * 255 + [255]))
    return ring


def chip_image(face: Face, size: tuple[int, int], style: CardStyle, fill: str) -> Image.Image:
    """A rank and a suit side by side on a small tile."""
    width, height = size
    chip = _box(width, height, height // 6, fill).copy()
    rank, ink = spell(face)[1], suit_ink(face.code[-1], style)
    font, sign = typeface(round(height * 0.68)), round(height * 0.5)
    left = (width - font.getlength(rank) - sign * 1.08) / 2
    ImageDraw.Draw(chip).text((left, height * 0.73), rank, ink, font, anchor="ls")
    paste_centred(chip, _suit(face.code[-1], sign, ink), width - left - sign / 2, height / 2)
    return chip


def probe_image(probe: Probe, width: int, style: CardStyle) -> Image.Image:
    """The card being searched for, with the sign of its comparison with a card of this width."""
    length, height = _probe_size(width)
    rim = height // 8
    chip_size = (round(height * 1.15), height - 2 * rim)
    tag = _box(length, height, height // 4, theme.NIGHT).copy()
    tag.alpha_composite(chip_image(probe.face, chip_size, style, theme.IVORY), (rim, rim))
    middle = ((rim + chip_size[0] + tag.width) / 2, height * 0.8)
    ImageDraw.Draw(tag).text(middle, probe.sign, theme.GOLD, typeface(height * 9 // 10), "ms")
    return tag


def probe_point(card: Point, width: int) -> Point:
    """The right end of the probe beside a card, clamped to the picture."""
    return max(card[0] - width * 0.64, _probe_size(width)[0]), card[1]


@lru_cache(maxsize=32)
def typeface(pixels: int, weight: str = "Bold") -> ImageFont.FreeTypeFont:
    """The app's typeface, for Pillow."""
    return ImageFont.truetype(font_file(weight), max(1, pixels))


def paste_centred(picture: Image.Image, layer: Image.Image, x: float, y: float) -> None:
    """Put a layer on a picture, with its middle at a point."""
    picture.alpha_composite(layer, (round(x - layer.width / 2), round(y - layer.height / 2)))


def _ringed(card: Image.Image, width: int, mark: Mark) -> Image.Image:
    colour, share = _RINGS[mark]
    rim = max(2, round(share * min(width, theme.px(64))))
    ring = rounded_box(width + 2 * rim, card_height(width) + 2 * rim, rim + width // 12, colour)
    picture = Image.new("RGBA", (max(ring.width, card.width), max(ring.height, card.height)))
    for layer in ring, card:
        paste_centred(picture, layer, picture.width / 2, picture.height / 2)
    return picture


@lru_cache(maxsize=8)
def _box(width: int, height: int, radius: int, fill: str) -> Image.Image:
    return rounded_box(width, height, radius, fill)


@lru_cache(maxsize=2)
def _blank_card(width: int) -> Image.Image:
    height, margin, radius = card_height(width), shadow_margin(width), width // 10
    shadow = rounded_box(width + 2, height + 1, radius + 1, "#00000050")
    card = Image.new("RGBA", (width + 2 * margin, height + 2 * margin))
    card.paste(shadow, (margin - 1, margin + 1))
    card.alpha_composite(rounded_box(width, height, radius, theme.IVORY), (margin, margin))
    return card


@lru_cache(maxsize=8)
def _suited_card(suit: str, width: int, ink: str) -> Image.Image:
    card, sign = _blank_card(width).copy(), _suit(suit, round(width * 0.54), ink)
    paste_centred(card, sign, card.width / 2, shadow_margin(width) + card_height(width) * 0.745)
    return card


def _probe_size(width: int) -> tuple[int, int]:
    height = max(theme.px(28), round(width * 0.54))
    return round(height * 1.9), height


@lru_cache(maxsize=16)
def _suit(suit: str, size: int, ink: str) -> Image.Image:
    return glyph(f"suits/{suit}", max(1, size), ink)
