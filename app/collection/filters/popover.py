"""The filter popover: the columns at the left, and the chosen one's condition at the right."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from app.collection.filters.editors import ConditionEditor, editor_for
from app.collection.state import CollectionState
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton, CommandCheckbutton
from app.widgets.controls.pick_list import PickList, Row
from app.widgets.dialogs.popover import Popover
from app.widgets.input.commands import Command, Commands
from app.widgets.input.keys import bind_keys
from app.widgets.theme import px
from model.collection.columns.column import Column
from model.collection.query.facets import filter_columns, parts_of

_SIZE = 450, 440


class FilterPopover(Popover):
    def __init__(
        self,
        parent: tk.Misc,
        anchor: tk.Misc,
        state: CollectionState,
        commands: Commands,
        on_done: Callable[[], object],
    ) -> None:
        super().__init__(parent, anchor)
        self._state, body = state, self.body
        self._column: Column | None = None
        self.editor: ConditionEditor | None = None
        switches = ttk.Frame(body)
        self._shiny = CommandCheckbutton(switches, self._switch("shiny_only", "Shiny only"))
        duplicates = CommandCheckbutton(
            switches, self._switch("duplicates_only", "Duplicates only")
        )
        for column, switch in enumerate((self._shiny, duplicates)):
            switch.grid(row=0, column=column, padx=(0, px(8)))
        self.columns: PickList[Column] = PickList(
            body, self._choose, follows=lambda _: True, ground=theme.PANEL
        )
        self._well = ttk.Frame(body)
        self._well.pack_propagate(False)
        footer = ttk.Frame(body)
        CommandButton(footer, commands["lists.save_filter"], "Quiet.TButton").pack(side="left")
        CommandButton(footer, Command("filter.done", "Done", on_done)).pack(side="right")
        for control in (*switches.winfo_children(), *footer.winfo_children()):
            bind_keys(control, "Delete", lambda _: "break")  # Or a card would be deleted.
        switches.grid(row=0, columnspan=2, sticky="w", pady=(0, px(8)))
        self.columns.grid(row=1, column=0, sticky="nsew", padx=(0, px(12)))
        self._well.grid(row=1, column=1, sticky="nsew")
        footer.grid(row=2, columnspan=2, sticky="ew", pady=(px(8), 0))
        body.rowconfigure(1, weight=1)
        for column, weight in enumerate((2, 3)):
            body.columnconfigure(column, weight=weight, uniform="halves")
        self.columns.canvas.bind("<Right>", lambda _: self._enter_editor())
        self.columns.canvas.bind("<ButtonRelease-1>", lambda _: self._enter_editor())

    def drop_down(self) -> None:
        self.open(_SIZE)
        self.show()
        self.columns.canvas.focus_set()

    def close(self) -> None:
        super().close()
        self._drop_editor()

    def show(self) -> None:
        if not self.is_open:
            return
        self._shiny.grid() if self._state.collection.roles.finish else self._shiny.grid_remove()
        columns = filter_columns(self._state.collection)
        self._column = next((each for each in columns if each == self._column), columns[0])
        active = {part.column for part in parts_of(self._state.browser.filter, columns)}
        self.columns.show(
            [
                (
                    each,
                    Row(
                        each.title,
                        "•" if each in active else "",
                        each == self._column,
                        note_ink=theme.GOLD,
                    ),
                )
                for each in columns
            ]
        )
        if self.editor is None or vars(self.editor.column) != vars(self._column):
            self._drop_editor()
            self.editor = editor_for(self._well, self._state, self._column)
            self.editor.pack(fill="both", expand=True)
        self.editor.show()

    def _switch(self, name: str, label: str) -> Command:
        def is_on() -> bool:
            return bool(getattr(self._state.browser.filter, name))

        def toggle() -> None:
            self._state.narrow_filter(**{name: not is_on()})

        return Command(f"filter.{name}", label, toggle, checked=is_on)

    def _choose(self, column: Column) -> None:
        self._column = column
        self.columns.canvas.focus_set()  # Before the editor goes, which may have the focus.
        self.show()

    def _enter_editor(self) -> None:
        if self.editor:
            self.editor.first.focus_set()

    def _drop_editor(self) -> None:
        if self.editor:
            self.editor.destroy()
        self.editor = None
