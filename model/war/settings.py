"""What the players have chosen for their next game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from msgspec import Struct, convert
from msgspec.structs import asdict

from model.stored import one_of
from model.war.match import MatchLength
from model.war.rules import ACES, QUICK, RULES

AutoplaySpeed = Literal[1, 2, 4, 8, 16]
AUTOPLAY_SPEEDS: tuple[int, ...] = get_args(AutoplaySpeed)


class Settings(Struct, frozen=True):
    """With `two_players`, a second person takes the computer's seat."""

    rules: Annotated[str, one_of(RULES)] = QUICK
    ace: Annotated[str, one_of(ACES)] = "high"
    first_to: MatchLength = 1
    two_players: bool = False
    autoplay_speed: AutoplaySpeed = 1

    def to_data(self) -> dict[str, Any]:
        """The settings as JSON values."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Settings:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        return convert(data, cls)
