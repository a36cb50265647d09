"""The set-up's two small windows. They come before Pillow and the font, so they style plain ttk.

`python -m app.launch.dialogs` shows that the set-up is running, until the set-up ends it.
With a heading and a text as arguments, it shows that notice.
"""

import os
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import font, ttk

from app import NAME
from app.launch import INTERRUPTED, ROOT
from app.widgets import desktop, theme
from app.widgets.theme import px

_TEXT_WIDTH = 440
_POLL_MILLISECONDS = 50


class _Dialog(tk.Tk):
    """The icon, a heading, a text, room for more, and one button."""

    def __init__(self, heading: str, text: str, button: str) -> None:
        desktop.prepare_process()
        super().__init__(className="CardParlor")
        self.withdraw()
        self.title(NAME)
        self.resizable(False, False)
        desktop.adapt_theme(self)
        self.configure(background=theme.PANEL, padx=px(24), pady=px(24))
        self.columnconfigure(1, minsize=px(_TEXT_WIDTH))
        self._style()
        with suppress(tk.TclError):
            self._icon = tk.PhotoImage(file=os.path.join(ROOT, "assets", "icon", "icon-64.png"))
            self.iconphoto(True, self._icon)
            icon = ttk.Label(self, image=self._icon)
            icon.grid(row=0, column=0, rowspan=3, sticky="n", padx=(0, px(16)))
        ttk.Label(self, text=heading, style="Heading.TLabel").grid(row=0, column=1, sticky="w")
        body = ttk.Label(self, text=text, wraplength=px(_TEXT_WIDTH))
        body.grid(row=1, column=1, sticky="w", pady=(px(8), 0))
        self.button = ttk.Button(self, text=button, command=self.destroy)
        self.button.grid(row=9, column=1, sticky="e", pady=(px(16), 0))
        self.protocol("WM_DELETE_WINDOW", self.button.invoke)
        self.bind("<Escape>", lambda _: self.button.invoke())

    def run(self) -> None:
        """Show the window in the middle of the screen until it is destroyed."""
        self.update_idletasks()
        left = (self.winfo_screenwidth() - self.winfo_reqwidth()) // 2
        top = (self.winfo_screenheight() - self.winfo_reqheight()) // 2
        self.geometry(f"+{max(left, 0)}+{max(top, 0)}")
        self.deiconify()
        self.mainloop()

    def _style(self) -> None:
        family = font.nametofont("TkDefaultFont").actual("family")
        text_font = (family, -px(14))
        style = ttk.Style(self)
        style.theme_use("clam")
        style.configure("TLabel", background=theme.PANEL, foreground=theme.IVORY, font=text_font)
        style.configure("Heading.TLabel", font=(family, -px(theme.HEADING), "bold"))
        style.configure("TButton", foreground=theme.IVORY, focuscolor=theme.GOLD, font=text_font)
        for name, colour in (("TButton", theme.RAISED), ("TProgressbar", theme.GOLD)):
            style.configure(name, background=colour, lightcolor=colour, darkcolor=colour)
            style.configure(name, bordercolor=theme.RAISED, troughcolor=theme.RAISED)
        style.map("TButton", background=[("active", theme.HOVER)], lightcolor=[], darkcolor=[])


def show_progress(is_running: Callable[[], bool]) -> int:
    """Show a moving bar while the set-up runs. The exit status tells whether it was cancelled."""
    text = "It is fetching the packages that it needs. This happens once."
    dialog = _Dialog(f"Setting up {NAME}", text, "Cancel")
    bar = ttk.Progressbar(dialog, mode="indeterminate")
    bar.grid(row=2, column=1, sticky="ew", pady=(px(16), 0))

    def poll() -> None:
        if is_running():
            bar.step(2)
            dialog.after(_POLL_MILLISECONDS, poll)
        else:
            dialog.destroy()

    dialog.after(0, poll)
    dialog.run()
    return INTERRUPTED if is_running() else 0


def show_notice(heading: str, text: str) -> None:
    """Show a message until it is dismissed."""
    dialog = _Dialog(heading, text, "Close")
    dialog.bind("<Return>", lambda _: dialog.destroy())
    dialog.button.focus_set()
    dialog.run()


if __name__ == "__main__":
    if sys.argv[1:]:
        show_notice(*sys.argv[1:])
    else:
        parent = os.getppid()  # It changes if the set-up is killed.
        sys.exit(show_progress(lambda: os.getppid() == parent))
