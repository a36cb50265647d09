"""The Lists menu, and the menus of the rail."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from app.collection.lists.actions import ListActions
from app.collection.lists.places import Place, SavedFilter, current_place, go_to, places
from app.collection.state import CollectionState
from app.widgets.input.commands import Command
from model.words import shortened


def list_commands(state: CollectionState, actions: ListActions) -> Iterator[Command]:
    def shown() -> str:
        within = state.browser.filter.within
        return within if isinstance(within, str) else ""

    def latest() -> str:
        named = state.browser.overview.named(shown() or actions.latest) or next(
            iter(state.browser.overview.lists), None
        )
        return named.name if named else ""

    def add_again() -> None:
        actions.add(latest()) if latest() else actions.make(with_selection=True)

    def add_to() -> list[Command]:
        new = Command("lists.add_to_new", "New list…", partial(actions.make, True), group=1)
        names = (each.name for each in state.browser.overview.lists)
        return [*(Command("lists.add", shortened(n), partial(actions.add, n)) for n in names), new]

    def show() -> list[Command]:
        now = current_place(state)
        return [
            Command(
                "lists.go",
                shortened(label),
                partial(go_to, state, place),
                checked=partial(bool, place == now),
            )
            for place, label in places(state)
        ]

    def of_place(act: Callable[[ListActions, Place], None]) -> Callable[[], None]:
        return lambda: act(actions, current_place(state))

    def is_own_place() -> bool:
        return isinstance(current_place(state), str | SavedFilter)

    selected = partial(Command, enabled=state.has_selection, group=1)
    inside = partial(Command, enabled=lambda: bool(shown()) and state.has_selection(), group=2)
    yield Command("lists.show", "Show", enabled=state.has_cards, children=show)
    yield selected("lists.add_to", "Add to list", children=add_to)
    yield selected(
        "lists.add_again",
        lambda: f"Add to {shortened(latest())}" if latest() else "Add to a new list…",
        add_again,
        "Mod+L",
    )
    yield inside("lists.copies", "Copies in the list…", lambda: actions.ask_copies(shown()))
    yield Command(
        "lists.shortages",
        "Cards that it is short of…",
        actions.show_shortages,
        enabled=lambda: bool(state.current_list and state.current_list.shortages),
        group=2,
        button="Show all…",
    )
    making = partial(Command, group=3)
    yield making("lists.new", "New list…", actions.make, "Mod+Shift+N", state.has_cards)
    yield making(
        "lists.save_filter",
        "Save the filter…",
        actions.save_filter,
        enabled=lambda: state.browser.filter.narrows,
    )
    yield making("lists.rename", "Rename…", of_place(rename_place), enabled=is_own_place)
    yield making(
        "lists.delete",
        lambda: (
            f"Delete the {'filter' if isinstance(current_place(state), SavedFilter) else 'list'}"
        ),
        of_place(delete_place),
        enabled=is_own_place,
    )


def rename_place(actions: ListActions, place: Place | None) -> None:
    if isinstance(place, SavedFilter):
        actions.rename_filter(place.name)
    elif isinstance(place, str):
        actions.rename(place)


def delete_place(actions: ListActions, place: Place | None) -> None:
    if isinstance(place, SavedFilter):
        actions.delete_filter(place.name)
    elif isinstance(place, str):
        actions.delete(place)
