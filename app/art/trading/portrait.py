"""Stacks and colours the layers of a creature's portrait."""

import math

from PIL import Image

from app.art.box import Box
from app.art.trading.cache import image_cache
from app.art.trading.colours import mix, rgb
from app.art.trading.creatures import FOLDER, creature_for, layers
from app.art.trading.layout import ART_HEIGHT, ART_WIDTH
from app.art.trading.paint import Size

_COATED_SLOTS = ("back/", "body/", "head/")
_INK = "#1c1230"
_CROPPED_ABOVE = 0.52  # of the height that a low window has no room for


def draw_portrait(name: str, type: str, size: Size) -> Image.Image:
    """The creature that `name` stands for, in its landscape, as an RGB image."""
    creature = creature_for(name, type)
    width, height = size
    scene = _scene(creature.scene, width)
    top = round(max(0, scene.height - height) * _CROPPED_ABOVE)
    portrait = scene.crop((0, top, width, top + height))
    dye = _dye(creature.coat)
    for part in creature.parts:
        layer = _layer(part, width)
        left, upper, _, _ = _place(part, width)
        colours = (
            layer.convert("RGB").convert("RGB", dye) if part.startswith(_COATED_SLOTS) else layer
        )
        portrait.paste(colours, (left, upper - top), layer)
    return portrait.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if creature.mirrored else portrait


def prepare_scene(name: str, type: str, width: int) -> None:
    """Load the landscape of `draw_portrait` into its cache."""
    _scene(creature_for(name, type).scene, width)


def prepare_creature(name: str, type: str, width: int) -> None:
    """Load the layers of `draw_portrait` into their cache."""
    for part in creature_for(name, type).parts:
        _layer(part, width)


def _dye(coat: tuple[str, ...]) -> tuple[float, ...]:
    """The matrix that turns red, green and blue into the coat's colours, and black into ink."""
    ink = rgb(mix(_INK, coat[0], 0.1))
    colours = [rgb(colour) for colour in coat]
    return tuple(
        weight
        for band in range(3)
        for weight in (*((colour[band] - ink[band]) / 255 for colour in colours), ink[band])
    )


def _place(part: str, width: int) -> tuple[int, int, int, int]:
    """The whole pixels that a part touches in a portrait of `width`."""
    left, top, right, bottom = (edge * width / ART_WIDTH for edge in layers()["boxes"][part])
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)


@image_cache(megabytes=6)
def _scene(name: str, width: int) -> Image.Image:
    size = width, math.ceil(width * ART_HEIGHT / ART_WIDTH) + 1
    with Image.open(FOLDER / f"{name}.jpg") as stored:
        stored.draft("RGB", (width * 3 // 2, size[1] * 3 // 2))  # Decodes no more than is needed.
        return stored.resize(size, Image.Resampling.BICUBIC)


@image_cache(megabytes=10)
def _layer(part: str, width: int) -> Image.Image:
    box, place = Box(*layers()["boxes"][part]), Box(*_place(part, width))
    with Image.open(FOLDER / f"{part}.png") as stored:
        # Pad to the pixels it touches, so that parts stay in register at every size.
        density, scale = stored.width / box.width, width / ART_WIDTH
        origin = (box.left, box.top) * 2
        left, top, right, bottom = (
            round((edge / scale - start) * density)
            for edge, start in zip(place, origin, strict=True)
        )
        padded = stored.convert("RGBA").crop((left, top, right, bottom))
    # Pillow ignores reducing_gap unless the alpha is premultiplied first.
    small = padded.convert("RGBa").resize(place.size(1), Image.Resampling.BICUBIC, reducing_gap=1.5)
    return small.convert("RGBA")
