"""The order in which columns are shown. The file keeps its own."""

from collections.abc import Iterable, Sequence

from model.cardlist.roles import Roles
from model.collection.columns.column import AVERAGE, Column

LEADING_ROLES = ("name", "set", "number", "quantity", "condition", "value")
"""What a collector looks for first. The table opens with these in sight."""
_NEXT_ROLES = ("finish", "rarity", "language", "paid", "currency", "type", "hp")
_LAST_ROLES = ("lists", "notes")
_FEW_OTHERS = 4


def titles_with_roles(roles: Roles) -> list[str]:
    """The columns that have a role, those that matter most first."""
    titles = [
        *(getattr(roles, role) for role in (*LEADING_ROLES, *_NEXT_ROLES)),
        *([AVERAGE.title] if roles.moves else []),
        *(title for pair in roles.moves for title in pair),
        *(getattr(roles, role) for role in _LAST_ROLES),
    ]
    return list(filter(None, titles))


def roles_first(titles: Iterable[str], roles: Roles) -> list[str]:
    """The titles of columns with a role, and then the others as they were.

    >>> roles_first(["SKU", "Price", "Set"], Roles(value="Price", set="Set"))
    ['Set', 'Price', 'SKU']
    """
    places = {title: place for place, title in enumerate(titles_with_roles(roles))}
    return sorted(titles, key=lambda title: places.get(title, len(places)))


def in_table_order(
    columns: Sequence[Column], roles: Roles, chosen: Sequence[str] = ()
) -> list[Column]:
    """The names, then the columns that are `chosen` by title, then the rest by their roles.

    After the leading roles, the standard layout keeps its own order.
    """
    leading = [getattr(roles, role) for role in LEADING_ROLES]
    usual = leading if roles.is_standard else titles_with_roles(roles)
    titles = dict.fromkeys([roles.name, *chosen, *usual])
    places = {title: place for place, title in enumerate(titles)}
    return sorted(columns, key=lambda column: places.get(column.title, len(places)))


def form_columns(titles: Sequence[str], roles: Roles) -> tuple[list[str], int]:
    """These columns in the editor's order, and how many of them it shows before it is asked.

    A plain list with many columns that have no role keeps those back.
    """
    if roles.is_standard:
        return sorted(titles, key=lambda t: (t != roles.quantity, t != roles.value)), len(titles)
    with_roles = len(set(titles).intersection(titles_with_roles(roles)))
    has_many_others = with_roles and len(titles) - with_roles > _FEW_OTHERS
    return roles_first(titles, roles), with_roles if has_many_others else len(titles)


def moved(titles: Sequence[str], title: str, target: str) -> tuple[str, ...]:
    """The order with one column in the place of `target`, which makes way towards the gap.

    >>> moved("abcd", "b", "d"), moved("abcd", "d", "b")
    (('a', 'c', 'd', 'b'), ('a', 'd', 'b', 'c'))
    """
    order = list(dict.fromkeys(titles))
    place = order.index(target)
    order.remove(title)
    order.insert(place, title)
    return tuple(order)
