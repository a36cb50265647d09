"""The edits that a collector makes, each as one named step of undo.

Those that make new cards take `run`, which calls the slow part. That part leaves the collection
alone, so the window can run it on another thread, and cancel it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from model.collection.collection import NO_FORMATS, Collection, Formats
from model.collection.text import fold
from model.trading import PICTURE_COLUMN, Card, CellValue
from model.trading.card import assemble
from model.trading.fields import check_column, check_type
from model.trading.files.headings import understand
from model.trading.files.limits import MAX_CARDS
from model.trading.files.records import Contents, Progress
from model.words import counted, shortened

NewCards = dict[int, Card]
"""The card that is to replace each entry."""
Runner = Callable[[Callable[[Progress], NewCards]], NewCards]

_CARDS_BETWEEN_REPORTS = 1000


def run_here(work: Callable[[Progress], NewCards]) -> NewCards:
    """The `Runner` for callers that have no window to keep alive."""
    return work(lambda _: None)


def describe(cards: Sequence[Card]) -> str:
    """What a label calls these cards, by copies: `Mossback`, `Mossback ×2` or `3 cards`."""
    quantities = [card.quantity for card in cards]
    copies, wanted = sum(quantities), quantities.count(0)
    if len(cards) == 1:
        return shortened(cards[0].name) + (f" ×{copies:,}" if copies > 1 else "")
    if not wanted:
        return counted(copies)
    return f"{counted(copies)} and {wanted:,} wanted" if copies else counted(wanted, "wanted card")


def add(
    collection: Collection,
    cards: Sequence[Card],
    verb: str = "Add",
    formats: Formats = NO_FORMATS,
    run: Runner = run_here,
) -> None:
    """Append cards that were entered, pasted or duplicated."""
    _append(collection, Contents(cards, (), formats), f"{verb} {describe(cards)}", run)


def append(collection: Collection, cards: Sequence[Card], label: str, run: Runner) -> None:
    """`add` under a label of the caller's."""
    _append(collection, Contents(cards, (), NO_FORMATS), label, run)


def merge(
    collection: Collection, contents: Contents, file_name: str, run: Runner = run_here
) -> None:
    """Append another file's cards, and those of its columns that are new."""
    _append(collection, contents, f"Merge {file_name}", run)


def _append(collection: Collection, contents: Contents, label: str, run: Runner) -> None:
    """Up to what a file may hold. The cards' `price` goes into the owner's `Price`."""
    cards, columns = contents.cards, set(collection.columns)
    if len(collection) + len(cards) > MAX_CARDS:
        raise ValueError(f"A collection holds at most {MAX_CARDS:,} cards. Start another for more.")
    brought = dict.fromkeys(contents.columns) | {
        name: None for card in cards for name in card.extras
    }
    free = {fold(name): name for name in collection.columns if name not in brought}
    names = {
        name: free.pop(fold(name)) for name in brought if name not in columns and fold(name) in free
    }

    def arrived(card: Card) -> Card:
        card = with_columns_renamed(card, names) if names else card
        return collection.read_only.settled(card, None, columns)

    if brought or collection.read_only.formulas:
        cards = list(_new_cards(cards, range(len(cards)), arrived, run).values())
    collection.add(cards, label, [names.get(name, name) for name in brought], contents.formats)


def delete(collection: Collection, entries: Sequence[int]) -> None:
    """Take cards out."""
    collection.remove(entries, f"Delete {describe(collection.cards_of(entries))}")


def edit(
    collection: Collection,
    entries: Sequence[int],
    before: Card,
    after: Card,
    run: Runner = run_here,
) -> None:
    """Change identical copies as `before` was changed to `after`.

    Each copy keeps its own values in those of the owner's columns that were not touched.
    """
    touched = {
        column: after.extras.get(column)
        for column in (*before.extras, *after.extras)
        if before.extras.get(column) != after.extras.get(column)
    }
    cards = edited_cards(
        collection, entries, lambda card: after.replace(extras={**card.extras, **touched}), run
    )
    collection.replace(cards, f"Edit {describe([before])}")


def set_type(
    collection: Collection, entries: Sequence[int], kind: str, run: Runner = run_here
) -> None:
    """Give all these cards one type."""
    _set(collection, entries, "type", check_type(kind), kind, run)


def set_shiny(
    collection: Collection, entries: Sequence[int], shiny: bool, run: Runner = run_here
) -> None:
    """Make all these cards shiny, or plain."""
    _set(collection, entries, "shiny", shiny, "shiny" if shiny else "plain", run)


def _set(
    collection: Collection,
    entries: Sequence[int],
    field: str,
    value: object,
    wording: str,
    run: Runner,
) -> None:
    def changed(card: Card) -> Card | None:
        return None if getattr(card, field) == value else card.replace(**{field: value})

    cards = edited_cards(collection, entries, changed, run)
    collection.replace(cards, f"Make {describe(list(cards.values()))} {wording}", all_differ=True)


def edited_cards(
    collection: Collection,
    entries: Sequence[int],
    changed: Callable[[Card], Card | None],
    run: Runner,
) -> NewCards:
    """What `changed` makes of each entry's card, unless None, with its formulas worked out."""
    read_only, columns = collection.read_only, set(collection.columns)

    def settled(before: Card) -> Card | None:
        card = changed(before)
        return card and read_only.settled(card, before, columns)

    has_any = read_only.formulas or read_only.beside
    return _new_cards(collection.versions, entries, settled if has_any else changed, run)


def _new_cards(
    versions: Sequence[Card],
    entries: Sequence[int],
    changed: Callable[[Card], Card | None],
    run: Runner,
) -> NewCards:
    """What `changed` makes of each entry's card, leaving out those for which it gives None."""

    def work(progress: Progress) -> NewCards:
        cards = {}
        for done, entry in enumerate(entries):
            if done % _CARDS_BETWEEN_REPORTS == 0:
                progress(done / len(entries))
            if (card := changed(versions[entry])) is not None:
                cards[entry] = card
        return cards

    return run(work)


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
    if collection.read_only.is_reserved(name, renaming):
        raise ValueError(
            f"A formula in the file still knows a column as {shortened(name)}. Save first, or "
            "choose another name."
        )
    return name


def check_movable(collection: Collection, column: str) -> None:
    """Raise a `ValueError` that says why, if this column cannot be renamed or deleted."""
    if column in collection.read_only.beside:
        raise ValueError(
            f"{shortened(column)} stands beside the table of cards, and may be a summary or notes. "
            "Change it in your spreadsheet."
        )


def add_column(collection: Collection, name: str) -> None:
    """Add an empty column of the owner's."""
    name = check_new_column(collection, name)
    collection.add((), f"Add column {shortened(name)}", [name])


def rename_column(collection: Collection, column: str, name: str, run: Runner = run_here) -> None:
    """Rename one of the owner's columns; its values stay."""
    name = check_new_column(collection, name, column)
    _move_column(collection, column, name, f"Rename column {shortened(column)}", run)


def delete_column(collection: Collection, column: str, run: Runner = run_here) -> None:
    """Take out one of the owner's columns, with its values."""
    _move_column(collection, column, None, f"Delete column {shortened(column)}", run)


def _move_column(
    collection: Collection, column: str, name: str | None, label: str, run: Runner
) -> None:
    check_movable(collection, column)

    def changed(card: Card) -> Card | None:
        return with_columns_renamed(card, {column: name}) if column in card.extras else None

    cards = _new_cards(collection.versions, collection.entries, changed, run)
    columns = (name if other == column else other for other in collection.columns)
    shown = collection.formats.get(column)
    formats = {name: shown} if name and shown else {}
    renamed = {column: name} if name else {}
    collection.replace(
        cards, label, filter(None, columns), formats, all_differ=True, renamed=renamed
    )


def with_columns_renamed(card: Card, names: Mapping[str, str | None]) -> Card:
    """The card with its values under other names, and without those whose new name is None."""
    extras = {name: value for old, value in card.extras.items() if (name := names.get(old, old))}
    return assemble(card.name, card.type, card.hp, card.moves, card.shiny, extras or None)


def with_value(card: Card, column: str, value: CellValue) -> Card:
    """The card with a checked value, or None for none, in one of the owner's columns."""
    extras = {**card.extras, column: value}
    if value is None:
        del extras[column]
    return assemble(card.name, card.type, card.hp, card.moves, card.shiny, extras or None)
