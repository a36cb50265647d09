"""The places in the rail: all the cards, Wanted and Spares, the lists and the saved filters."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from app.collection.state import CollectionState
from model.collection import Filter
from model.collection.query.filter import BuiltInList, place_name
from model.values.text import natural_key


class Fixed(Enum):
    ALL = "all"
    NEW_LIST = "new"
    """The row that makes a list. There is nowhere to go."""


@dataclass(frozen=True)
class SavedFilter:
    name: str


Place = Fixed | BuiltInList | SavedFilter | str
"""Text is the name of a list."""


def places(state: CollectionState) -> list[tuple[Place, str]]:
    """Each with its label, from top to bottom."""
    return [
        (Fixed.ALL, place_name(None)),
        *((part, part.label) for part in BuiltInList),
        *((each.name, each.name) for each in state.browser.overview.lists),
        *((SavedFilter(name), name) for name in sorted(state.arrangement.filters, key=natural_key)),
    ]


def current_place(state: CollectionState) -> Place:
    wanted = state.browser.filter
    saved = (
        SavedFilter(name) for name, each in state.arrangement.filters.items() if each == wanted
    )
    named = state.current_list
    return next(saved, None) or (named.name if named else wanted.within) or Fixed.ALL


def go_to(state: CollectionState, place: Place) -> None:
    """Show all of a place, whatever was being looked for."""
    if isinstance(place, SavedFilter):
        state.set_filter(state.arrangement.filters[place.name])
    else:
        state.set_filter(Filter(within=None if isinstance(place, Fixed) else place))
