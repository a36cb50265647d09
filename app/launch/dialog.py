"""The set-up's small window. It comes before Pillow and the font, so it styles plain ttk.

`python -m app.launch.dialog` shows that the set-up is running, until the set-up ends it.
With a heading and a text as arguments, it shows that notice.
"""

import os
import sys
import tkinter as tk
from contextlib import suppress
from tkinter import font, ttk

from app import NAME
from app.launch import INTERRUPTED, ROOT
from app.widgets import theme
from app.widgets.input.keys import IS_MAC
from app.widgets.theme import desktop, px

_TEXT_WIDTH = 440
_MS_BETWEEN_CHECKS = 1000
_PROGRESS = f"Setting up {NAME}", "It is fetching the packages that it needs. This happens once."


class Dialog(tk.Tk):
    """A heading and a text with Close, or without them a moving bar with Cancel."""

    def __init__(self, *notice: str) -> None:
        desktop.prepare_process()
        super().__init__(className="CardParlor")
        self.title(NAME)
        self.resizable(False, False)
        desktop.adapt_theme(self)
        self.configure(background=theme.PANEL, padx=px(24), pady=px(24))
        self.columnconfigure(1, minsize=px(_TEXT_WIDTH))
        self._style()
        if IS_MAC:  # Or Tk shows its own menus, with "Source…" among them.
            self.configure(menu=tk.Menu(self))
        with suppress(tk.TclError):  # A download that lacks its icon still gets its advice.
            self._icon = tk.PhotoImage(file=os.path.join(ROOT, "assets", "icon", "icon-64.png"))
            self.iconphoto(True, self._icon)
            ttk.Label(self, image=self._icon).grid(row=0, rowspan=3, sticky="n", padx=(0, px(16)))
        heading, text = notice or _PROGRESS
        ttk.Label(self, text=heading, style="Heading.TLabel").grid(row=0, column=1, sticky="w")
        body = ttk.Label(self, text=text, wraplength=px(_TEXT_WIDTH))
        body.grid(row=1, column=1, sticky="w", pady=(px(8), 0))
        button = ttk.Button(self, text="Close" if notice else "Cancel", command=self.destroy)
        button.grid(row=3, column=1, sticky="e", pady=(px(16), 0))
        self.bind("<Escape>", lambda _: self.destroy())
        if notice:
            self.bind("<Return>", lambda _: self.destroy())
            button.focus_set()
        else:
            bar = ttk.Progressbar(self, mode="indeterminate", maximum=50)
            bar.grid(row=2, column=1, sticky="ew", pady=(px(16), 0))
            bar.start()
            self.after(_MS_BETWEEN_CHECKS, self._close_without_set_up)
        self.eval("tk::PlaceWindow . center")

    def _close_without_set_up(self) -> None:
        """A set-up that is killed cannot end its window, but then nobody holds this pipe."""
        try:
            print(end=".", flush=True)
        except OSError:
            self.destroy()
        else:
            self.after(_MS_BETWEEN_CHECKS, self._close_without_set_up)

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


if __name__ == "__main__":
    Dialog(*sys.argv[1:]).mainloop()
    sys.exit(INTERRUPTED)  # A set-up that is still running takes this for Cancel.
