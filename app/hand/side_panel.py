"""Beside the tree: the step buttons, the pseudocode or a check's verdicts, and the listings."""

import tkinter as tk
from tkinter import ttk

from app.hand.code_panel import WIDTH, CodePanel
from app.hand.listings import Listings
from app.hand.scene import Scene
from app.hand.step_bar import StepBar
from app.hand.verdict_list import VerdictList
from app.shell.preferences import Preferences
from app.widgets.controls.updating import set_gridded
from app.widgets.input.commands import Commands
from app.widgets.theme import px
from app.widgets.theme.growth import grown, on_growth


class SidePanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, commands: Commands, preferences: Preferences) -> None:
        super().__init__(parent, padding=(px(8), 0))
        self.steps = StepBar(self, commands, preferences)
        self.code = CodePanel(self)
        self.verdicts = VerdictList(self)
        self.listings = Listings(self)
        self.steps.grid(row=0, sticky="ew", pady=(0, px(4)))
        for row, part in enumerate((self.code, self.verdicts), start=1):
            part.grid(row=row, sticky="nsew", pady=(0, px(8)))
        self.listings.grid(row=3, sticky="nsew")
        self.verdicts.grid_remove()
        self.rowconfigure(3, weight=1)
        on_growth(self, lambda: self.columnconfigure(0, minsize=grown(WIDTH)))

    def show(self, scene: Scene) -> None:
        """Show the scene's verdicts if it has any, or else its pseudocode."""
        has_verdicts = bool(scene.verdicts)
        if has_verdicts != bool(self.verdicts.winfo_manager()):
            set_gridded(self.code, not has_verdicts)
            set_gridded(self.verdicts, has_verdicts)
            self.rowconfigure(2, weight=int(has_verdicts))
        if has_verdicts:
            self.verdicts.fill(scene.verdicts)
        else:
            self.code.show(scene)
