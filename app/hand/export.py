"""A scene as a PNG for a slide or a handout: the whole tree, whatever the window shows of it."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

from app.art.cards import CardStyle
from app.art.felt import felt_image
from app.hand import art
from app.hand.layout import Layout
from app.hand.narration import summary
from app.hand.scene import Scene
from app.widgets import theme
from app.widgets.animation import Point
from model.atomic import replacing

_WIDTH, _LONGEST_SIDE, _CARD, _FOOTER = 1600, 6000, 144, 112
_OVERSAMPLING = 3


def save_png(
    scene: Scene, path: Path, felt: str, style: CardStyle, progress: Callable[[float], None]
) -> None:
    """Write the picture; a failure leaves any file at `path` as it was."""
    picture = _render(scene, felt, style, progress)
    progress(0.7)
    with replacing(path) as file:
        picture.convert("RGB").save(file, "PNG", compress_level=3)


def _render(
    scene: Scene, felt: str, style: CardStyle, progress: Callable[[float], None]
) -> Image.Image:
    layout = Layout(scene.tree)
    card = int(min(_CARD, layout.fitting_card(_LONGEST_SIDE, _LONGEST_SIDE)))
    across, down = layout.size(card, _WIDTH)
    width, height = max(_WIDTH, round(across)), round(down)
    points = layout.points(card, _WIDTH, ((width - across) / 2, 0))
    picture = felt_image(felt, width, height + _FOOTER).convert("RGBA")
    pen = ImageDraw.Draw(picture)

    for parent, child, lit in layout.edges(scene.focus):
        _smooth_line(picture, points[parent], points[child], *art.edge_stroke(card, lit))
    for done, (face, (x, y)) in enumerate(points.items()):
        progress(0.2 + 0.5 * done / len(points))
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

    pen.rectangle((0, height, width, picture.height), theme.PANEL)
    caption = scene.explanation if scene.action else summary(scene.tree)
    pen.text((width / 2, height + _FOOTER / 2), caption, theme.IVORY, art.typeface(36), "mm")
    return picture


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
