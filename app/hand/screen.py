"""Build a hand, and watch its binary search tree work."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from random import Random

from app.hand.caption import CaptionBar
from app.hand.check_dialog import CheckDialog
from app.hand.commands import hand_commands
from app.hand.controls import Controls
from app.hand.export import save_png
from app.hand.help import RULES
from app.hand.options import STORE, HandOptions
from app.hand.picker import Picker
from app.hand.playback import Playback
from app.hand.scene import Scene, checked, selection
from app.hand.side_panel import SidePanel
from app.hand.view import HandView
from app.shell.screen import Screen, Shell
from app.storage import SharedValue
from app.widgets.controls.buttons import refresh_buttons
from app.widgets.dialogs import dialog as dialogs
from app.widgets.input import clipboard
from app.widgets.input.commands import CommandMenu
from app.widgets.input.keys import bind_keys, has_shortcut_modifier
from app.widgets.tasks.jobs import Cancelled, run_job
from app.widgets.tasks.timer import Timer
from model.hand import PlayerHand
from model.hand.checking import Verdict, check
from model.hand.examples import SAMPLE
from model.hand.faces import Face, notation, parse_faces, spell
from model.hand.saving import from_data, to_data
from model.hand.source import LONGEST_TEXT, is_code
from model.hand.steps import Shape, nodes
from model.hand.workbench import Action, Operation, Workbench

_SAVE_VERSION = 1
_CARD_MENU = ("tree.find", "tree.successor", "tree.add", "tree.delete")
_UNDO_HINT = "Undo brings back the hand that you had."
_ORDER = "Lower cards go left and higher cards go right: by rank, Ace low, then by suit."


class HandScreen(Screen):
    """Commands change `hand` at once; the picture then replays the steps that they took."""

    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        preferences = shell.preferences
        self._stored: SharedValue[Shape | None] = SharedValue(
            shell.store("hand", _SAVE_VERSION),
            parse=lambda data: from_data(data["cards"]),
            dump=lambda shape: {"cards": to_data(shape)},
            default=None,
        )
        self.hand_state = Workbench(self._stored.value)
        self.options = HandOptions(shell.store(*STORE))
        self._verdicts: Sequence[Verdict] = ()  # Those of the code in `options`.
        self.playback = Playback(self, lambda: preferences.animation_rate, self._show)
        example = partial(self._apply, Action.ADD, SAMPLE)
        self.view = HandView(
            self, preferences, self.options, self._on_click, self._on_menu, example
        )
        self.commands_by_id = commands = hand_commands(
            self.hand_state,
            self.playback,
            self.options,
            submit=self.submit,
            ask=self.ask,
            add_random=self.add_random,
            load=self.load,
            toggle_picker=self.toggle_picker,
            undo=self.undo,
            redo=self.redo,
            clear=self.clear,
            dismiss=self.dismiss,
            can_dismiss=self._can_dismiss,
            paste=self.paste,
            open_check=lambda: self._open_check(self.options.code),
            export=self.export,
            zoom=self.view.zoom,
            fit=self.view.fit,
        )
        self._caption = CaptionBar(self, self.playback)
        self.side_panel = SidePanel(self, commands, preferences)
        self._details_update = Timer(self, self._update_details)
        self.picker = Picker(self, preferences, self._apply, self.toggle_picker)
        self._controls = Controls(self, commands)
        self.field = self._controls.field
        self._card_menu = CommandMenu(self, lambda: [commands[id] for id in _CARD_MENU])
        self._lay_out()
        self._bind_keys()
        self._show_hand()

    @property
    def hand(self) -> PlayerHand:
        """The current hand, which may be ahead of the step on show."""
        return self.hand_state.hand

    def on_show(self) -> None:
        self._follow_other_windows()

    def on_activate(self) -> None:
        self._follow_other_windows()

    def on_hide(self) -> None:
        self._skip_to_end()
        self.view.save_zoom()

    def submit(self, action: Action) -> None:
        """Apply an action to the typed cards, or offer the picker if none is typed."""
        try:
            if is_code(self.field.get()):
                self.check(self.field.get())
            elif faces := parse_faces(self.field.get()):
                self._apply(action, faces)
            else:
                self._open_picker(action)
        except ValueError as error:
            self._show_error(error)
            self.field.state(["invalid"])
            self.field.focus_set()
            return
        self.field.text.set("")
        if self.focus_lastfor() is self.field:
            self.focus_set()  # So that Space and the arrows control the steps.

    def ask(self, action: Action) -> None:
        """Show the way to the minimum or the maximum, or a traversal."""
        self._follow_other_windows()
        self._play([self.hand_state.ask(action)])

    def add_random(self, count: int) -> None:
        """Add cards that the hand doesn't hold yet, while there are any."""
        self._follow_other_windows()
        self._apply(Action.ADD, self.hand_state.random_faces(count, Random()))

    def load(self, name: str, faces: Sequence[Face]) -> None:
        """Replace the hand with an example."""
        with self._changing():
            self.hand_state.start_over(faces)
            self.view.forget_zoom()
            self._show_hand(name, _UNDO_HINT)

    def paste(self) -> None:
        """Check the clipboard's code or listing. Cards go to the field."""
        try:
            text = clipboard.get_text(self)
        except clipboard.ClipboardError as error:
            self._show_error(error)
            return
        if is_code(text) or "|" in text:
            try:
                self.check(text)
            except ValueError as error:
                self._open_check(text, str(error))  # The dialog has room to mend it.
        else:
            if self.focus_lastfor() is not self.field:
                self.field.text.set("")
            elif self.field.selection_present():
                self.field.delete("sel.first", "sel.last")
            self.field.insert("insert", " ".join(text.split()))
            self.field.focus_set()

    def check(self, text: str) -> None:
        """Show the tree at the first failing `assert`, or at the end. May raise `ValueError`."""
        with self._changing() as before:
            report = check(text, before)
            self.hand_state.replace(report.tree)
            if report.verdicts:
                self.playback.show_outcome(report.operations, checked(report))
            elif report.operations:
                self._play(report.operations)
            else:
                self._show_hand("Built from the pasted text", _UNDO_HINT)
        self._keep_code(text)
        self._verdicts = report.verdicts

    def clear(self) -> None:
        with self._changing():
            self.hand_state.start_over()
            self._show_hand("Cleared", "Undo brings the cards back.")

    def undo(self) -> None:
        with self._changing():
            if self.hand_state.can_undo:  # Not if another window has just changed the hand.
                self.hand_state.undo()
                self._show_hand("Undone", "The hand is as it was before the last change.")

    def redo(self) -> None:
        with self._changing():
            if self.hand_state.can_redo:
                self.hand_state.redo()
                self._show_hand("Redone", "The change is made again.")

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
            self._show_hand()

    def export(self) -> None:
        """Save the whole tree as a picture, at the step where it is paused."""
        self._skip_to_end()
        scene, look = self.playback.scene, self.shell.preferences
        types = [("PNG images", "*.png")]
        if path := dialogs.choose_file_to_save(self, "Export as PNG", types, "hand.png"):
            work = partial(save_png, scene, path, look.felt, look.card_style)
            try:
                with suppress(Cancelled):
                    run_job(self, f"Saving {path.name}", work)
                    self.shell.notify(f"Saved {path.name}.")
            except OSError as error:
                cause = f"{path}: {error.strerror or error}."
                dialogs.tell(self, "The picture was not saved", cause)

    def _open_check(self, text: str, problem: str = "") -> None:
        self._skip_to_end()
        dialog = CheckDialog(self, text, problem, self.check, self._keep_code)
        if text == self.options.code:
            dialog.mark(self._verdicts)
        dialog.run(dialog.text)

    def _keep_code(self, text: str) -> None:
        if text != self.options.code and len(text) <= LONGEST_TEXT:
            self.options.set(code=text)
            self._verdicts = ()

    def _apply(self, action: Action, faces: Sequence[Face]) -> None:
        with self._changing() as before:
            self._play(self.hand_state.apply(action, faces))
        if self.hand_state.shape != before:
            self.shell.play("deal" if action is Action.ADD else "flip")

    def _play(self, operations: Sequence[Operation]) -> None:
        self.playback.start(operations, self.options.starts_paused)

    @contextmanager
    def _changing(self) -> Iterator[Shape | None]:
        """Wrap a change: load the hand that all windows share first, and store it afterwards."""
        with self._stored.changing() as before:
            self._follow_other_windows()
            yield before
            if self.hand_state.shape != before:
                self.update_idletasks()  # The picture need not wait for the disk.
                self._stored.value = self.hand_state.shape

    def _follow_other_windows(self) -> None:
        self._stored.reload()
        if self._stored.value != self.hand_state.shape:
            self.hand_state.reset(self._stored.value)
            self._show_hand("Changed in another window", "Undo starts afresh from this hand.")

    def _show_hand(self, title: str = "Your hand", explanation: str = _ORDER) -> None:
        self.playback.show_still(Scene(self.hand_state.shape, title, explanation))

    def _show_error(self, error: Exception) -> None:
        self._skip_to_end()
        self._caption.show_error(str(error))

    def _can_dismiss(self) -> bool:
        scene, is_typing = self.playback.scene, self.focus_lastfor() is self.field
        is_lit = scene.action or scene.focus or scene.verdicts
        return bool(is_lit or is_typing or self.field.get() or self.picker.grid_info())

    def _skip_to_end(self) -> None:
        if self.playback.is_playing:
            self.playback.finish()
        self.view.felt.animator.finish()

    def _show(self, scene: Scene) -> None:
        self._caption.refresh()
        self.side_panel.steps.show_playing(self.playback.is_playing)
        for bar in (self._controls, self.side_panel.steps):
            refresh_buttons(bar)
        if scene is not self.view.scene:
            self.side_panel.show(scene)
            self.view.show(scene)
            self._details_update.ensure(0)

    def _update_details(self) -> None:
        self.update_idletasks()  # The tree is drawn first.
        self.side_panel.listings.show(self.view.scene)
        self.picker.show({node.face for node in nodes(self.hand_state.shape)})

    def _open_picker(self, action: Action) -> None:
        self.view.fan.is_wanted = False
        self.picker.grid()
        self.picker.ask_for(action)

    def _on_click(self, face: Face | None) -> None:
        self.focus_set()
        if face and self.hand.get(*spell(face)):
            self.field.text.set(notation(face))
            self.playback.show_still(selection(self.hand_state.shape, face))
        elif self.playback.can_go_on():
            self.playback.finish()
        self.view.felt.animator.finish()

    def _on_menu(self, face: Face, x_root: int, y_root: int) -> None:
        self._on_click(face)
        self.field.text.set(notation(face))
        self._card_menu.pop_up(x_root, y_root)

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        """A letter typed outside the field begins a new text in it."""
        if event.char.isalnum() and not has_shortcut_modifier(event):
            self.field.text.set(event.char)
            self.field.icursor("end")
            self.field.focus_set()

    def _run_command(self, id: str, _: tk.Event[tk.Misc]) -> str:
        self.commands_by_id[id].run(self)
        return "break"

    def _bind_keys(self) -> None:
        for widget in (self, self.picker.canvas):
            widget.bind("<Key>", self._on_key)
        self.view.bind_scroll_keys(self)
        self.field.bind("<Return>", partial(self._run_command, "tree.add"))
        self.field.bind("<<Paste>>", partial(self._run_command, "edit.paste"))
        bind_keys(self, "Delete", partial(self._run_command, "tree.delete"))

    def _lay_out(self) -> None:
        self.view.grid(row=1, column=0, sticky="nsew")
        self.side_panel.grid(row=1, column=1, sticky="ns")
        for row, bar in {0: self._caption, 2: self.picker, 3: self._controls}.items():
            bar.grid(row=row, column=0, columnspan=2, sticky="ew")
        self.picker.grid_remove()
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
