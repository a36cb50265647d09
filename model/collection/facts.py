"""What is worth saying about the selection, beyond what a card's face shows."""

from __future__ import annotations

import math
from collections.abc import Sequence

from model.collection.browser import MOST_COLUMNS_PREPARED, Browser
from model.collection.columns import WAITING, OwnColumn, typed_columns
from model.collection.index import OutOfTime
from model.collection.number_formats import formatted
from model.collection.text import ordinal
from model.collection.view import totals_of
from model.words import counted

Facts = list[tuple[str, str]]

COUNTING = "…"
_MOST_COPIES_LISTED, _MOST_VALUES_LISTED = 12, 50


def facts_of(browser: Browser) -> Facts:
    """Labels and values for the selected card or stack, or the totals of several."""
    entries = browser.selected_entries
    if len(browser.selection) > 1:
        return _of_many(browser, entries)
    return _own_values(browser, entries) + _standing(browser, entries[0]) if entries else []


def _own_values(browser: Browser, copies: Sequence[int]) -> Facts:
    """The owner's cells. Where the copies of a stack differ, each value gets a line."""
    cards = browser.collection.cards_of(copies[:_MOST_COPIES_LISTED])
    filled = {title for card in cards for title in card.extras}
    titles = [title for title in typed_columns(browser.collection.columns) if title in filled]
    facts = [
        (column.title, "\n".join(dict.fromkeys(filter(None, map(column.text, cards)))))
        for column in _columns(browser, titles[:_MOST_VALUES_LISTED])
    ]
    return facts + _rest("More in the table", len(titles) - _MOST_VALUES_LISTED)


def _standing(browser: Browser, entry: int) -> Facts:
    try:
        copies = f"{browser.copies_of(entry):,}"  # First, as it is the last to be indexed.
        rank = ordinal(browser.rank_of(entry))
    except OutOfTime:
        rank = copies = COUNTING
    return [("Copies owned", copies), ("Rank by damage", rank)]


def _of_many(browser: Browser, entries: Sequence[int]) -> Facts:
    titles = typed_columns(browser.collection.columns)
    try:
        totals = totals_of(entries, browser.index)
        facts = [
            ("Shiny", f"{totals.shiny:,}"),
            ("Average damage", f"{totals.average_damage:,.1f}"),
        ]
        for column in _columns(browser, titles[:MOST_COLUMNS_PREPARED]):
            cells = map(browser.index.values(column.key).__getitem__, entries)
            if _any_waits(browser, column, entries):  # A part of the sum would pass for all.
                facts.append((f"{column.title}, sum", WAITING))
            elif numbers := [cell for cell in cells if type(cell) is float]:
                facts.append((f"{column.title}, sum", _sum_of(numbers, column.number_format)))
    except OutOfTime:
        return [("Totals", COUNTING)]
    return facts + _rest("Not summed", len(titles) - MOST_COLUMNS_PREPARED)


def _any_waits(browser: Browser, column: OwnColumn, entries: Sequence[int]) -> bool:
    keys, cards = browser.index.values(column.key), browser.collection.versions
    if column.title not in browser.collection.read_only.formulas:
        return False
    return any(column.waits(cards[entry]) for entry in entries if keys[entry] is None)


def _sum_of(numbers: Sequence[float], number_format: str | None) -> str:
    total = round(sum(numbers), 6)  # Without the dust of binary fractions.
    if not math.isfinite(total):
        return "Too large"
    return formatted(total, number_format) if number_format else f"{total:,.15g}"


def _columns(browser: Browser, titles: Sequence[str]) -> list[OwnColumn]:
    formats, waiting = browser.collection.formats, browser.collection.waiting_columns
    return [OwnColumn(title, formats.get(title), title in waiting) for title in titles]


def _rest(label: str, columns: int) -> Facts:
    return [(label, counted(columns, "column"))] if columns > 0 else []
