"""Chevrons for the submenus on X11, where Tk draws a bevelled arrow that no option changes.

The menus that drop from a menu bar are copies that only Tcl knows, so all go by their names here.
"""

import tkinter as tk

from app.widgets import theme
from app.widgets.theme.growth import growing_font, grown

_CLASS = "MenuArrow"
_FORWARD = "event generate [winfo parent %W] {} -x [winfo x %W] -y [expr {{[winfo y %W] + %y}}]"


def cover_menu_arrows(root: tk.Tk) -> None:
    """From now on, lay a chevron over each arrow of a menu that opens."""
    for event in ("<Configure>", "<Map>", "<<MenuSelect>>"):
        root.bind_class("Menu", event, lambda event: _cover(root, str(event.widget)), add=True)
    # To the pointer, a chevron is part of its menu.
    for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
        forward = _FORWARD.format(event) + " -rootx %X -rooty %Y -state %s"
        root.bind_class(_CLASS, event, forward)


def _cover(root: tk.Tk, menu: str) -> None:
    tcl = root.tk.call
    if not tcl("winfo", "ismapped", menu) or str(tcl(menu, "cget", "-type")) == "menubar":
        return
    last, active = (str(tcl(menu, "index", which)) for which in ("end", "active"))
    rows = range(int(last) + 1 if last.isdigit() else 0)
    arrows = {f"{menu}.arrow{row}": row for row in rows if tcl(menu, "type", row) == "cascade"}
    for arrow in root.tk.splitlist(tcl("place", "slaves", menu)):
        if str(arrow) not in arrows:
            tcl("destroy", arrow)
    for arrow, row in arrows.items():
        if not tcl("winfo", "exists", arrow):
            tcl("label", arrow, "-text", "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}")
            tcl(arrow, "configure", "-font", growing_font(root, theme.HEADING, bold=True))
            tcl("bindtags", arrow, _CLASS)
        ground = tcl(menu, "cget", "-activebackground" if str(row) == active else "-background")
        is_enabled = str(tcl(menu, "entrycget", row, "-state")) != "disabled"
        ink = theme.IVORY if is_enabled else theme.DISABLED
        tcl(arrow, "configure", "-background", ground, "-foreground", ink)
        right = -root.winfo_pixels(tcl(menu, "cget", "-borderwidth"))
        size = "-width", grown(18), "-height", grown(26), "-bordermode", "ignore"
        top = tcl(menu, "yposition", row)
        tcl("place", arrow, "-anchor", "ne", "-relx", 1, "-x", right, "-y", top, *size)
