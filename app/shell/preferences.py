"""What the user chose for the whole app, kept between runs."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from app.art.cards import BACKS, CardStyle
from app.art.felt import FELTS
from app.shell.catalogue import SCREENS
from app.storage import Store
from app.stored_options import StoredOptions
from model.stored import one_of

# How fast animation time passes; at 0 there is no animation.
SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "off": 0.0}
GEOMETRY = r"([0-9]{1,5})x([0-9]{1,5})(\+-?[0-9]{1,6}|-[0-9]{1,6})(\+-?[0-9]{1,6}|-[0-9]{1,6})"


class Preferences(StoredOptions):
    screen: Annotated[str, one_of(SCREENS)] = "war"
    speed: Annotated[str, one_of(SPEEDS)] = "normal"
    muted: bool = False
    felt: Annotated[str, one_of(FELTS)] = "green"
    back: Annotated[str, one_of(BACKS)] = "navy"
    four_colour: bool = False
    geometry: Annotated[str, Meta(pattern=rf"\A(?:{GEOMETRY})?\Z")] = ""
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
