"""What the two sides at War are called, and their colours."""

from typing import NamedTuple

from app.shell.players.shared import ink_of
from model.players import COLOURS, COMPUTER, Person
from model.war.naming import YOU
from model.war.rules import DEFAULT_NAMES


class Sides(NamedTuple):
    """The two sides' names and colours, indexed by seat."""

    names: tuple[str, str]
    """As the records have them."""
    called: tuple[str, str]
    """As the felt speaks of them: a lone player is "You"."""
    plates: tuple[str, str]
    """What stands above their piles."""
    inks: tuple[str, str]


def sides_of(left: Person, right: Person) -> Sides:
    """Two sides that can be told apart, even if they share a name or a colour.

    >>> sides_of(Person(1, "Ann", "blue"), COMPUTER).plates
    ('You (Ann)', 'Computer')
    """
    is_lone = right == COMPUTER
    if left.colour == right.colour:
        right = right._replace(colour=next(c for c in COLOURS if c != left.colour))
    if left.name.casefold() == right.name.casefold():  # A person may be called Computer.
        right = right._replace(name="The computer")
    names, inks = (left.name, right.name), (ink_of(left), ink_of(right))
    if not is_lone:
        return Sides(names, names, names, inks)
    plate = YOU if left.name in (DEFAULT_NAMES[0], YOU) else f"{YOU} ({left.name})"
    return Sides(names, (YOU, right.name), (plate, right.name), inks)
