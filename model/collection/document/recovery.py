"""The format of a recovery file: a line of JSON about the working copy, then lines of cards.

Version 2 adds which of its file's cards each card was, so that the work can be saved in place.
Version 3 adds amounts in a currency of their own, and plain lists.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, field
from msgspec.structs import asdict

from model.collection.collection import Collection
from model.collection.document.working_copy import WorkingCopy
from model.collection.read_only import ReadOnlyColumns
from model.progress import Progress, no_progress, stage
from model.stored import DAMAGE, CellText, Count, PathText, as_path
from model.trading import Card, WorkbookError
from model.trading.fields import check_column, check_name
from model.trading.files.placement import Placement
from model.trading.files.read.reading import read_file
from model.trading.files.records import Origin
from model.trading.roles import Roles, infer_roles
from model.trading.row import Row, checked_extras, counted_under, evidence_of
from model.values.cells import CellValue, UncalculatedFormula
from model.values.money import CurrencyNumber

VERSION = 3

_CARDS_A_LINE = 500
_ISO_TYPES: dict[str, Any] = {"datetime": datetime, "date": date, "time": time}


class RecoveryError(ValueError):
    """A recovery file that is damaged or comes from a later release."""


class _StoredOrigin(Struct):
    """The fields of `Origin` that are stored."""

    path: PathText
    digest: CellText
    unwritable: tuple[CellText, ...] = ()
    separator: CellText | None = None
    sheet: CellText | None = None
    encoding: CellText | None = None
    is_encoding_guessed: bool = False
    choices: dict[str, bool] = {}
    is_plain_list: bool = False


class Summary(Struct):
    """A recovery file's first line: all about the working copy but its cards."""

    version: Annotated[int, Meta(ge=1, le=VERSION)]
    title: PathText
    count: Count
    stored_origin: _StoredOrigin | None = field(name="origin")
    columns: list[CellText]
    formats: dict[str, CellText]
    picture_folders: list[PathText]
    name_heading: CellText | None = None
    """Only a plain list has one."""
    knows_rows: bool = False
    renamed: dict[str, CellText] = {}
    beside: list[CellText] = []
    typed_over: list[tuple[Count, set[Count | CellText]]] = []
    """By a card's place, the fields whose formulas are to be replaced."""

    def __post_init__(self) -> None:
        self.title = as_path(self.title).name
        self.renamed = {old: check_column(new) for old, new in self.renamed.items()}
        for path in (
            *self.picture_folders,
            *([self.stored_origin.path] if self.stored_origin else ()),
        ):
            as_path(path)

    @property
    def origin(self) -> Origin | None:
        stored = self.stored_origin
        return None if stored is None else Origin(**{**asdict(stored), "path": Path(stored.path)})


class _StoredCard(Struct, array_like=True):
    name: str
    type: str
    hp: int
    moves: list[tuple[str, int]]
    shiny: bool
    extras: dict[str, Any] | None
    row: Count | None = None
    """Which of its file's cards it was."""


def encode(copy: WorkingCopy) -> Iterator[bytes]:
    """The lines of a recovery file, each quick to make."""
    contents, origin = copy.contents, copy.origin
    placement = origin.placement if origin else None
    yield _line(
        {
            "version": VERSION,
            "title": copy.title,
            "count": len(contents.cards),
            "origin": origin
            and {name: getattr(origin, name) for name in _StoredOrigin.__struct_fields__},
            "columns": contents.columns,
            "formats": contents.formats,
            "picture_folders": copy.picture_folders,
            "name_heading": contents.roles.name,
            "knows_rows": placement is not None,
            "renamed": contents.renamed,
            "beside": copy.collection.read_only.beside,
            "typed_over": [
                [place, list(contents.typed_over[key])]
                for place, key in enumerate(contents.keys or ())
                if key in contents.typed_over
            ],
        }
    )
    row_of = {key: row for row, key in enumerate(placement.keys if placement else ())}
    cards = zip(contents.cards, contents.keys or (), strict=True)
    while batch := list(islice(cards, _CARDS_A_LINE)):
        yield _line([[*_stored(card), row_of.get(key)] for card, key in batch])


def _stored(card: Row) -> list[object]:
    own = {name: _tagged(value) for name, value in card.extras.items()}
    return [card.name, card.type, card.hp, card.moves, card.shiny, own or None]


def _tagged(value: CellValue) -> object:
    """JSON would take these for plain text and a plain number."""
    if isinstance(value, CurrencyNumber):
        return ["amount", [value, value.number_format]]
    return ["waiting", value] if isinstance(value, UncalculatedFormula) else value


def decode_summary(line: bytes) -> Summary:
    """What the first line says. Raises `RecoveryError`."""
    with _reporting_damage():
        return convert(json.loads(line), Summary)


def decode(lines: Iterable[bytes], progress: Progress = no_progress) -> WorkingCopy:
    """The unsaved working copy that was encoded. Raises `RecoveryError`.

    Its file is read again, and if that is unchanged the work can be saved in place.
    """
    lines = iter(lines)
    summary = decode_summary(next(lines, b""))
    cards: list[Row] = []
    key_by_row: dict[int, int] = {}
    with _reporting_damage():
        for line in lines:
            for each in convert(json.loads(line), list[_StoredCard]):
                if each.row is not None:
                    key_by_row[each.row] = len(cards)
                own = {column: _from_json(value) for column, value in (each.extras or {}).items()}
                cards.append(
                    Card(each.name, each.type, each.hp, each.moves, each.shiny, extras=own)
                    if summary.name_heading is None
                    else Row(check_name(each.name), checked_extras(own), Roles())
                )
            progress(len(cards) / summary.count / 2)
    if len(cards) != summary.count:
        raise RecoveryError("It is incomplete.")
    origin = summary.origin
    placement = _placement_of(origin, progress) if origin and summary.knows_rows else None
    read_only = ReadOnlyColumns.of(placement).renamed(summary.renamed)
    columns = summary.columns
    if origin and placement:
        # Cells beside the table are named after their place, and a save may have moved them.
        if moved := set(summary.beside).difference(read_only.beside):
            columns = [name for name in columns if name not in moved]
            cards = [_without(card, moved) for card in cards]
        # The file's cards take the keys of those they became; deleted ones, keys that none has.
        keys = [key_by_row.get(row, ~row) for row in placement.keys]
        origin = replace(origin, placement=replace(placement, keys=keys))
        for key, in_file in zip(keys, placement.cards, strict=True) if read_only.beside else ():
            if key >= 0:  # An earlier save may have moved another card beside these cells.
                beside = {name: in_file.extras.get(name) for name in read_only.beside}
                cards[key] = cards[key].replace(extras={**cards[key].extras, **beside})
    columns = list(dict.fromkeys([*columns, *read_only.beside]))
    evidence = evidence_of(cards, summary.formats, read_only.inputs)
    roles = infer_roles(columns, evidence, summary.name_heading)
    cards = [card.with_roles(roles) for card in counted_under(cards, roles.quantity, columns)]
    collection = Collection(cards, columns, summary.formats, roles)
    collection.read_only = read_only
    collection.mark_unsaved()
    copy = WorkingCopy(collection, origin, summary.title, list(map(Path, summary.picture_folders)))
    if fields := collection.calculated_fields:
        for place, typed in summary.typed_over:
            fields.note_edit(None, place, typed)
    return copy


def _without(card: Row, columns: set[str]) -> Row:
    return card.with_extras({k: v for k, v in card.extras.items() if k not in columns})


def _placement_of(origin: Origin, progress: Progress) -> Placement | None:
    """Where the cards stand in the file, if that is still as it was."""
    try:
        reading = stage(progress, 0.5, 1)
        now = read_file(
            origin.path,
            origin.sheet,
            reading,
            origin.encoding,
            choices=origin.choices,
            plain=origin.is_plain_list,
        ).origin
    except (WorkbookError, OSError):
        return None
    return now.placement if now.digest == origin.digest else None


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise RecoveryError(str(error)) from error


def _line(value: object) -> bytes:
    return json.dumps(value, default=_to_json, separators=(",", ":")).encode() + b"\n"


def _to_json(value: Path | date | time | timedelta) -> object:
    if isinstance(value, Path):
        return str(value)
    if isinstance(value, timedelta):
        return ["seconds", value.total_seconds()]
    tag = next(tag for tag, kind in _ISO_TYPES.items() if isinstance(value, kind))
    return [tag, value.isoformat()]


def _from_json(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    tag, content = value
    if tag == "waiting":
        return UncalculatedFormula(convert(content, CellText))
    if tag == "amount":
        return CurrencyNumber(*convert(content, tuple[float, CellText]))
    if tag == "seconds":
        return timedelta(seconds=content)
    return _ISO_TYPES[tag].fromisoformat(content)
