"""Value, paid and gain: in all, by group, and of the most valuable cards."""

from __future__ import annotations

import operator
import tkinter as tk
from functools import partial
from tkinter import ttk

from app.art.trading import TYPE_COLOURS
from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.collection.statistics.figure_list import FigureList, Line, colour_of
from app.collection.statistics.page import Advice, Page, copies_on_view, share_equally, tile
from app.widgets import theme
from app.widgets.controls.buttons import menu_button
from app.widgets.input.commands import Command
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font
from model.cardlist.prices import PriceColumn
from model.collection.columns.column import Column, column_of
from model.collection.statistics.totals import Sum, SummedColumns, Totals
from model.collection.statistics.valuation import Group, Valuation, ValuedCard, groupings
from model.values.money import currency_key, is_same_currency
from model.words import counted, noun_for, shortened

_NO_AMOUNT, _NO_CURRENCY = "–", "no currency"
_MOST_LINES, _MOST_AMOUNTS = 3, 12
_MOST_GROUPINGS = 24


class WorthPage(Page):
    def __init__(self, parent: tk.Misc, state: CollectionState, actions: CardActions) -> None:
        super().__init__(parent, state)
        self._grouping = groupings(state.collection)[0]
        self._groups: list[Group] = []
        self._cards: list[ValuedCard] = []
        self._summed = SummedColumns()
        self._currencies: list[str] = []
        self._currency_shown = ""
        self._currency: str | None = None
        self._totals = totals = ttk.Frame(self, style="Night.TFrame")
        totals.grid(row=0, column=0, columnspan=2, sticky="ew")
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
        self.grouping_button = menu_button(top, self._grouping.title, self._grouping_commands)
        self.grouping_button.pack(side="left", padx=px(4))
        self.currency_button = menu_button(top, "", self._currency_commands)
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
        self._summed = summed = collection.summed_columns
        value = collection.roles.value
        if value is None:
            self._advice.show(
                "No values yet",
                "Add a column named Value, and type into the table what one copy of each card is "
                "worth. With a column named Paid you see the gain as well.",
            )
            return
        totals = self._state.browser.view.totals
        if totals.waiting and not (totals.value.copies or totals.unvalued):
            self._advice.show(
                f"{shortened(value)} waits for the spreadsheet",
                "Only a spreadsheet can work out its formulas. Save, then open and save the "
                "file there.",
                offers_column=False,
            )
            return
        known = {column.title: column for column in groupings(collection)}
        grouping = known.get(self._state.options.worth_by) or next(iter(known.values()))
        rows = list(copies_on_view(self._state.browser))
        valuation = Valuation(rows, summed, grouping, self._currency)
        self._offer_currencies(valuation, totals)
        self._advice.place_forget()
        self._grouping, self._groups = grouping, valuation.groups
        self.grouping_button.configure(text=shortened(grouping.title))
        headings = ["Value", "Cards", "Gain", "Paid"] if summed.paid else ["Value", "Cards"]
        lines = [self._group_line(valuation, group) for group in valuation.groups]
        self.groups.show(headings, lines, self.why_empty)
        self._show_totals(totals, value)
        self._show_cards(valuation, totals)

    def _offer_currencies(self, valuation: Valuation, totals: Totals) -> None:
        """A line has room for one currency, so the owner picks which."""
        self._currencies = [amount.currency for amount in totals.value.amounts]
        shown = (each for each in self._currencies if is_same_currency(each, valuation.currency))
        self._currency_shown = next(shown, valuation.currency)
        if len(self._currencies) > 1:
            self.currency_button.configure(text=f"in {self._currency_shown or _NO_CURRENCY}")
            self.currency_button.pack(side="left", padx=px(4))
        else:
            self.currency_button.pack_forget()

    def _currency_commands(self) -> list[Command]:
        return [
            Command(
                "statistics.currency",
                currency or _NO_CURRENCY.capitalize(),
                partial(self._show_in, currency),
                checked=partial(operator.eq, currency, self._currency_shown),
            )
            for currency in self._currencies[:_MOST_GROUPINGS]
        ]

    def _show_in(self, currency: str) -> None:
        self._currency = currency
        self.recount()

    def _sums(self, totals: Totals, currency: str | None = None) -> list[list[str]]:
        """The value, what was paid and the gain: in each of their currencies, or in just one."""
        value, paid = self._summed.value, self._summed.paid
        return [
            _texts(value, totals.value, currency),
            _texts(paid, totals.paid, currency),
            _texts(value, totals.gain, currency, signed=True),
        ]

    def _show_totals(self, totals: Totals, title: str) -> None:
        value, paid, gain = self._sums(totals)
        note = counted(totals.value.copies)
        if unvalued := totals.unvalued:
            note += f"; {unvalued:,} more {noun_for(unvalued, 'has', 'have')} no {title.lower()}"
        if self._summed.paid:
            paid_for = f"For {totals.paid.copies:,} of {counted(totals.copies)}"
            is_mixed = len(totals.value.amounts + totals.paid.amounts) > 2 * len(
                totals.gain.amounts
            )
            compared = f"Of the {counted(totals.gain.copies)} with both amounts"
            compared += " in one currency" if is_mixed and totals.paid.copies else ""
        else:
            paid_for, compared = "Add a column named Paid", "Needs what was paid"
        self._value.show(value, note)
        self._paid.show(paid, paid_for)
        self._gain.show(gain, compared)
        has_paid = self._summed.paid or self._state.collection.roles.is_standard
        for total in (self._paid, self._gain):
            total.box.grid() if has_paid else total.box.grid_remove()
        share_equally(self._totals, 1, 3 if has_paid else 1)

    def _group_line(self, valuation: Valuation, group: Group) -> Line:
        name, totals = group
        currency = valuation.currency if len(self._currencies) > 1 else None
        value, paid, gain = (", ".join(texts) for texts in self._sums(totals, currency))
        others = [text for text in self._sums(totals)[0] if text not in (value, _NO_AMOUNT)]
        asides = [f"also {' + '.join(others)}"] if others else []
        asides += [f"{totals.unvalued:,} with no value"] if totals.unvalued else []
        most = valuation.value_of(valuation.groups[0])
        return Line(
            name or f"No {self._grouping.title}",
            (value, f"{totals.copies:,}", gain, paid),
            valuation.value_of(group) / most if most > 0 else 0,
            TYPE_COLOURS.get(name, theme.GOLD) if self._grouping.role == "type" else theme.GOLD,
            " · ".join(asides),
        )

    def _show_cards(self, valuation: Valuation, totals: Totals) -> None:
        collection, self._cards = self._state.collection, valuation.most_valuable
        titles = filter(None, (collection.roles.set, collection.roles.condition))
        columns = [column_of(collection, title) for title in titles]
        lines = []
        for card, value, copies in self._cards:
            asides = [f"×{copies:,}" if copies > 1 else "", *(each.text(card) for each in columns)]
            is_comparable = is_same_currency(value.currency, valuation.currency)
            share = float(value.number / self._cards[0].value.number) if is_comparable else 0
            each = self._summed.value.text([value]) if self._summed.value else ""
            aside = " · ".join(filter(None, asides))
            lines.append(
                Line(card.name, [each], share, TYPE_COLOURS.get(card.type, theme.GOLD), aside)
            )
        empty = "None of these has a value yet.\nType them into the table."
        self.most_valuable.show(["Each"], lines, empty if totals.copies else "")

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

    def _group_by(self, column: Column) -> None:
        self._state.set_options(worth_by=column.title)
        self.recount()


def _texts(
    prices: PriceColumn | None, total: Sum, currency: str | None, signed: bool = False
) -> list[str]:
    amounts = [
        amount
        for amount in total.amounts
        if currency is None or currency_key(amount.currency) == currency_key(currency)
    ]
    return [prices.text([each], signed) for each in amounts] if prices and amounts else [_NO_AMOUNT]


class _Total:
    """A large amount, or a smaller one for each currency, and which cards they are of."""

    def __init__(self, box: ttk.Frame) -> None:
        self.box = box
        self._amounts = ttk.Frame(box)
        self._labels: list[ttk.Label] = []
        self._note = note = ttk.Label(box, style="Small.TLabel", width=1)
        for part in (self._amounts, note):
            part.pack(fill="x", padx=px(4))
        note.bind("<Configure>", lambda event: note.configure(wraplength=event.width))

    def show(self, amounts: list[str], note: str) -> None:
        """More than three amounts stand in two columns."""
        if len(amounts) > _MOST_AMOUNTS:
            kept = _MOST_AMOUNTS - 1
            amounts = [*amounts[:kept], f"{len(amounts) - kept:,} more"]
        across = 1 if len(amounts) <= _MOST_LINES else 2
        style = "Title" if len(amounts) == 1 else "Heading" if across == 1 else ""
        while len(self._labels) < len(amounts):
            self._labels.append(ttk.Label(self._amounts))
        for label in self._labels[len(amounts) :]:
            label.grid_remove()
        for at, (label, amount) in enumerate(zip(self._labels, amounts, strict=False)):
            label.configure(
                text=amount, foreground=colour_of(amount), style=f"{style}.TLabel".lstrip(".")
            )
            label.grid(row=at // across, column=at % across, sticky="w", padx=(0, px(10)))
        self._note.configure(text=note)
