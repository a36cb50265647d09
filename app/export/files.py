"""Names for exported files, and one card as a picture."""

import re
from collections.abc import Sequence
from pathlib import Path

from model.atomic import replacing
from model.cardlist.pictures import picture_of
from model.cardlist.row import Row

_PNG_DPI = 400
_CARD_WIDTH_INCHES = 63 / 25.4


def ending_in(suffix: str, path: Path) -> Path:
    """`path`, with `suffix` added unless it has it."""
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)


def file_stem(name: str, otherwise: str = "card") -> str:
    """The name, as far as every file system allows it."""
    return re.sub(r"[^\w-]+", " ", name)[:60].strip() or otherwise


def save_png(card: Row, path: Path, picture_folders: Sequence[Path]) -> Path:
    """Write the card's face, sized so that it prints at 63 × 88 mm."""
    from app.art.trading import render_face

    width = round(_CARD_WIDTH_INCHES * _PNG_DPI)
    face = render_face(card, width, picture_of(card, picture_folders))
    with replacing(path) as file:
        face.save(file, "PNG", dpi=(_PNG_DPI, _PNG_DPI), compress_level=3)
    return path
