"""The Collection screen's commands."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from app.collection.actions import CardActions
from app.collection.options import GALLERY, STATISTICS, TABLE
from app.collection.state import CollectionState
from app.shell.collection import OpenCollection
from app.widgets.commands import IS_MAC, Action, Command, Commands, by_id
from model.collection.columns import AnyColumn, OwnColumn, Sort, all_columns, typed_columns
from model.trading import TYPES
from model.words import shortened

_MOST_COLUMNS_LISTED = 16


def collection_commands(
    state: CollectionState,
    actions: CardActions,
    open_collection: OpenCollection,
    *,
    find: Action,
    clear_filter: Action,
    select_all: Action,
    show_most_powerful: Action,
) -> Commands:
    finding = partial(Command, enabled=state.has_cards, group=6)
    return by_id(
        *_file_commands(state, actions, open_collection),
        *_edit_commands(state, actions),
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
        *_card_commands(state, actions),
        *_view_commands(state, actions),
    )


def context_commands(commands: Commands) -> list[Command]:
    """The menu of the selected rows."""
    cards = [command for command in commands.values() if command.menu == "card"]
    clipboard = [commands[f"edit.{name}"] for name in ("cut", "copy", "paste", "select_all")]
    files = [commands[f"file.{name}"]._replace(group=9) for name in ("print_selection", "picture")]
    return [command for command in cards + clipboard + files if command.enabled()]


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


def _file_commands(
    state: CollectionState, actions: CardActions, open_collection: OpenCollection
) -> Iterator[Command]:
    def recent() -> list[Command]:
        return [
            Command(
                "file.open_path",
                f"{path.name}  —  {shortened(path.parent.name)}",
                partial(open_collection.open, path),
            )
            for path in open_collection.recent()
        ]

    saving = partial(Command, group=1)
    shown = partial(Command, enabled=state.has_rows, group=2)
    selected = partial(Command, enabled=state.has_selection, group=2)
    yield Command("file.new", "New", open_collection.new, "Mod+N")
    yield Command("file.open", "Open…", open_collection.open, "Mod+O", button="Open")
    yield Command("file.recent", "Open recent", enabled=lambda: bool(recent()), children=recent)
    yield Command("file.starter", "Open the starter collection", open_collection.open_starter)
    yield saving("file.save", "Save", open_collection.save, "Mod+S")
    yield saving(
        "file.save_as", "Save as…", open_collection.save_as, "Mod+Shift+S", button="Save as"
    )
    yield saving(
        "file.versions",
        "Earlier versions…",
        open_collection.earlier_versions,
        "Mod+Shift+E",
        lambda: open_collection.path is not None,
    )
    yield Command("file.merge", "Merge a file in…", open_collection.merge, "Mod+Shift+O", group=2)
    yield shown("file.export", "Export the cards shown…", actions.export_shown, "Mod+E")
    yield shown("file.print", "Print the cards shown to PDF…", actions.print_shown, "Mod+P")
    yield selected("file.print_selection", "Print the selection to PDF…", actions.print_selection)
    yield selected("file.picture", "Save the card as a picture…", actions.export_png)


def _edit_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    def step(verb: str, edit: str | None) -> str:
        return f"{verb} {edit}" if edit else verb

    def each_column(id: str, label: str, action: Callable[[str], object]) -> Command:
        def children() -> list[Command]:
            listed = [
                Command(id, shortened(column), partial(action, column))
                for column in typed_columns(state.collection.columns[:_MOST_COLUMNS_LISTED])
            ]
            return listed + _other_columns(state, actions, action)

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


def _card_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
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
    for column in all_columns(state.collection.columns[:_MOST_COLUMNS_LISTED]):
        is_chosen = sort is not None and sort.column == column
        choices.append(choice(shortened(column.title), Sort.first(column), is_chosen))
    choices += _other_columns(state, actions, lambda title: state.sort_by(Sort(OwnColumn(title))))
    if sort is not None:
        choices += [
            choice(label, Sort(sort.column, descending), sort.descending == descending, 1)
            for label, descending in (("Ascending", False), ("Descending", True))
        ]
    return choices


def _other_columns(
    state: CollectionState, actions: CardActions, action: Callable[[str], object]
) -> list[Command]:
    """The last item of a menu that cannot list every column, if it needs one."""
    if len(state.collection.columns) <= _MOST_COLUMNS_LISTED:
        return []
    return [Command("column.choose", "Another column…", partial(actions.choose_column, action))]
