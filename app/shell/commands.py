"""The commands that the screens share."""

from collections.abc import Callable, Iterable
from functools import partial

from app import NAME
from app.art.cards import BACKS
from app.art.felt import FELTS
from app.shell.catalogue import SCREENS
from app.shell.preferences import SPEEDS, Preferences
from app.widgets.input.commands import Action, Command, Commands, by_id
from app.widgets.input.keys import IS_MAC
from app.widgets.theme.desktop import APP_MENU

FULL_SCREEN_KEYS = "Ctrl+Mod+F" if IS_MAC else "F11"  # macOS takes F11 to show the desktop.
_LAST = 100  # The group below a screen's own commands.


def shell_commands(
    preferences: Preferences,
    *,
    show_screen: Callable[[str], object],
    is_full_screen: Callable[[], bool],
    set_full_screen: Callable[[bool], object],
    show_records: Action,
    change_app_menu: Action,
    close: Action,
    show_rules: Action,
    show_about: Action,
) -> Commands:
    def toggle_full_screen() -> None:
        set_full_screen(not is_full_screen())

    return by_id(
        Command("file.quit", "Quit", close, "Mod+Q", group=_LAST + 1),
        *(
            Command(
                f"view.{screen_id}",
                info.title,
                partial(show_screen, screen_id),
                f"Mod+{number}",
                group=_LAST,
                checked=partial(_is_chosen, preferences, "screen", screen_id),
            )
            for number, (screen_id, info) in enumerate(SCREENS.items(), start=1)
        ),
        Command(
            "view.full_screen",
            "Full screen",
            toggle_full_screen,
            FULL_SCREEN_KEYS,
            group=_LAST + 1,
            checked=is_full_screen,
        ),
        Command("game.records", "Players and records…", show_records, "Mod+T", group=_LAST),
        _choice(preferences, "speed", "Animation", SPEEDS),
        _choice(preferences, "felt", "Felt", FELTS),
        _choice(preferences, "back", "Card back", BACKS),
        _switch(preferences, "four_colour", "Four-colour deck"),
        _switch(preferences, "muted", "Mute", "Mod+Shift+M"),
        Command("options.app_menu", f"Add to {APP_MENU}…", change_app_menu, group=_LAST + 2),
        Command("help.rules", "Rules and keys", show_rules, "F1", button="Help (F1)"),
        Command("help.about", f"About {NAME}", show_about, group=_LAST),
    )


def applying_to(screen: str, commands: Commands) -> list[Command]:
    """Those of the shared commands that belong in the menus while a screen is in front."""
    info = SCREENS[screen]
    applies = {
        "game.records": info.records,
        "options.speed": info.animated,
        "options.muted": info.animated,
        "options.back": info.card_backs,
        "options.four_colour": info.card_faces,
        "file.quit": not IS_MAC,  # The application menu has it, and Command+Q would arrive by both.
    }
    return [command for id, command in commands.items() if applies.get(id, True)]


def speed_commands(preferences: Preferences) -> list[Command]:
    """A tick item for each speed of the animation."""
    return _values(preferences, "speed", SPEEDS)


def _is_chosen(preferences: Preferences, name: str, value: object) -> bool:
    return bool(getattr(preferences, name) == value)


def _choice(preferences: Preferences, name: str, label: str, values: Iterable[str]) -> Command:
    items = _values(preferences, name, values)
    return Command(f"options.{name}", label, group=_LAST, children=lambda: items)


def _values(preferences: Preferences, name: str, values: Iterable[str]) -> list[Command]:
    return [
        Command(
            f"{name}.{value}",
            value.capitalize(),
            partial(preferences.set, **{name: value}),
            checked=partial(_is_chosen, preferences, name, value),
        )
        for value in values
    ]


def _switch(preferences: Preferences, name: str, label: str, shortcut: str = "") -> Command:
    is_on = partial(_is_chosen, preferences, name, True)

    def toggle() -> None:
        preferences.set(**{name: not is_on()})

    return Command(f"options.{name}", label, toggle, shortcut, group=_LAST + 1, checked=is_on)
