"""The commands that are there on every screen."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from app import NAME
from app.art.cards import BACKS
from app.art.felt import FELTS
from app.shell.catalogue import SCREENS
from app.shell.preferences import SPEEDS, Preferences
from app.widgets.commands import Command

if TYPE_CHECKING:
    from app.shell.window import MainWindow

_BELOW_THE_SCREENS_OWN = 100


def shell_commands(window: MainWindow) -> list[Command]:
    preferences = window.preferences
    last = _BELOW_THE_SCREENS_OWN
    return [
        Command("File", "Add to the app menu", partial(_change_app_menu, window, True), group=last),
        Command(
            "File", "Remove from the app menu", partial(_change_app_menu, window, False), group=last
        ),
        Command("File", "Quit", window.close, "Mod+Q", group=last + 1),
        *(
            Command(
                "View",
                title,
                partial(window.show, name),
                f"Mod+{number}",
                group=last,
                checked=partial(_is_chosen, preferences, "screen", name),
            )
            for number, (name, title) in enumerate(SCREENS.items(), start=1)
        ),
        _choice(preferences, "Animation", "speed", SPEEDS),
        _choice(preferences, "Felt", "felt", FELTS),
        _choice(preferences, "Card back", "back", BACKS),
        _switch(preferences, "Four-colour deck", "four_colour"),
        _switch(preferences, "Mute", "muted")._replace(shortcut="Mod+Shift+M"),
        Command("Help", "Rules and keys", window.show_rules, "F1"),
        Command("Help", f"About {NAME}", window.show_about, group=last),
    ]


def _is_chosen(preferences: Preferences, name: str, value: object) -> bool:
    return bool(getattr(preferences, name) == value)


def _choice(preferences: Preferences, label: str, name: str, values: Iterable[str]) -> Command:
    items = [
        Command(
            "Options",
            value.capitalize(),
            partial(preferences.set, **{name: value}),
            checked=partial(_is_chosen, preferences, name, value),
        )
        for value in values
    ]
    return Command("Options", label, group=_BELOW_THE_SCREENS_OWN, children=lambda: items)


def _switch(preferences: Preferences, label: str, name: str) -> Command:
    is_on = partial(_is_chosen, preferences, name, True)
    return Command(
        "Options",
        label,
        lambda: preferences.set(**{name: not is_on()}),
        group=_BELOW_THE_SCREENS_OWN + 1,
        checked=is_on,
    )


def _change_app_menu(window: MainWindow, wanted: bool) -> None:
    from app.launch import shortcut
    from app.widgets.dialogs import tell

    try:
        if wanted:
            shortcut.add()
        else:
            shortcut.remove()
    except (OSError, ValueError) as error:
        tell(window, "The app menu could not be changed", str(error))
    else:
        window.notify(f"{NAME} is {'now' if wanted else 'not'} in your system's app menu.")
