"""How complete each set is, and what the chosen one lacks."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from fractions import Fraction

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.collection.statistics.figure_list import FigureList, Line
from app.collection.statistics.figures import percent
from app.collection.statistics.page import NOTHING_MATCHES, Advice, Page, tile
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Command
from app.widgets.input.scrolling import ScrolledText
from app.widgets.theme import px
from model.collection.columns.column import column_of
from model.collection.statistics.sets import Basis, Completion, Sets
from model.words import counted, noun_for

_BASES = {
    Basis.PRINTED_SIZE: "by its printed size",
    Basis.WANTED_ROWS: "by your wanted rows",
    Basis.HIGHEST_NUMBER: "by its highest number",
    Basis.UNKNOWN: "size unknown",
}
_HOW_TO_TELL = "To give its size, write a card's Number as 12/102."
_MOST_NAMED = 2000


class SetsPage(Page):
    """It lists the sets of the cards on view, but a card that the filter hides is not lacking."""

    def __init__(self, parent: tk.Misc, state: CollectionState, actions: CardActions) -> None:
        super().__init__(parent, state)
        self._completions: list[Completion] = []
        self._chosen: Completion | None = None
        self.list = FigureList(tile(self, "How complete each set is", 0, 0), self._choose)
        self.list.pack(fill="both", expand=True)
        box = tile(self, "", 0, 1)
        box.pack_propagate(False)
        narrow = Command(
            "statistics.filter_set",
            "Filter by this set",
            self._narrow,
            enabled=lambda: bool(self._chosen),
        )
        self._button = CommandButton(box, narrow)
        self._button.pack(side="bottom", anchor="e", pady=(px(6), 0))
        self._words = ScrolledText(box, 1, 1)
        self._words.text.configure(
            background=theme.PANEL, highlightbackground=theme.PANEL, padx=px(4)
        )
        self._words.pack(fill="both", expand=True)
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=3, uniform="half")
        self.columnconfigure(1, weight=2, uniform="half")
        self._advice = Advice(self, actions)

    def recount(self) -> None:
        browser, collection = self._state.browser, self._state.collection
        roles = collection.roles
        if roles.set is None:
            self._advice.show(
                "No sets yet",
                "Add a column named Set, and one named Number for numbers such as 12/102, to see "
                "how complete each set is and what it lacks.",
            )
            return
        column = column_of(collection, roles.set)
        numbers = column_of(collection, roles.number) if roles.number else None
        names = set(map(column.text, browser.shown_cards()))
        completions = list(Sets(collection.cards, column, numbers).completions(names))
        lines = list(map(_line, completions))
        self._advice.place_forget()
        self._completions = completions
        unset = f"None of these has a set yet.\nFill in {roles.set} in the table."
        self.list.show(["Owned", "Complete"], lines, unset if names else NOTHING_MATCHES)
        name = self._chosen and self._chosen.name
        self._choose(next((at for at, each in enumerate(completions) if each.name == name), 0))

    def _choose(self, index: int) -> None:
        self._chosen = self._completions[index] if self._completions else None
        self.list.mark(index)
        self._words.show(_paragraphs(self._chosen) if self._chosen else ())
        self._button.refresh()

    def _narrow(self) -> None:
        collection = self._state.collection
        if self._chosen and collection.roles.set:
            self.narrow_to(column_of(collection, collection.roles.set), self._chosen.name)


def _line(completion: Completion) -> Line:
    name, owned, size, basis = completion[:4]
    if basis is Basis.UNKNOWN:
        return Line(name, [f"{owned:,}", "–"], 0, aside=_BASES[basis])
    figures = [f"{owned:,} of {size:,}", percent(Fraction(owned, size))]
    return Line(
        name, figures, owned / size, theme.GOOD if owned == size else theme.GOLD, _BASES[basis]
    )


def _paragraphs(completion: Completion) -> Iterator[tuple[str, str]]:
    name, owned, size, basis, lacking, beyond = completion
    yield name, "heading"
    if basis is Basis.UNKNOWN:
        yield f"You own {counted(owned, 'different card')}.", ""
        yield f"{_HOW_TO_TELL} Or add the cards that you lack, with a quantity of 0.", ""
        return
    yield f"Your whole collection has {owned:,} of {size:,}, going {_BASES[basis]}.", ""
    if beyond:
        yield f"{beyond:,} more {noun_for(beyond, 'lies', 'lie')} outside that numbering.", ""
    if basis is Basis.HIGHEST_NUMBER:
        yield f"The set may be larger. {_HOW_TO_TELL}", ""
    yield f"Lacking {size - owned:,}" if lacking else "Nothing is lacking", "heading"
    yield ", ".join(lacking[:_MOST_NAMED]) + ", …" * (len(lacking) > _MOST_NAMED), ""
