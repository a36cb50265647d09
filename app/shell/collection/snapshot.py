"""The format of a recovery file: a line of JSON about the document, then lines of cards."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from app.shell.collection.document import Document
from model.trading import Card
from model.trading.card import take_apart
from model.trading.files.records import Contents, Origin, Progress

VERSION = 1

_CARDS_A_LINE = 500
_ISO_TYPES: dict[str, Any] = {"datetime": datetime, "date": date, "time": time}
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class SnapshotError(ValueError):
    """A recovery file that is damaged or comes from a later release."""


@dataclass(frozen=True)
class Summary:
    """A recovery file's first line: all about the document but its cards."""

    title: str
    count: int
    origin: Origin | None
    columns: tuple[str, ...]
    formats: dict[str, str]
    picture_folders: list[Path]


def encode(document: Document) -> Iterator[bytes]:
    """The lines of a document's recovery file, each quick to make."""
    contents, origin = document.contents, document.origin
    yield _line(
        {
            "version": VERSION,
            "title": document.title,
            "count": len(contents.cards),
            "origin": origin and {**vars(origin), "path": str(origin.path)},
            "columns": contents.columns,
            "formats": contents.formats,
            "picture_folders": [str(folder) for folder in document.picture_folders],
        }
    )
    for start in range(0, len(contents.cards), _CARDS_A_LINE):
        yield _line([take_apart(card) for card in contents.cards[start : start + _CARDS_A_LINE]])


def read_summary(path: Path) -> Summary:
    try:
        with path.open("rb") as file:
            head = json.loads(file.readline())
        if head["version"] > VERSION:
            raise ValueError("It comes from a later release.")
        if origin := head["origin"]:
            changes = {"path": Path(origin["path"]), "unwritable": tuple(origin["unwritable"])}
            origin = Origin(**origin | changes)
        return Summary(
            str(head["title"]),
            int(head["count"]),
            origin,
            tuple(head["columns"]),
            dict(head["formats"]),
            [Path(folder) for folder in head["picture_folders"]],
        )
    except _DAMAGE as error:
        raise SnapshotError(str(error)) from error


def read_contents(path: Path, progress: Progress) -> Contents:
    summary = read_summary(path)
    cards: list[Card] = []
    try:
        with path.open("rb") as file:
            file.readline()
            for line in file:
                for name, kind, hp, moves, shiny, extras in json.loads(line):
                    own = {column: _untagged(value) for column, value in (extras or {}).items()}
                    cards.append(Card(name, kind, hp, moves, shiny, extras=own))
                progress(len(cards) / summary.count)
    except _DAMAGE as error:
        raise SnapshotError(str(error)) from error
    if len(cards) != summary.count:
        raise SnapshotError("It is incomplete.")
    return Contents(cards, summary.columns, summary.formats)


def _line(value: object) -> bytes:
    return json.dumps(value, default=_tagged, separators=(",", ":")).encode() + b"\n"


def _tagged(value: date | time | timedelta) -> list[object]:
    if isinstance(value, timedelta):
        return ["seconds", value.total_seconds()]
    tag = next(tag for tag, kind in _ISO_TYPES.items() if isinstance(value, kind))
    return [tag, value.isoformat()]


def _untagged(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    tag, content = value
    return (
        timedelta(seconds=content) if tag == "seconds" else _ISO_TYPES[tag].fromisoformat(content)
    )
