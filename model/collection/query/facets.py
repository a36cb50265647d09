"""A filter one part at a time: what can be chosen in a column, and each part in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum
from typing import NamedTuple

from model.collection.columns.column import (
    DAMAGE,
    HP,
    MOVES,
    NAME,
    TYPE,
    AnyColumn,
    OwnColumn,
    columns_of,
)
from model.collection.columns.kinds import Kind
from model.collection.query.browser import Browser
from model.collection.query.filter import Condition, Filter, parse_limit
from model.collection.query.index import picker
from model.collection.query.view import find
from model.trading import TYPES
from model.values.dates import parse_date
from model.values.formats import formatted, with_cents
from model.values.numbers import parse_number
from model.values.text import fold, natural_key
from model.words import listed, shortened

BLANK = "(blank)"
_MOST_VALUES_NAMED = 3


class Control(Enum):
    """How a column is filtered."""

    CHOICES = "choices"
    RANGE = "range"
    TEXT = "text"


class Choice(NamedTuple):
    """A value as it is shown, and the copies that have it and pass the rest of the filter."""

    value: str
    copies: int


class FilterPart(NamedTuple):
    """One thing that a filter asks, in words, and the filter without it."""

    words: str
    rest: Filter
    column: AnyColumn | None = None


def filterable(columns: Sequence[AnyColumn]) -> list[AnyColumn]:
    """The columns in the order that people filter by them. Shine has a switch of its own."""
    own = [column for column in columns if isinstance(column, OwnColumn)]
    texts = [column for column in (NAME, MOVES) if column in columns]
    return [TYPE, *own, HP, DAMAGE, *texts] if TYPE in columns else [*own, *texts]


def control_for(column: AnyColumn) -> Control:
    kind = _kind_of(column)
    if column == TYPE or kind in (Kind.CHOICE, Kind.YES_NO):
        return Control.CHOICES
    return Control.RANGE if kind.is_summed or kind is Kind.DATE else Control.TEXT


def condition_on(wanted: Filter, column: AnyColumn) -> Condition:
    """What a filter asks of a column, which may be nothing."""
    if column == TYPE:
        return Condition(column.title, wanted.types)
    if column in (HP, DAMAGE):
        return Condition(column.title, limits=wanted.hp if column == HP else wanted.damage)
    found = (each for each in wanted.conditions if each.column == column.title)
    return next(found, Condition(column.title))


def with_condition(wanted: Filter, column: AnyColumn, condition: Condition) -> Filter:
    """The filter, asking this of the column in place of what it did."""
    if column == TYPE:
        return replace(wanted, types=condition.values)
    if column == HP:
        return replace(wanted, hp=condition.limits)
    if column == DAMAGE:
        return replace(wanted, damage=condition.limits)
    by_title = {each.column: each for each in (*wanted.conditions, condition)}
    return replace(wanted, conditions=tuple(each for each in by_title.values() if each.asks))


def toggled(condition: Condition, value: str) -> Condition:
    """The condition with a value ticked, or no longer ticked."""
    others = frozenset(each for each in condition.values if fold(each) != fold(value))
    return condition._replace(values=others if others != condition.values else others | {value})


def choices_in(browser: Browser, column: AnyColumn) -> list[Choice]:
    """Every value of a column from A to Z, the blank last."""
    entries, index = browser.collection.entries, browser.index
    folded = index.values(column.folded_text)
    rest = with_condition(browser.filter, column, Condition(column.title))
    found = find(entries, index, rest, columns_of(browser.collection))
    pick = picker(found.matches)
    copies: Counter[str] = Counter()
    for value, count in zip(pick(folded), pick(found.counts), strict=True):
        copies[value] += count
    if column == TYPE:
        return [Choice(kind, copies[fold(kind)]) for kind in TYPES]
    backwards = entries[::-1]  # So that each value is spelled as its first row has it.
    row_with = dict(zip(picker(backwards)(folded), backwards, strict=True))
    shown = {fold(value): value for value in condition_on(browser.filter, column).values}
    shown |= {
        key: key and column.text(browser.collection.versions[row]) for key, row in row_with.items()
    }
    order = sorted(shown, key=lambda key: (not key, natural_key(key)))
    return [Choice(shown[key], copies[key]) for key in order]


def parse_end(text: str, column: AnyColumn) -> float | None:
    """One end of a column's range as typed. A `ValueError` says what to type instead."""
    if not text.strip():
        return None
    if not isinstance(column, OwnColumn):
        return parse_limit(text)
    if column.kind is Kind.DATE:
        return parse_date(text, column.number_format).toordinal()
    return parse_number(text, column.decimal_mark)


def end_text(end: float | None, column: AnyColumn) -> str:
    """What `parse_end` reads as this end."""
    if end is None:
        return ""
    if _kind_of(column) is Kind.DATE and 1 <= end <= date.max.toordinal():
        return date.fromordinal(int(end)).isoformat()
    text = f"{end:.15g}"
    return text + "0" * (len(text.partition(".")[2]) == 3)  # 1.250 could be thousands.


def range_advice(column: AnyColumn) -> str:
    """What to type as the ends of a column's range."""
    example = "Dates such as 2026-12-25. " if _kind_of(column) is Kind.DATE else ""
    return f"{example}Both ends are included, and either may be left empty."


def parts_of(wanted: Filter, columns: Sequence[AnyColumn]) -> Iterator[FilterPart]:
    """All that a filter asks, but for its search and its list."""
    if wanted.shiny_only:
        yield FilterPart("Shiny", replace(wanted, shiny_only=False))
    if wanted.duplicates_only:
        yield FilterPart("Duplicates", replace(wanted, duplicates_only=False))
    titles = {TYPE.title, HP.title, DAMAGE.title, *(each.column for each in wanted.conditions)}
    for column in filterable([column for column in columns if column.title in titles]):
        if (condition := condition_on(wanted, column)).asks:
            rest = with_condition(wanted, column, Condition(column.title))
            yield FilterPart(
                f"{shortened(column.title)}: {_words(condition, column)}", rest, column
            )


def _words(condition: Condition, column: AnyColumn) -> str:
    values = [shortened(value) or BLANK for value in sorted(condition.values, key=natural_key)]
    if len(values) > _MOST_VALUES_NAMED:
        values[_MOST_VALUES_NAMED - 1 :] = [f"{len(values) - _MOST_VALUES_NAMED + 1:,} more"]
    low, high = (_shown_end(end, column) for end in condition.limits)
    limits = (
        f"{low} to {high}" if low and high else f"from {low}" if low else high and f"up to {high}"
    )
    text = condition.text and f"“{shortened(condition.text)}”"
    return ", ".join(filter(None, (listed(values, "or"), limits, text)))


def _shown_end(end: float | None, column: AnyColumn) -> str:
    is_formatted = isinstance(column, OwnColumn) and column.kind is Kind.MONEY
    if end is None or not is_formatted or round(end, 2) != end:
        return end_text(end, column)
    shown = getattr(column, "number_format", None)
    return formatted(end, with_cents(shown)) if shown else end_text(end, column)


def _kind_of(column: AnyColumn) -> Kind:
    if isinstance(column, OwnColumn):
        return column.kind
    return Kind.NUMBER if column.is_numeric else Kind.TEXT
