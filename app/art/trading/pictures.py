"""Reads the owner's own picture of a card."""

from pathlib import Path

from PIL import Image, ImageOps

from app.art.trading.cache import image_cache
from app.art.trading.colours import IVORY
from app.art.trading.paint import Size

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")

# Named, because Pillow would hand some other formats to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_MOST_PIXELS = 26_000_000  # about 100 MB once decoded
_KEPT_SIDE = 720  # of the copy from which every face on screen is scaled


class PictureError(ValueError):
    """A file can't serve as a card's picture."""


def load_picture(path: Path, size: Size) -> Image.Image:
    """The picture, upright and cropped to fill ``size``. Raises `PictureError` saying why not."""
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise PictureError(f"{path.name} was not found.") from error
    return _cropped(path, (status.st_mtime_ns, status.st_size), size)


@image_cache(megabytes=6)
def _cropped(path: Path, version: tuple[int, int], size: Size) -> Image.Image:
    upright = _upright(path, version, max(_KEPT_SIDE, *size))
    # Faces are more often above the middle of a photograph than below it.
    return ImageOps.fit(upright, size, Image.Resampling.LANCZOS, centering=(0.5, 0.4))


@image_cache(megabytes=4)
def _upright(path: Path, version: tuple[int, int], side: int) -> Image.Image:
    """The picture in RGB, reduced to little more than ``side``; ``version`` only keys the cache."""
    too_large = PictureError(f"{path.name} is too large: save it with fewer pixels.")
    try:
        with Image.open(path, formats=_FORMATS) as stored:
            stored.draft("RGB", (side, side))  # a JPEG of any size decodes at up to an eighth
            if stored.width * stored.height <= _MOST_PIXELS:
                ImageOps.exif_transpose(stored, in_place=True)
                return _flattened(stored, max(1, min(stored.size) // side))
    except (Image.DecompressionBombError, MemoryError) as error:
        raise too_large from error
    except Exception as error:  # Pillow's decoders raise a dozen kinds on damaged files
        raise PictureError(f"{path.name} can't be read as a picture.") from error
    raise too_large


def _flattened(picture: Image.Image, reduction: int) -> Image.Image:
    if picture.mode.startswith("I"):  # sixteen bits of grey would be clipped to white
        picture = picture.convert("I").point(lambda level: level * (1 / 256))
    if picture.mode not in ("RGB", "RGBA") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    reduced = picture.reduce(reduction).convert("RGBA")
    flat = Image.new("RGB", reduced.size, IVORY)
    flat.paste(reduced, mask=reduced)
    return flat
