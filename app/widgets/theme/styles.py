"""Applies the app's look to ttk's clam theme and to Tk's classic widgets.

Buttons: `TButton`, `Primary.TButton` (one per screen), `Quiet.TButton`, `TMenubutton`.
Toggles: a Checkbutton or Radiobutton, plain or with the style `Toolbutton`.
Labels: `TLabel`, and `Muted.`, `Small.`, `Heading.`, `Title.`, `Gold.` or `Error.` before it.
Frames: `TFrame` on PANEL, `Night.TFrame` on NIGHT. An entry in the state `invalid` turns red.
"""

import tkinter as tk
from collections.abc import Sequence
from functools import cache, partial
from tkinter import ttk
from typing import Any

from PIL import Image, ImageOps, ImageTk

from app.art.shapes import flattened, rounded_box, rounded_mask
from app.widgets import theme
from app.widgets.input.text_editing import FIELD_CLASSES
from app.widgets.theme import (
    BAD,
    DISABLED,
    GOLD,
    GOLD_BRIGHT,
    HOVER,
    INK,
    IVORY,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    SELECTED,
    px,
)
from app.widgets.theme.desktop import is_x11
from app.widgets.theme.growth import grow_named_font, growing_font, grown, on_growth
from app.widgets.theme.menu_arrows import cover_menu_arrows
from app.widgets.theme.ticks import tick_mark

# A widget state, and the fill and outline of the rounded box in that state. The first match wins.
Look = tuple[str, str, str | None]

_PADDINGS = {
    "TButton": (12, 5),
    "Primary.TButton": (20, 5),
    "Quiet.TButton": (8, 5),
    "TMenubutton": (10, 5),
    "Toolbutton": (8, 5),
    "Nav.Toolbutton": (8, 8),
    "TCheckbutton": (4, 3),
    "TRadiobutton": (4, 3),
    "TEntry": (6, 4),
    "TCombobox": (6, 4),
    "TSpinbox": (6, 4),
}
_DIM = "#1e2644"
_BOXES: dict[str, Sequence[Look]] = {
    "Button": [
        ("disabled", _DIM, None),
        ("pressed", _DIM, LINE),
        ("focus", HOVER, GOLD),
        ("active", HOVER, None),
        ("", RAISED, None),
    ],
    "Primary": [
        ("disabled", _DIM, None),
        ("pressed", "#cfa23f", None),
        ("focus", GOLD, IVORY),
        ("active", GOLD_BRIGHT, None),
        ("", GOLD, None),
    ],
    "Quiet": [
        ("disabled", PANEL, None),
        ("focus", RAISED, GOLD),
        ("active", RAISED, None),
        ("", PANEL, None),
    ],
    "Toggle": [
        ("focus selected", HOVER, IVORY),
        ("focus", _DIM, IVORY),
        ("selected", HOVER, GOLD),
        ("active", HOVER, None),
        ("", _DIM, None),
    ],
    "Nav": [
        ("focus", RAISED, GOLD),
        ("selected", RAISED, None),
        ("active", PANEL, None),
        ("", NIGHT, None),
    ],
    "Field": [
        ("invalid focus", RAISED, BAD),
        ("invalid", NIGHT, BAD),
        ("focus", NIGHT, GOLD),
        ("", NIGHT, LINE),
    ],
}
_box_mask = cache(rounded_mask)


def _with_held_looks(looks: Sequence[tuple[str, object]]) -> list[Any]:
    """A ttk state map in which a button that holds its look is disabled only if it looked so."""
    disabled = (f"disabled !{theme.LOOKS_ENABLED}", theme.LOOKS_DISABLED)
    return [
        (*flags.split(), look)
        for state, look in looks
        for flags in (disabled if state == "disabled" else (state,))
    ]


def _box_image(fill: str, outline: str | None, ground: str) -> Image.Image:
    # ttk tiles the middle of the image, and few large tiles are quicker than many small.
    width, height, radius = px(96), px(40), px(6)
    box = Image.new("RGB", (width, height), ground)
    box.paste(outline or fill, mask=_box_mask(width, height, radius))
    if outline:
        rim = px(1) if outline == LINE else px(2)
        box.paste(fill, (rim, rim), _box_mask(width - 2 * rim, height - 2 * rim, radius - rim))
    return box


class Styles(ttk.Style):
    """Applies the look to a Tk. Keep the instance: it holds the widgets' images."""

    def __init__(self, root: tk.Tk) -> None:
        super().__init__(root)
        self._root = root
        self._font = partial(growing_font, root)
        self._photos: list[ImageTk.PhotoImage] = []
        self.theme_use("clam")
        for name, looks in _BOXES.items():
            self._add_box(name, looks)
        self._style_text()
        self._style_buttons()
        self._style_ticks()
        self._style_fields()
        self._style_gauges()
        self._style_lists()
        self._style_classic_widgets()
        on_growth(root, self._pad)

    def _pad(self) -> None:
        for style, (across, down) in _PADDINGS.items():
            self.configure(style, padding=(grown(across), grown(down)), arrowsize=grown(4))
        self.configure("Treeview", rowheight=grown(28))

    def _add_box(self, name: str, looks: Sequence[Look]) -> None:
        ground = NIGHT if name == "Nav" else PANEL
        *special, (_, usual) = [
            (state, self._photo(_box_image(fill, outline, ground)))
            for state, fill, outline in looks
        ]
        states = _with_held_looks(special)
        shape: Any = {"border": px(7), "padding": px(2), "width": px(16), "height": px(16)}
        self.element_create(f"{name}.box", "image", usual, *states, sticky="nsew", **shape)

    def _photo(self, picture: Image.Image) -> ImageTk.PhotoImage:
        self._photos.append(ImageTk.PhotoImage(picture, master=self._root))
        return self._photos[-1]

    def _lay_out(self, style: str, box: str, *content: tuple[str, dict[str, Any]]) -> None:
        padding = ("Button.padding", {"sticky": "nsew", "children": list(content)})
        layout: Any = [(f"{box}.box", {"sticky": "nsew", "children": [padding]})]
        self.layout(style, layout)

    def _style_text(self) -> None:
        for use in ("Default", "Text", "Menu", "Heading", "Caption", "Icon"):
            grow_named_font(self._root, f"Tk{use}Font", theme.BODY)
        self.configure(
            ".",
            background=PANEL,
            foreground=IVORY,
            fieldbackground=NIGHT,
            troughcolor=NIGHT,
            bordercolor=LINE,
            lightcolor=PANEL,
            darkcolor=PANEL,
            focuscolor=GOLD,
            arrowcolor=MUTED,
            insertcolor=IVORY,
            selectbackground=GOLD,
            selectforeground=INK,
        )
        self.map(
            ".",
            background=[],
            foreground=_with_held_looks([("disabled", DISABLED)]),
            selectbackground=[("!focus", HOVER)],
            selectforeground=[("!focus", IVORY)],
        )
        self.configure("Night.TFrame", background=NIGHT)
        self.configure("TSeparator", background=LINE)
        self.configure("Muted.TLabel", foreground=MUTED)
        self.configure("Small.TLabel", foreground=MUTED, font=self._font(theme.SMALL))
        self.configure("Error.TLabel", foreground=BAD, font=self._font(theme.SMALL))
        self.configure("Gold.TLabel", foreground=GOLD, font=self._font(bold=True))
        self.configure("Heading.TLabel", font=self._font(theme.HEADING, bold=True))
        self.configure("Title.TLabel", font=self._font(theme.TITLE, bold=True))

    def _style_buttons(self) -> None:
        label = ("Button.label", {"sticky": "nsew"})
        for style, box in (
            ("TButton", "Button"),
            ("Primary.TButton", "Primary"),
            ("Quiet.TButton", "Quiet"),
            ("Toolbutton", "Toggle"),
            ("Nav.Toolbutton", "Nav"),
        ):
            self._lay_out(style, box, label)
            self.map(style, background=[])
        self._lay_out("TMenubutton", "Button", ("Menubutton.indicator", {"side": "right"}), label)
        self.configure("TMenubutton", width=0)
        self.configure("TButton", width=0, anchor="center")
        self.configure("Primary.TButton", foreground=INK, font=self._font(bold=True))
        self.configure("Place.Quiet.TButton", anchor="w")
        self.configure("Toolbutton", anchor="center", foreground=MUTED)
        inks = [("disabled", DISABLED), ("selected", IVORY)]
        self.map("Toolbutton", foreground=_with_held_looks(inks))
        self.configure("Nav.Toolbutton", background=NIGHT, anchor="w")
        self.map("Nav.Toolbutton", foreground=[("selected", GOLD), ("active", IVORY)])

    def _style_ticks(self) -> None:
        for kind, is_round in ("Checkbutton", False), ("Radiobutton", True):
            off, on = tick_mark("off", is_round, px), tick_mark("on", is_round, px)
            usual, ticked = self._photo(off), ("selected", self._photo(on))
            self.element_create(f"{kind}.tick", "image", usual, ticked, width=px(26), sticky="w")
            label = (f"{kind}.label", {"side": "left"})
            self._lay_out(f"T{kind}", "Quiet", (f"{kind}.tick", {"side": "left"}), label)

    def _style_fields(self) -> None:
        text = ("Entry.textarea", {"sticky": "nsew"})
        self._lay_out("TEntry", "Field", text)
        self._lay_out("TSpinbox", "Field", text)
        self._lay_out("TCombobox", "Field", ("Menubutton.indicator", {"side": "right"}), text)
        for style in FIELD_CLASSES:
            self.configure(style, insertwidth=px(1))
            self.map(style, background=[], foreground=[("disabled", DISABLED)])

    def _style_gauges(self) -> None:
        # A rounded thumb with a least length, which stays easy to grab in a long list.
        for side, turn in (("Vertical", 0), ("Horizontal", 90)):
            thumbs = (rounded_box(px(7), px(36), px(7), colour) for colour in (DISABLED, MUTED))
            padded = (ImageOps.expand(thumb, px(3)).rotate(turn, expand=True) for thumb in thumbs)
            # Opaque: ttk tiles the thumb, and would fetch the screen's pixels for every tile.
            usual, lit = (self._photo(flattened(thumb, PANEL)) for thumb in padded)
            self.element_create(f"{side}.Slim.thumb", "image", usual, ("active", lit), border=px(6))
            layout: Any = [("trough", {"children": [(f"{side}.Slim.thumb", {"sticky": "nsew"})]})]
            self.layout(f"{side}.TScrollbar", layout)
        self.configure("TScrollbar", troughcolor=PANEL, bordercolor=PANEL)
        self.configure("TProgressbar", arrowsize=px(12), bordercolor=NIGHT)
        self.configure("TProgressbar", background=GOLD, lightcolor=GOLD, darkcolor=GOLD)

    def _style_lists(self) -> None:
        self.configure("Treeview", background=NIGHT, lightcolor=NIGHT)
        self.map(
            "Treeview",
            background=[("selected", HOVER)],
            foreground=[("selected", IVORY)],
            bordercolor=[("focus", GOLD)],
        )
        self.configure("Heading", background=PANEL, foreground=MUTED, relief="flat", padding=px(4))
        self.configure("Heading", font=self._font(theme.SMALL, bold=True))
        self.map("Heading", background=[])
        self.configure("ComboboxPopdownFrame", relief="flat", background=LINE, borderwidth=1)

    def _style_classic_widgets(self) -> None:
        options = {
            "*Toplevel.background": PANEL,
            "*Canvas.background": PANEL,
            "*Canvas.highlightThickness": 0,
            "*Text.insertBackground": IVORY,
            "*Text.inactiveSelectBackground": HOVER,
        }
        for kind in ("Text", "Listbox"):
            options |= {
                f"*{kind}.background": NIGHT,
                f"*{kind}.foreground": IVORY,
                f"*{kind}.selectBackground": SELECTED,
                f"*{kind}.selectForeground": IVORY,
                f"*{kind}.highlightBackground": NIGHT,
                f"*{kind}.highlightColor": GOLD,
                f"*{kind}.borderWidth": 0,
                f"*{kind}.font": "TkTextFont",
            }
        if is_x11(self._root):  # Elsewhere menus are the system's own.
            options |= {
                "*Menu.background": RAISED,
                "*Menu.foreground": IVORY,
                "*Menu.activeBackground": SELECTED,
                "*Menu.activeForeground": IVORY,
                "*Menu.disabledForeground": "#8b94b5",
                "*Menu.selectColor": GOLD,
                "*Menu.relief": "flat",
                "*Menu.borderWidth": px(2),
                "*Menu.activeBorderWidth": 0,
            }
            cover_menu_arrows(self._root)
        options |= {
            "*TCombobox*Listbox.background": RAISED,
            "*TCombobox*Listbox.borderWidth": px(4),
            "*TCombobox*Listbox.relief": "flat",
            "*Listbox.selectBorderWidth": 0,
        }
        for pattern, value in options.items():
            self._root.option_add(pattern, value)
