"""Asks whether to add the app to the system's app menu, or to remove it."""

import tkinter as tk
from collections.abc import Callable

from app import NAME
from app.launch import shortcut
from app.widgets.dialogs import ask, tell


def change_app_menu(parent: tk.Misc, notify: Callable[[str], None]) -> None:
    try:
        if shortcut.is_installed():
            state = f"{NAME} is in your system's app menu. Renew its entry if you have moved it."
            choices = {"cancel": "Cancel", "remove": "Remove", "add": "Renew"}
        else:
            state = f"Add {NAME} to your system's app menu, to start it like any other program."
            choices = {"cancel": "Cancel", "add": "Add"}
        match ask(parent, "App menu", state, choices):
            case "add":
                shortcut.add()
                notify(f"{NAME} is now in your system's app menu.")
            case "remove":
                shortcut.remove()
                notify(f"{NAME} is no longer in your system's app menu.")
    except (OSError, ValueError) as error:
        tell(parent, "The app menu could not be changed", str(error))
