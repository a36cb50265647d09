"""The start of a listing, as whoever gets it will see it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from PIL import Image, ImageTk

from app.art.box import Box
from app.art.trading import face_height, render_face
from app.art.trading.checklist import Checklist
from app.art.trading.checklist_pages import picture_of
from app.art.trading.colours import WHITE
from app.art.trading.face import render_square_face
from app.art.trading.fitting import Fitted, Style, printable, text_width
from app.art.trading.lettering import write
from app.art.trading.paint import Size
from app.art.trading.pictures import PicturePath
from app.widgets import theme
from app.widgets.growth import grown, grown_font
from app.widgets.ruler import Ruler
from app.widgets.scrolling import AutoScrollbar, ScrolledText
from app.widgets.tree_rows import show_rows
from model.collection.sharing.forms import Form
from model.collection.sharing.listing import Listing
from model.collection.sharing.text import as_text, copies_text, details_of
from model.trading.card import standard_values
from model.trading.files.headings import STANDARD_HEADINGS
from model.values.formats import formatted
from model.words import shortened

_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 40, 40, 40
_FACES_ACROSS = 4


class SharePreview(ttk.Frame):
    """It keeps its `size`, in pixels, whatever it shows."""

    def __init__(self, parent: tk.Misc, size: Size, picture_path: PicturePath) -> None:
        super().__init__(parent, width=size[0], height=size[1])
        self._size, self._picture_path = size, picture_path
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

    def show(self, listing: Listing, form: Form, paper: str) -> None:
        start = listing.first(_ROWS)
        if form is Form.TEXT:
            more = "…" * (len(listing.cards) > _ROWS)
            self.text.show([(as_text(start, summary=listing.summary) + more, "")])
            self._raise(self.text)
        elif form is Form.WORKBOOK:
            rows = [(f"{each.copies:,}", each.card.name, *each.cells) for each in start.lines()]
            self._show_table(start.headings, rows)
        elif form is Form.COLLECTION:
            self._show_collection(start)
        elif form is Form.CHECKLIST:
            page = Checklist(start, start.lines(), paper).page(0, listing.summary)
            self._show_picture(picture_of(page, self._size))
        elif form is Form.PAGE:
            self._show_picture(self._page(start, listing.summary))
        else:
            self._show_picture(self._cards_to_cut(start))

    def _show_collection(self, listing: Listing) -> None:
        contents = listing.contents()
        rows = [
            [formatted(value, None) for value in standard_values(card)]
            + [formatted(card.extras.get(n), contents.formats.get(n)) for n in contents.columns]
            for card in contents.cards
        ]
        self._show_table([*STANDARD_HEADINGS, *contents.columns], rows)

    def _show_table(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        table = self._table
        lines = [
            tuple(shortened(text, _LONGEST_CELL) for text in row[:_MOST_COLUMNS])
            for row in (headings, *rows)
        ]
        table.configure(columns=list(range(len(lines[0]))))
        for at, texts in enumerate(zip(*lines, strict=True)):
            table.heading(at, text=texts[0], anchor="w")
            table.column(
                at, width=max(map(self._ruler.width, set(texts))) + grown(16), stretch=False
            )
        show_rows(table, lines[1:])
        self._raise(self._sheet)

    def _page(self, listing: Listing, summary: str) -> Image.Image:
        page, gap = Image.new("RGB", self._size, theme.NIGHT), grown(16)
        width = (page.width - gap) // _FACES_ACROSS - gap

        def say(text: str, x: int, y: int, room: int, style: Style, colour: str) -> None:
            text = printable(text)
            while text_width(text, style.weight) * style.size > room:
                text = f"{text[:-2]}…"
            if text:
                write(page, 1, Fitted((text,), style), Box(x, y, x, y), colour)

        across = page.width - 2 * gap
        say(listing.title, gap, grown(28), across, Style("Bold", grown(22)), theme.IVORY)
        say(summary, gap, grown(52), across, Style("Regular", grown(14)), theme.GOLD)
        for place, line in enumerate(listing.lines()[: 2 * _FACES_ACROSS]):
            row, column = divmod(place, _FACES_ACROSS)
            x, y = gap + column * (width + gap), grown(72) + row * (face_height(width) + grown(72))
            face = render_face(line.card, width, self._picture_path(line.card))
            page.paste(face, (x, y), face)
            y += face.height + grown(12)
            name = f"{copies_text(line)} {line.card.name}"
            say(name, x, y, width, Style("Bold", grown(12)), theme.IVORY)
            details, small = details_of(listing, line), Style("Regular", grown(11))
            for at in range(3):
                text = " · ".join(details[2 * at : 2 * at + 2 if at < 2 else None])
                say(text, x, y + grown(15 + 14 * at), width, small, theme.MUTED)
        return page

    def _cards_to_cut(self, listing: Listing) -> Image.Image:
        picture, margin = Image.new("RGB", self._size, theme.NIGHT), grown(12)
        width = round((picture.height - 4 * margin) / 3 * 63 / 88)
        left = (picture.width - 3 * width) // 2
        picture.paste(
            WHITE, (left - margin, margin, picture.width - left + margin, picture.height - margin)
        )
        rows = zip(listing.cards, listing.copies, strict=True)
        cards = [card for card, copies in rows for _ in range(min(copies, 9))]
        for place, card in enumerate(cards[:9]):
            face = render_square_face(card, width, self._picture_path(card))
            picture.paste(face, (left + place % 3 * width, 2 * margin + place // 3 * face.height))
        return picture

    def _show_picture(self, picture: Image.Image) -> None:
        self._photo = ImageTk.PhotoImage(picture, master=self)
        self._picture.configure(image=self._photo)
        self._raise(self._picture)

    def _raise(self, shown: tk.Widget) -> None:
        for each in (self.text, self._sheet, self._picture):
            each.pack(fill="both", expand=True) if each is shown else each.pack_forget()
