"""The menu bar and the keyboard shortcuts, both made from the current commands."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from app.widgets import theme
from app.widgets.commands import Action, Command, CommandMenu, has_shortcut_modifier
from app.widgets.desktop import is_x11

_FIRST_MENUS, _LAST_MENUS = ("file", "edit", "game"), ("view", "options", "help")
_TEXT_EDITING = ("Mod+A", "Mod+C", "Mod+V", "Mod+X")
_ESCAPE = "<Key-Escape>"
_NOT_FOR_FIELDS = ("Escape", "Prior", "Next")
_BUTTONS = (ttk.Button, ttk.Checkbutton, ttk.Radiobutton, ttk.Menubutton)


class MenuBar(tk.Menu):
    """Calls `on_spare_escape` for an Escape that no enabled command wants."""

    def __init__(self, window: tk.Tk, on_spare_escape: Action) -> None:
        super().__init__(window, tearoff=False)
        if is_x11(self):
            self.configure(background=theme.NIGHT, borderwidth=0, activeborderwidth=theme.px(1))
            # Not a growing font: a taller bar shrinks the window, which could undo the step.
            self.configure(font=theme.font())
        self._window = window
        self._menus: dict[str, CommandMenu] = {}
        self._on_spare_escape = on_spare_escape
        self._bound = {_ESCAPE}
        window.bind(_ESCAPE, partial(self._on_key, _ESCAPE))
        self._shortcuts: dict[str, Command] = {}
        self.commands: Sequence[Command] = ()
        window.configure(menu=self)

    def show(self, commands: Sequence[Command]) -> None:
        """Replace the menus and shortcuts with those of `commands`."""
        self.commands = commands
        used = dict.fromkeys(command.menu for command in commands)
        own = [name for name in used if name not in _FIRST_MENUS + _LAST_MENUS]
        names = [name for name in (*_FIRST_MENUS, *own, *_LAST_MENUS) if name in used]
        # The old entries go last: an empty bar has no height, and the window would jump.
        last_old = self.index("end")
        for name in names:
            if name not in self._menus:
                self._menus[name] = CommandMenu(self, partial(self._commands_in, name))
            self._menus[name].refill()
            self.add_cascade(label=name.capitalize(), menu=self._menus[name], underline=0)
        if last_old is not None:
            self.delete(0, last_old)
        self._shortcuts = {
            keys: command for command in commands for keys in command.key_sequences()
        }
        for keys in self._shortcuts.keys() - self._bound:
            self._window.bind(keys, partial(self._on_key, keys))
            self._bound.add(keys)

    def _commands_in(self, menu: str) -> list[Command]:
        return [command for command in self.commands if command.menu == menu]

    def _on_key(self, keys: str, event: tk.Event[tk.Misc]) -> str | None:
        command = self._shortcuts.get(keys)
        if keys == _ESCAPE and (command is None or not command.enabled()):
            self._on_spare_escape()
            return None
        if command is None or _is_not_ours(command.shortcut, event):
            return None
        command.run(self)
        return "break"


def _is_not_ours(shortcut: str, event: tk.Event[tk.Misc]) -> bool:
    """Whether the key means something else to the focused widget, or with the modifiers held."""
    widget = event.widget
    is_plain = not shortcut.startswith(("Mod+", "Alt+")) and not shortcut[1:].isdigit()
    if is_plain and has_shortcut_modifier(event):
        return True
    if isinstance(widget, tk.Entry):
        return (is_plain and event.keysym not in _NOT_FOR_FIELDS) or shortcut in _TEXT_EDITING
    if isinstance(widget, _BUTTONS):
        return shortcut in ("Space", "Enter") and widget.instate(["!disabled"])
    return False
