"""What is typed into the search field: words, `"a phrase"`, `set:base`, `value>5` and `-word`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import compress
from typing import Any, NamedTuple

from model.cardlist.quantity import QUANTITY_HEADINGS
from model.cardlist.row import Row
from model.collection.columns.column import COPIES, Column
from model.collection.columns.kinds import CHOICE, MONEY, Number
from model.collection.columns.role_kinds import CARD_TYPE
from model.collection.query.filter import position_of
from model.collection.query.index import Fact, Index, picker, search_text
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


def parse_search(text: str, columns: Sequence[Column]) -> list[Term]:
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


def search_examples(columns: Sequence[Column], card: Row) -> list[tuple[str, str]]:
    """Searches that show the syntax with these columns and this card, each with its meaning."""
    choices = [each for each in columns if each.kind is CHOICE and each.folded_text(card)]
    choices.sort(key=lambda each: (each.role != "set", each.role is None))
    choice = next(iter(choices), next((each for each in columns if each.kind is CARD_TYPE), None))
    amounts = [
        *(each for each in columns if each.role == "value"),
        *(each for each in columns if each.kind is MONEY),
        *(each for role in ("hp", "quantity") for each in columns if each.role == role),
    ]
    words = card.moves[0][0] if card.moves else card.name
    word = words.split()[0].lower()
    value = choice.text(card) if choice else ""
    by_choice = (
        [(f"{_typed(choice.title)}:{_typed(value)}", f"{choice.title} has {value}")]
        if choice
        else []
    )
    return [
        *by_choice,
        *map(_comparison_example, amounts[:1]),
        (f'"{words.lower()}"', "These words, in this order"),
        (f"-{word}", f"Without {word}"),
    ]


def _comparison_example(column: Column) -> tuple[str, str]:
    limit = {"hp": 100, "quantity": 1}.get(column.role or "", 5)
    meaning = f"{column.title} is over {limit}; also <, >=, <= and ="
    return f"{_typed(column.title)}>{limit}", meaning


def _typed(text: str) -> str:
    text = text.lower()
    return f'"{text}"' if re.search(r"[\s:<>=]", text) else text


def passing(version_ids: Sequence[int], index: Index, terms: Sequence[Term]) -> Sequence[int]:
    """The versions that pass every term."""
    for text, is_negated, fact, test in sorted(terms, key=lambda term: -len(term.text)):
        values = index.values(fact or search_text)
        if fact is None:
            version_ids = [
                version_id
                for version_id in version_ids
                if (text in values[version_id]) != is_negated
            ]
        else:  # Columns repeat their values, so each is tested once.
            cells = picker(version_ids)(values)
            good = {value for value in set(cells) if test(value) != is_negated}
            version_ids = list(compress(version_ids, map(good.__contains__, cells)))
    return version_ids


def _column_named(name: str, columns: Sequence[Column]) -> Column | None:
    """By its heading without spaces, by the start of that, or by its role, as `qty` or `value`."""
    wanted = _squeezed(name)
    role = "quantity" if wanted.capitalize() in QUANTITY_HEADINGS else wanted
    role = "finish" if role == "shiny" else role
    titled = [(_squeezed(column.title), column) for column in columns]
    found = (
        *(column for title, column in titled if title == wanted),
        *(column for column in columns if column.role == role),
        *(column for title, column in titled if len(wanted) > 2 and title.startswith(wanted)),
    )
    return next(iter(found), COPIES if role == "quantity" else None)


def _condition(column: Column, sign: str, text: str) -> tuple[Fact, Callable[[Any], bool]]:
    kind, compare, wanted = column.kind, _COMPARISONS.get(sign, operator.eq), fold(text)
    if kind.filter_by == "range":
        notation = column.notation._replace(decimal_mark=column.notation.decimal_mark or ".")
        with suppress(ValueError):
            limit = kind.parse_limit(text, notation)
            return (
                column.figure,
                lambda key: (at := position_of(key)) is not None and compare(at, limit),
            )
        if sign in _COMPARISONS and isinstance(kind, Number):  # It is still being typed.
            return column.key, lambda _: False
    if sign == ":" or kind.control == "tick":
        return column.folded_text, lambda shown: kind.matches(shown, wanted)
    return (
        column.folded_text,
        lambda shown: bool(shown) and compare(natural_key(shown), natural_key(wanted)),
    )


def _squeezed(title: str) -> str:
    return re.sub(r"[\s_\"]+", "", fold(title))
