"""The commands that change cards and columns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from app.collection.actions import CardActions
from app.collection.copy_actions import CopyActions
from app.collection.lists.actions import ListActions
from app.collection.state import CollectionState
from app.widgets.input.commands import Action, Command
from app.widgets.input.keys import IS_MAC
from model.collection.columns.column import column_of, typed_columns
from model.collection.query.filter import BuiltInList
from model.words import shortened

MOST_COLUMNS_LISTED = 16


class _Deletion(NamedTuple):
    """What Delete is called and does, in the place that is showing."""

    label: str
    button: str
    action: Action


def edit_commands(state: CollectionState, actions: CardActions, paste: Action) -> Iterator[Command]:
    def step(verb: str, edit: str | None) -> str:
        return f"{verb} {edit}" if edit else verb

    def each_column(id: str, label: str, action: Callable[[str], object]) -> Command:
        def children() -> list[Command]:
            listed = [
                Command(id, shortened(column), partial(action, column))
                for column in typed_columns(state.collection)[:MOST_COLUMNS_LISTED]
            ]
            return listed + other_columns(state, actions, action)

        def has_columns() -> bool:
            return bool(typed_columns(state.collection))

        return Command(id, label, enabled=has_columns, group=7, children=children)

    def can_cut() -> bool:
        """Not from a list or the spares, where it would delete more than is shown."""
        return state.browser.filter.within in (None, BuiltInList.WANTED) and state.has_selection()

    yield Command(
        "edit.undo",
        lambda: step("Undo", state.steps.undo_label),
        actions.undo,
        "Mod+Z",
        lambda: state.steps.undo_label is not None,
    )
    yield Command(
        "edit.redo",
        lambda: step("Redo", state.steps.redo_label),
        actions.redo,
        "Mod+Shift+Z" if IS_MAC else "Mod+Y",
        lambda: state.steps.redo_label is not None,
    )
    yield Command("edit.cut", "Cut", actions.cut, "Mod+X", can_cut, 5)
    yield Command("edit.copy", "Copy", actions.copy, "Mod+C", state.has_selection, 5)
    yield Command("edit.paste", "Paste", paste, "Mod+V", group=5)
    yield Command(
        "edit.replace", "Find and replace…", actions.find_and_replace, "Mod+R", state.has_rows, 6
    )
    yield Command(
        "edit.fold_rows", "Fold identical rows", actions.fold_rows, "", state.has_cards, 7
    )
    yield Command("edit.add_column", "Add a column…", actions.columns.add, group=7)
    yield each_column("edit.rename_column", "Rename column", actions.columns.rename)
    yield each_column("edit.delete_column", "Delete column", actions.columns.delete)


def card_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    selected = partial(Command, enabled=state.has_selection)

    def with_role(role: str) -> partial[Command]:
        def has_role() -> bool:
            return getattr(state.collection.roles, role) is not None

        def can_set() -> bool:
            return has_role() and state.has_selection()

        return partial(Command, enabled=can_set, offered=has_role, group=1)

    def can_compare() -> bool:
        return bool(state.collection.roles.hp and state.collection.roles.moves)

    def are_two_creatures() -> bool:
        version_ids = state.browser.selection.version_ids if state.rows_selected() == 2 else ()
        return bool(version_ids) and all(
            card.hp and card.moves for card in state.collection.cards_of(version_ids)
        )

    def types() -> list[Command]:
        """The six, or a plain list's commonest and a way to any other."""
        collection = state.collection
        column = column_of(collection, collection.roles.type or collection.roles.name)
        menu = [
            Command("card.type", shortened(kind), partial(actions.set_type, kind))
            for kind in actions.cell_choices(column)[:MOST_COLUMNS_LISTED]
        ]
        other = Command("card.type", "Another…", partial(actions.set_field, column), group=1)
        return menu if collection.roles.is_standard else [*menu, other]

    make_shiny, make_plain = partial(actions.set_shiny, True), partial(actions.set_shiny, False)
    yield Command(
        "card.add", "Add card…", actions.add, "Mod+Shift+A", button="Add card", primary=lambda: True
    )
    yield selected("card.edit", "Edit…", actions.edit, "Enter", button="Edit")
    yield Command(
        "card.edit_one_copy",
        "Edit one copy…",
        actions.edit_one_copy,
        "Shift+Enter",
        actions.has_several_copies,
    )
    yield selected("card.duplicate", "Duplicate", actions.duplicate, "Mod+D")
    yield Command(
        "card.compare",
        "Compare two cards…",
        actions.compare,
        "Mod+Shift+C",
        are_two_creatures,
        button="Compare",
        offered=can_compare,
    )
    yield selected("card.set_field", "Set a field…", actions.set_field, "Mod+Shift+F", group=1)
    yield with_role("type")("card.set_type", "Set type", children=types)
    yield with_role("finish")("card.make_shiny", "Make shiny", make_shiny, "Mod+Shift+H")
    yield with_role("finish")("card.make_plain", "Make plain", make_plain, "Mod+Shift+L")


def counting_commands(
    state: CollectionState, actions: CardActions, lists: ListActions, copies: CopyActions
) -> Iterator[Command]:
    """Plus, minus and Delete. Inside a list they change only the list."""

    def deletion() -> _Deletion:
        within = state.browser.filter.within
        if isinstance(within, str):
            return _Deletion("Take out of the list", "Take out", partial(lists.take_out, within))
        if within is BuiltInList.SPARES:
            return _Deletion("Delete the spares…", "Delete…", lists.delete_spares)
        return _Deletion("Delete", "Delete", actions.delete)

    def step_label(usual: str, in_list: str, spare: str) -> Callable[[], str]:
        def label() -> str:
            within = state.browser.filter.within
            if isinstance(within, str):
                return in_list
            return spare if within is BuiltInList.SPARES else usual

        return label

    selected = partial(Command, enabled=state.has_selection, group=2)
    yield selected(
        "card.add_copy",
        step_label("Add one copy", "One more in the list", "Add one copy…"),
        partial(copies.change, 1),
        "Plus",
        button="+",
    )
    # Left unbound, Shift+Delete would act as Delete, which takes every copy.
    yield selected(
        "card.delete_one_copy",
        step_label("Delete one copy", "One fewer in the list", "Delete one spare…"),
        partial(copies.change, -1),
        "Minus",
        button="−",
        second_key="Shift+Delete",
    )
    yield selected(
        "card.delete",
        lambda: deletion().label,
        lambda: deletion().action(),
        "Delete",
        button=lambda: deletion().button,
    )


def other_columns(
    state: CollectionState, actions: CardActions, action: Callable[[str], object]
) -> list[Command]:
    """The last item of a menu that cannot list every column, if it needs one."""
    if len(state.collection.own_columns) <= MOST_COLUMNS_LISTED:
        return []
    return [Command("column.choose", "Another column…", partial(actions.columns.choose, action))]
