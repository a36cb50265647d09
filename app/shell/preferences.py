"""What the user chose for the whole app, kept between runs."""

import re
from collections.abc import Callable, Collection

from app.art.cards import BACKS, CardStyle
from app.art.felt import FELTS
from app.shell.catalogue import SCREENS
from app.storage import Json, Store

# How fast animation time passes; at 0 there is no animation.
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": 0.0}
GEOMETRY = r"([0-9]{1,5})x([0-9]{1,5})(\+-?[0-9]{1,6}|-[0-9]{1,6})(\+-?[0-9]{1,6}|-[0-9]{1,6})"

_CHOICES: dict[str, Collection[str]] = {
    "screen": SCREENS,
    "speed": SPEEDS,
    "felt": FELTS,
    "back": BACKS,
}


class Preferences:
    """Read the attributes; change them with `set`."""

    screen: str = "war"
    speed: str = "normal"
    muted: bool = False
    felt: str = "green"
    back: str = "navy"
    four_colour: bool = False
    geometry: str = ""
    maximised: bool = False

    def __init__(self, report: Callable[[str], None]) -> None:
        self._store = Store("settings", 1, report)
        self._listeners: list[Callable[[], None]] = []
        vars(self).update(self._store.load(_checked) or {})

    @property
    def card_style(self) -> CardStyle:
        return CardStyle(self.back, self.four_colour)

    @property
    def animation_rate(self) -> float:
        return SPEEDS[self.speed]

    def set(self, **changes: object) -> None:
        """Change preferences, save them and tell the listeners."""
        changes = {name: value for name, value in changes.items() if getattr(self, name) != value}
        if not changes:
            return
        vars(self).update(_checked(changes))
        self._store.update(changes, _checked)
        for listener in self._listeners:
            listener()

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)


def _checked(data: Json) -> Json:
    values = {name: data[name] for name in Preferences.__annotations__ if name in data}
    for name, value in values.items():
        right_type = type(value) is type(getattr(Preferences, name))
        if not right_type or (name in _CHOICES and value not in _CHOICES[name]):
            raise ValueError(f"{value!r} is not a valid {name}")
    if (geometry := values.get("geometry")) and not re.fullmatch(GEOMETRY, geometry):
        raise ValueError("The geometry is not a window's size and place.")
    return values
