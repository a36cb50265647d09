"""How much a file may hold. Beyond these bounds it is refused rather than read in part."""

MEGABYTE = 1 << 20

MAX_CARDS = 250_000
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_UNPACKED_BYTES = 512 * MEGABYTE
MAX_TEXT_CHARACTERS = 100 * MEGABYTE
MAX_PART_BYTES = 16 * MEGABYTE
MAX_EDITED_PART_BYTES = 256 * MEGABYTE  # The comments of every card are one part.
MAX_ROW_BYTES = 4 * MEGABYTE
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_OWN_VALUES = 5_000_000
MAX_LISTED_PROBLEMS = 100_000

TOO_MANY_CARDS = (
    f"holds more than {MAX_CARDS:,} cards, which is the limit. Split it into several files."
)


class Refusal(Exception):
    """Why a whole file cannot be read, worded to follow the file's name."""


class TooLarge(Refusal):
    """The file breaks one of the limits."""


def too_much_text() -> Refusal:
    """The refusal of a workbook beyond `MAX_TEXT_CHARACTERS`."""
    return too_large(f"its text unpacks to over {MAX_TEXT_CHARACTERS >> 20} MB")


def too_large(what: str) -> Refusal:
    """The refusal of a file that breaks one of the limits."""
    return TooLarge(f"is too large to open: {what}.")
