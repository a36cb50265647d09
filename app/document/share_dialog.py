"""Ask which cards to share, in what form and with which columns."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tkinter import ttk
from typing import NamedTuple

from app.art.trading.fitting import printable
from app.art.trading.sheets import PAPERS
from app.document.share_preview import SharePreview
from app.document.tick_list import TickList
from app.export.formats import FORMATS, ExportFormat, ExportOptions
from app.widgets.dialogs.dialog import Dialog
from app.widgets.input.commands import set_enabled
from app.widgets.tasks.timer import Timer
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.collection.columns.column import Column
from model.collection.export.listing import Listing
from model.words import counted, listed, shortened

_ENDINGS = {".xlsx": "Workbook", ".csv": "CSV"}
_PREVIEW_SIZE = 560, 360
_COLUMNS_WIDTH = 232
_PREVIEW_DELAY_MS = 60  # A burst of keys is drawn once.


class Offer(NamedTuple):
    """What can be shared, and what to start with. Without a `form` that is the last one used."""

    shown: Listing
    selection: Listing | None = None
    form: ExportFormat | None = None
    starts_with_selection: bool = False


class Order(NamedTuple):
    """What the user has asked for. `ending` is that of a collection file."""

    listing: Listing
    form: ExportFormat
    paper: str
    ending: str = ".xlsx"


class ShareDialog(Dialog):
    def __init__(self, parent: tk.Misc, offer: Offer, picture_folders: Sequence[Path]) -> None:
        super().__init__(parent, "Share")
        self._picture_folders = picture_folders
        shown, selection, _, starts_with_selection = offer
        scope = "selection" if starts_with_selection else "shown"
        self._listings = {"shown": shown, "selection": selection or shown}
        self._picked: dict[tuple[Column, ...], list[bool]] = {}
        self._offered: tuple[Column, ...] = ()
        self._order: Order | None = None
        self._timer = Timer(self, self._refresh)
        self._form, self._paper, self._ending, self._scope, self._title = [
            tk.StringVar(self, value) for value in ("", "", ".xlsx", scope, shown.title)
        ]

        forms = ttk.Frame(self.body)
        forms.grid(row=0, column=0, columnspan=2, sticky="ew")
        self._add_choices(
            forms, self._form, {key: each.label for key, each in FORMATS.items()}, "Toolbutton"
        )
        if selection:
            scopes = {"shown": f"All {shown.count:,}", "selection": f"{selection.count:,} selected"}
            self._add_choices(box := ttk.Frame(forms), self._scope, scopes)
            box.pack(side="right")
        about = ttk.Frame(self.body, height=grown(40))
        about.grid(row=1, column=0, columnspan=2, sticky="ew", pady=px(4))
        about.pack_propagate(False)
        self._purpose = ttk.Label(about, style="Muted.TLabel")
        self._purpose.pack(side="left")
        self._papers, self._endings = ttk.Frame(about), ttk.Frame(about)
        self._add_choices(self._papers, self._paper, {paper: paper for paper in PAPERS})
        self._add_choices(self._endings, self._ending, _ENDINGS)

        side = ttk.Frame(self.body, width=grown(_COLUMNS_WIDTH))
        side.grid(row=2, column=0, sticky="ns", padx=(0, px(16)))
        side.pack_propagate(False)
        ttk.Label(side, text="Title", style="Small.TLabel").pack(anchor="w")
        self.title_entry = ttk.Entry(side, textvariable=self._title)
        self.title_entry.pack(fill="x", pady=(px(2), px(8)))
        self._columns_label = ttk.Label(
            side, style="Small.TLabel", wraplength=grown(_COLUMNS_WIDTH)
        )
        self._columns_label.pack(anchor="w", pady=(0, px(2)))
        self.columns = TickList(side, {"Column": 160}, 1, self._refresh)
        self.columns.pack(fill="both", expand=True)
        width, height = _PREVIEW_SIZE
        self.preview = SharePreview(self.body, (grown(width), grown(height)))
        self.preview.grid(row=2, column=1)

        self.add_button("Cancel", self.cancel)
        self._accept = self.add_button("", self.accept, primary=True)
        self._accept.configure(width=9)
        self._status = ttk.Label(self.footer, wraplength=grown(width))
        self._status.pack(side="left")

    def ask(self, form: ExportFormat, paper: str) -> Order | None:
        """Show the dialog with these choices made, and wait for the answer."""
        self._form.set(form.key)
        self._paper.set(paper)
        self._refresh()
        trace = self._title.trace_add("write", lambda *_: self._timer.start(_PREVIEW_DELAY_MS))
        self.run()
        self._title.trace_remove("write", trace)  # Or Tcl would keep the cards alive.
        return self._order

    def accept(self) -> None:
        order = self._chosen()
        if order.form.limit_exceeded(order.listing) is None:
            self._order = order
            self.close()

    def _add_choices(
        self, box: ttk.Frame, variable: tk.StringVar, labels: Mapping[str, str], style: str = ""
    ) -> None:
        for value, label in labels.items():
            button = ttk.Radiobutton(box, text=label, value=value, variable=variable, style=style)
            button.configure(command=self._refresh)
            button.pack(side="left", padx=(0, px(2)))

    def _chosen(self) -> Order:
        listing = self._listings[self._scope.get()]
        ticks = zip(self._offered, self.columns.ticks, strict=True)
        title = printable(self._title.get()) or listing.title
        listing = replace(listing, title=title, columns=[each for each, tick in ticks if tick])
        return Order(listing, FORMATS[self._form.get()], self._paper.get(), self._ending.get())

    def _refresh(self) -> None:
        form = FORMATS[self._form.get()]
        self._offer_columns(form)
        listing, _, paper, _ = self._chosen()
        self._purpose.configure(text=form.purpose)
        for box, is_offered in (
            (self._papers, form.has_paper),
            (self._endings, form.has_choice_of_ending),
        ):
            box.pack(side="right") if is_offered else box.pack_forget()
        problem = form.limit_exceeded(listing)
        text, style = (problem, "Error.TLabel") if problem else _describe(listing, form)
        self._status.configure(text=text, style=style)
        self._accept.configure(text="Copy" if form.is_copied else "Save…")
        set_enabled(self._accept, not problem)
        self.preview.show(listing, form, ExportOptions(paper, self._picture_folders))

    def _offer_columns(self, form: ExportFormat) -> None:
        """Forms that offer the same columns share their ticks."""
        listing = self._listings["shown"]
        offered, usual = form.columns(listing)
        self._columns_label.configure(text="Columns, beside name and copies" if offered else "")
        self.columns.pack(fill="both", expand=True) if offered else self.columns.pack_forget()
        if tuple(offered) != self._offered:
            self._picked[self._offered], self._offered = self.columns.ticks, tuple(offered)
            ticks = self._picked.get(self._offered) or map(set(usual).__contains__, offered)
            self.columns.show(([_label(listing, column)] for column in offered), ticks)


def _label(listing: Listing, column: Column) -> str:
    if column.role == "picture":
        return "Photos, in a folder"
    return f"{shortened(column.title, 16)} (private)" if column in listing.private else column.title


def _describe(listing: Listing, form: ExportFormat) -> tuple[str, str]:
    """A line on what is about to leave, and its style."""
    if private := [shortened(each.title) for each in listing.columns if each in listing.private]:
        named = listed(private) if len(private) < 4 else counted(len(private), "private column")
        return f"Whoever gets this will see {named}.", "Gold.TLabel"
    text, is_warning = form.describe(listing)
    return text, "Gold.TLabel" if is_warning else "Muted.TLabel"
