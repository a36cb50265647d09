"""The totals of the cards on show, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from model.collection.browser import Browser
from model.collection.collection import Collection
from model.collection.filter import Part
from model.collection.totals import Totals
from model.collection.worth import money_format, money_text
from model.trading.formulas import describe_waiting
from model.words import counted


class Figure(NamedTuple):
    words: str
    is_money: bool = False


def count_words(browser: Browser) -> str:
    """Such as `384 cards`, `12 of 384 cards` or `3 wanted cards`."""
    view, within = browser.view, browser.filter.within
    noun = (
        {Part.WANTED: "wanted card", Part.SPARES: "spare"}[within]
        if isinstance(within, Part)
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
    if totals.copies:
        figures.append(Figure(f"{totals.shiny:,} shiny"))
        figures.append(Figure(f"average damage {totals.average_damage:,.1f}"))
    return figures


def _money(collection: Collection, totals: Totals) -> Iterator[str]:
    value, paid = collection.roles.value, collection.roles.paid
    if not totals.copies:
        return
    if value and totals.value is not None:
        if totals.valued:
            amount = money_text(totals.value, money_format(collection, value))
            yield f"value {amount}" + (f" ({totals.unvalued:,} without)" if totals.unvalued else "")
        elif totals.unvalued:
            yield "no values yet"
    if paid and totals.paid:
        yield f"paid {money_text(totals.paid, money_format(collection, paid))}"
    if value and totals.gain is not None and totals.compared:
        amount = money_text(totals.gain, money_format(collection, value), signed=True)
        is_partial = totals.compared < totals.copies
        yield f"gain {amount}" + (f" on {totals.compared:,}" if is_partial else "")
