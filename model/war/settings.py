"""What the players have chosen for their next game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from model.stored import check_flag
from model.war.match import check_match_length
from model.war.rules import QUICK, check_rules

AUTOPLAY_SPEEDS = (1, 2, 4, 8, 16)


class Settings(NamedTuple):
    """With `two_players`, a second person takes the computer's seat."""

    rules: str = QUICK
    ace: str = "high"
    first_to: int = 1
    two_players: bool = False
    autoplay_speed: int = 1

    def to_data(self) -> dict[str, Any]:
        """The settings as JSON values."""
        return self._asdict()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Settings:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        settings = cls._make(data[field] for field in cls._fields)
        check_rules(settings.rules, settings.ace)
        check_match_length(settings.first_to)
        check_flag(settings.two_players, "choice of two players")
        speed = settings.autoplay_speed
        if type(speed) is not int or speed not in AUTOPLAY_SPEEDS:
            raise ValueError("Autoplay has no such speed.")
        return settings
