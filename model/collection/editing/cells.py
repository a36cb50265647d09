"""Setting one field of some cards from typed text."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.column import Column, columns_of
from model.collection.columns.typing_in import CellInput
from model.collection.editing.edits import describe
from model.collection.editing.new_cards import edited_cards
from model.words import shortened

Stacks = Sequence[Sequence[int]]
"""For each row on show, the versions that it stands for, its own first."""


def can_set(collection: Collection, column: Column) -> bool:
    """Whether one line of text can fill this column. Moves, damage and formulas cannot."""
    is_stored = column.formula is None and collection.has_column(column.title)
    return is_stored and column.title not in collection.read_only


def settable_columns(collection: Collection) -> list[Column]:
    """The columns that `set_cells` takes, from left to right."""
    return [column for column in columns_of(collection) if can_set(collection, column)]


def cell_text(collection: Collection, card: Row, column: Column) -> str | None:
    """A card's cell as text to edit, or None if the column cannot be set."""
    if not can_set(collection, column):
        return None
    return CellInput.of(collection, column.title).text(column.value(card))


def cell_choices(collection: Collection, column: Column) -> list[str]:
    """What typing in a column completes to, the likeliest first."""
    return CellInput.of(collection, column.title).choices


def set_cells(collection: Collection, stacks: Stacks, column: Column, text: str) -> str | None:
    """Set a column of these rows, as one edit. Returns what it calls the cards that changed.

    Raises a `ValueError` that says what to type instead.
    """
    if not can_set(collection, column):
        raise ValueError(f"{shortened(column.title)} cannot be typed in.")
    roles = collection.roles
    # Given to every row of a stack, a count would be multiplied.
    is_count = column.title in (roles.quantity, roles.lists)
    version_ids = [
        version_id for stack in stacks for version_id in (stack[:1] if is_count else stack)
    ]
    cards = edited_cards(collection, version_ids, _setter(collection, column, text))
    which = describe(collection.cards_of(cards))
    typed = [column.title] if collection.calculated_fields else []
    if cards and typed:  # A cell that shows this value already may be a formula on the others.
        cards = dict(zip(version_ids, collection.cards_of(version_ids), strict=True)) | cards
    label = f"Set {shortened(column.title)} of {which}"
    collection.replace(cards, label, all_differ=True, typed=typed)
    return which if cards else None


def _setter(collection: Collection, column: Column, text: str) -> Callable[[Row], Row | None]:
    """Gives a card with the new value, or None if it has that already."""
    own = CellInput.of(collection, column.title)
    value_after = lru_cache(maxsize=4096, typed=True)(lambda old: own.value(text, old))

    def changed(card: Row) -> Row | None:
        old = card.cells.get(own.title)
        value = value_after(old)
        return None if value == old else card.with_value(own.title, value)

    return changed
