"""Draws a scene with Pillow, for the PNG export and the help."""

from collections.abc import Mapping

from PIL import Image, ImageDraw

from app.art.cards import CardStyle
from app.hand import art
from app.hand.layout import Layout
from app.hand.scene import Scene
from app.widgets.canvas.animation import Point
from model.hand.faces import Face

_OVERSAMPLING = 3


def draw_scene(
    picture: Image.Image, scene: Scene, points: Mapping[Face, Point], card: int, style: CardStyle
) -> None:
    """Draw the tree on an RGBA picture, with cards `card` pixels wide around the given points."""
    layout, pen = Layout(scene.tree, scene.lift), ImageDraw.Draw(picture)
    for parent, child, lit in layout.edges(scene.focus):
        _smooth_line(picture, points[parent], points[child], *art.edge_stroke(card, lit))
    for face, (x, y) in points.items():
        art.paste_centred(picture, art.node_image(face, card, style, scene.marks.get(face)), x, y)
    for face, (x, y) in points.items():
        for badge in art.badges(scene, face, layout.places[face].copies, card):
            at = x + badge.offset[0], y + badge.offset[1]
            art.paste_centred(picture, badge.pill(), *at)
            pen.text(at, badge.text, badge.ink, art.typeface(badge.text_size), anchor="mm")
    if scene.probe and scene.focus:
        tag = art.probe_image(scene.probe, card, style)
        x, y = art.probe_point(points[scene.focus], card)
        art.paste_centred(picture, tag, x - tag.width / 2, y)


def _smooth_line(
    picture: Image.Image, start: Point, end: Point, colour: str, thickness: int
) -> None:
    """Pillow's lines are jagged, so draw this one large and shrink it."""
    left, top = (int(min(pair)) - thickness for pair in zip(start, end, strict=True))
    width, height = (int(abs(a - b)) + 2 * thickness for a, b in zip(start, end, strict=True))
    mask = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    ends = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in (start, end)]
    ImageDraw.Draw(mask).line(ends, 255, thickness * _OVERSAMPLING)
    picture.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))
