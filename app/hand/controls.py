"""All the screen's buttons, in two rows below the tree."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from app.hand.step_icons import StepIcons
from app.widgets.buttons import CommandButton
from app.widgets.commands import Command, Commands
from app.widgets.entries import HintedEntry
from app.widgets.growth import grown, on_growth
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip

_ON_A_CARD = ("tree.add", "tree.delete", "tree.find", "tree.successor")
_SOURCES = ("tree.pick", "tree.random", "edit.paste_code")
_ON_THE_HAND = ("tree.minimum", "tree.maximum", "tree.in_order", "tree.pre_order")
_HISTORY = ("edit.undo", "edit.redo")
_EXTRAS = ("edit.clear", "file.export", "view.zoom_out", "view.fit", "view.zoom_in")
_STEPS = ("steps.first", "steps.back", "steps.play", "steps.next", "steps.last")
_GAP, _GROUP_GAP, _MARGIN = 4, 12, 16


class Controls(ttk.Frame):
    """Cards are typed in `field`. A narrow window leaves the rarer commands to the menus."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent, padding=(px(_MARGIN), px(8)))
        self._commands = commands
        upper, self._lower = ttk.Frame(self), ttk.Frame(self)
        upper.pack(fill="x", pady=(0, px(6)))
        self._lower.pack(fill="x")
        self.field: HintedEntry = HintedEntry(
            upper, "Cards: DA SK 10h", lambda: self.field.state(["!invalid"])
        )
        self.field.pack(side="left", fill="both", expand=True, padx=(0, px(_GAP)))
        self._group(upper, _ON_A_CARD).pack(side="left")
        self._group(upper, _SOURCES).pack(side="left", padx=(px(_GROUP_GAP), 0))
        self._group(self._lower, _ON_THE_HAND).pack(side="left")
        self._group(self._lower, _HISTORY).pack(side="left", padx=(px(_GROUP_GAP), 0))
        self._extras = self._group(self._lower, _EXTRAS)
        steps = ttk.Frame(self._lower)
        steps.pack(side="right", fill="y")
        self._icons = StepIcons(self)
        self._is_playing = False
        self._step_buttons = {id: _button(steps, commands[id], compound="image") for id in _STEPS}
        for button in self._step_buttons.values():
            button.pack(side="left", fill="y", padx=(px(2), 0))
        on_growth(self, self._draw_icons)
        self._lower.bind("<Configure>", self._on_resize)

    def show_playing(self, is_playing: bool) -> None:
        """Give the middle step button the sign for Pause, or for Play."""
        if is_playing != self._is_playing:
            self._is_playing = is_playing
            self._draw_icons()

    def _draw_icons(self) -> None:
        for id, button in self._step_buttons.items():
            icon = "pause" if id == "steps.play" and self._is_playing else id
            button.configure({"image": self._icons.images(icon), "padding": (grown(6), 0)})

    def _group(self, row: tk.Misc, ids: tuple[str, ...]) -> ttk.Frame:
        group = ttk.Frame(row)
        for at, id in enumerate(ids):
            _button(group, self._commands[id]).pack(side="left", padx=(px(_GAP) * bool(at), 0))
        return group

    def _on_resize(self, event: tk.Event[ttk.Frame]) -> None:
        needed = sum(
            group.winfo_reqwidth() + px(_GROUP_GAP) for group in self._lower.children.values()
        )
        if needed <= event.width:
            self._extras.pack(side="left", padx=(px(_GROUP_GAP), 0))
        else:
            self._extras.pack_forget()


def _button(parent: tk.Misc, command: Command, **options: Any) -> CommandButton:
    button = CommandButton(parent, command, **options)
    Tooltip(button, f"{command.text} ({command.accelerator})")
    return button
