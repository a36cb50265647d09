"""A filter one part at a time: what can be chosen in a column, and each part in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from model.collection.collection import Collection
from model.collection.columns.column import MOVES, Column, by_title, columns_of
from model.collection.columns.order import in_table_order
from model.collection.columns.role_kinds import AVERAGE_DAMAGE, CARD_TYPE, HP, NAME, SHINY
from model.collection.query.browser import Browser
from model.collection.query.filter import Condition, Filter
from model.collection.query.index import picker
from model.collection.query.view import find
from model.trading import TYPES
from model.values.text import fold, natural_key
from model.words import listed, shortened

BLANK = "(blank)"
_MOST_VALUES_NAMED = 3


class Choice(NamedTuple):
    """A value as it is shown, and the copies that have it and pass the rest of the filter."""

    value: str
    copies: int


class FilterPart(NamedTuple):
    """One thing that a filter asks, in words, and the filter without it."""

    words: str
    rest: Filter
    column: Column | None = None


def filterable(columns: Sequence[Column]) -> list[Column]:
    """The columns in the order that people filter by them. Shine has a switch of its own."""
    ranks = {CARD_TYPE: 0, HP: 2, AVERAGE_DAMAGE: 2, NAME: 3}
    offered = (column for column in columns if column.kind is not SHINY)
    return sorted(offered, key=lambda each: 3 if each == MOVES else ranks.get(each.kind, 1))


def filter_columns(collection: Collection) -> list[Column]:
    """The columns that the filter offers. In a plain list those with roles come first."""
    columns, roles = columns_of(collection), collection.roles
    return filterable(columns if roles.is_standard else in_table_order(columns, roles))


def toggled(condition: Condition, value: str) -> Condition:
    """The condition with a value ticked, or no longer ticked."""
    others = frozenset(each for each in condition.values if fold(each) != fold(value))
    return condition._replace(values=others if others != condition.values else others | {value})


def choices_in(browser: Browser, column: Column) -> list[Choice]:
    """Every value of a column from A to Z, the blank last."""
    version_ids, index = browser.collection.version_ids, browser.index
    folded = index.values(column.folded_text)
    rest = browser.filter.with_condition(Condition(column.title))
    found = find(version_ids, index, rest, columns_of(browser.collection))
    pick = picker(found.matches)
    copies: Counter[str] = Counter()
    for value, count in zip(pick(folded), pick(found.counts), strict=True):
        copies[value] += count
    if column.kind is CARD_TYPE and copies.keys() <= set(map(fold, TYPES)):
        return [Choice(kind, copies[fold(kind)]) for kind in TYPES]
    backwards = version_ids[::-1]  # So that each value is spelled as its first row has it.
    row_with = dict(zip(picker(backwards)(folded), backwards, strict=True))
    shown = {fold(value): value for value in browser.filter.condition_on(column.title).values}
    shown |= {
        key: key and column.text(browser.collection.versions[row]) for key, row in row_with.items()
    }
    order = sorted(shown, key=lambda key: (not key, natural_key(key)))
    return [Choice(shown[key], copies[key]) for key in order]


def parts_of(wanted: Filter, columns: Sequence[Column]) -> Iterator[FilterPart]:
    """All that a filter asks, but for its search and its list."""
    if wanted.shiny_only:
        yield FilterPart("Shiny", replace(wanted, shiny_only=False))
    if wanted.duplicates_only:
        yield FilterPart("Duplicates", replace(wanted, duplicates_only=False))
    if wanted.misfits_only:
        yield FilterPart("Cells that don’t fit", replace(wanted, misfits_only=False))
    named = by_title(columns)
    for column in filterable([named[c.column] for c in wanted.conditions if c.column in named]):
        if (condition := wanted.condition_on(column.title)).asks:
            rest = wanted.with_condition(Condition(column.title))
            yield FilterPart(
                f"{shortened(column.title)}: {_words(condition, column)}", rest, column
            )


def _words(condition: Condition, column: Column) -> str:
    values = [shortened(value) or BLANK for value in sorted(condition.values, key=natural_key)]
    if len(values) > _MOST_VALUES_NAMED:
        values[_MOST_VALUES_NAMED - 1 :] = [f"{len(values) - _MOST_VALUES_NAMED + 1:,} more"]
    low, high = (
        "" if end is None else column.kind.shown_limit(end, column.notation)
        for end in condition.limits
    )
    limits = (
        f"{low} to {high}" if low and high else f"from {low}" if low else high and f"up to {high}"
    )
    text = condition.text and f"“{shortened(condition.text)}”"
    return ", ".join(filter(None, (listed(values, "or"), limits, text)))
