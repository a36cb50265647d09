"""The menu bar and the keyboard shortcuts, both made from the current commands."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import cached_property, partial
from tkinter import ttk

from app.widgets import theme
from app.widgets.input.commands import Action, Command, CommandMenu, add_window_menu
from app.widgets.input.keys import EDIT_EVENTS, IS_MAC, has_shortcut_modifier, is_alt_graph
from app.widgets.theme import px
from app.widgets.theme.desktop import is_x11
from app.widgets.theme.growth import growing_font, grown

_FIRST_MENUS, _LAST_MENUS = ("file", "edit", "game"), ("view", "options", "window", "help")
_LINE_HEIGHT = 24  # No less than that of the bar's text.
_TEXT_EDITING = ("Mod+A", "Mod+C", "Mod+V", "Mod+X")
_ESCAPE = "<Key-Escape>"
_NOT_FOR_FIELDS = ("Escape", "Prior", "Next")
_BUTTONS = (ttk.Button, ttk.Checkbutton, ttk.Radiobutton, ttk.Menubutton)


class MenuBar(tk.Menu):
    """Calls `on_spare_escape` for an Escape that no enabled command handles."""

    def __init__(self, window: tk.Tk, on_spare_escape: Action) -> None:
        super().__init__(window, tearoff=False)
        self._is_drawn_by_tk = is_x11(self)
        if self._is_drawn_by_tk:
            self.configure(background=theme.NIGHT, borderwidth=0, activeborderwidth=px(1))
            self.configure(font=growing_font(self))
        self._shown: list[str] = []
        if IS_MAC:
            add_window_menu(self)
            self._shown.append("window")
        self._window = window
        self._menus: dict[str, CommandMenu] = {}
        self._on_spare_escape = on_spare_escape
        self._bound = {_ESCAPE}
        window.bind(_ESCAPE, partial(self._on_key, _ESCAPE))
        self._shortcuts: dict[str, Command] = {}
        self.commands: Sequence[Command] = ()
        self._focused: tk.Misc = window
        window.bind("<FocusIn>", self._on_focus, add=True)
        window.configure(menu=self)

    def show(self, commands: Sequence[Command]) -> None:
        """Replace the menus and shortcuts with those of `commands`."""
        self.commands = commands
        self._show_menus(list(dict.fromkeys(command.menu for command in commands)))
        self._shortcuts = {
            keys: command for command in commands for keys in command.key_sequences()
        }
        for keys in self._shortcuts.keys() - self._bound:
            self._window.bind(keys, partial(self._on_key, keys))
            self._bound.add(keys)

    def pop_up_options(self) -> None:
        """Open the Options menu over the window."""
        window = self._window
        self._options_menu.pop_up(window.winfo_rootx() + px(24), window.winfo_rooty() + px(24))

    @cached_property
    def _options_menu(self) -> CommandMenu:
        return CommandMenu(self._window, partial(self._commands_in, "options"))

    def height_gained(self) -> int:
        """At most how many pixels the bar has taken from the window by growing."""
        return grown(_LINE_HEIGHT) - px(_LINE_HEIGHT) if self._is_drawn_by_tk else 0

    def _show_menus(self, used: list[str]) -> None:
        own = [name for name in used if name not in _FIRST_MENUS + _LAST_MENUS]
        # The shared menus stay in place: an empty bar has no height, and the window would jump.
        for name in self._shown.copy():
            if name != "window" and (name not in used or name in own):
                self.delete(self._shown.index(name))
                self._shown.remove(name)
        order = (*_FIRST_MENUS, *own, *_LAST_MENUS)
        for name in sorted(used, key=order.index):
            if name not in self._menus:
                self._menus[name] = CommandMenu(self, partial(self._commands_in, name))
            self._menus[name].refill()
            if name not in self._shown:
                self._shown = sorted([*self._shown, name], key=order.index)
                place, label = self._shown.index(name), name.capitalize()
                self.insert_cascade(place, label=label, menu=self._menus[name], underline=0)

    def _commands_in(self, menu: str) -> list[Command]:
        return [self._for_focus(command) for command in self.commands if command.menu == menu]

    def _for_focus(self, command: Command) -> Command:
        """In a field, Cut and its like act on the text, as their keys do."""
        field = self._focused
        is_typing = isinstance(field, tk.Entry) and field.winfo_exists() and field.winfo_viewable()
        if not is_typing or command.shortcut not in _TEXT_EDITING:
            return command
        edit = partial(field.event_generate, EDIT_EVENTS[command.shortcut])
        return command._replace(action=edit, enabled=lambda: True)

    def _on_focus(self, event: tk.Event[tk.Misc]) -> None:
        # On X11 an open menu takes the focus. It is a copy that Tk made, so it has only a name.
        if isinstance(event.widget, tk.Misc):
            self._focused = event.widget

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
    is_function_key = shortcut[1:].isdigit()
    is_plain = "Mod+" not in shortcut and not is_function_key
    if (is_plain and has_shortcut_modifier(event)) or is_alt_graph(event):
        return True
    if isinstance(widget, tk.Entry):
        return (is_plain and event.keysym not in _NOT_FOR_FIELDS) or shortcut in _TEXT_EDITING
    if isinstance(widget, _BUTTONS):
        return shortcut in ("Space", "Enter") and widget.instate(["!disabled"])
    return False
