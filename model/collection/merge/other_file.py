"""Reads a file or a text that is to be merged."""

from __future__ import annotations

from pathlib import Path

from model.cardlist.deck_lists import DeckList, is_deck_list, read_deck_list
from model.cardlist.identity import name_of
from model.cardlist.vocabulary import squeezed
from model.collection.collection import Collection
from model.collection.editing.list_edits import LONGEST_NAME
from model.collection.query.filter import BuiltInList, place_name
from model.spreadsheet.encodings import detect_encoding
from model.spreadsheet.names import suffix_of
from model.values.text import fold

_LARGEST_TEXT = 20 << 20


def deck_list_in(path: Path, ours: Collection) -> DeckList | None:
    """The file's cards if it is lines such as `4 Name`, and None if it is anything else."""
    if suffix_of(path) not in ("", ".txt") or not path.is_file():
        return None
    with path.open("rb") as file:
        data = file.read(_LARGEST_TEXT + 1)
    text = data.decode(detect_encoding(data), "replace") if len(data) <= _LARGEST_TEXT else ""
    return deck_list_from(text, ours)


def deck_list_from(text: str, ours: Collection) -> DeckList | None:
    """The same for a text. Raises `WorkbookError`."""
    if not is_deck_list(text):
        return None
    return read_deck_list(text, set(map(name_of, ours.cards)), _words_of(ours))


def _words_of(ours: Collection) -> dict[str, str]:
    """What each of our words is, such as a Finish. One that is also a set is taken for that."""
    roles = ours.roles
    columns = [
        ("Type", roles.type),
        ("Rarity", roles.rarity),
        ("Condition", roles.condition),
        ("Language", roles.language),
        ("Finish", roles.finish),
        *(("Set", column) for column in (roles.set, *roles.other_sets)),
    ]
    return {
        squeezed(cell): heading
        for heading, column in columns
        if column
        for cell in ours.values_in(column)
        if heading == "Set" or squeezed(cell)[:1].isalpha()
    }


def list_name_for(title: str) -> str:
    """A name that a list may have, as like the title as can be."""
    name = " ".join(title.replace(";", ",").split())[: LONGEST_NAME - 5].strip() or "Deck"
    is_taken = any(fold(name) == fold(place_name(each)) for each in (None, *BuiltInList))
    return f"{name} list" if is_taken else name
