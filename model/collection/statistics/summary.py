"""The totals of the cards on show, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from model.cardlist.waiting import describe_waiting
from model.collection.collection import Collection
from model.collection.query.browser import Browser
from model.collection.query.filter import BuiltInList
from model.collection.statistics.totals import Totals
from model.words import counted, noun_for

_MOST_CURRENCIES = 12


class Figure(NamedTuple):
    words: str
    is_money: bool = False
    shorter: tuple[str, ...] = ()
    """The same with ever fewer of its currencies, for where there is no room for all."""


def count_words(browser: Browser) -> str:
    """Such as `384 cards`, `12 of 384 cards` or `3 wanted cards`."""
    view, within = browser.view, browser.filter.within
    noun = (
        {BuiltInList.WANTED: "wanted card", BuiltInList.SPARES: "spare"}[within]
        if isinstance(within, BuiltInList)
        else "card"
    )
    whole = counted(view.out_of, noun)
    return f"{view.totals.copies:,} of {whole}" if browser.filter.narrows else whole


def figures_of(collection: Collection, totals: Totals) -> list[Figure]:
    """The other figures, those that matter most first."""
    figures = list(_money(collection, totals))
    if totals.waiting:  # Right after the value, so that a narrow window keeps it.
        figures.insert(1, Figure(describe_waiting(totals.waiting), is_money=True))
    if totals.wanted:
        figures.append(Figure(f"{totals.wanted:,} wanted"))
    if totals.copies and collection.roles.finish:
        figures.append(Figure(f"{totals.shiny:,} shiny"))
    if totals.with_moves:
        figures.append(Figure(f"average damage {totals.average_damage:,.1f}"))
    return figures


def misfit_words(cells: int) -> str:
    """Such as `3 cells don’t fit`."""
    return f"{counted(cells, 'cell')} {noun_for(cells, 'doesn’t', 'don’t')} fit"


def _money(collection: Collection, totals: Totals) -> Iterator[Figure]:
    value, paid = collection.summed_columns.value, collection.summed_columns.paid
    if value and totals.value.copies:
        without = f" ({totals.unvalued:,} without)" if totals.unvalued else ""
        amounts = totals.value.amounts
        shorter = tuple(
            f"value {value.text(amounts[:kept])} + {len(amounts) - kept:,} more"
            for kept in range(min(len(amounts) - 1, _MOST_CURRENCIES), 0, -1)
        )
        whole = f"value {value.text(amounts)}"
        yield Figure(whole + without, True, (whole, *shorter))
    elif value and totals.unvalued:
        yield Figure("no values yet", True)
    if paid and any(amount.number for amount in totals.paid.amounts):
        yield Figure(f"paid {paid.text(totals.paid.amounts)}", True)
    if value and totals.gain.copies:
        part = f" on {totals.gain.copies:,}" if totals.gain.copies < totals.copies else ""
        yield Figure(f"gain {value.text(totals.gain.amounts, signed=True)}{part}", True)
