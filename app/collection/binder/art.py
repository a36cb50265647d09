"""The pictures of the binder: its leather, rings and sleeves. All are opaque, for Tk's sake."""

from __future__ import annotations

from PIL import Image, ImageDraw, ImageFilter

from app.art.felt import felt_image
from app.art.shapes import flattened, rounded_box, rounded_mask
from app.art.trading import face_height
from app.art.trading.cache import image_cache
from app.collection.binder.layout import ACROSS, BinderLayout
from app.collection.views import tiles
from app.widgets import theme
from model.collection.statistics.sets import POCKETS_A_PAGE

_SHEET, _SHEET_EDGE, _WELD, _SLEEVE = "#15161d", "#3b3d4b", "#4a4d5e", "#23252f"
_THREAD, _HOLE = "#c99a55", "#3d1018"
_STEEL = ("#4d525e", "#aeb4c2", "#f6f8fc", "#c3c8d4", "#7d8391", "#3a3e48")
_RINGS_AT = (0.17, 0.5, 0.83)


def open_binder(layout: BinderLayout) -> Image.Image:
    """The cover and its pages, with blank pockets, on the window's navy."""
    width, height = layout.size
    binder = Image.new("RGB", layout.size, theme.NIGHT)
    leather = felt_image("burgundy", width, height)
    binder.paste(leather, mask=rounded_mask(width, height, layout.length(0.16)))
    inset = layout.length(0.045)
    box = inset, inset, width - inset - 1, height - inset - 1
    _stitch(binder, box, layout.length(0.1), _THREAD, max(2, layout.length(0.04)))
    _lay(binder, rounded_box(layout.length(0.5), height, 0, "#00000050"), layout.spine, height / 2)
    plate = _steel(round(height * 0.88), layout.length(0.11)).transpose(Image.Transpose.ROTATE_90)
    _lay(binder, plate, layout.spine, height / 2)
    for side in range(layout.pages):
        _add_page(binder, layout, side)
    for share in _RINGS_AT:
        _add_ring(binder, layout, height * share)
    return binder


def sleeved(face: Image.Image, is_wanted: bool) -> Image.Image:
    """A card behind its pocket's film. A wanted one is dimmed, as in the gallery."""
    card = Image.alpha_composite(face, tiles.veil(face.width)) if is_wanted else face
    picture = flattened(card, _SLEEVE)
    picture.paste("white", mask=_sheen(face.width))
    return picture


@image_cache(megabytes=2)
def _sheen(width: int) -> Image.Image:
    """The light on the film: a slanted band, and the pocket's open edge."""
    height = face_height(width)
    sheen = Image.new("L", (width, height))
    band = [(width * 0.5, 0), (width * 0.95, 0), (0, height * 0.72), (0, height * 0.38)]
    ImageDraw.Draw(sheen).polygon(band, 15)
    sheen = sheen.filter(ImageFilter.BoxBlur(width / 16))
    sheen.paste(36, (0, height // 36, width, height // 36 + max(1, width // 120)))
    return sheen


def _add_page(binder: Image.Image, layout: BinderLayout, side: int) -> None:
    page, radius = layout.page(side), layout.length(0.07)
    size, (x, y) = (int(page.width), int(page.height)), page.centre
    outwards = (1 if side == layout.pages - 1 else -1) * layout.length(0.018)
    for below in (2, 1, 0):  # The edges of the pages underneath show.
        sheet = rounded_box(*size, radius, _SHEET, _SHEET_EDGE)
        _lay(binder, sheet, x + below * outwards, y + below * abs(outwards) / 2)
    blank = sleeved(Image.new("RGBA", (layout.card, face_height(layout.card))), False)
    pockets = [layout.pocket(side * POCKETS_A_PAGE + at) for at in range(POCKETS_A_PAGE)]
    for pocket in pockets:
        binder.paste(blank, (int(pocket.left), int(pocket.top)))
    half, first, last = (layout.seam + 1) // 2, pockets[0], pockets[-1]
    left, top = int(first.left) - half, int(first.top) - half
    right, bottom = int(last.right) + half - 1, int(last.bottom) + half - 1
    dot = max(1, layout.length(0.02))
    for at in range(ACROSS + 1):
        weld_x = left + at * (layout.card + layout.seam)
        weld_y = top + at * (int(first.height) + layout.seam)
        _stitch(binder, (weld_x, top, weld_x, bottom), 0, _WELD, dot)
        _stitch(binder, (left, weld_y, right, weld_y), 0, _WELD, dot)


def _add_ring(binder: Image.Image, layout: BinderLayout, y: float) -> None:
    reach, thickness, hole = layout.length(0.18), layout.length(0.075), layout.length(0.12)
    for x in (layout.spine - reach, layout.spine + reach):
        _lay(binder, rounded_box(hole, hole, hole, _HOLE), x, y)
    length = 2 * reach + thickness // 2
    shadow = rounded_box(length, thickness, thickness, "#00000080")
    _lay(binder, shadow, layout.spine, y + thickness / 2)
    _lay(binder, _steel(length, thickness), layout.spine, y)


def _steel(length: int, thickness: int) -> Image.Image:
    """A round bar, lying across."""
    shades = Image.new("RGBA", (1, len(_STEEL)))
    for at, shade in enumerate(_STEEL):
        shades.paste(shade, (0, at, 1, at + 1))
    bar = shades.resize((length, thickness), Image.Resampling.BILINEAR)
    bar.putalpha(rounded_mask(length, thickness, thickness))
    return bar


def _stitch(
    picture: Image.Image, box: tuple[int, int, int, int], corner: int, ink: str, dash: int
) -> None:
    """Dashes along a box's sides, which stop short of each `corner`."""
    left, top, right, bottom = box
    thickness = max(1, dash // 4)
    for x in range(left + corner, right - corner - dash + 1, 2 * dash):
        for y in (top, bottom):
            picture.paste(ink, (x, y, x + dash, y + thickness))
    for y in range(top + corner, bottom - corner - dash + 1, 2 * dash):
        for x in (left, right):
            picture.paste(ink, (x, y, x + thickness, y + dash))


def _lay(picture: Image.Image, part: Image.Image, x: float, y: float) -> None:
    picture.paste(part, (round(x - part.width / 2), round(y - part.height / 2)), part)
