"""One definition gives a command its menu item, its shortcut, its button and its enabled state."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from app.widgets.dialogs.modal import is_blocked
from app.widgets.input.keys import sequences_of, spelled
from app.widgets.theme.desktop import is_x11
from app.widgets.theme.growth import grown

Action = Callable[[], object]
Label = str | Callable[[], str]


class Command(NamedTuple):
    """Something the user can do.

    An `id` reads like `game.deal`. In the menu bar, its first part is the menu: file, edit, game,
    view, options, help or one of the screen's own. A line separates neighbours whose `group`
    differs. A `shortcut` reads like `Mod+S`. `checked` makes a tick item, and `children` a
    submenu. `button` is a shorter label for its button, which is the gold one while `primary`
    holds. A `second_key` does the same as the shortcut, and is named only in the help. A menu
    leaves it out unless it is `offered`.
    """

    id: str
    label: Label
    action: Action | None = None
    shortcut: str = ""
    enabled: Callable[[], bool] = lambda: True
    group: int = 0
    checked: Callable[[], bool] | None = None
    children: Callable[[], Sequence[Command]] | None = None
    button: Label = ""
    primary: Callable[[], bool] = lambda: False
    second_key: str = ""
    offered: Callable[[], bool] = lambda: True

    @property
    def menu(self) -> str:
        return self.id.partition(".")[0].lower()

    @property
    def text(self) -> str:
        return _text_of(self.label)

    @property
    def button_text(self) -> str:
        return _text_of(self.button or self.label)

    @property
    def accelerator(self) -> str:
        """The shortcut as this platform writes it."""
        return spelled(self.shortcut)

    def key_sequences(self) -> Iterator[str]:
        """The shortcut and the second key as Tk event patterns."""
        for shortcut in filter(None, (self.second_key, self.shortcut)):
            yield from sequences_of(shortcut)

    def run(self, widget: tk.Misc) -> None:
        """Act, unless it is disabled or the window of `widget` is waiting for a dialog or a job."""
        if self.action is not None and self.enabled() and not is_blocked(widget):
            self.action()


Commands = dict[str, Command]


def by_id(*commands: Command) -> Commands:
    found = {command.id: command for command in commands}
    if len(found) < len(commands):
        raise ValueError("Two commands have the same id.")
    return found


def _text_of(label: Label) -> str:
    return label if isinstance(label, str) else label()


def bind_shortcut(widget: tk.Misc, command: Command) -> None:
    """Give a command that is in no menu bar its keys, within a widget or dialog."""

    def run(_: tk.Event[tk.Misc]) -> str:
        command.run(widget)
        return "break"

    for sequence in command.key_sequences():
        widget.bind(sequence, run)


def add_window_menu(bar: tk.Menu) -> None:
    """The Window menu of macOS, which Tk knows by its name and fills itself."""
    bar.add_cascade(label="Window", menu=tk.Menu(bar, name="window", tearoff=False))


class CommandMenu(tk.Menu):
    """A menu that asks for its commands each time it opens, so it is never out of date."""

    def __init__(self, parent: tk.Misc, commands: Callable[[], Sequence[Command]]) -> None:
        super().__init__(parent, tearoff=False, postcommand=self.refill)
        self._commands = commands
        self._ticks: list[tk.BooleanVar] = []
        self._submenus: dict[str, CommandMenu] = {}
        # Tk draws the menus itself on X11, tightly; an empty image gives each row some height.
        self._strut = tk.PhotoImage(master=self, width=1) if is_x11(self) else None

    def refill(self) -> None:
        self.delete(0, "end")
        self._ticks.clear()
        if self._strut is not None:
            self._strut.configure(height=grown(28))
        offered = (command for command in self._commands() if command.offered())
        commands = sorted(offered, key=lambda command: command.group)
        for index, command in enumerate(commands):
            if index and command.group != commands[index - 1].group:
                self.add_separator()
            self._add(command)
            accelerator = spelled(command.shortcut, for_menu=True)
            state = "normal" if command.enabled() and not is_blocked(self) else "disabled"
            self.entryconfigure("end", state=state, accelerator=accelerator)
            if self._strut is not None:
                padded = accelerator and f"   {accelerator}   "
                self.entryconfigure("end", image=self._strut, compound="left", accelerator=padded)

    def pop_up(self, x_root: int, y_root: int) -> None:
        """Open as a context menu at a point of the display."""
        self.tk_popup(x_root, y_root)

    def _add(self, command: Command) -> None:
        run = partial(command.run, self)
        if command.children is not None:
            # Submenus are reused: destroying one while its parent is being posted upsets Tk.
            if command.id + command.text not in self._submenus:
                self._submenus[command.id + command.text] = CommandMenu(self, command.children)
            submenu = self._submenus[command.id + command.text]
            submenu._commands = command.children
            submenu.refill()
            self.add_cascade(label=command.text, menu=submenu)
        elif command.checked is not None:
            self._ticks.append(tk.BooleanVar(self, command.checked()))
            self.add_checkbutton(label=command.text, command=run, variable=self._ticks[-1])
        else:
            self.add_command(label=command.text, command=run)


def set_enabled(widget: ttk.Widget, enabled: bool) -> None:
    """Enable or disable a ttk widget so that `cget("state")` and `instate` agree."""
    state = "normal" if enabled else "disabled"
    if str(widget.cget("state")) != state:
        widget.configure({"state": state})
