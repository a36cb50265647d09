"""What is typed into the search field: words, `"a phrase"`, `set:base`, `value>5` and `-word`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import compress
from typing import Any, NamedTuple

from model.collection.columns.column import COPIES, HP, SHINY, TYPE, AnyColumn, OwnColumn, figure_in
from model.collection.columns.kinds import Kind
from model.collection.query.index import Fact, Index, picker, search_text
from model.trading.quantity import QUANTITY_HEADINGS
from model.trading.roles import CHOOSABLE_ROLES, roles_of
from model.trading.row import Row
from model.values.answers import answer_in
from model.values.dates import date_in
from model.values.numbers import number_in
from model.values.text import fold, natural_key

_TERM = re.compile(
    r"""(?P<not>-(?=\S))?
        (?: (?P<column> "[^"]+" | [^\s":<>=]+ ) (?P<sign> [<>]=? | [:=] ) )?
        (?: "(?P<phrase>[^"]*)"? | (?P<word>[^\s"]+) | (?<=[:<>=]) )""",
    re.VERBOSE,
)
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Term(NamedTuple):
    """A card passes if `test` holds for its `fact`. Without a fact, `text` is looked for in all."""

    text: str
    is_negated: bool = False
    fact: Fact | None = None
    test: Callable[[Any], bool] = bool


def parse_search(text: str, columns: Sequence[AnyColumn]) -> list[Term]:
    """The terms of a search. What is not yet a whole one, as in `value>`, lets every card pass."""
    terms = []
    for found in _TERM.finditer(re.sub("[“”„]", '"', text)):
        wanted = found["word"] or found["phrase"] or ""
        column = _column_named(found["column"], columns) if found["column"] else None
        if column is None:  # Such as the name Re:Zero.
            wanted = (found["column"] or "").strip('"') + (found["sign"] or "") + wanted
        if wanted.strip() and wanted != "-":
            condition = _condition(column, found["sign"], wanted) if column else ()
            terms.append(Term(fold(wanted), bool(found["not"]), *condition))
    return terms


def search_examples(columns: Sequence[AnyColumn], card: Row) -> list[tuple[str, str]]:
    """Searches that show the syntax with these columns and this card, each with its meaning."""
    own = [column for column in columns if isinstance(column, OwnColumn)]
    choices = (column for column in own if column.kind is Kind.CHOICE and column.folded_text(card))
    choice = next(choices, TYPE if TYPE in columns else None)
    amounts = (column for column in own if column.kind is Kind.MONEY)
    amount = next(amounts, HP if HP in columns else COPIES)
    limit, words = 100 if amount == HP else 5, card.moves[0][0] if card.moves else card.name
    word = words.split()[0].lower()
    value = choice.text(card) if choice else ""
    by_choice = (
        [(f"{_typed(choice.title)}:{_typed(value)}", f"{choice.title} has {value}")]
        if choice
        else []
    )
    return [
        *by_choice,
        (
            f"{_typed(amount.title)}>{limit}",
            f"{amount.title} is over {limit}; also <, >=, <= and =",
        ),
        (f'"{words.lower()}"', "These words, in this order"),
        (f"-{word}", f"Without {word}"),
    ]


def _typed(text: str) -> str:
    text = text.lower()
    return f'"{text}"' if re.search(r"[\s:<>=]", text) else text


def passing(entries: Sequence[int], index: Index, terms: Sequence[Term]) -> Sequence[int]:
    """The entries that pass every term."""
    for text, is_negated, fact, test in sorted(terms, key=lambda term: -len(term.text)):
        values = index.values(fact or search_text)
        if fact is None:
            entries = [entry for entry in entries if (text in values[entry]) != is_negated]
        else:  # Columns repeat their values, so each is tested once.
            cells = picker(entries)(values)
            good = {value for value in set(cells) if test(value) != is_negated}
            entries = list(compress(entries, map(good.__contains__, cells)))
    return entries


def _column_named(name: str, columns: Sequence[AnyColumn]) -> AnyColumn | None:
    """By its heading without spaces, by the start of that, or by its role, as `qty` or `value`."""
    wanted = _squeezed(name)
    by_title = {_squeezed(column.title): column for column in reversed(columns)}
    roles = roles_of(column.title for column in columns)
    role = "quantity" if wanted.capitalize() in QUANTITY_HEADINGS else wanted
    starting = (
        title for title in reversed(by_title) if len(wanted) > 2 and title.startswith(wanted)
    )
    titles = (
        wanted,
        _squeezed(getattr(roles, role) or "" if role in CHOOSABLE_ROLES else ""),
        *starting,
    )
    found = next((by_title[title] for title in titles if title in by_title), None)
    return found or (COPIES if role == "quantity" else None)


def _condition(column: AnyColumn, sign: str, text: str) -> tuple[Fact, Callable[[Any], bool]]:
    kind = (
        column.kind if isinstance(column, OwnColumn) else Kind.NUMBER if column.is_numeric else None
    )
    compare = _COMPARISONS.get(sign, operator.eq)
    if (column == SHINY or kind is Kind.YES_NO) and (answer := answer_in(text)) is not None:
        return column.folded_text, lambda shown: answer_in(shown) == answer
    limit = (
        date_in(text, getattr(column, "number_format", None))
        if kind is Kind.DATE
        else number_in(text, getattr(column, "decimal_mark", None) or ".")
    )
    if isinstance(limit, datetime):
        return (
            column.key,
            lambda key: isinstance(key, datetime) and compare(key.date(), limit.date()),
        )
    if isinstance(limit, int | float) and kind and kind.is_summed:
        return figure_in(column), lambda key: type(key) in (int, float) and compare(key, limit)
    wanted = fold(text)
    if sign in _COMPARISONS:
        if kind and kind.is_summed:  # It is still being typed, or is no number.
            return column.key, lambda _: False
        return (
            column.folded_text,
            lambda shown: bool(shown) and compare(natural_key(shown), natural_key(wanted)),
        )
    if sign == "=" or kind is Kind.IDENTIFIER:
        return column.folded_text, lambda shown: natural_key(shown) == natural_key(wanted)
    if kind is Kind.CHOICE:  # From the start of a word, so that "common" is not in "Uncommon".
        return column.folded_text, lambda shown: bool(
            re.search(rf"(?<!\w){re.escape(wanted)}", shown)
        )
    return column.folded_text, lambda shown: wanted in shown


def _squeezed(title: str) -> str:
    return re.sub(r"[\s_\"]+", "", fold(title))
