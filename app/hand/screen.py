"""Build a hand, and watch its binary search tree work."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from tkinter import ttk
from typing import TYPE_CHECKING

from app.hand.bars import Bar, CardField, Tool
from app.hand.caption import CaptionBar
from app.hand.commands import hand_commands
from app.hand.listings import Listings
from app.hand.narration import summary
from app.hand.picker import Picker
from app.hand.playback import Playback
from app.hand.rules import RULES
from app.hand.scene import Scene, selection
from app.hand.view import TreeView
from app.shell.screen import Screen, Shell
from app.widgets.commands import IS_MAC, Command, CommandMenu
from app.widgets.timer import Timer
from model.hand import PlayerHand
from model.hand.examples import SAMPLE
from model.hand.faces import Face, notation, parse_faces, spell
from model.hand.saving import from_data, to_data
from model.hand.steps import nodes
from model.hand.workbench import Action, Workbench

if TYPE_CHECKING:
    from app.hand.export import Exporter

_SAVE_VERSION = 1
_SCROLL_KEYS = {"Up": (0, -1), "Down": (0, 1), "Shift-Left": (-1, 0), "Shift-Right": (1, 0)}


class HandScreen(Screen):
    """Commands change `hand` at once; the picture then replays the steps that they took."""

    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        preferences = shell.preferences
        self._store = shell.store("hand", _SAVE_VERSION)
        self._saved = self._store.load(lambda document: from_data(document["cards"]))
        self._saver = Timer(self, lambda: self._store.save({"cards": to_data(self._saved)}))
        self._random = Random()
        self.bench = Workbench(self._saved)
        self.playback = Playback(self, lambda: preferences.animation_rate, self._show)

        self._actions = Bar(self, padding=12)
        self.field = CardField(self._actions)
        self.picker = Picker(self, preferences, self._apply_to_one, self.toggle_picker)
        self._caption = CaptionBar(self, self.playback)
        example = partial(self._apply, Action.ADD, SAMPLE)
        self.view = TreeView(self, preferences, self._on_click, self._on_menu, example)
        self.listings = Listings(self, self.ask)
        self._tools = Bar(self, padding=6)
        self._summary = ttk.Label(self._tools, style="Muted.TLabel")
        self._commands = hand_commands(self)
        self._card_menu = CommandMenu(
            self,
            lambda: [self._commands[label] for label in ("Find", "Successor", "Add", "Delete")],
        )
        self._lay_out()
        self._bind_keys()
        self._rest()

    @property
    def hand(self) -> PlayerHand:
        """The hand itself, which is never behind the picture."""
        return self.bench.hand

    def commands(self) -> Sequence[Command]:
        return tuple(self._commands.values())

    def on_hide(self) -> None:
        self._catch_up()
        self._saver.flush()

    def submit(self, action: Action) -> None:
        """Apply an action to the typed cards, or offer the picker if none is typed."""
        try:
            if faces := parse_faces(self.field.get()):
                self._apply(action, faces)
            else:
                self._open_picker(action)
        except ValueError as error:
            self._catch_up()
            self._caption.complain(str(error))
            self.field.state(["invalid"])
            self.field.focus_set()
            return
        self.field.text.set("")
        if self.focus_lastfor() is self.field:
            self.focus_set()  # So that Space and the arrows control the steps.

    def ask(self, action: Action) -> None:
        """Show the way to the minimum or the maximum, or a traversal."""
        self.playback.start([self.bench.ask(action)])

    def add_random(self, count: int) -> None:
        """Add cards that the hand doesn't hold yet, while there are any."""
        self._apply(Action.ADD, self.bench.random_faces(count, self._random))

    def load(self, name: str, faces: Sequence[Face]) -> None:
        """Replace the hand with an example."""
        self.bench.start_over(faces)
        self.view.camera.reset()
        self._rest(name, "Undo brings back the hand that you had.")

    def clear(self) -> None:
        """Empty the hand."""
        self.bench.start_over()
        self._rest("Cleared", "Undo brings the cards back.")

    def undo(self) -> None:
        """Take back the last change."""
        self.bench.undo()
        self._rest("Undone", "The hand is as it was before the last change.")

    def redo(self) -> None:
        """Make the undone change again."""
        self.bench.redo()
        self._rest("Redone", "The change is made again.")

    def toggle_picker(self) -> None:
        """Open the picker for adding cards, or close it."""
        if self.picker.grid_info():
            self.picker.grid_remove()
            self.view.fan.is_wanted = True
            self.focus_set()
        else:
            self._open_picker(Action.ADD)

    def dismiss(self) -> None:
        """Close the picker, or else drop the typed text and the steps on show."""
        if self.picker.grid_info():
            self.toggle_picker()
        else:
            self.field.text.set("")
            self.focus_set()
            self._rest()

    def export(self) -> None:
        """Save the whole tree as a picture, at the step where it is paused."""
        self._catch_up()
        self._exporter.export(self.playback.scene)

    @cached_property
    def _exporter(self) -> Exporter:
        from app.hand.export import Exporter

        return Exporter(self)

    def _apply(self, action: Action, faces: Sequence[Face]) -> None:
        self.playback.start(self.bench.apply(action, faces))
        if self._save_soon():
            self.shell.play("deal" if action is Action.ADD else "flip")

    def _apply_to_one(self, action: Action, face: Face) -> None:
        self._apply(action, [face])

    def _rest(self, title: str = "Your hand", explanation: str = "") -> None:
        rule = "Lower cards go left and higher cards go right: by rank, Ace low, then by suit."
        self.playback.rest(Scene(self.bench.shape, title, explanation or rule))
        self._save_soon()

    def _save_soon(self) -> bool:
        """If the hand has changed, store it once the window is drawn. Say whether it had."""
        shape = self.bench.shape
        if changed := shape != self._saved:
            self._saved = shape
            self.update_idletasks()
            self._saver.ensure(0)
        return changed

    def _catch_up(self) -> None:
        if self.playback.is_playing:
            self.playback.finish()
        self.view.table.animator.finish()

    def _show(self, scene: Scene) -> None:
        self._caption.refresh()
        self._actions.refresh()
        self._tools.refresh()
        if scene is not self.view.scene:
            self._summary.configure(text=summary(scene.tree))
            self.listings.show(scene)
            self.picker.show({node.face for node in nodes(self.bench.shape)})
            self.view.show(scene)

    def _open_picker(self, action: Action) -> None:
        self.view.fan.is_wanted = False
        self.picker.grid()
        self.picker.ask_for(action)

    def _on_click(self, face: Face | None) -> None:
        self.focus_set()
        if face and self.hand.get(*spell(face)):
            self.field.text.set(notation(face))
            self.playback.rest(selection(self.bench.shape, face))
        elif self.playback.can_go_on():
            self.playback.finish()
        self.view.table.animator.finish()

    def _on_menu(self, face: Face, x_root: int, y_root: int) -> None:
        self._on_click(face)
        self.field.text.set(notation(face))
        self._card_menu.pop_up(x_root, y_root)

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        if event.char.isalnum():
            self.field.begin_with(event.char)

    def _bind_keys(self) -> None:
        for widget in (self, self.picker.canvas):
            widget.bind("<Key>", self._on_key)
            # Bound to nothing, so that a shortcut's letter or digit isn't taken for a card's.
            for modifier in ("Control", "Alt", *(["Command"] if IS_MAC else [])):
                widget.bind(f"<{modifier}-Key>", "# a shortcut")
        for key, steps in _SCROLL_KEYS.items():
            self.bind(f"<{key}>", partial(self._on_scroll_key, steps))
        for key in ("<Return>", "<KP_Enter>"):
            self.field.bind(key, self._on_enter)
        self.bind("<Delete>", lambda _: self._commands["Delete"].run(self))

    def _on_enter(self, _: tk.Event[tk.Misc]) -> str:
        self.submit(Action.ADD)
        return "break"

    def _on_scroll_key(self, steps: tuple[int, int], _: tk.Event[tk.Misc]) -> str:
        self.view.nudge(*steps)
        return "break"

    def _lay_out(self) -> None:
        command = self._commands
        self._actions.fill(
            self.field,
            [
                Tool("Add", command["Add"], "Primary.TButton"),
                *(Tool(label, command[label]) for label in ("Delete", "Find", "Successor")),
                Tool("Pick…", command["Pick from the deck"], gap=24),
                Tool("Random", command["Add a random card"]),
            ],
        )
        self._tools.fill(
            self._summary,
            [
                Tool("Undo", command["Undo"], gap=4),
                Tool("Redo", command["Redo"], gap=4),
                Tool("Clear", command["Clear the hand"], gap=4),
                Tool("–", command["Zoom out"], gap=24),
                Tool("Fit", command["Fit the whole tree"], gap=4),
                Tool("+", command["Zoom in"], gap=4),
                Tool("Export…", command["Export as PNG…"], gap=24),
            ],
        )
        self.view.grid(row=1, column=0, sticky="nsew")
        self.listings.grid(row=1, column=1, sticky="ns")
        for row, bar in (0, self._tools), (2, self._caption), (3, self.picker), (4, self._actions):
            bar.grid(row=row, column=0, columnspan=2, sticky="ew")
        self.picker.grid_remove()
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
