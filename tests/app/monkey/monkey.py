"""Clicks, types, resizes and switches screens at random."""

import tkinter as tk
from collections import Counter, deque
from random import Random
from tkinter import ttk

from app.shell.catalogue import SCREENS
from tests.driver import descendants

SHIFT, CONTROL = 0x1, 0x4
NEVER = {"Quit", "App menu…", "Full screen"}
KEYS = (
    *("space", "Return", "Escape", "Tab", "Shift-Tab", "BackSpace", "Delete", "F1"),
    *("Up", "Down", "Left", "Right", "Home", "End", "Prior", "Next", "Shift-Down", "Shift-End"),
    *("plus", "minus", "a", "e", "s", "1", "2", "3", "7", "h", "q"),
    *(f"Control-{key}" for key in ("a", "c", "d", "v", "x", "y", "z", "Return")),
)
WORDS = (
    *("", " ", "0", "7", "60", "120", "-1", "1.5", "9" * 40, "007", "1-2", "=Zap", "'", "TRUE"),
    *("Ember", "fée", "火の鳥", "[exit] $x {", "\\", "a\tb\nc", "\x07", "W" * 300, "Price"),
    *("DA SK S2", "h7 h7 c10", "#12"),
)
MOST_TRIES_TO_LEAVE = 300
SIZES = ((900, 600), (1366, 700), (1280, 800), (1000, 1100), (1800, 640))
CONTROLS = (ttk.Button, ttk.Checkbutton, ttk.Radiobutton, ttk.Menubutton, ttk.Scrollbar, ttk.Scale)


class Monkey:
    """Acts from inside the event loop, so it carries on within modal dialogs.

    `inspect` is called before each action, and may raise.
    """

    def __init__(self, driver, seed, inspect, edit_outside):
        self.driver = driver
        self.window = driver.window
        self.random = Random(seed)
        self.done = Counter()
        self.recent = deque(maxlen=25)
        self._inspect = inspect
        self._edit_outside = edit_outside
        self._left = self._tries_to_leave = 0

    def run(self, actions):
        self._left = actions
        self.window.after(0, self._tick)
        self.window.mainloop()
        if self.driver.errors:
            print("The last actions:", *self.recent, sep="\n  ")
        self.driver.settle()

    def _tick(self):
        is_over = self._left <= 0 or self.driver.errors
        if is_over and (self._dialog() is None or self._tries_to_leave > MOST_TRIES_TO_LEAVE):
            self.window.quit()
            return
        # Mostly faster than any animation, and now and then slow enough for timers to fire.
        self.window.after(self.random.choices((1, 25, 250), (90, 9, 1))[0], self._tick)
        if self._posted_menu():
            self._use_posted_menu()
        elif self._grab().endswith(".popdown"):
            self._use_posted_list()
        elif is_over:
            self._tries_to_leave += 1
            if self._tries_to_leave == MOST_TRIES_TO_LEAVE:
                stuck = self._dialog()
                self.driver.errors.append(AssertionError(f"{stuck} cannot be left."))
                stuck.destroy()
                return
            self._leave_dialog()
        else:
            self._inspect()
            self._act()

    def _act(self):
        weights = {self._click_control: 25, self._click_anywhere: 20, self._key: 20, self._type: 6}
        weights |= {self._wheel: 3, self._resize: 1, self._use_spreadsheet: 2}
        if self._dialog():
            weights |= {self._fill_form: 10, self._leave_dialog: 6}
        else:
            weights |= {self._menu_item: 22, self._switch_screen: 3}
        action = self.random.choices(list(weights), list(weights.values()))[0]
        self._left -= 1
        self.done[action.__name__] += 1
        self.recent.append(f"{self._front().title()}: {action.__name__} {action()}")

    def _dialog(self):
        dialogs = [each for each in descendants(self.window) if isinstance(each, tk.Toplevel)]
        if not dialogs:
            return None
        holder = self._grab()
        return next((each for each in dialogs if str(each) == holder), dialogs[-1])

    def _front(self):
        return self._dialog() or self.window

    def _grab(self):
        return str(self.window.tk.call("grab", "current", self.window))

    def _visible(self, kinds):
        front = self._front()
        return [w for w in self.driver.visible(kinds, front) if w.winfo_toplevel() is front]

    def _pick(self, kinds):
        return self.random.choice(self._visible(kinds) or [self._front()])

    def _send(self, widget, *events, **fields):
        for event in events:
            widget.event_generate(event, when="tail", **fields)

    def _click(self, widget, button=1, state=0, times=1):
        x, y = (self.random.randrange(n) for n in (widget.winfo_width(), widget.winfo_height()))
        presses = (f"<Button-{button}>", f"<ButtonRelease-{button}>") * times
        root = {"rootx": widget.winfo_rootx() + x, "rooty": widget.winfo_rooty() + y}
        self._send(widget, "<Enter>", "<Motion>", *presses, x=x, y=y, state=state, **root)
        self._send(widget, "<Leave>")
        return f"{widget} at {x},{y} button {button} state {state} ×{times}"

    def _click_control(self):
        return self._click(self._pick(CONTROLS), times=self.random.choice((1, 1, 1, 2)))

    def _click_anywhere(self):
        choose = self.random.choice
        widget = self._pick((tk.Canvas, ttk.Treeview, tk.Entry))
        state = choose((0, 0, 0, SHIFT, CONTROL))
        return self._click(widget, choose((1, 1, 1, 3)), state, choose((1, 1, 2)))

    def _wheel(self):
        widget = self._pick(tk.Canvas)
        fields = {"x": 20, "y": 20, "state": self.random.choice((0, SHIFT, CONTROL))}
        self._send(widget, "<MouseWheel>", delta=self.random.choice((-120, 120)), **fields)
        self._send(widget, f"<Button-{self.random.choice((4, 5))}>", **fields)
        return widget

    def _key(self, key=None):
        key = key or self.random.choice(KEYS)
        *modifiers, keysym = key.split("-")
        focused = self._front().focus_lastfor()
        focused.focus_force()
        self._send(focused, f"<{'-'.join([*modifiers, 'KeyPress', keysym])}>")
        return f"{key} in {focused}"

    def _type(self):
        word = self.random.choice(WORDS)
        if entries := self._visible(tk.Entry):
            entry = self.random.choice(entries)
            entry.focus_force()
            entry.delete(0, "end")
            entry.insert(0, word)
        return repr(word[:20])

    def _fill_form(self):
        """Random words seldom make a valid form, but a number suits almost any field."""
        for entry in self._visible(tk.Entry):
            entry.delete(0, "end")
            entry.insert(0, str(self.random.randrange(1, 200)))
        return self._key("Return")

    def _leave_dialog(self):
        # Keys alone never leave "Discard this?": both of them mean Keep editing.
        if self.random.random() < 0.3:
            return self._click(self._pick(ttk.Button))
        return self._key(self.random.choice(("Escape", "Return")))

    def _resize(self):
        size = "{}x{}".format(*self.random.choice(SIZES))
        self.window.geometry(size)
        return size

    def _use_spreadsheet(self):
        return self._edit_outside(self.random)

    def _switch_screen(self):
        number = self.random.randrange(len(SCREENS)) + 1
        return self._key(f"Control-{number}")

    def _menu_item(self, menu=None):
        """Choose an enabled item. A whole submenu is as likely as one plain item."""
        items = list(self._items(menu or self.window.menus, is_bar=menu is None))
        if not items:
            return "nothing"
        menu, index, label = self.random.choice(items)
        self.recent.append(f"menu item {label}")
        menu.invoke(index)  # It may wait in a dialog, but the next tick is already on its way.
        return "returned"

    def _items(self, menu, is_bar=False):
        if hasattr(menu, "refill"):
            menu.refill()
        last = menu.index("end")
        for index in range(0 if last is None else last + 1):
            if menu.type(index) == "separator" or menu.entrycget(index, "state") == "disabled":
                continue
            label = menu.entrycget(index, "label")
            if menu.type(index) == "cascade":
                items = list(self._items(menu.nametowidget(menu.entrycget(index, "menu"))))
                yield from items if is_bar else self.random.sample(items, min(1, len(items)))
            elif label not in NEVER:
                yield menu, index, label

    def _posted_menu(self):
        return next((m for m in descendants(self.window) if _is_posted_menu(m)), None)

    def _use_posted_list(self):
        choices, call = f"{self._grab()}.f.l", self.window.tk.call
        if size := int(call(choices, "size")):
            call(choices, "selection", "clear", 0, "end")
            call(choices, "selection", "set", self.random.randrange(size))
        call("ttk::combobox::LBSelected", choices)

    def _use_posted_menu(self):
        menu = self._posted_menu()
        self.window.tk.call("tk::MenuUnpost", menu)
        menu.unpost()
        self.recent.append(f"{menu}: {self._menu_item(menu)}")


def _is_posted_menu(widget):
    return isinstance(widget, tk.Menu) and widget.winfo_ismapped()
