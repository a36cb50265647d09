"""What the Duel screen keeps between runs, apart from the duel itself."""

from typing import Any

from app.stored_options import StoredOptions
from model.duel import LEVELS
from model.duel.rules import TEAM_SIZE
from model.duel.saving import card_from_data

VERSION = 2
"""Version 1 is read alike: it has no `log`, and its opponent is never the ladder."""
LADDER, SECOND_PERSON = "ladder", "person"
SHOWN, HIDDEN, IF_WIDE = "shown", "hidden", "if_wide"

_CHOICES = {"opponent": (LADDER, SECOND_PERSON, *LEVELS), "log": (SHOWN, HIDDEN, IF_WIDE)}


class DuelOptions(StoredOptions):
    opponent: str = LADDER
    log: str = IF_WIDE
    team: list[dict[str, Any]] = []  # noqa: RUF012 (`set` replaces it, and nothing changes it)

    @staticmethod
    def allows(name: str, value: Any) -> bool:
        if name == "team":
            return len([card_from_data(card) for card in value]) <= TEAM_SIZE
        return value in _CHOICES[name]
