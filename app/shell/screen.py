"""What a screen is, and what the main window offers it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import TYPE_CHECKING, Protocol

from app.art.cards import CardStyle
from app.shell.players.shared import Players
from app.shell.preferences import Preferences
from app.storage import Store
from app.widgets.input.commands import Command, Commands

if TYPE_CHECKING:
    from PIL.Image import Image

    from app.document.open_collection import OpenCollection
    from model.cardlist.row import Row

Illustration = Callable[[int, CardStyle], "Image"]
"""Draws a picture at most this many pixels wide, about 3 by 2. It is shown on a patch of felt."""
Rule = tuple[str, str] | tuple[str, str, Illustration]
"""A heading and a short paragraph, and perhaps a picture to stand beside them."""


class Shell(Protocol):
    """The main window, as a screen sees it."""

    preferences: Preferences
    players: Players

    @property
    def open_collection(self) -> OpenCollection:
        """The collection that all screens share, and its file."""

    def duel_with(self, cards: Sequence[Row]) -> None:
        """Go to the Duel screen with a team of these cards of the open collection."""

    def show_records(self) -> None:
        """Open everyone's records, on the page of the screen's `person`. Mod+T does the same."""

    def notify(self, text: str) -> None:
        """Show a line for a few seconds, or until another screen is shown."""

    def warn(self, text: str) -> None:
        """Show a line above every screen until the user dismisses it."""

    def play(self, sound: str) -> None:
        """Start `assets/sounds/<sound>.wav`, unless muted."""

    def store(self, name: str, version: int) -> Store:
        """A saved file of the screen's own, whose troubles appear as warnings."""

    def refresh_title(self) -> None:
        """Ask the screen for its `subtitle` again."""

    def refresh_menus(self) -> None:
        """Ask the screen for its `commands` again."""


class Screen(ttk.Frame):
    """One page of the app, built when first shown and kept until the window closes."""

    rules: Sequence[Rule] = ()
    """Headings and paragraphs for F1. The shortcuts are listed below them automatically."""

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent)
        self.shell = shell
        self.commands_by_id: Commands = {}

    def commands(self) -> Sequence[Command]:
        """The menu items and shortcuts that apply while this screen is shown."""
        return list(self.commands_by_id.values())

    def subtitle(self) -> str:
        """What stands before the app's name in the title bar; by default the screen's name."""
        return ""

    def person(self) -> int | None:
        """The id of whoever is playing here, whose records are shown first."""
        return None

    def on_show(self) -> None:
        """The screen has come to the front. Until a widget takes it, the screen has the focus."""

    def on_hide(self) -> None:
        """The screen is being left, or the window is closing: stop timers, save what is pending."""

    def on_activate(self) -> None:
        """The user is back from another window, which may have changed what is stored."""
