"""The Sort by and Then by menus."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.card_commands import MOST_COLUMNS_LISTED, other_columns
from app.collection.state import CollectionState
from app.widgets.input.commands import Command
from model.collection.columns.column import Column
from model.collection.query.sort import Sort
from model.words import shortened


def sort_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    """Each Then by leads on to another, for as many columns as are wanted."""

    def levels() -> list[Sort]:
        return state.browser.sort.levels if state.browser.sort else []

    def put(depth: int, level: Sort | None) -> None:
        before, after = levels()[:depth], levels()[depth + 1 :]
        # A new first column starts afresh; turning one round keeps those after it.
        keeps = level and levels()[depth : depth + 1] and levels()[depth].column == level.column
        state.sort_by(Sort.by([*before, *filter(None, [level]), *(after if keeps else ())]))

    def choices(depth: int) -> list[Command]:
        def choice(label: str, level: Sort | None, is_chosen: bool, group: int = 0) -> Command:
            action = partial(put, depth, level)
            return Command("view.sort", label, action, group=group, checked=lambda: is_chosen)

        now = next(iter(levels()[depth:]), None)
        used: list[Column] = [level.column for level in levels()[:depth]]
        menu = [choice("Nothing" if depth else "Collection order", None, now is None)]
        columns, own = state.table_columns, set(state.collection.own_columns)
        unlisted = set([each for each in columns if each.title in own][MOST_COLUMNS_LISTED:])
        listed = [each for each in columns if each not in unlisted]
        for column in listed:
            if column not in used:
                is_chosen = now is not None and now.column == column
                menu.append(choice(shortened(column.title), Sort.first(column), is_chosen))
        menu += other_columns(state, actions, lambda title: put(depth, Sort(Column(title))))
        if now is not None:
            menu += [
                choice(label, Sort(now.column, descending), now.descending == descending, 1)
                for label, descending in (("Ascending", False), ("Descending", True))
            ]
            menu += [then_by(depth + 1)._replace(group=2)] if depth else []
        return menu

    def then_by(depth: int) -> Command:
        def can_follow() -> bool:
            return len(levels()) >= depth

        return Command(
            "view.then_by", "Then by", enabled=can_follow, group=1, children=partial(choices, depth)
        )

    yield Command("view.sort_by", "Sort by", group=1, children=partial(choices, 0))
    yield then_by(1)
