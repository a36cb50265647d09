"""The window's size and place, remembered between runs."""

import re
import tkinter as tk
from typing import NamedTuple

from app.shell.preferences import GEOMETRY, Preferences
from app.widgets.theme import px
from app.widgets.theme.desktop import desktop_bounds, is_x11

SMALLEST, USUAL = (900, 600), (1280, 800)
_SYSTEM_BARS = 88  # Room for the title bar, the menu bar and a taskbar.
# A window's place is that of its frame, but its size leaves out the borders, title bar and menu
# bar. Tk can measure those only once the window is on show, so these are the usual ones.
_FRAMES = {"win32": (16, 59), "x11": (8, 48), "aqua": (0, 28)}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def brought_inside(window: Box, desktop: Box) -> Box:
    """`window`, shrunk and moved as little as needed to lie on `desktop`."""
    width, height = min(window.width, desktop.width), min(window.height, desktop.height)
    x = max(desktop.x, min(window.x, desktop.x + desktop.width - width))
    y = max(desktop.y, min(window.y, desktop.y + desktop.height - height))
    return Box(x, y, width, height)


def placed(window: Box, desktop: Box, frame: tuple[int, int]) -> Box:
    """`window` if it fits on `desktop` with its frame, or else moved in, clear of a taskbar."""
    room = desktop._replace(width=desktop.width - frame[0], height=desktop.height - frame[1])
    if brought_inside(window, room) == window:
        return window
    return brought_inside(window, room._replace(height=desktop.height - px(_SYSTEM_BARS)))


def restore(window: tk.Tk, preferences: Preferences) -> tuple[int, int]:
    """Put the window where it last was, and return the size that it is about to have."""
    sides, bars = map(px, _FRAMES[window.tk.call("tk", "windowingsystem")])
    across = window.winfo_screenwidth() - sides
    down = window.winfo_screenheight() - px(_SYSTEM_BARS)
    narrowest = min(px(SMALLEST[0]), across)
    if is_x11(window):
        _count_menu_bar_in_minimum(window)
    window.minsize(narrowest, min(px(SMALLEST[1]), down))
    if saved := re.fullmatch(GEOMETRY, preferences.geometry):
        width, height, x, y = (int(part.lstrip("+")) for part in saved.groups())
    else:
        width, height = max(narrowest, min(px(USUAL[0]), across - px(48))), min(px(USUAL[1]), down)
        x, y = (across - width) // 2, (down - height) // 2
    box = placed(Box(x, y, width, height), Box(*desktop_bounds(window)), (sides, bars))
    window.geometry(f"{box.width}x{box.height}+{box.x}+{box.y}")
    if preferences.maximised and is_x11(window):
        window.attributes("-zoomed", True)
    elif preferences.maximised:
        window.state("zoomed")
    if preferences.full_screen:
        set_full_screen(window, True)
        return window.winfo_screenwidth(), window.winfo_screenheight()
    return (across, down) if preferences.maximised else (box.width, box.height)


def _count_menu_bar_in_minimum(window: tk.Tk) -> None:
    """Tk tells the window manager of its menu bar's height only for a window with a grid.

    Without one, the window could be made too short, and would jump at the next change of menus.
    The grid's unit is a pixel, as long as the window goes on asking for the grid's own size.
    """
    window.pack_propagate(False)
    window.configure(width=1, height=1)
    window.tk.call("wm", "grid", window, 1, 1, 1, 1)


def is_full_screen(window: tk.Tk) -> bool:
    return bool(window.attributes("-fullscreen"))


def set_full_screen(window: tk.Tk, wanted: bool) -> None:
    if wanted != is_full_screen(window):
        window.attributes("-fullscreen", wanted)


def remember(window: tk.Tk, preferences: Preferences) -> None:
    preferences.set(full_screen=is_full_screen(window))
    if preferences.full_screen:  # Keep the size to go back to.
        return
    maximised = window.attributes("-zoomed") if is_x11(window) else window.state() == "zoomed"
    if maximised:
        preferences.set(maximised=True)
    else:
        preferences.set(maximised=False, geometry=window.geometry())
