"""What a shortcut's keys are on this platform.

A shortcut reads like `Mod+Shift+S`, `Space` or `Mod+Plus`. Mod is Ctrl, or Command on macOS.
"""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from typing import Any

IS_MAC = sys.platform == "darwin"
MOD_KEY, ALT_KEY = ("Command", "Option") if IS_MAC else ("Control", "Alt")
"""The modifiers as Tk's event patterns name them."""

# Bits of an event's state. 0x8 is Alt on X11 and Command on macOS, but Num Lock on Windows.
SHIFT_HELD, CONTROL_HELD = 0x1, 0x4
ALT_HELD = 0x20000 | (0 if sys.platform == "win32" else 0x8)

EDIT_EVENTS = {
    "Mod+Z": "<<Undo>>",
    "Mod+Shift+Z": "<<Redo>>",
    "Mod+X": "<<Cut>>",
    "Mod+C": "<<Copy>>",
    "Mod+V": "<<Paste>>",
    "Mod+A": "<<SelectAll>>",
}
"""The virtual event by which Tk's text widgets know each shortcut."""

_MODIFIERS = {"Mod": MOD_KEY, "Alt": ALT_KEY, "Ctrl": "Control"}
_MODIFIER_NAMES = {"Mod": "Command", "Alt": "Option"} if IS_MAC else {"Mod": "Ctrl"}
_KEY_NAMES = {"Plus": "+", "Minus": "-"}
# macOS draws a symbol for each name that Tk knows. Its Enter is the keypad's, its Delete erases
# forwards, and its + would need Shift.
_AQUA_KEY_NAMES = {"Esc": "Escape", "Enter": "Return", "Delete": "Backspace", "Plus": "="}
_KEYSYMS = {
    "Space": ("space",),
    "Enter": ("Return",),
    "Esc": ("Escape",),
    "Delete": ("Delete", "BackSpace") if IS_MAC else ("Delete",),
    "Backspace": ("BackSpace",),
    "PageUp": ("Prior",),
    "PageDown": ("Next",),
    "Plus": ("plus", "equal", "KP_Add"),
    "Minus": ("minus", "KP_Subtract"),
    "[": ("bracketleft",),
    "]": ("bracketright",),
}


def spelled(shortcut: str, for_menu: bool = False) -> str:
    """The shortcut as this platform writes it, or in a menu as Tk has to parse it on macOS."""
    names = _MODIFIER_NAMES | _KEY_NAMES | (_AQUA_KEY_NAMES if for_menu and IS_MAC else {})
    return "+".join(names.get(part, part) for part in shortcut.split("+"))


def bind_keys(widget: tk.Misc, shortcut: str, handler: Callable[[tk.Event[Any]], object]) -> None:
    """Bind whatever keys this platform has for a shortcut such as `Delete` or `Alt+Down`."""
    for sequence in sequences_of(shortcut):
        widget.bind(sequence, handler)


def sequences_of(shortcut: str) -> Iterator[str]:
    """The shortcut as Tk event patterns."""
    *modifiers, key = shortcut.split("+")
    prefix = "".join(f"{_MODIFIERS.get(name, name)}-" for name in modifiers)
    # Both cases of a letter, so that Caps Lock doesn't matter.
    plain = {key.lower(), key.upper()} if len(key) == 1 else {key}
    for keysym in _KEYSYMS.get(key, plain):
        yield f"<{prefix}Key-{keysym}>"
    if len(key) == 1:
        yield shortcut_event(shortcut)


def shortcut_event(shortcut: str) -> str:
    """The virtual event by which a shortcut arrives from a layout that lacks its key."""
    return f"<<{shortcut}>>"


def has_shortcut_modifier(event: tk.Event[tk.Misc]) -> bool:
    """Whether Control, Alt or Command was held, so that the key is no plain letter."""
    return bool(int(event.state) & (CONTROL_HELD | ALT_HELD))


def is_alt_graph(event: tk.Event[tk.Misc]) -> bool:
    """Whether Control and Alt were both held, which is how Windows reports AltGr."""
    state = int(event.state)
    return not IS_MAC and bool(state & CONTROL_HELD and state & ALT_HELD)
