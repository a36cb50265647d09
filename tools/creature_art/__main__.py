"""Renders every layer into ``assets/creatures`` and lists them in its ``layers.json``."""

import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import resvg_py
from PIL import Image

from app.art.assets import ASSETS
from app.art.trading.layout import ART_HEIGHT, ART_WIDTH
from tools.creature_art.bodies import BACKS, BODIES
from tools.creature_art.casts import CASTS
from tools.creature_art.heads import CRESTED, HEADS
from tools.creature_art.ornaments import COLLARS, EYES, HATS
from tools.creature_art.scenes import SCENES
from tools.creature_art.stencils import stencils
from tools.creature_art.svg import at, document

_PIXELS_PER_UNIT = 2
_HEAD = (300, 238, -6)
_BODY = (300, 370, 0)
_SLOTS = {
    "back": (BACKS, _BODY),
    "body": (BODIES, _BODY),
    "collar": (COLLARS, (300, 238, 0)),
    "head": (HEADS, _HEAD),
    "eyes": (EYES, _HEAD),
    "hat": (HATS, _HEAD),
}


def _render(drawing: str, zoom: float, background: str | None = None) -> Image.Image:
    png = resvg_py.svg_to_bytes(drawing, zoom=zoom, background=background, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png)))


def _save(image: Image.Image, file: Path, **options: Any) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file, optimize=True, **options)


def _parts() -> Iterator[tuple[str, Image.Image]]:
    for slot, (parts, (x, y, turn)) in _SLOTS.items():
        for name, part in parts.items():
            drawing = document(ART_WIDTH, ART_HEIGHT, at(x, y, part, turn=turn))
            yield f"{slot}/{name}", _render(drawing, _PIXELS_PER_UNIT)


def draw_all(folder: Path) -> None:
    """Write the layers into ``folder``, in place of those that it held."""
    for stale in [*folder.rglob("*.png"), *folder.rglob("*.jpg")]:
        stale.unlink()
    for name, drawing, zoom in stencils():
        _save(_render(drawing, zoom, "#000").convert("L").quantize(16), folder / f"{name}.png")
    for scenes in SCENES.values():
        for name, pieces in scenes.items():
            scene = _render(document(ART_WIDTH, ART_HEIGHT, *pieces), _PIXELS_PER_UNIT)
            # As a PNG a sky is either banded or five times the size.
            file = folder / "scene" / f"{name}.jpg"
            _save(scene.convert("RGB"), file, quality=86, subsampling="4:4:4")
    boxes = {}
    for name, image in _parts():
        box = image.getbbox() or (0, 0, 1, 1)
        boxes[name] = [edge / _PIXELS_PER_UNIT for edge in box]
        _save(image.crop(box).quantize(255, Image.Quantize.FASTOCTREE), folder / f"{name}.png")
    casts = {
        type: {"scene": list(SCENES[type]), "eyes": list(EYES)}
        | {slot: names.split() for slot, names in cast.items()}
        for type, cast in CASTS.items()
    }
    index = json.dumps({"casts": casts, "crested": CRESTED, "boxes": boxes})
    (folder / "layers.json").write_text(index + "\n", encoding="utf-8")


if __name__ == "__main__":
    draw_all(ASSETS / "creatures")
