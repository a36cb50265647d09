"""Edits of lists, each one step of undo. None changes what is owned."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from model.cardlist.roles import LISTS_COLUMN
from model.cardlist.row import Row
from model.collection.change import ListChange
from model.collection.collection import Collection
from model.collection.editing.copies import a_copy_of
from model.collection.editing.new_cards import edited_cards
from model.collection.lists import copies_in_list, lists_cell, lists_in
from model.collection.query.filter import BuiltInList, place_name
from model.values.cells import CellValue, check_extra
from model.values.text import fold
from model.words import counted, shortened

LONGEST_NAME = 60
MOST_COPIES = 999_999

_Lists = dict[str, int]


def check_list_name(name: str, taken: Iterable[str]) -> str:
    """The tidied name, if a list or a saved filter may have it; else `ValueError` says why."""
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise ValueError(f"The name must be text of at most {LONGEST_NAME} characters.")
    if not check_extra(name):
        raise ValueError("Type a name, such as Burn deck or For trade.")
    if ";" in name:
        raise ValueError("A name cannot hold a semicolon, which stands between a card's lists.")
    for other in map(place_name, (None, *BuiltInList, *taken)):
        if fold(other) == fold(name):
            raise ValueError(f"There is already one called {shortened(other)}.")
    return name


def make_list(collection: Collection, name: str, version_ids: Sequence[int] = ()) -> None:
    """Start a list, with one copy of each of these versions."""
    label = f"Make list {shortened(name)}"
    _edit(collection, version_ids, _asking(name, lambda _: 1), label, ListChange(None, name))


def rename_list(collection: Collection, name: str, new: str) -> None:
    """Give a list another name, which `check_list_name` has passed."""

    def renamed(lists: _Lists) -> _Lists:
        return {new if fold(each) == fold(name) else each: n for each, n in lists.items()}

    if new != name:
        label = f"Rename list {shortened(name)}"
        _edit(collection, collection.version_ids, renamed, label, ListChange(name, new))


def delete_list(collection: Collection, name: str) -> None:
    """Take every card out of a list, and forget it."""
    label, emptied = f"Delete list {shortened(name)}", _asking(name, lambda _: 0)
    _edit(collection, collection.version_ids, emptied, label, ListChange(name, None))


def add_to_list(
    collection: Collection, version_ids: Sequence[int], name: str, step: int = 1
) -> None:
    """Let a list ask for `step` more copies of each row, or fewer. At none, a card leaves it."""
    which, where = a_copy_of(collection, version_ids), shortened(name)
    label = f"Add {which} to {where}" if step > 0 else f"Take {which} out of {where}"
    asking = _asking(name, lambda copies: min(copies + step, MOST_COPIES))
    _edit(collection, version_ids, asking, label, ListChange(name, name))


def set_in_list(collection: Collection, version_ids: Sequence[int], name: str, copies: int) -> None:
    """Let a list ask for so many copies of each version. 0 takes them out."""
    which, where = _describe(collection, version_ids), shortened(name)
    label = f"Set copies of {which} in {where}" if copies else f"Take {which} out of {where}"
    _edit(collection, version_ids, _asking(name, lambda _: copies), label, ListChange(name, name))


def parse_copies(text: str) -> int:
    """How many copies a list is to ask for, as typed; else `ValueError` says what to type."""
    text = text.strip()
    if not text.isdecimal() or len(text) > len(str(MOST_COPIES)):
        raise ValueError(f"Type a whole number from 0 to {MOST_COPIES:,}.")
    return int(text)


def empty_lists(collection: Collection) -> tuple[str, ...]:
    """Those of its `kept_lists` that no card is in, and that its file therefore cannot hold."""
    if not collection.kept_lists:
        return ()
    column = collection.roles.lists or ""
    cells = {card.cells.get(column) for card in collection.cards}
    return tuple(
        name
        for name in collection.kept_lists
        if not any(copies_in_list(cell, name) for cell in cells)
    )


def _asking(name: str, copies_after: Callable[[int], int]) -> Callable[[_Lists], _Lists]:
    def changed(lists: _Lists) -> _Lists:
        spelled = next((each for each in lists if fold(each) == fold(name)), name)
        after = lists | {spelled: copies_after(lists.get(spelled, 0))}
        return {each: copies for each, copies in after.items() if copies > 0}

    return changed


def _edit(
    collection: Collection,
    version_ids: Sequence[int],
    changed: Callable[[_Lists], _Lists],
    label: str,
    change: ListChange,
) -> None:
    column = collection.roles.lists or LISTS_COLUMN
    _check_writable(collection, column)

    @cache
    def cell_after(cell: CellValue) -> CellValue:
        lists = dict(lists_in(cell))
        return cell if (after := changed(lists)) == lists else check_extra(lists_cell(after))

    def edited(card: Row) -> Row | None:
        new = cell_after(old := card.cells.get(column))
        return None if new == old else card.with_value(column, new)

    cards = edited_cards(collection, version_ids, edited)
    if cards or change.old != change.new:
        collection.replace(cards, label, all_differ=True, list_change=change)


def _check_writable(collection: Collection, column: str) -> None:
    if column in collection.read_only:
        raise ValueError(f"{shortened(column)} is set by the spreadsheet. Change it there.")


def _describe(collection: Collection, version_ids: Sequence[int]) -> str:
    is_one = len(version_ids) == 1
    return (
        shortened(collection.versions[version_ids[0]].name)
        if is_one
        else counted(len(version_ids), "row")
    )
