"""What the Craps screen remembers between runs, apart from the table."""

from app.stored_options import StoredOptions
from model.craps.money import Chip

STORE = ("craps-options", 1)


class CrapsOptions(StoredOptions):
    chip: Chip = 500
    """The chip that was picked, in cents."""
