"""Export cards as a spreadsheet, a PDF to print, or a picture."""

from __future__ import annotations

import locale
import tkinter as tk
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from app import exports
from app.art.trading.sheets import estimate
from app.shell.collection.questions import Question
from app.shell.collection.recent_files import RecentFiles
from app.shell.collection.saving import FILE_TYPES, choose_target, explain
from app.widgets.dialogs import confirm, tell
from app.widgets.jobs import Work, run_job
from model.collection.saving import save_contents
from model.collection.working_copy import WorkingCopy
from model.trading import Card, WorkbookError
from model.trading.files.saving import Saved
from model.words import counted

T = TypeVar("T")

_FORMATS = {
    ".xlsx": "Excel workbook (.xlsx), with types and number formats",
    ".csv": "CSV file (.csv), for other programs",
}
_PAPERS = {"A4": "A4 (210 × 297 mm)", "Letter": "Letter (8½ × 11 in)"}
_LETTER_COUNTRIES = ("_US", "_CA", "_MX", "_PH", "_United States", "_Canada", "_Mexico")
_LARGE_PRINT = 1000


@dataclass(frozen=True)
class Exporter:
    """Each export answers with the file that it wrote, or None, and may raise `Cancelled`."""

    parent: tk.Misc
    copy: WorkingCopy
    pictures: Sequence[Path]
    recent: RecentFiles

    def spreadsheet(self, cards: Sequence[Card]) -> Saved | None:
        title = f"Export {counted(len(cards))}"
        message = "The cards in view, in this order, with your own columns."
        if not (suffix := self._choose_option(title, message, _FORMATS, ".xlsx")):
            return None
        name = f"{self.copy.stem} export{suffix}"
        path = choose_target(self.parent, title, [FILE_TYPES[suffix]], name, self.recent.folder)
        if path is None:
            return None
        if self.copy.origin and self.copy.origin.is_at(path):
            advice = "An export would replace the collection with a part of it. Use another name."
            tell(self.parent, f"{path.name} is the open collection", advice)
            return None
        contents = replace(self.copy.contents, cards=cards, keys=None)
        waiting = self.copy.collection.waiting_columns
        return self._write(
            path, partial(save_contents, path, contents, waiting, None, self.pictures)
        )

    def pdf(self, cards: Sequence[Card]) -> Path | None:
        title = f"Export {counted(len(cards))} as a PDF"
        if len(cards) >= _LARGE_PRINT and not self._agrees_to_print(cards):
            return None
        message = (
            f"{counted(exports.page_count(cards), 'page')}, nine cards to a page with cut marks. "
            "Print it at 100% for cards of 63 × 88 mm."
        )
        last = self.recent.remembered.paper
        usual = last if last in _PAPERS else _local_paper()
        if not (paper := self._choose_option(title, message, _PAPERS, usual)):
            return None
        if (path := self._choose_file(title, "PDF document", f"{self.copy.stem}.pdf")) is None:
            return None
        self.recent.note_paper(paper)
        return self._write(path, partial(exports.save_pdf, cards, path, paper, self.pictures))

    def png(self, card: Card) -> Path | None:
        name = f"{exports.file_stem(card)}.png"
        if (path := self._choose_file("Export the card as a picture", "PNG picture", name)) is None:
            return None
        return self._write(path, lambda _: exports.save_png(card, path, self.pictures))

    def _agrees_to_print(self, cards: Sequence[Card]) -> bool:
        size, seconds = estimate(len(cards))
        space = f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{round(size / 1e6, -1):.0f} MB"
        minutes = f"some {counted(round(seconds / 60), 'minute')}"
        message = (
            f"The PDF will have {counted(exports.page_count(cards), 'page')}, fill up to about "
            f"{space} and take {minutes if seconds > 60 else 'less than a minute'} to make."
            "\n\nTo print fewer, filter or select them first."
        )
        return confirm(self.parent, f"Print {counted(len(cards))}?", message, "Continue")

    def _choose_option(
        self, title: str, message: str, options: Mapping[str, str], initial: str
    ) -> str | None:
        dialog = Question(self.parent, title)
        dialog.add_text(message)
        dialog.add_choices(options, initial)
        dialog.add_answers("Export…")
        return dialog.choice.get() if dialog.is_accepted() else None

    def _choose_file(self, title: str, kind: str, name: str) -> Path | None:
        suffix = Path(name).suffix
        types, complete = [(kind, f"*{suffix}")], partial(exports.ending_in, suffix)
        return choose_target(self.parent, title, types, name, self.recent.folder, complete)

    def _write(self, path: Path, work: Work[T]) -> T | None:
        try:
            return run_job(self.parent, f"Exporting {path.name}", work)
        except (WorkbookError, OSError) as error:
            tell(self.parent, f"{path.name} was not written", explain(error, path))
            return None


def _local_paper() -> str:
    try:
        region = locale.getlocale()[0] or ""
    except ValueError:
        region = ""
    return "Letter" if region.endswith(_LETTER_COUNTRIES) else "A4"
