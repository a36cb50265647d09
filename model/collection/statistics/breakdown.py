"""How the copies on view are shared among the values of a column."""

from collections import Counter

from model.collection.collection import Collection
from model.collection.columns.column import Column, columns_of
from model.collection.query.browser import Browser
from model.collection.query.facets import Choice
from model.collection.query.index import picker
from model.values.text import natural_key

_ROLES = ("rarity", "condition", "language", "finish", "type")
_MOST_OTHERS = 4


def has_strength(collection: Collection) -> bool:
    """Whether it has a column of HP or of moves."""
    return bool(collection.roles.hp or collection.roles.moves)


def breakdown_columns(collection: Collection) -> list[Column]:
    """The columns to chart, by their roles. A list without these takes others of few values.

    Where cards have strength, their type is charted with it, and so is the standard Shiny.
    """
    columns, roles = columns_of(collection), collection.roles
    charted = {roles.type, *roles.fixed_columns} if has_strength(collection) else set()
    found = [c for role in _ROLES for c in columns if c.role == role and c.title not in charted]
    if found or charted:
        return found
    return [each for each in columns if each.kind.filter_by == "choices"][:_MOST_OTHERS]


def breakdown(browser: Browser, column: Column) -> list[Choice]:
    """Each value that the copies on view have in a column, the commonest first."""
    view, cards = browser.view, browser.collection.versions
    pick = picker(view.matches)
    values = pick(browser.index.values(column.folded_text))
    copies: Counter[str] = Counter()
    for value, count in zip(values, pick(view.counts), strict=True):
        copies[value] += count
    first_with = dict(zip(reversed(values), reversed(view.matches), strict=True))
    order = sorted(+copies, key=lambda value: (-copies[value], natural_key(value)))
    return [Choice(key and column.text(cards[first_with[key]]), copies[key]) for key in order]
