"""The scrollbars beside the cards."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any, Literal

from PIL import Image, ImageOps, ImageTk

from app.art.shapes import rounded_box
from app.widgets import theme
from app.widgets.scrolling import AutoScrollbar
from app.widgets.theme import px


class SlimScrollbar(AutoScrollbar):
    """A rounded thumb on the colour of the panels, which stays easy to grab in a long list."""

    def __init__(
        self,
        parent: tk.Misc,
        orient: Literal["vertical", "horizontal"],
        command: Callable[..., Any],
    ) -> None:
        name = f"Slim.{orient.title()}.TScrollbar"
        style: Any = ttk.Style(parent)
        if (thumb := f"Slim.{orient.title()}.thumb") not in style.element_names():
            # The first scrollbar holds the pictures for all: they come and go with the screen.
            self._thumbs = usual, lit = [
                ImageTk.PhotoImage(_thumb(colour, orient), master=parent)
                for colour in (theme.DISABLED, theme.MUTED)
            ]
            style.element_create(thumb, "image", usual, ("active", lit), border=px(6))
            style.layout(name, [("trough", {"children": [(thumb, {"sticky": "nsew"})]})])
            style.configure(name, troughcolor=theme.PANEL, bordercolor=theme.PANEL)
        super().__init__(parent, orient=orient, command=command, style=name)


def _thumb(colour: str, orient: str) -> Image.Image:
    thumb = ImageOps.expand(rounded_box(px(7), px(36), px(7), colour), px(3))
    return thumb if orient == "vertical" else thumb.transpose(Image.Transpose.TRANSPOSE)
