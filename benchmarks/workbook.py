"""Opening and saving a collection, beside plain openpyxl on the same cards."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from benchmarks.harness import Result, in_own_process, memory_mb, seconds
from model.cardlist.headings import STANDARD_HEADINGS
from model.trading import TYPES, Card, Deck

Action = Callable[[Path, int], float]
Cost = tuple[float, float]
"""Seconds, and peak megabytes."""

SIZES = (10_000, 100_000)
_RUNS = 3

_FIRST = ("Ember", "Tidal", "Shadow", "Iron", "Gale", "Astral", "Venom", "Frost", "Solar", "Stone")
_SECOND = ("Lash", "Slam", "Burst", "Fang", "Wave", "Pound", "Dive", "Spear", "Roar", "Whip")
_THIRD = ("Crane", "Boar", "Rhino", "Hornet", "Magpie", "Wolf", "Bear", "Eel", "Stag", "Moth")


def sample_cards(count: int) -> Iterator[Card]:
    """The same cards every time, each with its own name and one to five of a thousand moves."""
    random = Random(count)
    for number in range(count):
        moves = [
            ("{} {} of the {}".format(*map(random.choice, (_FIRST, _SECOND, _THIRD))), damage)
            for damage in random.sample(range(100), random.randint(1, 5))
        ]
        name = f"{random.choice(_FIRST)}{random.choice(_THIRD).lower()} {number}"
        yield Card(name, random.choice(TYPES), random.randint(1, 500), moves, random.random() < 0.1)


def write_as_excel_does(path: Path, count: int) -> None:
    """With shared strings and a declared size, which openpyxl itself doesn't write."""
    from xlsxwriter import Workbook

    with Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, STANDARD_HEADINGS)
        for row, card in enumerate(sample_cards(count), 1):
            sheet.write_row(row, 0, list(map(card.cells.get, STANDARD_HEADINGS)))


def measure() -> Iterator[Result]:
    ours: dict[tuple[str, int], float] = {}
    with tempfile.TemporaryDirectory() as folder:
        for count in SIZES:
            path, copy = Path(folder, f"{count}.xlsx"), Path(folder, "copy.xlsx")
            write_as_excel_does(path, count)
            (opened, peak), (plain_opened, plain_peak) = _race(_open, _open_plainly, path, count)
            (saved, _), (plain_saved, _) = _race(_save, _save_plainly, copy, count)
            ours["Open", count], ours["Save", count] = opened, saved
            yield speed_up(f"Open {count:,} cards, beside load_workbook", opened, plain_opened, 1.5)
            yield speed_up(f"Save {count:,} cards, beside openpyxl", saved, plain_saved, 1)
    yield Result(
        f"Peak memory to open {count:,} cards ÷ load_workbook's",
        peak / plain_peak,
        "×",
        1 / 3,
        detail=f"{peak:.0f} MB against {plain_peak:.0f} MB",
    )
    small, large = SIZES
    for action in ("Open", "Save"):
        growth = (ours[action, large] / large) / (ours[action, small] / small)
        yield Result(f"{action}: time per card at {large:,} over {small:,}", growth, "×", 1.3)


def speed_up(name: str, ours: float, plain: float, target: float) -> Result:
    detail = f"{ours:.2f} s against {plain:.2f} s"
    return Result(name, plain / ours, "× faster", target, at_least=True, detail=detail)


def _race(ours: Action, plain: Action, path: Path, count: int) -> tuple[Cost, Cost]:
    """The best run of each. They alternate, each in a process that has done nothing else."""
    runs = [
        [in_own_process(_observe, action, path, count) for action in (ours, plain)]
        for _ in range(_RUNS)
    ]
    return min(run[0] for run in runs), min(run[1] for run in runs)


def _observe(action: Action, path: Path, count: int) -> Cost:
    __import__("openpyxl")  # Neither side is timed loading it.
    return action(path, count), memory_mb("VmHWM")


def _open(path: Path, count: int) -> float:
    deck = Deck()
    time = seconds(lambda: deck.inputFromFile(path))
    if len(deck) != count:
        raise AssertionError(f"{len(deck)} of {count} cards were read.")
    return time


def _open_plainly(path: Path, _count: int) -> float:
    from openpyxl import load_workbook

    return seconds(lambda: load_workbook(path))


def _save(path: Path, count: int) -> float:
    deck = Deck()
    for card in sample_cards(count):
        deck.addCard(card)
    path.unlink(missing_ok=True)  # A first save, with no old file to examine.
    return seconds(lambda: deck.saveToFile(path))


def _save_plainly(path: Path, count: int) -> float:
    from openpyxl import Workbook

    cards = list(sample_cards(count))

    def save() -> None:
        workbook = Workbook()
        sheet = workbook.worksheets[0]
        sheet.append(STANDARD_HEADINGS)
        for card in cards:
            sheet.append(list(map(card.cells.get, STANDARD_HEADINGS))[: 4 + 2 * len(card.moves)])
        workbook.save(path)

    return seconds(save)
