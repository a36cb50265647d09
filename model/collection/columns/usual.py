"""The columns that most collectors keep, ready to be added."""

from collections.abc import Mapping
from typing import NamedTuple

from model.collection.collection import Collection
from model.collection.columns.kinds import Kind
from model.trading.roles import roles_of
from model.values.formats import is_date_format
from model.values.text import fold


class UsualColumn(NamedTuple):
    title: str
    kind: Kind
    purpose: str


USUAL_COLUMNS = (
    UsualColumn("Quantity", Kind.NUMBER, "Copies owned; 0 is a card you want"),
    UsualColumn("Set", Kind.CHOICE, "The set it comes from"),
    UsualColumn("Number", Kind.IDENTIFIER, "Its number in the set, such as 2b"),
    UsualColumn("Rarity", Kind.CHOICE, "Common, Uncommon, Rare…"),
    UsualColumn("Condition", Kind.CHOICE, "Mint, Near mint, Played…"),
    UsualColumn("Value", Kind.MONEY, "What one copy is worth"),
    UsualColumn("Paid", Kind.MONEY, "What one copy cost"),
    UsualColumn("Bought", Kind.DATE, "The day you got it"),
    UsualColumn("Notes", Kind.TEXT, "Anything else"),
)
USUAL_VALUES: Mapping[str, tuple[str, ...]] = {
    "rarity": ("Common", "Uncommon", "Rare", "Promo"),
    "condition": ("Mint", "Near mint", "Excellent", "Good", "Played", "Poor"),
}
CURRENCY_SIGNS = ("$", "€", "£", "¥")


def missing_columns(collection: Collection) -> list[UsualColumn]:
    """The usual columns for which it has none yet, under this name or another."""
    names = set(map(fold, collection.columns))

    def is_there(title: str) -> bool:
        pairs = zip(roles_of([title]), collection.roles, strict=True)
        return fold(title) in names or any(usual and ours for usual, ours in pairs)

    return [column for column in USUAL_COLUMNS if not is_there(column.title)]


def currency_of(collection: Collection) -> str:
    """The sign of its values or prices paid, or "" if they show none."""
    columns = filter(None, (collection.roles.value, collection.roles.paid))
    return next(filter(None, (collection.price_column(each).currency for each in columns)), "")


def format_for(collection: Collection, kind: Kind, currency: str) -> str | None:
    """The number format of a new column. A date's follows the dates that are there."""
    if kind is Kind.MONEY:
        return f'"{currency}"#,##0.00' if currency else "0.00"
    if kind is Kind.DATE:
        return next(filter(is_date_format, collection.formats.values()), "yyyy-mm-dd")
    return None
