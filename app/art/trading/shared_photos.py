"""Copies of the owner's photos that tell nothing but the picture: no place, time or camera."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from app.art.trading.pictures import FORMATS

_ABOUT_THE_PIXELS = ("transparency",)
_QUALITY = 92


def copy_without_metadata(photos: Iterable[tuple[Path, str]], folder: Path) -> list[str]:
    """Save each in `folder` under the name given, upright. Returns those that cannot be read."""
    left_out = []
    for photo, name in photos:
        if picture := _pixels_of(photo):
            image, file_format, options = picture
            image.save(folder / name, file_format, **options)
        else:
            left_out.append(photo.name)
    return sorted(left_out)


def _pixels_of(photo: Path) -> tuple[Image.Image, str, dict[str, Any]] | None:
    # Pillow's decoders raise a dozen kinds on damaged files.
    with suppress(Exception), Image.open(photo, formats=FORMATS) as stored:
        # A phone's photo is an MPO: a JPEG with further pictures behind it.
        file_format = "JPEG" if stored.format == "MPO" else str(stored.format)
        upright = ImageOps.exif_transpose(stored).copy()  # A TIFF would write its tags again.
        upright.info = {key: stored.info[key] for key in _ABOUT_THE_PIXELS if key in stored.info}
        options: dict[str, Any] = {"quality": _QUALITY} if file_format in ("JPEG", "WEBP") else {}
        return upright, file_format, options
    return None
