"""Reads the owner's own picture of a card."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps, ImageStat

from app.art.trading.cache import image_cache
from app.art.trading.colours import IVORY
from app.art.trading.paint import Size
from model.cardlist.pictures import is_portrait, is_whole_card
from model.cardlist.row import Row

PicturePath = Callable[[Row], Path | None]
"""Finds a card's own picture, if it has one."""

# Named, because Pillow would hand some other formats to outside programs.
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_MOST_PIXELS = 26_000_000  # about 100 MB once decoded
_KEPT_SIDE = 720  # of the copy from which every face on screen is scaled
# Width over height. A card has 0.72, a phone's upright photo 0.75 or 0.56, and a portrait 1.1 up.
_CARD_SHAPES = 0.55, 0.82
_UNSEEN_STRETCH = 0.03
_SIDE_FOR_SHAPE = 64


class PictureError(ValueError):
    """A file can't serve as a card's picture."""


def load_picture(path: Path, size: Size) -> Image.Image:
    """The picture, upright and cropped to fill `size`. Raises `PictureError` saying why not."""
    return _cropped(path, _version_of(path), size)


def load_whole_picture(path: Path, size: Size) -> Image.Image:
    """All of the picture, on as much of its edge's colour as fills `size`. Raises the same."""
    return _padded(path, _version_of(path), size)


def is_card_shaped(path: Path) -> bool:
    """Whether its shape suggests a photo of a whole card. Raises `PictureError`."""
    upright = _upright(path, _version_of(path), _SIDE_FOR_SHAPE)
    return _CARD_SHAPES[0] <= upright.width / upright.height <= _CARD_SHAPES[1]


def shows_whole_card(path: Path) -> bool:
    """Whether it takes the place of the whole face: as its name says, or else by its shape."""
    try:
        return is_whole_card(path) or (not is_portrait(path) and is_card_shaped(path))
    except PictureError:
        return False


def load_thumbnail(path: Path, size: Size) -> Image.Image:
    """All of the picture, no larger than `size`. Raises `PictureError`."""
    small = _upright(path, _version_of(path), max(size)).copy()
    small.thumbnail(size, Image.Resampling.LANCZOS)
    return small


def _version_of(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        raise PictureError(f"{path.name} was not found.") from error
    return status.st_mtime_ns, status.st_size


@image_cache(megabytes=6)
def _padded(path: Path, version: tuple[int, int], size: Size) -> Image.Image:
    upright = _upright(path, version, max(_KEPT_SIDE, *size))
    if abs(upright.width * size[1] / (upright.height * size[0]) - 1) <= _UNSEEN_STRETCH:
        return upright.resize(size, Image.Resampling.LANCZOS)
    scale = min(size[0] / upright.width, size[1] / upright.height)
    width, height = (max(1, round(side * scale)) for side in upright.size)
    whole = upright.resize((width, height), Image.Resampling.LANCZOS)
    edge = Image.new("1", whole.size, 1)
    edge.paste(0, (1, 1, width - 1, height - 1))
    padded = Image.new("RGB", size, tuple(ImageStat.Stat(whole, edge).median))
    padded.paste(whole, ((size[0] - width) // 2, (size[1] - height) // 2))
    return padded


@image_cache(megabytes=6)
def _cropped(path: Path, version: tuple[int, int], size: Size) -> Image.Image:
    upright = _upright(path, version, max(_KEPT_SIDE, *size))
    # Faces are more often above the middle of a photograph than below it.
    return ImageOps.fit(upright, size, Image.Resampling.LANCZOS, centering=(0.5, 0.4))


@image_cache(megabytes=4)
def _upright(path: Path, version: tuple[int, int], side: int) -> Image.Image:
    """The picture in RGB, reduced to little more than `side`; `version` only keys the cache."""
    too_large = PictureError(f"{path.name} is too large: save it with fewer pixels.")
    try:
        with Image.open(path, formats=FORMATS) as stored:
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
