"""The edits that a collector makes, each as one named step of undo."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from model.collection.collection import NO_FORMATS, Collection, Formats
from model.collection.text import counted, fold, shortened
from model.trading import PICTURE_COLUMN, Card
from model.trading.card import assemble, take_apart
from model.trading.fields import check_column, check_type
from model.trading.files.headings import understand
from model.trading.files.limits import MAX_CARDS
from model.trading.files.records import Contents


def describe(cards: Sequence[Card]) -> str:
    """What a label calls these cards: `Mossback`, or `3 cards`."""
    return shortened(cards[0].name) if len(cards) == 1 else counted(len(cards))


def add(
    collection: Collection, cards: Sequence[Card], verb: str = "Add", formats: Formats = NO_FORMATS
) -> None:
    """Append cards that were entered, pasted or duplicated."""
    _append(collection, cards, f"{verb} {describe(cards)}", (), formats)


def merge(collection: Collection, contents: Contents, file_name: str) -> None:
    """Append another file's cards, and those of its columns that are new."""
    _append(collection, contents.cards, f"Merge {file_name}", contents.columns, contents.formats)


def _append(
    collection: Collection,
    cards: Sequence[Card],
    label: str,
    columns: Iterable[str],
    formats: Formats,
) -> None:
    """Up to what a file may hold. The cards' `price` goes into the owner's `Price`."""
    if len(collection) + len(cards) > MAX_CARDS:
        raise ValueError(f"A collection holds at most {MAX_CARDS:,} cards. Start another for more.")
    brought = dict.fromkeys(columns) | {name: None for card in cards for name in card.extras}
    free = {fold(name): name for name in collection.columns if name not in brought}
    names = {
        name: free.pop(fold(name))
        for name in brought
        if name not in collection.columns and fold(name) in free
    }
    if names:
        cards = [_with_columns_renamed(card, names) for card in cards]
    collection.add(cards, label, [names.get(name, name) for name in brought], formats)


def delete(collection: Collection, entries: Sequence[int]) -> None:
    """Take cards out."""
    collection.remove(entries, f"Delete {describe(collection.cards_of(entries))}")


def edit(collection: Collection, entries: Sequence[int], before: Card, after: Card) -> None:
    """Change identical copies as `before` was changed to `after`.

    Each copy keeps its own values in those of the owner's columns that were not touched.
    """
    touched = {
        column: after.extras.get(column)
        for column in (*before.extras, *after.extras)
        if before.extras.get(column) != after.extras.get(column)
    }
    cards = {
        entry: after.replace(extras={**collection.versions[entry].extras, **touched})
        for entry in entries
    }
    collection.replace(cards, f"Edit {describe([before])}")


def set_type(collection: Collection, entries: Sequence[int], kind: str) -> None:
    """Give all these cards one type."""
    _set(collection, entries, "type", check_type(kind), kind)


def set_shiny(collection: Collection, entries: Sequence[int], shiny: bool) -> None:
    """Make all these cards shiny, or plain."""
    _set(collection, entries, "shiny", shiny, "shiny" if shiny else "plain")


def _set(
    collection: Collection, entries: Sequence[int], field: str, value: object, wording: str
) -> None:
    cards = {}
    for entry, card in zip(entries, collection.cards_of(entries), strict=True):
        if getattr(card, field) != value:
            cards[entry] = assemble(*take_apart(card))  # `replace` would check every field again.
            setattr(cards[entry], field, value)
    collection.replace(cards, f"Make {describe(list(cards.values()))} {wording}")


def check_new_column(collection: Collection, name: str, renaming: str | None = None) -> str:
    """The tidied name, if one of the owner's columns may have it; else `ValueError` says why."""
    name = check_column(name)
    for column in collection.columns:
        if column != renaming and fold(column) == fold(name):
            raise ValueError(f"There is already a column called {shortened(column)}.")
    # A looser wording such as "Category" is safe: the real Type column is preferred to it.
    if (meaning := understand(name)) and (meaning.role in ("move", "damage") or not meaning.doubt):
        raise ValueError(
            f"{shortened(name)} would be read as a standard column. Choose another name."
        )
    if fold(name) == fold(PICTURE_COLUMN):
        raise ValueError(f"{PICTURE_COLUMN} is kept for cards' pictures. Choose another name.")
    return name


def add_column(collection: Collection, name: str) -> None:
    """Add an empty column of the owner's."""
    name = check_new_column(collection, name)
    collection.add((), f"Add column {shortened(name)}", [name])


def rename_column(collection: Collection, column: str, name: str) -> None:
    """Rename one of the owner's columns; its values stay."""
    name = check_new_column(collection, name, column)
    _move_column(collection, column, name, f"Rename column {shortened(column)}")


def delete_column(collection: Collection, column: str) -> None:
    """Take out one of the owner's columns, with its values."""
    _move_column(collection, column, None, f"Delete column {shortened(column)}")


def _move_column(collection: Collection, column: str, name: str | None, label: str) -> None:
    cards = {
        entry: _with_columns_renamed(card, {column: name})
        for entry, card in zip(collection.entries, collection.cards, strict=True)
        if column in card.extras
    }
    columns = (name if other == column else other for other in collection.columns)
    shown = collection.formats.get(column)
    collection.replace(cards, label, filter(None, columns), {name: shown} if name and shown else {})


def _with_columns_renamed(card: Card, names: Mapping[str, str | None]) -> Card:
    """The card with its values under other names, and without those whose new name is None."""
    extras = {name: value for old, value in card.extras.items() if (name := names.get(old, old))}
    return assemble(card.name, card.type, card.hp, card.moves, card.shiny, extras or None)
