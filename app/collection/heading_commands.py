"""The menu of a heading in the table."""

from __future__ import annotations

from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.widgets.commands import Command, Commands
from model.collection.columns import AnyColumn, OwnColumn, Sort, typed_columns


def heading_commands(
    commands: Commands, state: CollectionState, actions: CardActions, column: AnyColumn | None
) -> list[Command]:
    """The menu of one of the table's headings."""
    menu = [commands["edit.add_column"]]
    if column is not None:
        menu += [
            sort_command(state, "Sort ascending", Sort(column)),
            sort_command(state, "Sort descending", Sort(column, descending=True)),
            sort_command(state, "Collection order", None),
        ]
    if isinstance(column, OwnColumn) and column.title in typed_columns(state.collection.columns):
        edit, title = partial(Command, group=7), column.title
        menu += [
            edit("column.rename", "Rename column…", partial(actions.rename_column, title)),
            edit("column.delete", "Delete column", partial(actions.delete_column, title)),
        ]
    return menu


def sort_command(state: CollectionState, label: str, sort: Sort | None) -> Command:
    return Command("view.sort", label, partial(state.sort_by, sort))
