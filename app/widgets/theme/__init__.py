"""The palette, the type and the grid. `styles.py` applies them to Tk's widgets."""

NIGHT = "#0d1224"  # The sidebar, and wells such as lists and entries.
PANEL = "#171e36"  # Bars, side panels and dialogs. Buttons are drawn to lie on this.
RAISED = "#28325a"  # Buttons and selected rows.
HOVER = "#34406f"
SELECTED = "#41549c"  # Behind selected text, and the menu item under the pointer.
LINE = "#3a4570"
IVORY = "#fdfaf2"
MUTED = "#aab3d0"  # Second-rank text on navy.
FELT_MUTED = "#cfe0d6"  # Second-rank text on felt.
DISABLED = "#6f7899"
GOLD = "#ecc15f"
GOLD_BRIGHT = "#f8d785"
INK = "#1d2340"  # Text on gold or ivory.
GOOD = "#7fdca4"
BAD = "#ff9c94"
BLUE = "#8db8ff"

# Spare ttk state flags, with which a button is drawn as it was before its state changed.
LOOKS_ENABLED, LOOKS_DISABLED = "user1", "user2"

FAMILY = "Source Sans Pro"
SMALL, BODY, HEADING, TITLE = 13, 15, 18, 26

Font = tuple[str, int, str]

_scale = 1.0
_family, _text_scale = FAMILY, 1.0


def set_scale(scale: float) -> None:
    global _scale
    _scale = scale


def set_typeface(family: str, scale: float) -> None:
    """Write in this family, at `scale` times the sizes asked for."""
    global _family, _text_scale
    _family, _text_scale = family, scale


def px(points: float) -> int:
    """Pixels for a length on the layout grid, at the display's scaling."""
    return round(points * _scale)


def font(points: float = BODY, bold: bool = False) -> Font:
    """The typeface at a size on the layout grid."""
    return pixel_font(px(points), bold)


def pixel_font(pixels: float, bold: bool = False) -> Font:
    """The typeface at a size in pixels, for text that grows with a table."""
    return _family, -max(1, round(pixels * _text_scale)), "bold" if bold else "normal"
