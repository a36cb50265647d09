"""Shortcuts on keyboard layouts that lack their letters, or need Shift for their digits.

Tk binds what a key types. Where that is no Latin letter or digit, the key goes by its place
instead: it stands for what a US keyboard has there. Latin layouts such as Dvorak go by the letter.
"""

from __future__ import annotations

import ctypes
import sys
import tkinter as tk
from string import ascii_uppercase, digits

from app.widgets.input.keys import ALT_HELD, CONTROL_HELD, EDIT_EVENTS, SHIFT_HELD, shortcut_event
from app.widgets.theme.desktop import is_x11

_X11_ROWS = {10: "1234567890", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_X11_KEYS = {code: key for first, row in _X11_ROWS.items() for code, key in enumerate(row, first)}
_X11_A_KEY = 38
_X11_ALT_GRAPH, _X11_SUPER = 0x80, 0x40
# Windows's codes follow the letters of a Latin layout, and the US places on any other.
_WINDOWS_KEYS = {ord(key): key for key in ascii_uppercase + digits} | {0xDB: "[", 0xDD: "]"}
_EDIT_EVENTS = EDIT_EVENTS | ({"Mod+Y": "<<Redo>>"} if sys.platform == "win32" else {})


def press_by_place(root: tk.Tk, event: tk.Event[tk.Misc]) -> None:
    """Resend an unhandled key press as the shortcut that its physical key has on a US layout."""
    state, widget = int(event.state), str(event.widget)
    is_typing = isinstance(event.widget, tk.Entry | tk.Text) and not state & CONTROL_HELD
    if is_typing or state & ALT_HELD or not (key := key_by_place(root, event)):
        return
    modifiers = "Mod+Shift+" if state & SHIFT_HELD else "Mod+"
    shortcut = modifiers + key if state & CONTROL_HELD else key
    for name in _EDIT_EVENTS.get(shortcut), shortcut_event(shortcut):
        if name and root.tk.call("winfo", "exists", widget):
            root.tk.call("event", "generate", widget, name, "-state", state)


def open_menu_by_place(root: tk.Tk, event: tk.Event[tk.Misc]) -> None:
    """Alt with the key of a menu's underlined letter. Only on X11 is that Tk's job."""
    if (key := key_by_place(root, event)).isalpha():
        root.tk.call("tk::TraverseToMenu", event.widget, key)


def key_by_place(widget: tk.Misc, event: tk.Event[tk.Misc]) -> str:
    """The capital, digit or bracket that a key stands for, or "" if it goes by what it types."""
    state = int(event.state)
    if sys.platform == "win32":
        return windows_key(event.keycode, event.keysym_num, state)
    if not is_x11(widget) or state & (_X11_ALT_GRAPH | _X11_SUPER):
        return ""
    key = _X11_KEYS.get(event.keycode, "")
    if not key or _is_ascii_letter_or_digit(event.keysym_num):
        return ""
    if key.isdigit():
        return "" if state & SHIFT_HELD else key
    # The key's own symbol doesn't tell: Greek and Dvorak both have punctuation in Q's place.
    return key if _is_other_script(_x11_keysym(widget, _X11_A_KEY, state)) else ""


def windows_key(keycode: int, character: int, state: int) -> str:
    """`key_by_place` on Windows, where a key's symbol is the code point of its character."""
    key = _WINDOWS_KEYS.get(keycode, "")
    if _is_ascii_letter_or_digit(character) or (key.isdigit() and state & SHIFT_HELD):
        return ""
    is_other_script = 0x370 <= character < 0xFE00
    return key if key.isalnum() or is_other_script else ""


def _is_ascii_letter_or_digit(keysym: int) -> bool:
    return 0 <= keysym < 0x80 and chr(keysym).isalnum()


def _is_other_script(keysym: int) -> bool:
    """X11's older symbols have the Latin alphabets below 0x400; the newer are code points."""
    return 0x400 <= keysym < 0xFD00 or keysym >= 0x1000370


def _x11_keysym(widget: tk.Misc, keycode: int, state: int) -> int:
    """What a key types in the layout that was in use at an event with this `state`."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XkbKeycodeToKeysym.restype = ctypes.c_ulong
    # A connection of its own each time, since one keeps the layout that it first saw.
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(widget.winfo_screen().encode()))):
        return 0
    layout = state >> 13 & 3
    keysym: int = xlib.XkbKeycodeToKeysym(display, keycode, layout, 0)
    xlib.XCloseDisplay(display)
    return keysym
