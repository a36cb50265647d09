"""The inks of a card face."""

from PIL import ImageColor

RGB = tuple[int, int, int]

INK = "#1d2340"
IVORY = "#fdfaf2"
WHITE = "#ffffff"
GOLD = "#f3cf6e"
DARK_GOLD = "#6b4710"

TYPE_COLOURS = {
    "Magi": "#d07ae0",
    "Water": "#4aa3ee",
    "Fire": "#f4774a",
    "Earth": "#84b84f",
    "Air": "#6fd3cf",
    "Astral": "#9390f7",
}
"""Each type's colour; all are light enough to read as text on the window's navy."""

TYPE_SHADES = {
    "Magi": "#5c1c6e",
    "Water": "#103f7c",
    "Fire": "#861f14",
    "Earth": "#34491b",
    "Air": "#14585f",
    "Astral": "#211c5e",
}
"""Each type's dark shade, which carries white text and reads as text on ivory."""


def rgb(colour: str) -> RGB:
    """The red, green and blue of a colour such as `#1d2340`."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def mix(start: str, end: str, share: float) -> str:
    """The colour that lies `share` of the way from `start` to `end`."""
    channels = (round(a + (b - a) * share) for a, b in zip(rgb(start), rgb(end), strict=True))
    return "#" + bytes(channels).hex()
