"""Making the new cards of an edit, which leaves the collection as it is."""

from collections.abc import Callable, Mapping, Sequence

from model.collection.collection import Collection
from model.trading.row import Row
from model.values.cells import CellValue

NewCards = dict[int, Row]
"""The card that is to replace each entry."""


def edited_cards(
    collection: Collection, entries: Sequence[int], changed: Callable[[Row], Row | None]
) -> NewCards:
    """What `changed` makes of each entry's card, unless None, but for its read-only columns."""
    read_only = collection.read_only

    def protected(before: Row) -> Row | None:
        card = changed(before)
        return card and read_only.protected(card, before)

    has_any = read_only.formulas or read_only.beside
    return new_cards(collection.versions, entries, protected if has_any else changed)


def new_cards(
    versions: Sequence[Row], entries: Sequence[int], changed: Callable[[Row], Row | None]
) -> NewCards:
    """What `changed` makes of each entry's card, leaving out those for which it gives None."""
    return {entry: card for entry in entries if (card := changed(versions[entry])) is not None}


def with_columns_renamed(card: Row, names: Mapping[str, str | None]) -> Row:
    """The card with its values under other names, and without those whose new name is None."""
    extras = {name: value for old, value in card.extras.items() if (name := names.get(old, old))}
    return card.with_extras(extras)


def with_value(card: Row, column: str, value: CellValue) -> Row:
    """The card with a checked value, or None for none, in one of the owner's columns."""
    extras = {**card.extras, column: value}
    if value is None:
        del extras[column]
    return card.with_extras(extras)
