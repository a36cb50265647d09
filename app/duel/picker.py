"""The dialog in which a team is picked from any number of cards."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from tkinter import ttk

from app.art.trading import type_emblem
from app.duel.art import FAINT, PLAIN, face_image, outline_image
from app.duel.photos import FindPhoto
from app.duel.wording import figure
from app.widgets import theme
from app.widgets.buttons import CommandButton, refresh_buttons
from app.widgets.commands import Command, set_enabled
from app.widgets.dialogs import Dialog
from app.widgets.entries import HintedEntry
from app.widgets.growth import grown
from app.widgets.idle import IdleTask
from app.widgets.photos import PhotoCache
from app.widgets.scrolling import grid_with_scrollbar
from app.widgets.theme import px
from app.widgets.tooltip import Tooltip
from app.widgets.tree_rows import bind_double_click, show_rows
from model.collection import Collection
from model.collection.browser import Browser
from model.collection.columns import DAMAGE, HP, NAME, TYPE, Sort
from model.collection.filter import Filter
from model.duel.rules import RING, TEAM_SIZE, Team
from model.duel.teams import copies_left
from model.trading import Card, cut_to_tenths
from model.words import counted, shortened

_MOST_LISTED = 500
_SECONDS_A_STEP = 0.01
_CARD = 124
_COLUMNS = {
    "Name": (NAME, 138),
    "Type": (TYPE, 56),
    "HP": (HP, 56),
    "Damage": (DAMAGE, 68),
    "Copies": (None, 56),
}


def pick_team(
    parent: tk.Misc, title: str, cards: Sequence[Card], find_photo: FindPhoto, team: Team = ()
) -> Team | None:
    """One to three copies of `cards`, starting from `team`; or None if the user cancels."""
    dialog = TeamPicker(parent, title, cards, find_photo, team)
    dialog.run(dialog.search)
    return dialog.chosen


class TeamPicker(Dialog):
    """A list to search, beside the team. The next free place previews the highlighted card."""

    def __init__(
        self, parent: tk.Misc, title: str, cards: Sequence[Card], find_photo: FindPhoto, team: Team
    ) -> None:
        super().__init__(parent, title)
        self.chosen: Team | None = None
        self._team, self._find_photo = list(team), find_photo
        columns = dict.fromkeys(column for card in cards for column in card.extras)
        self._browser = Browser(Collection(cards, columns))
        self._browser.sort = Sort(DAMAGE, descending=True)
        self._listed: list[Card] = []
        self._finder, self._photos = IdleTask(self), PhotoCache(self)
        self._types = {type: tk.BooleanVar(self) for type in RING}
        self._add = Command("team.add", "Add to the team", self._add_card, enabled=self._can_add)
        self.add_heading(title)
        self._build_finding().pack(fill="x", pady=(0, px(8)))
        self._build_team().pack(side="right", fill="y", padx=(px(16), 0))
        self._build_list().pack(fill="both", expand=True)
        self._count = ttk.Label(self.footer, style="Muted.TLabel")
        self._count.pack(side="left")
        self.add_button("Cancel", self.cancel)
        self._done = self.add_button("Use this team", self._accept, primary=True)
        self._show_team()
        self._find()

    def _build_finding(self) -> ttk.Frame:
        row = ttk.Frame(self.body)
        self.search = HintedEntry(row, "Search names, moves, your columns", self._find)
        self.search.pack(side="left", fill="x", expand=True, padx=(0, px(8)))
        self.search.bind("<Down>", lambda _: self.tree.focus_set())
        self.search.bind("<Return>", self._on_return)
        self._emblems = PhotoCache(self)
        for type, is_on in self._types.items():
            emblem = self._emblems.rendered(type_emblem, type, grown(22))
            button = ttk.Checkbutton(
                row, text=type, image=emblem, style="Toolbutton", variable=is_on, command=self._find
            )
            button.pack(side="left", padx=(px(2), 0))
            Tooltip(button, f"Show {type} cards")
        return row

    def _build_list(self) -> ttk.Frame:
        box = ttk.Frame(self.body)
        tree = self.tree = ttk.Treeview(box, columns=list(_COLUMNS), height=9, show="headings")
        tree.configure(selectmode="browse")
        for heading, (_, width) in _COLUMNS.items():
            tree.heading(heading, text=heading, anchor="w", command=partial(self._sort_by, heading))
            tree.column(heading, width=grown(width), stretch=heading == "Name")
        grid_with_scrollbar(tree)
        tree.bind("<<TreeviewSelect>>", lambda _: self._show_team())
        bind_double_click(tree, partial(self._add.run, self))
        tree.bind("<Return>", self._on_return)
        return box

    def _build_team(self) -> ttk.Frame:
        box = ttk.Frame(self.body)
        self._places = []
        for at in range(TEAM_SIZE):
            place = ttk.Label(box, padding=0)
            place.grid(row=0, column=at, padx=px(2))
            place.bind("<Button-1>", partial(self._on_place_click, at))
            self._places.append(place)
            remove = Command(
                f"team.remove_{at}",
                "Remove",
                partial(self._remove, at),
                enabled=partial(self._has_card_at, at),
            )
            CommandButton(box, remove, "Quiet.TButton").grid(row=1, column=at, pady=px(4))
        box.rowconfigure(2, weight=1)
        CommandButton(box, self._add).grid(row=2, column=0, columnspan=TEAM_SIZE, sticky="sw")
        return box

    def _has_card_at(self, at: int) -> bool:
        return at < len(self._team)

    def _highlighted(self) -> Card | None:
        return next((self._listed[int(row)] for row in self.tree.selection()), None)

    def _can_add(self) -> bool:
        card = self._highlighted() if self._listed else None
        return (
            card is not None and len(self._team) < TEAM_SIZE and copies_left(card, self._team) > 0
        )

    def _add_card(self) -> None:
        self._team += filter(None, [self._highlighted()])
        self.search.selection_range(0, "end")
        self._show_free_copies()

    def _remove(self, at: int) -> None:
        del self._team[at]
        self._show_free_copies()

    def _on_place_click(self, at: int, _: object) -> None:
        if self._has_card_at(at):
            self._remove(at)
        else:
            self._add.run(self)

    def _on_return(self, _: object) -> str | None:
        """Enter adds the highlighted card, and accepts a full team."""
        if len(self._team) == TEAM_SIZE:
            return None
        self._finder.finish()
        self._add.run(self)
        return "break"

    def _accept(self) -> None:
        self.chosen = tuple(self._team)
        self.close()

    def _sort_by(self, heading: str) -> None:
        if (column := _COLUMNS[heading][0]) is not None:
            first = Sort(column, descending=column.is_numeric)
            again = Sort(column, descending=not column.is_numeric)
            self._browser.sort = again if self._browser.sort == first else first
            self._find()

    def _find(self) -> None:
        types = frozenset(type for type, is_on in self._types.items() if is_on.get())
        self._browser.filter = Filter(self.search.text.get(), types)
        self._finder.start(self._finding())

    def _row_of(self, card: Card) -> tuple[str, ...]:
        mean = card.mean_damage
        damage = f"{cut_to_tenths(mean):,.1f}" if mean < 10_000 else figure(int(mean))
        left = copies_left(card, self._team)
        return shortened(card.name, 60), card.type, figure(card.hp), damage, figure(left)

    def _finding(self) -> Iterator[None]:
        while not self._browser.refresh(_SECONDS_A_STEP):
            self._count.configure(text="Searching…")
            yield
        rows, tree = self._browser.view.rows, self.tree
        self._listed = self._browser.collection.cards_of(rows[:_MOST_LISTED])
        show_rows(tree, map(self._row_of, self._listed))
        if self._listed:
            tree.selection_set(0)
            tree.focus(0)
            tree.yview_moveto(0)
        more = f"The first {_MOST_LISTED} of {counted(len(rows))}. Search for others."
        found = f"{counted(len(rows))}. Double-click one to add it." if rows else "No card matches."
        self._count.configure(text=more if len(rows) > _MOST_LISTED else found)
        self._show_team()

    def _show_free_copies(self) -> None:
        for at, card in enumerate(self._listed):
            self.tree.set(at, "Copies", figure(copies_left(card, self._team)))
        self._show_team()

    def _show_team(self) -> None:
        width = grown(_CARD)
        preview = self._highlighted() if self._can_add() else None
        cards = [*self._team, preview] if preview else self._team
        self._shown = []
        for at, (place, card) in enumerate(zip_longest(self._places, cards)):
            if card is None:
                photo = self._photos.rendered(outline_image, width, 0, theme.NIGHT, theme.LINE)
            else:
                look = PLAIN if self._has_card_at(at) else FAINT
                photo = self._photos.rendered(face_image, card, self._find_photo(card), width, look)
            place.configure(image=photo)
            self._shown.append(photo)
        set_enabled(self._done, bool(self._team))
        refresh_buttons(self)
