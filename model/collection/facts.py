"""What is worth saying about the selection, beyond what a card's face shows."""

from __future__ import annotations

import math
from collections.abc import Sequence

from model.collection.browser import Browser
from model.collection.columns import OwnColumn, typed_columns
from model.collection.index import OutOfTime
from model.collection.number_formats import formatted
from model.collection.text import ordinal
from model.collection.view import totals_of

Facts = list[tuple[str, str]]

COUNTING = "…"
_MOST_COPIES_LISTED = 12


def facts_of(browser: Browser) -> Facts:
    """Labels and values for the selected card or stack, or the totals of several."""
    entries = browser.selected_entries
    if len(browser.selection) > 1:
        return _of_many(browser, entries)
    return _own_values(browser, entries) + _standing(browser, entries[0]) if entries else []


def _own_values(browser: Browser, copies: Sequence[int]) -> Facts:
    """The owner's cells. Where the copies of a stack differ, each value gets a line."""
    cards = browser.collection.cards_of(copies[:_MOST_COPIES_LISTED])
    facts = []
    for column in _own_columns(browser):
        if values := dict.fromkeys(filter(None, map(column.text, cards))):
            facts.append((column.title, "\n".join(values)))
    return facts


def _standing(browser: Browser, entry: int) -> Facts:
    try:
        copies = f"{browser.copies_of(entry):,}"  # First, as it is the last to be indexed.
        rank = ordinal(browser.rank_of(entry))
    except OutOfTime:
        rank = copies = COUNTING
    return [("Copies owned", copies), ("Rank by damage", rank)]


def _of_many(browser: Browser, entries: Sequence[int]) -> Facts:
    try:
        totals = totals_of(entries, browser.index)
        facts = [
            ("Shiny", f"{totals.shiny:,}"),
            ("Average damage", f"{totals.average_damage:,.1f}"),
        ]
        for column in _own_columns(browser):
            cells = map(browser.index.values(column.key).__getitem__, entries)
            if numbers := [cell for cell in cells if type(cell) is float]:
                facts.append((f"{column.title}, sum", _sum_of(numbers, column.number_format)))
    except OutOfTime:
        return [("Totals", COUNTING)]
    return facts


def _sum_of(numbers: Sequence[float], number_format: str | None) -> str:
    total = round(sum(numbers), 6)  # Without the dust of binary fractions.
    if not math.isfinite(total):
        return "Too large"
    return formatted(total, number_format) if number_format else f"{total:,.15g}"


def _own_columns(browser: Browser) -> list[OwnColumn]:
    collection = browser.collection
    formats = collection.formats
    return [OwnColumn(title, formats.get(title)) for title in typed_columns(collection.columns)]
