"""What the Craps screen remembers between runs, apart from the table."""

from typing import Any

from app.stored_options import StoredOptions
from model.craps.money import CHIPS

STORE = ("craps-options", 1)


class CrapsOptions(StoredOptions):
    chip: int = CHIPS[1]
    """The chip that was picked, in cents."""

    @staticmethod
    def allows(name: str, value: Any) -> bool:
        return value in CHIPS
