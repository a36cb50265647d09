"""The one place to add, rename, colour and remove people, and to read their records."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any

from PIL import Image, ImageOps, ImageTk

from app.art.shapes import rounded_box
from app.shell.players.record_sheet import RecordSheet
from app.shell.players.shared import Players, ink_of
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.controls.buttons import CommandButton, refresh_buttons
from app.widgets.controls.updating import set_gridded
from app.widgets.dialogs.dialog import Dialog, ask_text, confirm
from app.widgets.input.commands import Command
from app.widgets.input.keys import bind_keys
from app.widgets.input.scrolling import grid_with_scrollbar
from app.widgets.theme.growth import grown, grown_font
from model.players import COLOURS, COMPUTER, Person

_BADGE = 64


def show_players(parent: tk.Misc, players: Players, first: int | None = None) -> None:
    """Open the dialog, on the person with the id `first` if one is given."""
    players.catch_up()
    dialog = PlayersDialog(parent, players, first)
    with players.holding_back():
        dialog.run(dialog.list)


class PlayersDialog(Dialog):
    """A list of everyone, beside the chosen person's page. Each change is saved at once."""

    def __init__(self, parent: tk.Misc, players: Players, first: int | None) -> None:
        super().__init__(parent, "Players and records", resizable=True)
        self._players = players
        self._photos = PhotoCache(self)
        self._colour = tk.StringVar(self)
        self._build_list().grid(row=0, column=0, sticky="ns", padx=(0, grown(24)))
        self._page = self._build_page()
        self._page.grid(row=0, column=1, sticky="nsew")
        self._nobody = ttk.Label(self.body, style="Muted.TLabel", anchor="center", justify="center")
        self._nobody["text"] = "Nobody has played yet.\nAdd a player, or just start a game."
        self._nobody.grid(row=0, column=1, sticky="nsew")
        self.body.columnconfigure(1, weight=1)
        self.body.rowconfigure(0, weight=1)
        add = Command("players.add", "Add player…", self._add)
        CommandButton(self.footer, add).pack(side="left")
        self.add_button("Close", self.close, primary=True)
        self._show(first)
        self.update_idletasks()
        self.minsize(self.winfo_reqwidth(), grown(360))

    def _build_list(self) -> ttk.Frame:
        frame = ttk.Frame(self.body)
        style = ttk.Style(self)
        style.configure("Players.Treeview", rowheight=grown(40), font=grown_font(bold=True))
        beside = {"side": "left", "sticky": ""}
        parts: Any = [("Treeitem.image", beside), ("Treeitem.text", beside)]
        style.layout("Players.Treeview.Item", parts)  # With no room for a tree's arrow.
        self.list = ttk.Treeview(frame, show="tree", selectmode="browse", style="Players.Treeview")
        self.list.column("#0", width=grown(184))
        self.list.bind("<<TreeviewSelect>>", lambda _: self._show_person())
        self.list.bind("<F2>", lambda _: self._rename())
        bind_keys(self.list, "Delete", lambda _: self._remove())
        grid_with_scrollbar(self.list)
        return frame

    def _build_page(self) -> ttk.Frame:
        page = ttk.Frame(self.body)
        self._badge = ttk.Label(
            page, compound="center", font=grown_font(30, True), foreground=theme.INK
        )
        self._badge.grid(rowspan=2, padx=(0, grown(16)))
        self._title = ttk.Label(page, style="Title.TLabel", width=1)
        self._title.grid(row=0, column=1, columnspan=3, sticky="ew")
        self._role = ttk.Label(page, text="Your opponent at War", style="Muted.TLabel")
        self._role.grid(row=1, column=1, sticky="w")
        swatches = self._swatches = ttk.Frame(page)
        swatches.grid(row=1, column=1, sticky="w")
        ttk.Style(self).configure("Swatch.Toolbutton", padding=grown(4))
        for colour in COLOURS:
            swatch = ttk.Radiobutton(swatches, text=colour, style="Swatch.Toolbutton")
            swatch.configure(variable=self._colour, value=colour, command=self._recolour)
            swatch["image"] = self._disc(Person(0, "", colour), 18)
            swatch.pack(side="left", padx=(0, grown(2)))
        for column, (id, label, action) in enumerate(
            (("rename", "Rename…", self._rename), ("remove", "Remove…", self._remove)), start=2
        ):
            command = Command(f"players.{id}", label, action, enabled=lambda: bool(self._person))
            CommandButton(page, command).grid(row=1, column=column, padx=(grown(8), 0))
        self._sheet = RecordSheet(page)
        self._sheet.grid(row=2, columnspan=4, sticky="nsew", pady=(grown(16), 0))
        page.columnconfigure(1, weight=1)
        page.rowconfigure(2, weight=1)
        return page

    def _disc(self, person: Person, points: int, margin: int = 0) -> ImageTk.PhotoImage:
        return self._photos.rendered(_render_disc, ink_of(person), grown(points), grown(margin))

    @property
    def _shown(self) -> Person | None:
        chosen = self.list.selection()
        return self._players.roster.find(int(chosen[0])) if chosen else None

    @property
    def _person(self) -> Person | None:
        """The person whose page is shown; None for the computer, which cannot be edited."""
        return None if self._shown == COMPUTER else self._shown

    def _show(self, chosen: int | None) -> None:
        people = dict(self._players.roster.people)
        if self._players.roster.opponents(COMPUTER.id):
            people[COMPUTER.id] = COMPUTER
        self.list.delete(*self.list.get_children())
        for person in people.values():
            row = self.list.insert("", "end", str(person.id), image=self._disc(person, 14, 10))
            self.list.item(row, text=person.name)
        if people:
            row = str(chosen if chosen in people else next(iter(people)))
            self.list.selection_set(row)
            self.list.focus(row)
            self.list.see(row)
        self._show_person()

    def _show_person(self) -> None:
        refresh_buttons(self)
        if (person := self._shown) is None:
            self._nobody.grid()
            return
        self._nobody.grid_remove()
        set_gridded(self._role, person == COMPUTER)
        set_gridded(self._swatches, person != COMPUTER)
        self._badge.configure(image=self._disc(person, _BADGE), text=person.name[0].upper()[0])
        self._title.configure(text=person.name)
        self._colour.set(person.colour)
        self._sheet.show(self._players.roster, person)

    def _add(self) -> None:
        if person := self._players.ask_for_new(self):
            self._show(person.id)

    def _change(self, person: int, name: str | None = None, colour: str | None = None) -> None:
        """Change a person's name or colour, unless another window has removed them."""
        with self._players.changing() as roster:
            if now := roster.people.get(person):
                roster.change(person, now.name if name is None else name, colour or now.colour)
        self._show(person)

    def _recolour(self) -> None:
        if person := self._person:
            self._change(person.id, colour=self._colour.get())

    def _rename(self) -> None:
        if person := self._person:
            prompt = "Their records and chips stay with them."
            rename = partial(self._change, person.id)
            ask_text(self, f"Rename {person.name}", prompt, rename, person.name, "Rename")

    def _remove(self) -> None:
        if (person := self._person) is None:
            return
        message = (
            "Their records, moments and chips are deleted, and this cannot be undone. "
            "The others keep what they won and lost against them."
        )
        row = str(person.id)
        neighbour = self.list.next(row) or self.list.prev(row)
        if confirm(self, f"Remove {person.name}?", message, "Remove"):
            with self._players.changing() as roster:
                if person.id in roster.people:
                    roster.remove(person.id)
            self._show(int(neighbour) if neighbour else None)


def _render_disc(ink: str, size: int, margin: int) -> Image.Image:
    return ImageOps.expand(rounded_box(size, size, size, ink), (margin, 0))
