"""Setting one field of some cards from typed text."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from model.collection.collection import Collection
from model.collection.columns.column import HP, NAME, SHINY, TYPE, AnyColumn, OwnColumn, columns_of
from model.collection.columns.typing_in import OwnField
from model.collection.editing.edits import describe
from model.collection.editing.new_cards import edited_cards, with_value
from model.trading import TYPES, parse_hp, parse_name, parse_shiny, parse_type
from model.trading.row import Row
from model.words import shortened

Stacks = Sequence[Sequence[int]]
"""For each row on show, the entries that it stands for, its own first."""

_STANDARD: dict[AnyColumn, tuple[str, Callable[[str], object]]] = {
    NAME: ("name", parse_name),
    TYPE: ("type", parse_type),
    HP: ("hp", parse_hp),
    SHINY: ("shiny", parse_shiny),
}


def can_set(collection: Collection, column: AnyColumn) -> bool:
    """Whether one line of text can fill this column. Moves, damage and formulas cannot."""
    if isinstance(column, OwnColumn):
        return collection.has_column(column.title) and column.title not in collection.read_only
    return column == NAME or (column in _STANDARD and not collection.roles.is_plain_list)


def settable_columns(collection: Collection) -> list[AnyColumn]:
    """The columns that `set_cells` takes, from left to right."""
    return [column for column in columns_of(collection) if can_set(collection, column)]


def cell_text(collection: Collection, card: Row, column: AnyColumn) -> str | None:
    """A card's cell as text to edit, or None if the column cannot be set."""
    if not can_set(collection, column):
        return None
    if isinstance(column, OwnColumn):
        return OwnField.of(collection, column.title).text(card.extras.get(column.title))
    if column == SHINY:
        return "Yes" if card.shiny else "No"
    return str(card.hp) if column == HP else column.text(card)


def cell_choices(collection: Collection, column: AnyColumn) -> list[str]:
    """What typing in a column completes to, the likeliest first."""
    if isinstance(column, OwnColumn):
        return OwnField.of(collection, column.title).choices
    return list(TYPES) if column == TYPE else ["Yes", "No"] if column == SHINY else []


def set_cells(collection: Collection, stacks: Stacks, column: AnyColumn, text: str) -> str | None:
    """Set a column of these rows, as one edit. Returns what it calls the cards that changed.

    Raises a `ValueError` that says what to type instead.
    """
    if not can_set(collection, column):
        raise ValueError(f"{shortened(column.title)} cannot be typed in.")
    roles = collection.roles
    # Given to every row of a stack, a count would be multiplied.
    is_count = isinstance(column, OwnColumn) and column.title in (roles.quantity, roles.lists)
    entries = [entry for stack in stacks for entry in (stack[:1] if is_count else stack)]
    cards = edited_cards(collection, entries, _setter(collection, column, text))
    which = describe(collection.cards_of(cards))
    typed = [column.title] if collection.calculated_fields and isinstance(column, OwnColumn) else []
    if cards and typed:  # A cell that shows this value already may be a formula on the others.
        cards = dict(zip(entries, collection.cards_of(entries), strict=True)) | cards
    label = f"Set {shortened(column.title)} of {which}"
    collection.replace(cards, label, all_differ=True, typed=typed)
    return which if cards else None


def _setter(collection: Collection, column: AnyColumn, text: str) -> Callable[[Row], Row | None]:
    """Gives a card with the new value, or None if it has that already."""
    if not isinstance(column, OwnColumn):
        field, parse = _STANDARD[column]
        new = parse(text)
        return lambda card: None if getattr(card, field) == new else card.replace(**{field: new})
    own = OwnField.of(collection, column.title)
    value_after = lru_cache(maxsize=4096, typed=True)(lambda old: own.value(text, old))

    def changed(card: Row) -> Row | None:
        old = card.extras.get(own.title)
        value = value_after(old)
        return None if value == old else with_value(card, own.title, value)

    return changed
