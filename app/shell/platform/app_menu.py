"""Asks whether to add the app to the system's app menu, or to remove it."""

import tkinter as tk
from collections.abc import Callable

from app import NAME
from app.launch import shortcut
from app.widgets.dialogs.dialog import ask, tell
from app.widgets.theme.desktop import APP_MENU


def change_app_menu(parent: tk.Misc, notify: Callable[[str], None]) -> None:
    try:
        if shortcut.is_installed():
            state = f"{NAME} is already there. Renew its entry if you have moved it."
            choices = {"cancel": "Cancel", "remove": "Remove", "add": "Renew"}
        else:
            state = f"You can then start {NAME} from there, like any other program."
            choices = {"cancel": "Cancel", "add": "Add"}
        match ask(parent, f"Add to {APP_MENU}", state, choices):
            case "add":
                shortcut.add()
                notify(f"{NAME} is now in {APP_MENU}.")
            case "remove":
                shortcut.remove()
                notify(f"{NAME} is no longer in {APP_MENU}.")
    except (OSError, ValueError) as error:
        tell(parent, f"{NAME} could not be added or removed", str(error))
