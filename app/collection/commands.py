"""The Collection screen's commands."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.card_commands import (
    MOST_COLUMNS_LISTED,
    card_commands,
    edit_commands,
    other_columns,
)
from app.collection.file_commands import file_commands
from app.collection.heading_commands import sort_command
from app.collection.options import GALLERY, STATISTICS, TABLE
from app.collection.state import CollectionState
from app.shell.collection import OpenCollection
from app.widgets.commands import Action, Command, Commands, by_id
from model.collection.columns import OwnColumn, Sort, all_columns
from model.words import shortened


def collection_commands(
    state: CollectionState,
    actions: CardActions,
    open_collection: OpenCollection,
    *,
    notify: Callable[[str], None],
    find: Action,
    clear_filter: Action,
    select_all: Action,
    show_most_powerful: Action,
) -> Commands:
    finding = partial(Command, enabled=state.has_cards, group=6)
    return by_id(
        *file_commands(state, actions, open_collection, notify=notify),
        *edit_commands(state, actions),
        Command("edit.select_all", "Select all", select_all, "Mod+A", state.shows_rows, 5),
        finding("edit.find", "Find", find, "Mod+F"),
        finding("edit.clear_filter", "Clear filters", clear_filter, "Esc", button="Clear"),
        finding(
            "edit.most_powerful",
            "Most powerful",
            show_most_powerful,
            "Mod+Shift+P",
            enabled=lambda: state.has_rows() and state.browser.view.totals is not None,
        ),
        *card_commands(state, actions),
        *_view_commands(state, actions),
    )


def context_commands(commands: Commands) -> list[Command]:
    """The menu of the selected rows."""
    cards = [command for command in commands.values() if command.menu == "card"]
    clipboard = [commands[f"edit.{name}"] for name in ("cut", "copy", "paste", "select_all")]
    files = [commands[f"file.{name}"]._replace(group=9) for name in ("print_selection", "picture")]
    return [command for command in cards + clipboard + files if command.enabled()]


def _view_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    def show(mode: str, label: str, keys: str) -> Command:
        def is_shown() -> bool:
            return state.has_cards() and state.options.mode == mode

        action = partial(state.set_options, mode=mode)
        return Command(f"view.{mode}", label, action, keys, state.has_cards, checked=is_shown)

    def switch(option: str, label: str, keys: str = "") -> Command:
        def is_on() -> bool:
            return bool(getattr(state.options, option))

        def toggle() -> None:
            state.set_options(**{option: not is_on()})

        return Command(f"view.{option}", label, toggle, keys, group=1, checked=is_on)

    def zoom(id: str, label: str, keys: str, button: str, steps: int) -> Command:
        action, enabled = partial(state.zoom_by, steps), partial(state.can_zoom_by, steps)
        return Command(id, label, action, keys, enabled, group=2, button=button)

    yield show(GALLERY, "Gallery", "Mod+G")
    yield show(TABLE, "Table", "Mod+T")
    yield show(STATISTICS, "Statistics", "Mod+I")
    yield Command("view.sort_by", "Sort by", group=1, children=partial(_sorts, state, actions))
    yield switch("stacked", "Stack identical copies", "Mod+K")
    yield switch("details", "Detail pane")
    yield zoom("view.zoom_in", "Zoom in", "Mod+Plus", "+", 1)
    yield zoom("view.zoom_out", "Zoom out", "Mod+Minus", "–", -1)


def _sorts(state: CollectionState, actions: CardActions) -> list[Command]:
    def choice(label: str, wanted: Sort | None, is_chosen: bool, group: int = 0) -> Command:
        return sort_command(state, label, wanted)._replace(group=group, checked=lambda: is_chosen)

    sort = state.browser.sort
    choices = [choice("Collection order", None, sort is None)]
    for column in all_columns(state.collection.columns[:MOST_COLUMNS_LISTED]):
        is_chosen = sort is not None and sort.column == column
        choices.append(choice(shortened(column.title), Sort.first(column), is_chosen))
    choices += other_columns(state, actions, lambda title: state.sort_by(Sort(OwnColumn(title))))
    if sort is not None:
        choices += [
            choice(label, Sort(sort.column, descending), sort.descending == descending, 1)
            for label, descending in (("Ascending", False), ("Descending", True))
        ]
    return choices
