"""The commands that change cards and columns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.widgets.commands import IS_MAC, Command
from model.collection.columns import typed_columns
from model.trading import TYPES
from model.words import shortened

MOST_COLUMNS_LISTED = 16


def edit_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    def step(verb: str, edit: str | None) -> str:
        return f"{verb} {edit}" if edit else verb

    def each_column(id: str, label: str, action: Callable[[str], object]) -> Command:
        def children() -> list[Command]:
            listed = [
                Command(id, shortened(column), partial(action, column))
                for column in typed_columns(state.collection.columns[:MOST_COLUMNS_LISTED])
            ]
            return listed + other_columns(state, actions, action)

        def has_columns() -> bool:
            return bool(typed_columns(state.collection.columns))

        return Command(id, label, enabled=has_columns, group=7, children=children)

    yield Command(
        "edit.undo",
        lambda: step("Undo", state.collection.undo_label),
        actions.undo,
        "Mod+Z",
        lambda: state.collection.undo_label is not None,
    )
    yield Command(
        "edit.redo",
        lambda: step("Redo", state.collection.redo_label),
        actions.redo,
        "Mod+Shift+Z" if IS_MAC else "Mod+Y",
        lambda: state.collection.redo_label is not None,
    )
    yield Command("edit.cut", "Cut", actions.cut, "Mod+X", state.has_selection, 5)
    yield Command("edit.copy", "Copy", actions.copy, "Mod+C", state.has_selection, 5)
    yield Command("edit.paste", "Paste", actions.paste, "Mod+V", group=5)
    yield Command("edit.add_column", "Add a column…", actions.add_column, group=7)
    yield each_column("edit.rename_column", "Rename column", actions.rename_column)
    yield each_column("edit.delete_column", "Delete column", actions.delete_column)


def card_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    selected = partial(Command, enabled=state.has_selection)
    types = [Command("card.type", kind, partial(actions.set_type, kind)) for kind in TYPES]
    make_shiny, make_plain = partial(actions.set_shiny, True), partial(actions.set_shiny, False)
    yield Command(
        "card.add", "Add card…", actions.add, "Mod+Shift+A", button="Add card", primary=lambda: True
    )
    yield selected("card.edit", "Edit…", actions.edit, "Enter", button="Edit")
    yield selected("card.duplicate", "Duplicate", actions.duplicate, "Mod+D")
    yield Command(
        "card.compare",
        "Compare two cards…",
        actions.compare,
        "Mod+Shift+C",
        lambda: state.rows_selected() == 2,
        button="Compare",
    )
    yield selected("card.set_type", "Set type", children=lambda: types, group=1)
    yield selected("card.make_shiny", "Make shiny", make_shiny, "Mod+Shift+H", group=1)
    yield selected("card.make_plain", "Make plain", make_plain, "Mod+Shift+L", group=1)
    yield selected("card.delete", "Delete", actions.delete, "Delete", group=2)
    yield Command(
        "card.delete_one_copy",
        "Delete one copy",
        actions.delete_one_copy,
        "Shift+Delete",
        lambda: state.rows_selected() == 1 and state.browser.selected_count > 1,
        group=2,
    )


def other_columns(
    state: CollectionState, actions: CardActions, action: Callable[[str], object]
) -> list[Command]:
    """The last item of a menu that cannot list every column, if it needs one."""
    if len(state.collection.columns) <= MOST_COLUMNS_LISTED:
        return []
    return [Command("column.choose", "Another column…", partial(actions.choose_column, action))]
