"""The menu of a heading in the table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.widgets.input.commands import Command, Commands
from model.collection.columns.column import Column, columns_of
from model.collection.query.sort import Sort
from model.words import shortened

_MOST_HIDDEN_LISTED = 20
MOVE_KEYS = {-1: "Alt+Left", 1: "Alt+Right"}


def heading_commands(
    commands: Commands, state: CollectionState, actions: CardActions, column: Column | None
) -> list[Command]:
    """The menu of one of the table's headings, or of the room beside them."""
    menu = [commands["edit.add_column"]]
    if column is not None:
        menu += _sort_commands(state, column)
        hide = partial(state.arrange, hidden=state.arrangement.hidden | {column.title})
        menu += [
            Command(
                "column.hide", "Hide column", hide, enabled=lambda: column.role != "name", group=1
            ),
            reset_width_command(state, column),
            *_order_commands(state, column),
        ]
    menu.append(show_column_command(state))
    if column and not column.formula and column.title in state.collection.own_columns:
        edit, title = partial(Command, group=7), column.title
        menu += [
            commands["edit.columns"],
            edit("column.rename", "Rename column…", partial(actions.columns.rename, title)),
            edit("column.delete", "Delete column", partial(actions.columns.delete, title)),
        ]
    return menu


def sort_command(state: CollectionState, label: str, sort: Sort | None) -> Command:
    return Command("view.sort", label, partial(state.sort_by, sort))


def reset_width_command(state: CollectionState, column: Column) -> Command:
    widths = state.arrangement.widths
    others = {title: width for title, width in widths.items() if title != column.title}
    reset = partial(state.arrange, widths=others)
    return Command("column.fit", "Fit width", reset, enabled=lambda: others != widths, group=1)


def move_command(state: CollectionState, column: Column, step: int) -> Command:
    """Moves a column past its neighbour to the left, for a `step` of -1, or to the right, for 1."""
    movable = _movable_columns(state)
    place = movable.index(column) + step if column in movable else -1
    return Command(
        "column.move",
        "Move left" if step < 0 else "Move right",
        lambda: state.move_column(column, movable[place]),
        MOVE_KEYS[step],
        lambda: 0 <= place < len(movable),
        group=2,
    )


def _order_commands(state: CollectionState, column: Column) -> Iterator[Command]:
    movable = _movable_columns(state)
    if column in movable:
        yield move_command(state, column, -1)
        yield move_command(state, column, 1)
        first = partial(state.move_column, column, movable[0])
        yield Command(
            "column.move", "Move to the front", first, "", lambda: column != movable[0], 2
        )
    if state.arrangement.order:
        yield Command("column.move", "Reset the order", partial(state.arrange, order=()), group=2)


def _movable_columns(state: CollectionState) -> list[Column]:
    """Those that are not hidden, but for the names, which stay in front."""
    return [each for each in state.table_columns[1:] if each.title not in state.arrangement.hidden]


def show_column_command(state: CollectionState) -> Command:
    def hidden() -> list[str]:
        titles = state.arrangement.hidden
        return [each.title for each in columns_of(state.collection) if each.title in titles]

    def show(label: str, *titles: str, group: int = 0) -> Command:
        action = partial(state.arrange, hidden=state.arrangement.hidden.difference(titles))
        return Command("column.show", label, action, group=group)

    def children() -> list[Command]:
        each = [show(shortened(title), title) for title in hidden()[:_MOST_HIDDEN_LISTED]]
        return [*each, show("All columns", *hidden(), group=1)]

    return Command(
        "view.show_column",
        "Show column",
        enabled=lambda: bool(hidden()),
        group=1,
        children=children,
    )


def _sort_commands(state: CollectionState, column: Column) -> Iterator[Command]:
    sort = state.browser.sort
    others = [level for level in (sort.levels if sort else ()) if level.column != column]
    yield sort_command(state, "Sort ascending", Sort(column))
    yield sort_command(state, "Sort descending", Sort(column, descending=True))
    if others:
        yield sort_command(state, "Then ascending", Sort.by([*others, Sort(column)]))
        yield sort_command(state, "Then descending", Sort.by([*others, Sort(column, True)]))
    yield sort_command(state, "Collection order", None)
