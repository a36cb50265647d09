"""The felt's colours and its picture."""

from PIL import Image

# Each felt's colour under the lamp; ivory and gold text keep a contrast of 4.5:1 on all of them.
FELTS = {
    "green": (20, 92, 60),
    "blue": (26, 78, 122),
    "burgundy": (116, 32, 46),
    "slate": (62, 72, 86),
}

_CORNER_DARKNESS = 0.55
_GRAIN_TILE = 192


def felt_average(name: str) -> str:
    """The colour that is least unlike the felt, wherever on it something lies."""
    return _shaded(name, 0.86)


def felt_edge(name: str) -> str:
    """The felt's colour near its edge, for a canvas that is still waiting for its picture."""
    return _shaded(name, 0.72)


def _shaded(name: str, brightness: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*(round(level * brightness) for level in FELTS[name]))


def felt_image(name: str, width: int, height: int) -> Image.Image:
    """Felt with a fine grain, darkening softly towards the corners."""
    vignette = Image.radial_gradient("L").point([level * level // 255 for level in range(256)])
    shade = vignette.resize((width, height), Image.Resampling.BILINEAR)
    tile = Image.effect_noise((_GRAIN_TILE, _GRAIN_TILE), 48)
    grain = Image.new("L", shade.size)
    for x in range(0, width, _GRAIN_TILE):
        for y in range(0, height, _GRAIN_TILE):
            grain.paste(tile, (x, y))
    cloth = Image.blend(shade, grain, 0.09)
    brightness = [1.03 - _CORNER_DARKNESS * level / 255 for level in range(256)]
    cloth.putpalette([round(part * light) for light in brightness for part in FELTS[name]])
    return cloth.convert("RGB")
