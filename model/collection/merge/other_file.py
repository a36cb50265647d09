"""Reads a file or a text that is to be merged."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from model.cardlist.deck_lists import DeckList, faces_of, is_deck_list, read_deck_list
from model.cardlist.identity import name_of
from model.cardlist.records import Contents
from model.cardlist.row import Row
from model.cardlist.vocabulary import squeezed
from model.collection.collection import Collection
from model.collection.editing.list_edits import LONGEST_NAME
from model.collection.query.filter import BuiltInList, place_name
from model.spreadsheet.encodings import detect_encoding
from model.spreadsheet.names import suffix_of
from model.values.text import fold

_LARGEST_TEXT = 20 << 20
_TAB_AFTER_COUNT = re.compile(r"(?m)^(\d{1,3}x?)\t")


def deck_list_in(path: Path, ours: Collection) -> DeckList | None:
    """The file's cards if it is lines such as `4 Name`, and None if it is anything else."""
    if suffix_of(path) not in ("", ".txt") or not path.is_file():
        return None
    with path.open("rb") as file:
        data = file.read(_LARGEST_TEXT + 1)
    text = data.decode(detect_encoding(data), "replace") if len(data) <= _LARGEST_TEXT else ""
    spaced = _TAB_AFTER_COUNT.sub(r"\1 ", text)  # A table has other tabs, at least in its headings.
    return deck_list_from(text if "\t" in spaced else spaced, ours)


def deck_list_from(text: str, ours: Collection) -> DeckList | None:
    """The same for a text. Raises `WorkbookError`."""
    if not is_deck_list(text):
        return None
    names = {name_of(card): card.name for card in ours.cards}
    deck = read_deck_list(text, names, _words_of(ours))
    return deck._replace(contents=_under_our_names(deck.contents, names))


def _under_our_names(deck: Contents, names: Mapping[str, str]) -> Contents:
    """Programs write a card with two faces as `Fire // Ice`, `Fire/Ice` or just `Fire`."""
    by_front: dict[str, list[str]] = defaultdict(list)
    for name in names.values():
        by_front[faces_of(name)[0]].append(name)

    def renamed(card: Row) -> Row:
        front, *backs = faces_of(card.name)
        fitting = [
            name
            for name in (() if name_of(card) in names else by_front.get(front, ()))
            if not backs or faces_of(name)[1:] in ([], backs)
        ]
        return card.with_value(deck.roles.name, fitting[0]) if len(fitting) == 1 else card

    return replace(deck, cards=list(map(renamed, deck.cards)))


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
