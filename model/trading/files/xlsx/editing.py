"""Save into a workbook: rewrite only what the edit reaches, and copy the rest as it is."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from model.progress import Progress
from model.trading.files import limits
from model.trading.files.plan import CannotKeep, Plan
from model.trading.files.xlsx import surroundings
from model.trading.files.xlsx.card_sheet import CardSheet
from model.trading.files.xlsx.following import Follower
from model.trading.files.xlsx.package import Package
from model.trading.files.xlsx.sheet_edit import SheetEdit
from model.trading.files.xlsx.staleness import Staleness
from model.trading.files.xlsx.workbook import read_book

_UNSURE_PARTS = {"_xmlsignatures/": "its digital signature", "xl/revisions/": "its tracked changes"}
_BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")


class EditedWorkbook(NamedTuple):
    """`excerpt` is the workbook without most untouched cards, and so is quick to read back."""

    data: bytes
    excerpt: bytes
    remarks: list[str]


def edit_workbook(plan: Plan, progress: Progress) -> EditedWorkbook:
    """Carry out the plan. Raises `CannotKeep`."""
    try:
        return _edit(Package(plan.placement.data), plan, progress)
    except (
        ValueError,
        LookupError,
        ExpatError,
        zipfile.BadZipFile,
        zlib.error,
        limits.Refusal,
    ) as error:
        raise CannotKeep("a part of the workbook that is stored in an unusual way") from error


def _edit(package: Package, plan: Plan, progress: Progress) -> EditedWorkbook:
    for start, thing in _UNSURE_PARTS.items():
        if any(name.startswith(start) for name in package.archive.namelist()):
            raise CannotKeep(thing)
    book, follower = read_book(package, plan.placement.strings), Follower(plan)
    cards = CardSheet(package, book, follower, progress)
    sheets: list[SheetEdit] = [cards]
    for name, (_, kind, part) in package.sheets.items():
        if kind == "worksheet" and part and name != plan.placement.sheet:
            sheets.append(SheetEdit(package, name, follower, lambda _: progress(0.3)))
    for sheet in sheets:
        sheet.scan()

    only_card_row = plan.rows.first if plan.rows.first == plan.rows.last else 0
    staleness = Staleness(package, bool(plan.rows or plan.columns), only_card_row)
    cards.mark_changes(staleness)
    for sheet in sheets:
        # Programs that cannot calculate store 0 for every formula. Beside a result of ours, those
        # would be believed.
        if book.asks_for_calculation and all(c.result == "0" for c in sheet.formulas if c.result):
            for cell in sheet.formulas:
                staleness.condemn(sheet.name, cell)
    staleness.spread({sheet.name: sheet.formulas for sheet in sheets})

    shapes = surroundings.follow_parts(
        package, follower, partial(staleness.reads_a_change, sheet="")
    )
    streams: dict[str, Callable[[], Iterable[bytes]]] = {}
    for sheet in sheets:
        surroundings.follow_frame(sheet.grid.frame, sheet.name, follower)
        sheet.follow_formulas()
        if sheet.is_changed:
            streams[sheet.grid.part] = sheet.written
    streams |= {part: partial(iter, [content]) for part, content in shapes.items()}
    if any(sheet.formulas for sheet in sheets):
        _ask_for_calculation(package)

    file = io.BytesIO()
    package.write(file, streams)
    remarks = [*plan.remarks(), *follower.remarks]
    if follower.broken:
        remarks.append("Something referred to cells that were deleted, and now shows #REF!.")
    return EditedWorkbook(file.getvalue(), _excerpt(file.getvalue(), cards), remarks)


def _ask_for_calculation(package: Package) -> None:
    package.drop(package.workbook, "calcChain")  # It lists the formulas by cell, and is remade.
    root = package.edit(package.workbook)
    if (settings := root.find("calcPr")) is None:
        place = max(at for at, each in enumerate(root) if each.tag in _BEFORE_CALCULATION)
        root.insert(place + 1, settings := Element("calcPr"))
    settings.set("fullCalcOnLoad", "1")


def _excerpt(data: bytes, cards: CardSheet) -> bytes:
    package, file = Package(data), io.BytesIO()
    unpacked = sum(part.file_size for part in package.archive.infolist())
    if unpacked > min(limits.MAX_TEXT_CHARACTERS, limits.MAX_UNPACKED_BYTES):
        return data  # Only reading all of it tells whether it is within the limits.
    streams = {cards.grid.part: partial(cards.grid.written, cards.excerpt)}
    unread = package.book_part("sharedStrings")  # They are known, and a save adds none.
    package.write(
        file, streams, zipfile.ZIP_STORED, lambda part: part == unread or "/media/" in part
    )
    return file.getvalue()
