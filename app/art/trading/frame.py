"""What all cards of a type share: the frame, the plates and the emblem."""

from PIL import Image

from app.art.box import Box
from app.art.shapes import rounded_mask
from app.art.trading import layout
from app.art.trading.cache import image_cache
from app.art.trading.colours import DARK_GOLD, GOLD, IVORY, TYPE_COLOURS, TYPE_SHADES, WHITE, mix
from app.art.trading.creatures import FOLDER
from app.art.trading.fitting import Fitted, Style
from app.art.trading.lettering import write
from app.art.trading.paint import Size, gradient, plate, rim

CORNER_RADIUS = 30
PORTRAIT_RADIUS = 14

FOIL = (
    *("#b9822a", "#fbe9a6", "#d9a53c", "#fff6cf", "#e2b04a", "#b07a22"),
    *("#f6dc8a", "#fffbe2", "#dba840", "#a87220", "#f3d580", "#c8932f"),
)
_RAINBOW = ("#ff9ad5", "#fff3a6", "#9dffd8", "#8fd0ff", "#d7a6ff") * 2


@image_cache(megabytes=2)
def stencil(name: str, size: Size, strength: float = 1) -> Image.Image:
    """A mask from `assets/creatures`, such as `fire/emblem`, at a size and an opacity."""
    with Image.open(FOLDER / f"{name}.png") as stored:
        mask = stored.convert("L").resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    return mask.point([round(level * strength) for level in range(256)])


@image_cache(megabytes=1)
def type_emblem(type: str, size: int) -> Image.Image:
    """A type's round badge, `size` pixels across, on a clear ground."""
    colour = TYPE_COLOURS[type]
    badge = gradient((size, size), (colour, mix(colour, TYPE_SHADES[type], 0.65)), slant=0.3)
    badge.paste(WHITE, (0, 0), stencil(f"{type.lower()}/emblem", badge.size))
    badge.putalpha(rounded_mask(2 * size, 2 * size, size).reduce(2))
    return badge


@image_cache(megabytes=12)
def frame(type: str, shiny: bool, moves: int, size: Size) -> Image.Image:
    """An RGB face that lacks only its portrait, its ribbon and its own words."""
    scale = size[0] / layout.WIDTH
    colour, shade = TYPE_COLOURS[type], TYPE_SHADES[type]
    face = _ground(type, shiny, size)
    trim = _trim(type, shiny)

    rim(face, scale, layout.TITLE_PLATE, 20, 3, *trim)
    plate(face, scale, layout.TITLE_PLATE, 20, mix(shade, colour, 0.2), mix(shade, "#000000", 0.3))
    left, top, right, _ = layout.MEDALLION.grown(-5).pixels(scale)
    badge = type_emblem(type, right - left)
    rim(face, 1, Box(left, top, right, top + badge.height), badge.width, 5 * scale, *trim)
    face.paste(badge, (left, top), badge)

    rim(face, scale, layout.portrait_box(moves), PORTRAIT_RADIUS, 4, *trim)
    _draw_panel(face, scale, type, shiny, moves)
    return face


def _trim(type: str, shiny: bool) -> tuple[str, str]:
    """The two ends of the gradient on the rims."""
    if shiny:
        return mix(DARK_GOLD, GOLD, 0.3), DARK_GOLD
    return IVORY, mix(IVORY, TYPE_COLOURS[type], 0.45)


def _ground(type: str, shiny: bool, size: Size) -> Image.Image:
    """Gold foil or the type's own metal, engraved with the type's pattern."""
    colour, shade = TYPE_COLOURS[type], TYPE_SHADES[type]
    metal = [mix(colour, shade, share) for share in (0.1, 0.55, 0.25, 0.7, 0.4, 0.8)]
    ground = gradient(size, FOIL if shiny else metal, slant=0.4)
    ground.paste(DARK_GOLD if shiny else WHITE, (0, 0), engraving(type, size))
    return ground


def engraving(type: str, size: Size) -> Image.Image:
    """The mask of the type's pattern, which is the slowest part of a `frame`."""
    return stencil(f"{type.lower()}/frame", size, 0.4)


def _draw_panel(face: Image.Image, scale: float, type: str, shiny: bool, moves: int) -> None:
    colour = TYPE_COLOURS[type]
    tint = GOLD if shiny else colour
    panel = layout.panel_box(moves)
    rim(face, scale, panel, 14, 2, DARK_GOLD if shiny else TYPE_SHADES[type])
    plate(face, scale, panel, 14, IVORY, mix(IVORY, tint, 0.1), mix(IVORY, tint, 0.3))

    middle = (panel.top + layout.FOOTER.top) / 2 + 6
    watermark = Box(400, middle, 400, middle).grown(min(panel.height / 2, 150))
    mask = stencil(f"{type.lower()}/emblem", watermark.size(scale), 0.13)
    face.paste(colour, watermark.pixels(scale), mask)

    bullet = type_emblem(type, max(1, round(32 * scale)))
    for row in layout.move_rows(moves):
        top = round((row.top + row.height / 2) * scale - bullet.height / 2)
        face.paste(bullet, (round(52 * scale), top), bullet)
        left, y, right, _ = Box(52, row.bottom, row.right, row.bottom).pixels(scale)
        thickness = max(1, round(1.5 * scale))
        face.paste(mix(IVORY, tint, 0.5), (left, y, right, y + thickness))


@image_cache(megabytes=1)
def ribbon(type: str, shiny: bool, size: Size) -> Image.Image:
    """The label that names the type, on a clear ground."""
    width, height = size
    label = gradient(size, (GOLD, "#c8932f") if shiny else _trim(type, shiny))
    edge = max(1, round(height / 14))
    plate(label, 1, Box(0, 0, width, height).grown(-edge), height, TYPE_SHADES[type])
    words = Fitted(((f"Shiny {type}" if shiny else type).upper(),), Style("Black", 23))
    scale = height / 36
    box = Box(0, 0, width / scale, 36)
    write(label, scale, words, box, GOLD if shiny else WHITE, "centre")
    label.putalpha(rounded_mask(width, height, height))
    return label


@image_cache(megabytes=3)
def hologram(size: Size) -> Image.Image:
    """Rainbow bands and sparkles to lay over a shiny card's portrait."""
    sheen = gradient(size, _RAINBOW, slant=0.55)
    sheen.paste(WHITE, (0, 0), stencil("sparkles", size))
    sheen.putalpha(stencil("hologram", size))
    return sheen
