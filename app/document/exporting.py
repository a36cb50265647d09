"""Send cards out of the app: a listing in any of its forms, or one card as a picture."""

from __future__ import annotations

import locale
import tkinter as tk
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from app.art.trading.sheets import PAPERS
from app.document.recent_files import RecentFiles
from app.document.saving import FILE_TYPES, choose_target, explain
from app.document.share_dialog import Offer, Order, ShareDialog
from app.export.files import ending_in, file_stem, save_png
from app.export.formats import FORMATS, ExportOptions
from app.widgets.dialogs.dialog import tell
from app.widgets.input.clipboard import ClipboardError, put_text
from app.widgets.tasks.jobs import Work, run_job
from model.cardlist.records import Origin
from model.cardlist.row import Row
from model.collection.export.listing import Listing
from model.collection.export.text import as_text
from model.trading import WorkbookError
from model.words import counted

T = TypeVar("T")

_FILE_KINDS = {".html": "Web page", ".pdf": "PDF document", ".png": "PNG picture"}
_LETTER_COUNTRIES = ("_US", "_CA", "_MX", "_PH", "_United States", "_Canada", "_Mexico")


@dataclass(frozen=True)
class Exporter:
    """Each command answers with a line on what it did, or None, and may raise `Cancelled`."""

    parent: tk.Misc
    origin: Origin | None
    pictures: Sequence[Path]
    recent: RecentFiles

    def share(self, offer: Offer) -> str | None:
        last = self.recent.remembered
        form = offer.form or FORMATS.get(last.form or "", FORMATS["text"])
        paper = last.paper if last.paper in PAPERS else _local_paper()
        dialog = ShareDialog(self.parent, offer, self.pictures)
        if (order := dialog.ask(form, paper)) is None:
            return None
        kept = order.form.key if order.form.is_remembered else last.form
        self.recent.note_sharing(kept, order.paper)
        return self.deliver(order)

    def deliver(self, order: Order) -> str | None:
        listing, form, paper, ending = order
        if form.is_copied:
            return self._copy(listing)
        stem = file_stem(listing.title, "Cards")
        if self.origin and stem.casefold() == file_stem(self.origin.path.stem).casefold():
            stem += " to share"
        ending = ending if form.has_choice_of_ending else form.endings[0]
        if (path := self._choose_file(stem, ending)) is None:
            return None
        work = partial(form.write, listing, path, ExportOptions(paper, self.pictures))
        remark = self._write(path, work)
        done = f"Saved {counted(listing.count)} as {path.name}."
        return None if remark is None else f"{done} {remark}".strip()

    def png(self, card: Row) -> str | None:
        if (path := self._choose_file(file_stem(card.name), ".png")) is None:
            return None
        is_saved = self._write(path, lambda _: save_png(card, path, self.pictures))
        return f"Saved {path.name}." if is_saved else None

    def _copy(self, listing: Listing) -> str | None:
        try:
            put_text(self.parent, run_job(self.parent, "Copying", partial(as_text, listing)))
        except ClipboardError as error:
            tell(self.parent, "Nothing was copied", str(error))
            return None
        return f"Copied a list of {counted(listing.count)}, ready to paste."

    def _choose_file(self, stem: str, ending: str) -> Path | None:
        kind, complete = _file_type(ending), partial(ending_in, ending)
        path = choose_target(
            self.parent, f"Save the {kind[0]}", [kind], stem + ending, None, complete
        )
        if path and self.origin and self.origin.is_at(path):
            advice = "This would replace the collection with a part of it. Use another name."
            tell(self.parent, f"{path.name} is the open collection", advice)
            return None
        return path

    def _write(self, path: Path, work: Work[T]) -> T | None:
        try:
            return run_job(self.parent, f"Saving {path.name}", work)
        except (WorkbookError, OSError) as error:
            tell(self.parent, f"{path.name} was not written", explain(error, path))
            return None


def _file_type(ending: str) -> tuple[str, str]:
    return FILE_TYPES.get(ending) or (_FILE_KINDS.get(ending, "file"), f"*{ending}")


def _local_paper() -> str:
    try:
        region = locale.getlocale()[0] or ""
    except ValueError:
        region = ""
    return "Letter" if region.endswith(_LETTER_COUNTRIES) else "A4"
