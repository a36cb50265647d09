"""The columns that most collectors keep, ready to be added."""

from collections.abc import Mapping
from typing import NamedTuple

from model.cardlist.roles import Roles, infer_roles, role_of
from model.collection.collection import Collection
from model.collection.columns.kinds import CHOICE, DATE, IDENTIFIER, MONEY, TEXT, Kind
from model.collection.columns.role_kinds import QUANTITY
from model.values.money import currency_format
from model.values.text import fold


class UsualColumn(NamedTuple):
    title: str
    kind: Kind
    purpose: str


USUAL_COLUMNS = (
    UsualColumn("Quantity", QUANTITY, "Copies owned; 0 is a card you want"),
    UsualColumn("Set", CHOICE, "The set it comes from"),
    UsualColumn("Number", IDENTIFIER, "Its number in the set, such as 2b"),
    UsualColumn("Rarity", CHOICE, "Common, Uncommon, Rare…"),
    UsualColumn("Condition", CHOICE, "Mint, Near mint, Played…"),
    UsualColumn("Value", MONEY, "What one copy is worth"),
    UsualColumn("Paid", MONEY, "What one copy cost"),
    UsualColumn("Bought", DATE, "The day you got it"),
    UsualColumn("Notes", TEXT, "Anything else"),
)
USUAL_VALUES: Mapping[str, tuple[str, ...]] = {
    "rarity": ("Common", "Uncommon", "Rare", "Promo"),
    "condition": ("Mint", "Near mint", "Excellent", "Good", "Played", "Poor"),
}
CURRENCY_SIGNS = ("$", "€", "£", "¥")
_FIRST_COLUMNS = ("Quantity", "Set", "Number", "Condition", "Value")


def new_collection(is_for_creatures: bool, currency: str) -> Collection:
    """An empty collection with the columns that all collectors keep.

    They follow the specification's columns, or for any other game just the names.
    """
    formats = {"Value": currency_format(currency) if currency else "#,##0.00"}
    roles = None if is_for_creatures else infer_roles(_FIRST_COLUMNS, None, Roles())
    return Collection((), _FIRST_COLUMNS, formats, roles)


def is_undecided(collection: Collection) -> bool:
    """Whether nothing has shown yet what kind of cards it is for."""
    return not collection.versions and not collection.own_columns


def missing_columns(collection: Collection) -> list[UsualColumn]:
    """The usual columns for which it has none yet, under this name or another."""
    names = set(map(fold, collection.columns))

    def is_there(title: str) -> bool:
        role = role_of(title)
        return fold(title) in names or bool(role and getattr(collection.roles, role))

    return [column for column in USUAL_COLUMNS if not is_there(column.title)]


def currency_of(collection: Collection) -> str:
    """The sign of its values or prices paid, or "" if they show none."""
    columns = filter(None, (collection.roles.value, collection.roles.paid))
    return next(filter(None, (collection.price_column(each).currency for each in columns)), "")
