"""A scene as a PNG for a slide or a handout: the whole tree, whatever the window shows of it."""

from pathlib import Path

from PIL import Image, ImageDraw

from app.art.cards import CardStyle
from app.art.felt import felt_image
from app.hand import art
from app.hand.drawing import draw_scene
from app.hand.layout import Layout
from app.hand.narration import summary
from app.hand.scene import Scene
from app.widgets import theme
from model.atomic import replacing
from model.progress import Progress

_WIDTH, _LONGEST_SIDE, _CARD, _FOOTER = 1600, 6000, 144, 112


def save_png(scene: Scene, path: Path, felt: str, style: CardStyle, progress: Progress) -> None:
    """Write the picture; a failure leaves any file at `path` as it was."""
    picture = _render(scene, felt, style, progress)
    progress(0.7)
    with replacing(path) as file:
        picture.convert("RGB").save(file, "PNG", compress_level=3)


def _render(scene: Scene, felt: str, style: CardStyle, progress: Progress) -> Image.Image:
    layout = Layout(scene.tree, scene.lift)
    card = int(min(_CARD, layout.fitting_card(_LONGEST_SIDE, _LONGEST_SIDE)))
    across, down = layout.size(card, (_WIDTH, 0))
    width, height = max(_WIDTH, round(across)), round(down)
    points = layout.points(card, (_WIDTH, 0), ((width - across) / 2, 0))
    picture = felt_image(felt, width, height + _FOOTER).convert("RGBA")
    pen = ImageDraw.Draw(picture)

    progress(0.3)
    draw_scene(picture, scene, points, card, style)
    pen.rectangle((0, height, width, picture.height), theme.PANEL)
    caption = scene.explanation if scene.action or scene.verdicts else summary(scene.tree)
    pen.text((width / 2, height + _FOOTER / 2), caption, theme.IVORY, art.typeface(36), "mm")
    return picture
