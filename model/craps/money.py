"""Play money, always in whole cents."""

from typing import Literal, get_args

DOLLAR = 100
BUY_IN = 1000 * DOLLAR
Chip = Literal[100, 500, 2500, 10_000, 50_000]
CHIPS: tuple[int, ...] = get_args(Chip)


def dollars(cents: int, *, signed: bool = False) -> str:
    """`$1,250` or `$5.83`; with `signed`, a gain starts with a plus."""
    whole, rest = divmod(abs(cents), DOLLAR)
    sign = "−" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${whole:,}.{rest:02}" if rest else f"{sign}${whole:,}"


def as_chips(cents: int) -> list[int]:
    """The fewest chips that make `cents`, largest first. Loose change counts as one small chip."""
    chips = []
    for chip in reversed(CHIPS):
        count, cents = divmod(cents, chip)
        chips += [chip] * count
    return [*chips, CHIPS[0]] if cents else chips
