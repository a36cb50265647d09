"""Export cards as a spreadsheet, a PDF to print, or a picture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from app import exports
from app.art.trading.sheets import estimate
from app.shell.collection.document import Document
from app.shell.collection.history import History
from app.shell.collection.jobs import run_job
from app.shell.collection.questions import choose_option
from app.shell.collection.saving import FILE_TYPES, attempt, choose_target, write_cards
from app.shell.notices import Notices
from app.widgets.dialogs import confirm, tell
from model.collection.text import counted
from model.trading import Card

_FORMATS = {
    ".xlsx": "Excel workbook (.xlsx), with types and number formats",
    ".csv": "CSV file (.csv), for other programs",
}
_PAPERS = {"A4": "A4 (210 × 297 mm)", "Letter": "Letter (8½ × 11 in)"}
_LARGE_PRINT = 1000


@dataclass(frozen=True)
class Exporter:
    """The export commands for one document. None of them changes it."""

    notices: Notices
    document: Document
    pictures: Sequence[Path]
    history: History

    def spreadsheet(self, cards: Sequence[Card]) -> None:
        title = f"Export {counted(len(cards))}"
        message = "The cards in view, in this order, with your own columns."
        if not (suffix := choose_option(self.notices, title, message, _FORMATS, ".xlsx")):
            return
        name = f"{self.document.stem} export{suffix}"
        path = choose_target(self.notices, title, [FILE_TYPES[suffix]], name, self.history.folder)
        if path is None:
            return
        if self.document.origin and self.document.origin.is_at(path):
            advice = "An export would replace the collection with a part of it. Use another name."
            tell(self.notices, f"{path.name} is the open collection", advice)
            return
        contents = replace(self.document.contents, cards=cards)
        if attempt(
            self.notices, path, lambda: write_cards(self.notices, path, contents, self.pictures)
        ):
            self.notices.notify(f"Exported {counted(len(cards))} to {path.name}.")

    def pdf(self, cards: Sequence[Card]) -> None:
        title = f"Export {counted(len(cards))} as a PDF"
        if len(cards) >= _LARGE_PRINT and not self._agrees_to_print(cards):
            return
        message = (
            f"{counted(exports.page_count(cards), 'page')}, nine cards to a page with cut marks. "
            "Print it at 100% for cards of 63 × 88 mm."
        )
        if not (paper := choose_option(self.notices, title, message, _PAPERS, self.history.paper)):
            return
        if (path := self._choose(title, "PDF document", f"{self.document.stem}.pdf")) is None:
            return
        self.history.note_paper(paper)
        arguments = (exports.save_pdf, cards, path, paper, self.pictures)
        job = partial(run_job, self.notices, f"Making {path.name}", *arguments, large=True)
        if attempt(self.notices, path, job):
            self.notices.notify(f"Exported {counted(len(cards))} to {path.name}.")

    def png(self, card: Card) -> None:
        name = f"{exports.file_stem(card)}.png"
        if (path := self._choose("Export the card as a picture", "PNG picture", name)) is None:
            return
        if attempt(self.notices, path, lambda: exports.save_png(card, path, self.pictures)):
            self.notices.notify(f"Exported {path.name}.")

    def _agrees_to_print(self, cards: Sequence[Card]) -> bool:
        size, seconds = estimate(len(cards))
        space = f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{round(size / 1e6, -1):.0f} MB"
        minutes = (
            f"some {counted(round(seconds / 60), 'minute')}"
            if seconds > 60
            else "less than a minute"
        )
        message = (
            f"The PDF will have {counted(exports.page_count(cards), 'page')}, fill up to about "
            f"{space} and take {minutes} to make.\n\nTo print fewer, filter or select them first."
        )
        title = f"Print {counted(len(cards))}?"
        return confirm(self.notices, title, message, "Continue")

    def _choose(self, title: str, kind: str, name: str) -> Path | None:
        suffix = Path(name).suffix
        complete = partial(exports.ending_in, suffix)
        types = [(kind, f"*{suffix}")]
        return choose_target(self.notices, title, types, name, self.history.folder, complete)
