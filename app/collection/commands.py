"""The screen's menus and shortcuts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from app.collection.options import CARD_WIDTHS, GALLERY, MODES, STATISTICS
from app.widgets.commands import IS_MAC, Command
from model.collection.columns import AnyColumn, OwnColumn, Sort, all_columns, typed_columns
from model.collection.text import shortened
from model.trading import TYPES

if TYPE_CHECKING:
    from app.collection.screen import CollectionScreen

_MODE_KEYS = dict(zip(MODES, ("Mod+G", "Mod+T", "Mod+I"), strict=True))


class Commands:
    """Each public method lists the commands of one menu, as they stand at that moment."""

    def __init__(self, screen: CollectionScreen) -> None:
        self._screen = screen
        self._files = screen.files
        self._actions = screen.actions
        self.add_card = Command("Card", "Add card…", screen.actions.add, "Mod+Shift+A")
        self.undo = Command(
            "Edit",
            lambda: f"Undo {screen.files.collection.undo_label or ''}".rstrip(),
            screen.actions.undo,
            "Mod+Z",
            lambda: screen.files.collection.undo_label is not None,
        )

    def menu_bar(self) -> list[Command]:
        files, file = self._files, partial(Command, "File")
        return [
            file("New", files.new, "Mod+N"),
            file("Open…", files.open, "Mod+O"),
            file("Save", files.save, "Mod+S", group=1),
            file("Save as…", files.save_as, "Mod+Shift+S", group=1),
            *self.more(),
            *self._history(),
            *self._clipboard(),
            *self._finding(),
            *self._columns(),
            *self._cards(),
            *self._views(),
            *self.arrangement(),
        ]

    def more(self) -> list[Command]:
        """The file commands that have no button of their own."""
        files, screen = self._files, self._screen
        share = partial(Command, "File", enabled=self._has_rows, group=2)
        return [
            Command(
                "File", "Open recent", enabled=lambda: bool(files.recent()), children=self._recent
            ),
            Command("File", "Open the starter collection", files.open_starter),
            Command("File", "Merge a file in…", files.merge, "Mod+Shift+O", group=2),
            share(
                "Export the cards shown…",
                lambda: files.export(screen.browser.shown_cards()),
                "Mod+E",
            ),
            share(
                "Print the cards shown to PDF…",
                lambda: files.export_pdf(screen.browser.shown_cards()),
                "Mod+P",
            ),
            *self._selection_exports("File", 2),
        ]

    def context(self) -> list[Command]:
        commands = (*self._cards(), *self._clipboard(), *self._selection_exports("", 9))
        return [command for command in commands if command.enabled()]

    def setters(self) -> list[Command]:
        actions, setter = (
            self._actions,
            partial(Command, "Card", enabled=self._has_selection, group=1),
        )
        types = [Command("", kind, partial(actions.set_type, kind)) for kind in TYPES]
        return [
            setter("Set type", children=lambda: types),
            setter("Make shiny", partial(actions.set_shiny, True), "Mod+Shift+H"),
            setter("Make plain", partial(actions.set_shiny, False), "Mod+Shift+L"),
        ]

    def arrangement(self) -> list[Command]:
        screen, view = self._screen, partial(Command, "View", group=1)
        return [
            view("Sort by", children=self._sorts),
            view(
                "Stack identical copies",
                lambda: screen.set_options(stacked=not screen.options.stacked),
                "Mod+K",
                checked=lambda: screen.options.stacked,
            ),
            view(
                "Detail pane",
                lambda: screen.set_options(details=not screen.options.details),
                checked=lambda: screen.options.details,
            ),
        ]

    def heading(self, column: AnyColumn | None) -> list[Command]:
        """The menu of one of the table's headings."""
        commands = [Command("", "Add a column…", self._actions.add_column, group=1)]
        if column is not None:
            sort_by = self._screen.sort_by
            commands += [
                Command("", "Sort ascending", partial(sort_by, Sort(column))),
                Command("", "Sort descending", partial(sort_by, Sort(column, descending=True))),
                Command("", "Collection order", partial(sort_by, None)),
            ]
        if isinstance(column, OwnColumn) and column.title in self._own_columns():
            commands += [
                Command("", label, partial(action, column.title), group=1)
                for label, action in self._column_edits()
            ]
        return commands

    def _history(self) -> list[Command]:
        files, actions = self._files, self._actions
        return [
            self.undo,
            Command(
                "Edit",
                lambda: f"Redo {files.collection.redo_label or ''}".rstrip(),
                actions.redo,
                "Mod+Shift+Z" if IS_MAC else "Mod+Y",
                lambda: files.collection.redo_label is not None,
            ),
        ]

    def _clipboard(self) -> list[Command]:
        actions, edit = self._actions, partial(Command, "Edit", group=5)
        return [
            edit("Cut", actions.cut, "Mod+X", self._has_selection),
            edit("Copy", actions.copy, "Mod+C", self._has_selection),
            edit("Paste", actions.paste, "Mod+V"),
            edit("Select all", self._screen.select_all, "Mod+A", self._shows_rows),
        ]

    def _finding(self) -> list[Command]:
        screen, edit = self._screen, partial(Command, "Edit", group=6)
        return [
            edit("Find", screen.filters.focus_search, "Mod+F", self._has_cards),
            edit("Clear filters", screen.clear_filter, "Esc", self._has_cards),
            edit("Most powerful", screen.show_most_powerful, "Mod+Shift+P", self._has_rows),
        ]

    def _columns(self) -> list[Command]:
        def each_column(action: Callable[[str], None]) -> list[Command]:
            return [
                Command("", shortened(name), partial(action, name)) for name in self._own_columns()
            ]

        edit = partial(Command, "Edit", group=7)
        return [
            edit("Add a column…", self._actions.add_column),
            *(
                edit(
                    label.rstrip("…"),
                    enabled=lambda: bool(self._own_columns()),
                    children=partial(each_column, action),
                )
                for label, action in self._column_edits()
            ),
        ]

    def _cards(self) -> list[Command]:
        actions, card = self._actions, partial(Command, "Card")
        return [
            self.add_card,
            card("Edit…", actions.edit, "Enter", self._has_selection),
            card("Duplicate", actions.duplicate, "Mod+D", self._has_selection),
            card(
                "Compare two cards…",
                actions.compare,
                "Mod+Shift+C",
                lambda: self._rows_selected() == 2,
            ),
            *self.setters(),
            card("Delete", actions.delete, "Delete", self._has_selection, 2),
            card("Delete one copy", actions.delete_one_copy, "Shift+Delete", self._is_one_stack, 2),
        ]

    def _views(self) -> list[Command]:
        screen, view = self._screen, partial(Command, "View")

        def is_in(mode: str) -> bool:
            return screen.options.mode == mode

        def can_zoom(step: int) -> bool:
            return is_in(GALLERY) and 0 <= screen.options.zoom + step < len(CARD_WIDTHS)

        return [
            *(
                view(
                    mode, partial(screen.set_options, mode=mode), key, checked=partial(is_in, mode)
                )
                for mode, key in _MODE_KEYS.items()
            ),
            view("Zoom in", partial(screen.zoom_by, 1), "Mod+Plus", partial(can_zoom, 1), 2),
            view("Zoom out", partial(screen.zoom_by, -1), "Mod+Minus", partial(can_zoom, -1), 2),
        ]

    def _selection_exports(self, menu: str, group: int) -> list[Command]:
        files, screen = self._files, self._screen
        export = partial(Command, menu, enabled=self._has_selection, group=group)
        return [
            export(
                "Print the selection to PDF…",
                lambda: files.export_pdf(
                    files.collection.cards_of(screen.browser.selected_entries)
                ),
            ),
            export("Save the card as a picture…", self._actions.export_png),
        ]

    def _sorts(self) -> list[Command]:
        sort, sort_by = self._screen.browser.sort, self._screen.sort_by

        def choice(label: str, wanted: Sort | None, is_chosen: bool, group: int = 0) -> Command:
            return Command(
                "", label, partial(sort_by, wanted), group=group, checked=lambda: is_chosen
            )

        choices = [choice("Collection order", None, sort is None)]
        for column in all_columns(self._files.collection.columns):
            is_chosen = sort is not None and sort.column == column
            choices.append(choice(shortened(column.title), Sort.first(column), is_chosen))
        if sort is not None:
            choices += [
                choice(label, Sort(sort.column, descending), sort.descending == descending, 1)
                for label, descending in (("Ascending", False), ("Descending", True))
            ]
        return choices

    def _recent(self) -> list[Command]:
        return [
            Command(
                "",
                f"{path.name}  —  {shortened(path.parent.name)}",
                partial(self._files.open, path),
            )
            for path in self._files.recent()
        ]

    def _column_edits(self) -> list[tuple[str, Callable[[str], None]]]:
        actions = self._actions
        return [("Rename column…", actions.rename_column), ("Delete column", actions.delete_column)]

    def _own_columns(self) -> list[str]:
        return typed_columns(self._files.collection.columns)

    def _has_cards(self) -> bool:
        return len(self._files.collection) > 0

    def _has_rows(self) -> bool:
        return len(self._screen.browser.view.rows) > 0

    def _shows_rows(self) -> bool:
        return self._has_rows() and self._screen.options.mode != STATISTICS

    def _rows_selected(self) -> int:
        """How many selected rows are there to act on: none while they are out of sight or date."""
        browser = self._screen.browser
        return len(browser.selection) if self._shows_rows() and not browser.is_behind else 0

    def _has_selection(self) -> bool:
        return self._rows_selected() > 0

    def _is_one_stack(self) -> bool:
        return self._rows_selected() == 1 and self._screen.browser.selected_count > 1
