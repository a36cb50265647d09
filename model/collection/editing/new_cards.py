"""Making the new cards of an edit, which leaves the collection as it is."""

from collections.abc import Callable, Mapping, Sequence

from model.cardlist.roles import Roles
from model.cardlist.row import Row
from model.collection.collection import Collection
from model.values.cells import CellValue, int_if_whole
from model.values.money import CurrencyNumber, currency_format, currency_in, in_currency_of
from model.values.numbers import number_in

NewCards = dict[int, Row]
"""The card that is to replace each version."""


def edited_cards(
    collection: Collection, version_ids: Sequence[int], changed: Callable[[Row], Row | None]
) -> NewCards:
    """What `changed` makes of each version's card, unless None, but for its read-only columns."""
    read_only = collection.read_only

    def protected(before: Row) -> Row | None:
        card = changed(before)
        return card and read_only.protected(card, before)

    has_any = read_only.formulas or read_only.beside
    return new_cards(collection.versions, version_ids, protected if has_any else changed)


def new_cards(
    versions: Sequence[Row], version_ids: Sequence[int], changed: Callable[[Row], Row | None]
) -> NewCards:
    """What `changed` makes of each version's card, leaving out those for which it gives None."""
    return {
        version_id: card
        for version_id in version_ids
        if (card := changed(versions[version_id])) is not None
    }


def with_columns_renamed(card: Row, names: Mapping[str, str | None]) -> Row:
    """The card with its values under other names, and without those whose new name is None."""
    return card.with_cells(renamed_cells(card, names))


def renamed_cells(card: Row, names: Mapping[str, str | None]) -> dict[str, CellValue]:
    return {name: value for old, value in card.cells.items() if (name := names.get(old, old))}


def with_copies(card: Row, column: str, copies: int, roles: Roles) -> Row:
    """The card with so many copies in `column`, and with its row's totals in proportion."""
    changed = card.with_value(column, copies)
    for total in roles.totals if card.quantity and copies else ():
        if (amount := number_in(cell := card.cells.get(total), ".")) is not None:
            changed = changed.with_value(total, amount_like(cell, amount * copies / card.quantity))
    return changed


def amount_like(cell: CellValue, number: float) -> CellValue:
    """A number in the currency that a cell has by itself, if it has one."""
    number = int_if_whole(round(float(number), 6))
    if isinstance(cell, str) and (currency := currency_in(cell)):
        return CurrencyNumber(number, currency_format(currency))
    return in_currency_of(cell, number)
