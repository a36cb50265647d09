"""What the user chose for the whole app, kept between runs."""

import re
from collections.abc import Callable, Collection
from typing import Any

from app.art.cards import BACKS, CardStyle
from app.art.felt import FELTS
from app.shell.catalogue import SCREENS
from app.storage import Store
from app.stored_options import StoredOptions

# How fast animation time passes; at 0 there is no animation.
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": 0.0}
GEOMETRY = r"([0-9]{1,5})x([0-9]{1,5})(\+-?[0-9]{1,6}|-[0-9]{1,6})(\+-?[0-9]{1,6}|-[0-9]{1,6})"

_CHOICES: dict[str, Collection[str]] = {
    "screen": SCREENS,
    "speed": SPEEDS,
    "felt": FELTS,
    "back": BACKS,
}


class Preferences(StoredOptions):
    screen: str = "war"
    speed: str = "normal"
    muted: bool = False
    felt: str = "green"
    back: str = "navy"
    four_colour: bool = False
    geometry: str = ""
    maximised: bool = False
    full_screen: bool = False

    def __init__(self, report: Callable[[str], None]) -> None:
        super().__init__(Store("settings", 1, report))

    @property
    def card_style(self) -> CardStyle:
        return CardStyle(self.back, self.four_colour)

    @property
    def animation_rate(self) -> float:
        return SPEEDS[self.speed]

    @staticmethod
    def allows(name: str, value: Any) -> bool:
        if name == "geometry":
            return not value or re.fullmatch(GEOMETRY, value) is not None
        return name not in _CHOICES or value in _CHOICES[name]
