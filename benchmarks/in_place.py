"""Saving an edit into the owner's workbook, beside openpyxl's load and save."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

from benchmarks.harness import Result, in_own_process, memory_mb, seconds
from benchmarks.workbook import SIZES, sample_cards, speed_up, write_as_excel_does
from model.trading import Deck
from model.trading.card import standard_values
from model.trading.files.headings import STANDARD_HEADINGS

_RUNS = 2
_TARGETS = {"one card changed": 8, "first row deleted": 4}


def write_ledger(path: Path, count: int) -> None:
    """With a quantity, a value, a formula in each row, and a total."""
    from xlsxwriter import Workbook

    with Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, [*STANDARD_HEADINGS, "Quantity", "Value", "Total"])
        for row, card in enumerate(sample_cards(count), 1):
            sheet.write_row(row, 0, [*standard_values(card), 2, 1.25])
            sheet.write_formula(row, 16, f"=O{row + 1}*P{row + 1}", None, 2.5)
        sheet.write_formula(count + 1, 16, f"=SUM(Q2:Q{count + 1})", None, 2.5 * count)


def measure() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        path, copy = Path(folder, "original.xlsx"), Path(folder, "copy.xlsx")
        for count in SIZES:
            for kind, write in (("plain", write_as_excel_does), ("ledger", write_ledger)):
                write(path, count)
                plain = min(in_own_process(_load_and_save, path, copy) for _ in range(_RUNS))
                for edit, target in _TARGETS.items():
                    runs = [in_own_process(_save, path, copy, edit) for _ in range(_RUNS)]
                    time, memory = min(runs)
                    name = f"{count:,} cards, {kind}, {edit}"
                    yield speed_up(name, time, plain, target)
                    yield Result(f"{name}: memory to save ÷ to open", memory, "×", 1)


def _save(original: Path, path: Path, edit: str) -> tuple[float, float]:
    """Seconds, and the memory that saving added to the peak over that which opening did."""
    __import__("model.trading.files.xlsx.editing")  # Neither side is timed loading its code.
    shutil.copyfile(original, path)
    deck, at_start = Deck(), memory_mb("VmHWM")
    with redirect_stderr(StringIO()):
        deck.inputFromFile(path)
    opened, held = memory_mb("VmHWM"), memory_mb("VmRSS")
    cards = deck.getCards()
    if edit == "first row deleted":
        deck.rmCard(cards[0])
    else:
        cards[len(cards) // 2].hp += 1
    time = seconds(lambda: deck.saveToFile(path))
    if path.read_bytes() == original.read_bytes() or len(list(path.parent.iterdir())) != 2:
        raise AssertionError("The edit was not saved in place.")
    return time, (memory_mb("VmHWM") - held) / (opened - at_start)


def _load_and_save(original: Path, path: Path) -> float:
    from openpyxl import load_workbook

    return seconds(lambda: load_workbook(original).save(path))
