"""Turns SVG into image files."""

import io
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

import font_source_sans_pro
import resvg_py
from PIL import Image

FONT = font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]
FELT = "#17593c"
SHEET_COLUMNS, SHEET_CELL, SHEET_GAP = 13, (250, 350), 16


def rasterise(svg: str, zoom: float = 1) -> Image.Image:
    """Render at twice the size and average down, which keeps fine lines even."""
    png = resvg_py.svg_to_bytes(svg, zoom=2 * zoom, skip_system_fonts=True, font_files=[FONT])
    return Image.open(io.BytesIO(png)).convert("RGBA").reduce(2)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def save_png(image: Image.Image, path: Path) -> None:
    """Write an RGBA image as a PNG whose rows are unfiltered, making its folder if need be.

    Pillow always filters rows. Art in flat inks is smaller without, and much quicker to decode.
    """
    pixels, stride = image.tobytes(), 4 * image.width
    rows = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">2I5B", *image.size, 8, 6, 0, 0, 0))
        + _chunk(b"IDAT", zlib.compress(rows, 9))
        + _chunk(b"IEND", b"")
    )


def save_platform_icons(svg: str, folder: Path) -> None:
    """Write the icon for title bars, for Windows and for macOS."""
    large = rasterise(svg, zoom=2)
    save_png(large.resize((64, 64), Image.Resampling.LANCZOS), folder / "icon-64.png")
    large.save(folder / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    large.save(folder / "icon.icns")


def contact_sheet(images: Sequence[Image.Image]) -> Image.Image:
    """Lay pictures out on felt, a suit to a row."""
    across, down = (side + SHEET_GAP for side in SHEET_CELL)
    columns = min(SHEET_COLUMNS, len(images))
    rows = -(-len(images) // columns)
    sheet = Image.new("RGBA", (columns * across + SHEET_GAP, rows * down + SHEET_GAP), FELT)
    for position, image in enumerate(images):
        row, column = divmod(position, columns)
        small = image.copy()
        small.thumbnail(SHEET_CELL, Image.Resampling.LANCZOS)
        sheet.alpha_composite(small, (SHEET_GAP + column * across, SHEET_GAP + row * down))
    return sheet
