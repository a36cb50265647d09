"""The Help menu's dialogs."""

import platform
import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from PIL import Image, ImageTk

from app import NAME, __version__
from app.art.shapes import open_asset
from app.shell.errors import log_path
from app.widgets import theme
from app.widgets.commands import Command
from app.widgets.dialogs import Dialog
from app.widgets.scrolling import ScrolledText
from app.widgets.theme import px


def show_rules(
    parent: tk.Misc, title: str, rules: Sequence[tuple[str, str]], commands: Sequence[Command]
) -> None:
    dialog = Dialog(parent, f"{title}: rules and keys", resizable=True)
    dialog.add_heading(title)
    page = ScrolledText(dialog.body, width=76, height=17)
    page.text.tag_configure("key", tabs=px(128), spacing3=px(1), foreground=theme.MUTED)
    paragraphs = [part for heading, text in rules for part in ((heading, "heading"), (text, ""))]
    keys = [(f"{each.accelerator}\t{each.text}", "key") for each in commands if each.shortcut]
    page.show([*paragraphs, ("Keys", "heading"), *keys])
    page.pack(fill="both", expand=True)
    dialog.add_button("Close", dialog.close, primary=True)
    dialog.run(page.text)


def show_about(parent: tk.Misc) -> None:
    dialog = Dialog(parent, f"About {NAME}")
    picture = open_asset("icon/icon").resize((px(96), px(96)), Image.Resampling.LANCZOS)
    icon = ImageTk.PhotoImage(picture, master=dialog)
    ttk.Label(dialog.body, image=icon).pack(side="left", anchor="n", padx=(0, px(24)))
    ttk.Label(dialog.body, text=NAME, style="Title.TLabel").pack(anchor="w")
    ttk.Label(dialog.body, text=f"Version {__version__}", style="Gold.TLabel").pack(anchor="w")
    dialog.add_text(
        f"\nPython {platform.python_version()}, Tk {parent.tk.call('info', 'patchlevel')}\n"
        "Free under the MIT licence. Set in Source Sans Pro, under the SIL Open Font License.\n\n"
        f"Errors are logged in {log_path()}"
    )
    dialog.add_button("Close", dialog.close, primary=True)
    dialog.run()
