"""The start of a listing, as whoever gets it will see it."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from PIL import Image, ImageTk

from app.art.trading.paint import Size
from app.export.formats import ExportFormat, ExportOptions, Table
from app.widgets.controls.tree_rows import show_rows
from app.widgets.input.scrolling import AutoScrollbar, ScrolledText
from app.widgets.theme.growth import grown, grown_font
from app.widgets.theme.ruler import Ruler
from model.collection.export.listing import Listing
from model.words import shortened

_MOST_COLUMNS, _LONGEST_CELL = 40, 40


class SharePreview(ttk.Frame):
    """It keeps its `size`, in pixels, whatever it shows."""

    def __init__(self, parent: tk.Misc, size: Size) -> None:
        super().__init__(parent, width=size[0], height=size[1])
        self._size = size
        self.pack_propagate(False)
        self.text = ScrolledText(self, width=1, height=1)
        self._picture = ttk.Label(self, padding=0)
        self._sheet = ttk.Frame(self)
        self._table = ttk.Treeview(self._sheet, show="headings", selectmode="none", takefocus=False)
        across = AutoScrollbar(self._sheet, orient="horizontal", command=self._table.xview)
        self._table.configure(xscrollcommand=across.set)
        self._table.grid(row=0, column=0, sticky="nsew")
        across.grid(row=1, column=0, sticky="ew")
        self._sheet.rowconfigure(0, weight=1)
        self._sheet.columnconfigure(0, weight=1)
        self._ruler = Ruler(self, grown_font())

    def show(self, listing: Listing, export_format: ExportFormat, options: ExportOptions) -> None:
        preview = export_format.preview(listing, options, self._size)
        if isinstance(preview, str):
            self.text.show([(preview, "")])
            self._raise(self.text)
        elif isinstance(preview, Image.Image):
            self._show_picture(preview)
        else:
            self._show_table(preview)

    def _show_table(self, rows: Table) -> None:
        table = self._table
        lines = [
            tuple(shortened(text, _LONGEST_CELL) for text in row[:_MOST_COLUMNS]) for row in rows
        ]
        table.configure(columns=list(range(len(lines[0]))))
        for at, texts in enumerate(zip(*lines, strict=True)):
            table.heading(at, text=texts[0], anchor="w")
            table.column(
                at, width=max(map(self._ruler.width, set(texts))) + grown(16), stretch=False
            )
        show_rows(table, lines[1:])
        self._raise(self._sheet)

    def _show_picture(self, picture: Image.Image) -> None:
        self._photo = ImageTk.PhotoImage(picture, master=self)
        self._picture.configure(image=self._photo)
        self._raise(self._picture)

    def _raise(self, shown: tk.Widget) -> None:
        for each in (self.text, self._sheet, self._picture):
            each.pack(fill="both", expand=True) if each is shown else each.pack_forget()
