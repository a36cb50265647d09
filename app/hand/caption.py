"""The bar above the tree: a line about the step on show."""

import tkinter as tk
from tkinter import ttk

from app.hand.narration import summary
from app.hand.playback import Playback
from app.hand.verdict_list import OUTCOME_INKS
from app.widgets import theme
from app.widgets.controls.updating import set_text
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font


class CaptionBar(ttk.Frame):
    """Shows the title and explanation of the playback's scene, or an error in their place."""

    def __init__(self, parent: tk.Misc, playback: Playback) -> None:
        super().__init__(parent, padding=(px(16), px(4), px(16), px(6)))
        self._playback = playback
        self._title = ttk.Label(self, font=growing_font(self, bold=True))
        self._counter = ttk.Label(self, style="Muted.TLabel")
        # A width of 1 lets the grid decide, so that a long text can't push the others away.
        self._summary = ttk.Label(self, style="Muted.TLabel", width=1, anchor="e")
        self._line = ttk.Label(self, width=1, font=growing_font(self, theme.HEADING))
        self._title.grid(row=0, column=0)
        self._counter.grid(row=0, column=1, padx=px(16))
        self._summary.grid(row=0, column=2, sticky="ew")
        self._line.grid(row=1, column=0, columnspan=3, sticky="ew")
        self.columnconfigure(2, weight=1)

    def refresh(self) -> None:
        """Show the playback's current scene."""
        playback = self._playback
        outcomes = [verdict.outcome for verdict in playback.scene.verdicts]
        ink = OUTCOME_INKS[max(outcomes)] if outcomes else theme.GOLD
        set_text(self._title, playback.scene.title, ink)
        set_text(self._line, playback.scene.explanation, theme.IVORY)
        counter = (
            f"Step {playback.position + 1} of {playback.length}" if playback.has_steps() else ""
        )
        set_text(self._counter, counter)
        set_text(self._summary, summary(playback.scene.tree))

    def show_error(self, problem: str) -> None:
        """Say what was wrong with the typed cards, until the next refresh."""
        set_text(self._title, "Nothing was changed", theme.BAD)
        set_text(self._line, problem, theme.BAD)
        set_text(self._counter, "")
