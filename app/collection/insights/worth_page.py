"""Value, paid and gain: in all, by group, and of the most valuable cards."""

from __future__ import annotations

import operator
import tkinter as tk
from decimal import Decimal
from functools import partial
from tkinter import ttk

from app.art.trading import TYPE_COLOURS
from app.collection.actions import CardActions
from app.collection.insights.figure_list import FigureList, Line, colour_of
from app.collection.insights.page import Advice, Page, copies_on_view, tile
from app.collection.state import CollectionState
from app.widgets import theme
from app.widgets.buttons import menu_button
from app.widgets.commands import Command
from app.widgets.growth import growing_font
from app.widgets.theme import px
from model.collection.columns import TYPE, AnyColumn, own_column
from model.collection.worth import money_format, money_text, to_cents
from model.insights.valuation import Group, Valuation, ValuedCard, Worth, groupings
from model.words import counted, noun_for, shortened

_NO_AMOUNT = "–"
_MOST_GROUPINGS = 24


class WorthPage(Page):
    def __init__(self, parent: tk.Misc, state: CollectionState, actions: CardActions) -> None:
        super().__init__(parent, state)
        self._grouping: AnyColumn = TYPE
        self._groups: list[Group] = []
        self._cards: list[ValuedCard] = []
        self._format = ""
        self._has_paid = False
        totals = ttk.Frame(self, style="Night.TFrame")
        totals.grid(row=0, column=0, columnspan=2, sticky="ew")
        totals.columnconfigure((0, 1, 2), weight=1, uniform="total")
        self._value, self._paid, self._gain = (
            _Total(tile(totals, title, 0, column))
            for column, title in enumerate(("Value", "Paid", "Gain"))
        )
        box = tile(self, "", 1, 0)
        top = ttk.Frame(box)
        top.pack(fill="x")
        ttk.Label(top, text="Worth by", font=growing_font(box, bold=True)).pack(
            side="left", padx=px(4)
        )
        self.grouping_button = menu_button(top, TYPE.title, self._grouping_commands)
        self.grouping_button.pack(side="left", padx=px(4))
        self.groups = FigureList(
            box, lambda at: self.narrow_to(self._grouping, self._groups[at].name)
        )
        self.most_valuable = FigureList(
            tile(self, "Most valuable", 1, 1), lambda at: self.narrow_to_card(self._cards[at].card)
        )
        for figures in (self.groups, self.most_valuable):
            figures.pack(fill="both", expand=True)
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=3, uniform="list")
        self.columnconfigure(1, weight=2, uniform="list")
        self._advice = Advice(self, actions)

    def recount(self) -> None:
        collection = self._state.collection
        value, paid = collection.roles.value, collection.roles.paid
        if value is None:
            self._advice.show(
                "No values yet",
                "Add a column named Value, and type into the table what one copy of each card is "
                "worth. With a column named Paid you see the gain as well.",
            )
            return
        totals = self._state.browser.view.totals
        if totals.waiting and not (totals.valued or totals.unvalued):
            self._advice.show(
                f"{shortened(value)} waits for the spreadsheet",
                "Only a spreadsheet can work out its formulas. Save, then open and save the "
                "file there.",
                offers_column=False,
            )
            return
        known = {column.title: column for column in groupings(collection)}
        grouping = known.get(self._state.options.worth_by, TYPE)
        valuation = Valuation(copies_on_view(self._state.browser), value, paid, grouping)
        self._format, self._has_paid = money_format(collection, value), paid is not None
        groups = valuation.groups()
        lines = [self._group_line(grouping, groups[0].worth.value, group) for group in groups]
        self._advice.place_forget()
        self._grouping, self._groups = valuation.grouping, groups
        self.grouping_button.configure(text=shortened(self._grouping.title))
        headings = ["Value", "Cards", "Gain", "Paid"] if paid else ["Value", "Cards"]
        self.groups.show(headings, lines, self.why_empty)
        self._show_totals(valuation.total, value)
        self._show_cards(valuation)

    def _money(self, amount: Decimal, copies: int, signed: bool = False) -> str:
        return money_text(to_cents(amount), self._format, signed) if copies else _NO_AMOUNT

    def _show_totals(self, total: Worth, value: str) -> None:
        note = counted(total.valued)
        if unvalued := total.unvalued:
            note += f"; {unvalued:,} more {noun_for(unvalued, 'has', 'have')} no {value.lower()}"
        self._value.show(self._money(total.value, total.valued), note)
        gain = self._money(total.gain, total.compared, signed=True)
        if self._has_paid:
            paid_for = f"For {total.paid_for:,} of {counted(total.copies)}"
            compared = f"Of the {counted(total.compared)} with both amounts"
        elif self._state.collection.roles.paid:
            paid_for = compared = "Waits for the spreadsheet"
        else:
            paid_for, compared = "Add a column named Paid", "Needs what was paid"
        self._paid.show(self._money(total.paid, total.paid_for), paid_for)
        self._gain.show(gain, compared)

    def _group_line(self, column: AnyColumn, most: Decimal, group: Group) -> Line:
        name, worth = group
        figures = (
            self._money(worth.value, worth.valued),
            f"{worth.copies:,}",
            self._money(worth.gain, worth.compared, signed=True),
            self._money(worth.paid, worth.paid_for),
        )
        return Line(
            name or f"No {column.title}",
            figures,
            float(worth.value / most) if most > 0 else 0,
            TYPE_COLOURS[name] if column == TYPE else theme.GOLD,
            f"{worth.unvalued:,} with no value" if worth.unvalued else "",
        )

    def _show_cards(self, valuation: Valuation) -> None:
        collection, self._cards = self._state.collection, valuation.most_valuable
        titles = filter(None, (collection.roles.set, collection.roles.condition))
        columns = [own_column(collection, title) for title in titles]
        lines = []
        for card, value, copies in self._cards:
            asides = [f"×{copies:,}" * (copies > 1), *(column.text(card) for column in columns)]
            share, aside = float(value / self._cards[0].value), " · ".join(filter(None, asides))
            lines.append(
                Line(card.name, [self._money(value, 1)], share, TYPE_COLOURS[card.type], aside)
            )
        empty = "None of these has a value yet.\nType them into the table."
        self.most_valuable.show(["Each"], lines, empty if valuation.total.copies else "")

    def _grouping_commands(self) -> list[Command]:
        return [
            Command(
                "statistics.group",
                shortened(column.title),
                partial(self._group_by, column),
                checked=partial(operator.eq, column, self._grouping),
            )
            for column in groupings(self._state.collection)[:_MOST_GROUPINGS]
        ]

    def _group_by(self, column: AnyColumn) -> None:
        self._state.set_options(worth_by=column.title)
        self.recount()


class _Total:
    """A large amount, and which cards it is of."""

    def __init__(self, box: ttk.Frame) -> None:
        self._amount = ttk.Label(box, style="Title.TLabel", width=1)
        self._note = note = ttk.Label(box, style="Small.TLabel", width=1)
        for label in (self._amount, note):
            label.pack(fill="x", padx=px(4))
        note.bind("<Configure>", lambda event: note.configure(wraplength=event.width))

    def show(self, amount: str, note: str) -> None:
        self._amount.configure(text=amount, foreground=colour_of(amount))
        self._note.configure(text=note)
