"""Saving an edit into the owner's workbook, beside openpyxl's load and save."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stderr
from functools import partial
from io import StringIO
from pathlib import Path

from benchmarks.harness import Result, in_own_process, memory_mb, seconds
from benchmarks.workbook import SIZES, sample_cards, speed_up, write_as_excel_does
from model.cardlist.headings import STANDARD_HEADINGS
from model.trading import TYPES, Deck

_RUNS = 2
_CHANGED, _DELETED = "one card changed", "first row deleted"


def write_ledger(path: Path, count: int, has_shares: bool = False) -> None:
    """With a quantity, a value, a formula in each row, a total, and a sheet that sums by type.

    `has_shares` adds a formula in each row that reads the total, so that any edit reaches all.
    """
    from xlsxwriter import Workbook

    with Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, [*STANDARD_HEADINGS, "Quantity", "Value", "Total"])
        if has_shares:
            sheet.write(0, 17, "Share")
        for row, card in enumerate(sample_cards(count), 1):
            sheet.write_row(row, 0, [*list(map(card.cells.get, STANDARD_HEADINGS)), 2, 1.25])
            sheet.write_formula(row, 16, f"=O{row + 1}*P{row + 1}", None, 2.5)
            if has_shares:
                sheet.write_formula(row, 17, f"=Q{row + 1}/Q${count + 2}", None, 1 / count)
        sheet.write_formula(count + 1, 16, f"=SUM(Q2:Q{count + 1})", None, 2.5 * count)
        summary = workbook.add_worksheet()
        for row, kind in enumerate(TYPES):
            summary.write(row, 0, kind)
            summary.write_formula(row, 1, f"=SUMIF(Sheet1!B:B,A{row + 1},Sheet1!Q:Q)", None, 1)


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        path, copy = Path(folder, "original.xlsx"), Path(folder, "copy.xlsx")
        for count in SIZES:
            for kind, write, targets in (
                ("plain", write_as_excel_does, {_CHANGED: 8, _DELETED: 4}),
                ("ledger", write_ledger, {_CHANGED: 4, _DELETED: 4}),
                ("ledger with shares", partial(write_ledger, has_shares=True), {_CHANGED: 4}),
            ):
                write(path, count)
                plain = min(in_own_process(_load_and_save, path, copy) for _ in range(_RUNS))
                for edit, target in targets.items():
                    runs = [in_own_process(_save, path, copy, edit) for _ in range(_RUNS)]
                    time, memory = min(runs)
                    name = f"{count:,} cards, {kind}, {edit}"
                    yield speed_up(name, time, plain, target)
                    yield Result(f"{name}: memory to save ÷ to open", memory, "×", 1)


def _save(original: Path, path: Path, edit: str) -> tuple[float, float]:
    """Seconds, and the memory that saving added to the peak over that which opening did."""
    __import__("model.spreadsheet.xlsx.editing")  # Neither side is timed loading its code.
    shutil.copyfile(original, path)
    deck, at_start = Deck(), memory_mb("VmHWM")
    with redirect_stderr(StringIO()):
        deck.inputFromFile(path)
    opened, held = memory_mb("VmHWM"), memory_mb("VmRSS")
    cards = deck.getCards()
    if edit == _DELETED:
        deck.rmCard(cards[0])
    elif "Quantity" in (card := cards[len(cards) // 2]).extras:
        card.extras = {**card.extras, "Quantity": 3}  # The engine is loaded within the time.
    else:
        card.hp += 1
    time = seconds(lambda: deck.saveToFile(path))
    if path.read_bytes() == original.read_bytes() or len(list(path.parent.iterdir())) != 2:
        raise AssertionError("The edit was not saved in place.")
    return time, (memory_mb("VmHWM") - held) / (opened - at_start)


def _load_and_save(original: Path, path: Path) -> float:
    from openpyxl import load_workbook

    return seconds(lambda: load_workbook(original).save(path))
