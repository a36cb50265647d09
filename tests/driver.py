"""Drives the real window as a user would, with real events."""

import time
import tkinter as tk
from tkinter import ttk

from app.widgets.input.keys import ALT_KEY, IS_MAC, MOD_KEY

PATIENCE_SECONDS = 30

MODIFIERS = {"Mod": MOD_KEY, "Alt": ALT_KEY, "Ctrl": "Control"}
RIGHT_BUTTON = 2 if IS_MAC and tk.TkVersion < 8.7 else 3
KEYSYMS = {" ": "space", "-": "minus", ".": "period", ",": "comma", "\t": "Tab", "\n": "Return"}


def descendants(widget):
    for child in list(widget.children.values()):
        yield child
        yield from descendants(child)


class Driver:
    def __init__(self, window):
        self.window = window
        self.errors = []
        window.report_callback_exception = lambda kind, error, trace: self.errors.append(error)

    def show(self, name):
        """Switch to a screen and wait until it is drawn."""
        screen = self.window.show(name)
        self.wait_until(screen.winfo_viewable)
        self.window.focus_lastfor().focus_force()
        self.settle()
        return screen

    def settle(self):
        """Handle the events that are waiting, and raise what a callback raised."""
        if self.is_open():
            self.window.update()
        if self.errors:
            raise self.errors.pop(0)

    def is_open(self):
        try:
            return bool(self.window.winfo_exists())
        except tk.TclError:
            return False

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        self.settle()
        while not (result := condition()):
            assert time.monotonic() < deadline, f"waited in vain; showing {self.texts()}"
            # Blocks until the next event; the timer makes sure that there is one.
            timer = self.window.after(10, lambda: None)
            self.window.tk.dooneevent()
            if self.is_open():
                self.window.after_cancel(timer)
            self.settle()
        return result

    def dialog(self):
        """The dialog in front, or None."""
        name = str(self.window.tk.call("grab", "current", self.window))
        if name.endswith(".popdown"):  # A combobox's list, which Python knows nothing of.
            front = self.window.nametowidget(name.removesuffix(".popdown")).winfo_toplevel()
            return None if front is self.window else front
        return self.window.nametowidget(name) if name else None

    def on_dialog(self, act):
        """Call `act(dialog)` once the next dialog is up. Call it before opening the dialog."""
        before = self.dialog()

        def poll():
            dialog = self.dialog()
            if dialog is None or dialog is before:
                self.window.after(5, poll)
                return
            try:
                self.settle()
                act(dialog)
            except BaseException:
                if dialog.winfo_exists():
                    dialog.destroy()  # Otherwise the test would wait for it forever.
                raise

        self.window.after(5, poll)

    def answer(self, button):
        """Press `button` in the next dialog. The list returned gets the texts that it showed."""
        shown = []
        self.on_dialog(lambda dialog: (shown.extend(self.texts(dialog)), self.click(button)))
        return shown

    def visible(self, kind=tk.Misc, within=None):
        widgets = descendants(within or self.dialog() or self.window)
        return [each for each in widgets if isinstance(each, kind) and each.winfo_viewable()]

    def button(self, text):
        """The visible button, checkbutton or radiobutton with this text; a dialog's come first."""
        kinds = (ttk.Button, ttk.Checkbutton, ttk.Radiobutton, ttk.Menubutton)
        found = [each for each in self.visible(kinds) if each.cget("text") == text]
        assert found, f"no button {text!r} among {self.texts()}"
        return found[0]

    def is_enabled(self, text):
        return self.button(text).instate(["!disabled"])

    def click(self, target, x=None, y=None, button=1, state=0):
        """Click a button by its text, or a widget at a point (by default its middle)."""
        widget = self.button(target) if isinstance(target, str) else target
        x = widget.winfo_width() // 2 if x is None else round(x)
        y = widget.winfo_height() // 2 if y is None else round(y)
        for event in (
            "<Enter>",
            "<Motion>",
            f"<Button-{button}>",
            f"<ButtonRelease-{button}>",
            "<Leave>",
        ):
            if self.is_open() and widget.winfo_exists():
                widget.event_generate(event, x=x, y=y, state=state)
        self.settle()

    def press(self, *keys):
        """Send keys such as `space`, `F1` or `Mod-z` to the focused widget.

        Mod is Control, or Command on macOS, where Alt is Option and Ctrl is Control itself.
        """
        for key in keys:
            *modifiers, keysym = key.split("-")
            modifiers = [MODIFIERS.get(name, name) for name in modifiers]
            focused = (self.dialog() or self.window).focus_lastfor()
            if self.window.focus_get() is not focused:
                focused.focus_force()
                self.settle()
            focused.event_generate(f"<{'-'.join([*modifiers, 'KeyPress', keysym])}>")
            self.settle()

    def type(self, text):
        self.press(*(KEYSYMS.get(letter, letter) for letter in text))

    def choose(self, menu, *labels):
        """Pick a menu item, through its submenus: `choose("Options", "Felt", "Blue")`."""
        current = self.window.menus
        for label in (menu, *labels[:-1]):
            current = self.window.nametowidget(current.entrycget(_index(current, label), "menu"))
            current.refill()
        index = _index(current, labels[-1])
        assert current.entrycget(index, "state") != "disabled", f"{labels[-1]} is disabled"
        current.invoke(index)
        self.settle()

    def resize(self, width, height):
        self.window.geometry(f"{width}x{height}")
        self.wait_until(lambda: self.window.winfo_width() == width)

    def texts(self, within=None):
        """Everything that stands as text in the dialog in front, or else in the window."""
        found = []
        for widget in self.visible(within=within):
            if isinstance(widget, tk.Canvas):
                items = [item for item in widget.find_all() if widget.type(item) == "text"]
                shown = [item for item in items if widget.itemcget(item, "state") != "hidden"]
                found += [widget.itemcget(item, "text") for item in shown]
            elif isinstance(widget, tk.Text):
                found.append(widget.get("1.0", "end-1c"))
            elif "text" in widget.keys():  # noqa: SIM118 (a widget is no dict)
                found.append(str(widget.cget("text")))
        return [text for text in found if text]

    def shows(self, words):
        return any(words in text for text in self.texts())


def _index(menu, label):
    entries = [index for index in range(menu.index("end") + 1) if menu.type(index) != "separator"]
    labels = {menu.entrycget(index, "label"): index for index in entries}
    assert label in labels, f"no {label!r} among {list(labels)}"
    return labels[label]
