"""The totals of the cards on show, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from model.cardlist.waiting import describe_waiting
from model.collection.collection import Collection
from model.collection.query.browser import Browser
from model.collection.query.filter import BuiltInList
from model.collection.statistics.totals import Totals
from model.words import counted


class Figure(NamedTuple):
    words: str
    is_money: bool = False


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
    figures = [Figure(words, is_money=True) for words in _money(collection, totals)]
    if totals.waiting:  # Right after the value, so that a narrow window keeps it.
        figures.insert(1, Figure(describe_waiting(totals.waiting), is_money=True))
    if totals.wanted:
        figures.append(Figure(f"{totals.wanted:,} wanted"))
    if totals.copies and collection.roles.finish:
        figures.append(Figure(f"{totals.shiny:,} shiny"))
    if totals.with_moves:
        figures.append(Figure(f"average damage {totals.average_damage:,.1f}"))
    return figures


def _money(collection: Collection, totals: Totals) -> Iterator[str]:
    value, paid = collection.summed_columns.value, collection.summed_columns.paid
    if value and totals.value.copies:
        without = f" ({totals.unvalued:,} without)" if totals.unvalued else ""
        yield f"value {value.text(totals.value.amounts)}{without}"
    elif value and totals.unvalued:
        yield "no values yet"
    if paid and any(amount.number for amount in totals.paid.amounts):
        yield f"paid {paid.text(totals.paid.amounts)}"
    if value and totals.gain.copies:
        part = f" on {totals.gain.copies:,}" if totals.gain.copies < totals.copies else ""
        yield f"gain {value.text(totals.gain.amounts, signed=True)}{part}"
