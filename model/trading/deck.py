"""A player's deck of trading cards."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TextIO

from model.cardlist.damage import average_damage, exact_average_damage, most_powerful
from model.cardlist.fields import check_type
from model.cardlist.pictures import picture_folder
from model.cardlist.read.reading import read_file
from model.cardlist.records import Contents, Origin
from model.cardlist.write.in_place import recalculated
from model.cardlist.write.saving import save_file
from model.progress import no_progress
from model.spreadsheet.names import with_suffix
from model.trading.card import Card, as_card, assign
from model.trading.deck_contents import contents_of
from model.trading.keyed_cards import KeyedCards
from model.words import noun_for


class Deck:
    """Cards in the order they were added, duplicates included.

    `len`, `getCards`, `addCard` and `rmCard` deal in rows, and every figure goes by copies.
    """

    def __init__(self) -> None:
        self._rows = KeyedCards()
        self._columns: dict[str, None] = {}
        self._formats: dict[str, str] = {}
        self._picture_folders: list[Path] = []
        self._origins: dict[str, Origin] = {}

    def inputFromFile(
        self,
        fileName: str | os.PathLike[str],
        *,
        sheet: str | None = None,
        encoding: str | None = None,
    ) -> None:
        """Append the cards of a workbook or a CSV file, or change nothing and raise.

        ".xlsx" is added to a name without a known ending. Raises `FileNotFoundError`, or
        `WorkbookError`, which names every bad cell. `sheet` picks one of several sheets of cards.
        Formulas are not worked out. `encoding` names a text file's encoding. One that was guessed,
        and rows that were taken for totals or notes, are named on standard error.
        """
        path = with_suffix(fileName)
        reading = read_file(path.absolute(), sheet, encoding=encoding, calculates=False)
        reading.raise_problems()
        for remark in reading.remarks():
            _print(f"{path.name}: {remark}", sys.stderr)
        keys = self._rows.extend(filter(None, map(as_card, reading.contents.cards)))
        self._columns |= dict.fromkeys(reading.contents.own_columns)
        self._formats = {**reading.contents.formats, **self._formats}
        self._picture_folders.append(picture_folder(path.absolute()))
        origin, earlier = reading.origin, self._origins.get(os.path.realpath(path))
        if (
            earlier
            and (earlier.sheet != origin.sheet or earlier.placement is None)
            and origin.sheet
        ):
            origin = replace(origin, placement=None)  # It holds several of the file's sheets.
        self._remember(path, origin, keys)

    def saveToFile(self, fileName: str | os.PathLike[str]) -> Path | None:
        """Save as xlsx, CSV or TSV. If this raises, the old file is still whole.

        The file that this deck read is edited in place, and keeps all else in it. Any other gets
        the standard layout. An old file that would lose something is first copied to a backup,
        whose path is printed and returned.
        """
        path = with_suffix(fileName).absolute()
        origin = self._origins.get(os.path.realpath(path))
        origin = origin or next((each for each in self._origins.values() if each.is_at(path)), None)
        cards = dict(zip(self._rows.keys(), self._rows.values(), strict=True))
        for other in self._origins.values():
            if other is not origin:
                cards |= self._results_from(other, cards)
        contents = self._contents(cards, origin)
        # Where two of the files read name a picture alike, this file's cards mean its own.
        folders = sorted(self._picture_folders, key=picture_folder(path).__ne__)
        saved = save_file(path, contents, origin, folders)
        is_own = origin is not None and origin.placement is not None
        if is_own:
            typed = {name for card in cards.values() for name in card.extras}
            for key, card in saved.changed.items():
                assign(self._rows[key], card)
            self._columns |= dict.fromkeys(name for name in contents.own_columns if name in typed)
        self._remember(
            path,
            saved.origin if is_own else replace(saved.origin, placement=None),
            list(cards),
        )
        for remark in filter(None, [*saved.remarks, saved.describe_backup()]):
            _print(remark)
        return saved.backup

    def addCard(self, theCard: Card) -> None:
        """Put the card at the end of the deck."""
        if not isinstance(theCard, Card):
            raise TypeError(f"A deck holds trading cards, not {type(theCard).__name__}.")
        self._rows.append(theCard)  # One that is put back moves in its file, with its colours.

    def rmCard(self, theCard: Card) -> None:
        """Remove one row: that very object, else an equal card, by preference with equal extras."""
        self._rows.remove(theCard)

    def getCards(self) -> list[Card]:
        """A new list of the cards."""
        return list(self._rows.values())

    def getMostPowerful(self) -> Card | None:
        """The first card with the highest average damage, or None in an empty deck."""
        return most_powerful(self._rows.values())

    def getAverageDamage(self) -> float:
        """The mean of the cards' average damages, cut to one decimal."""
        return average_damage(self._rows.values())

    def exact_average_damage(self) -> Fraction:
        """The mean of the cards' average damages, uncut."""
        return exact_average_damage(self._rows.values())

    def viewAllCards(self) -> None:
        """Print every card."""
        _print_cards(self._rows.values(), "No cards.")

    def viewAllShinyCards(self) -> None:
        """Print the shiny cards."""
        _print_cards((card for card in self._rows.values() if card.shiny), "No shiny cards.")

    def viewAllByType(self, theType: str) -> None:
        """Print the cards of one type, given in any letter case."""
        wanted = check_type(theType)
        _print_cards(
            (card for card in self._rows.values() if card.type == wanted), f"No {wanted} cards."
        )

    def __len__(self) -> int:
        return len(self._rows.values())

    def __iter__(self) -> Iterator[Card]:
        return iter(self.getCards())

    def __str__(self) -> str:
        count = sum(card.quantity for card in self._rows.values())
        shiny = sum(card.quantity for card in self._rows.values() if card.shiny)
        return (
            f"{count} {noun_for(count, 'card')}, {shiny} shiny, "
            f"average damage {self.getAverageDamage():.1f}"
        )

    def _contents(self, cards: Mapping[int, Card], origin: Origin | None) -> Contents:
        placement = origin.placement if origin else None
        return contents_of(cards, self._columns, self._formats, placement)

    def _results_from(self, origin: Origin, cards: Mapping[int, Card]) -> dict[int, Card]:
        """The cards that came from this file, and those from none, with its formulas' results."""
        if not (origin.placement and origin.placement.has_formulas):
            return {}
        placements = (each.placement for each in self._origins.values() if each is not origin)
        elsewhere = {key for each in placements if each for key in each.keys}
        elsewhere.difference_update(origin.placement.keys)
        ours = {key: card for key, card in cards.items() if key not in elsewhere}
        results = recalculated(self._contents(ours, origin), origin, no_progress)
        return {key: as_card(row) or ours[key] for key, row in zip(ours, results, strict=True)}

    def _remember(self, path: Path, origin: Origin, keys: Sequence[int]) -> None:
        if origin.placement:
            origin = replace(origin, placement=replace(origin.placement, keys=keys))
        self._origins[os.path.realpath(path)] = origin


def _print_cards(cards: Iterable[Card], if_none: str) -> None:
    _print("\n".join(map(str, cards)) or if_none)


def _print(text: str, stream: TextIO | None = None) -> None:
    """Print even where the console's encoding lacks a letter of a name."""
    encoding = getattr(stream or sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream)
