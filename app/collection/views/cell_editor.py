"""The table's current cell, and editing it with the keys of a spreadsheet."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from app.collection.actions import CardActions
from app.collection.state import CollectionState
from app.collection.views.cell_entry import Box, CellEntry, CellNote
from app.collection.views.spans import Spans
from app.widgets.dialogs.modal import is_blocked
from app.widgets.input.keyboard_layouts import key_by_place
from app.widgets.input.keys import ALT_KEY, MOD_KEY, is_alt_graph
from model.collection import Collection
from model.collection.columns.column import MOVES, Column, column_of
from model.collection.editing.cells import can_set
from model.values.text import fold
from model.words import shortened


class CellEditor:
    """The current cell is in the cursor's row and in `column`. `on_move` brings it in sight."""

    def __init__(
        self,
        canvas: tk.Canvas,
        state: CollectionState,
        actions: CardActions,
        spans: Spans,
        on_move: Callable[[], object],
    ) -> None:
        self.column = column_of(state.collection, state.collection.roles.name)
        self.entry = CellEntry(canvas, partial(self._go_down, 1))
        self.note = CellNote(canvas)
        self._canvas, self._state, self._actions = canvas, state, actions
        self._spans, self._on_move = spans, on_move
        self._edited: int | None = None  # The entry whose cell is open.
        self._text_at_first = ""
        self._is_passing = False  # Whether keys led here and nothing has been typed yet.
        self._before_tabs: Column | None = None
        self._noted: tuple[int | None, Column] | None = None
        # Finding them reads every card, so it is done once for a run of cells.
        self._choices: dict[Column, list[str]] = {}
        self._bind_keys()

    @property
    def is_open(self) -> bool:
        return self._edited is not None

    def open(self) -> None:
        """Edit the current cell, or say why that cannot be done."""
        self._before_tabs, self._choices = None, {}
        if not is_blocked(self._canvas):
            self._open(self._state.browser.selection.cursor)
            self._is_passing = False

    def finish(self) -> bool:
        """Keep what was typed and close. False, with the cell still open, if it is wrong."""
        if not self.is_open:
            return True
        key = self._current_key()
        if not self._keep():
            return False
        self.close()
        if self._current_key() not in (key, None):
            # The edit has hidden the card. A command meant for it must not hit its neighbour.
            selection = self._state.browser.selection
            selection.toggle(selection.cursor)
            self._on_move()
        return True

    def leave(self) -> None:
        """Keep what was typed and close, whether it is right or not. Wrong text is named."""
        if not self.finish():
            self._actions.say_not_kept(self.column, self.note["text"])
            self.close()

    @contextmanager
    def reopening(self, keys: Mapping[int, int]) -> Iterator[None]:
        """Carry typed text over a reload, to the same card. `keys` has new keys by the old."""
        column, text = self.column, self.entry.get()
        is_typed = self.is_open and text != self._text_at_first
        key = self._current_key() if is_typed else None
        yield
        if key is None:
            return
        if key in keys and keys[key] == self._current_key():
            self.column, self._choices = column, {}
            self._open(self._state.browser.selection.cursor)
        if self.is_open:
            self._stay()
            self.entry.delete(0, "end")
            self.entry.insert(0, text)
        else:
            self._actions.say_not_kept(column, "The file has changed, and that cell has gone.")

    def close(self) -> None:
        self._edited = None
        if self._canvas.tk.eval(f"focus -lastfor {{{self._canvas}}}") == str(self.entry):
            self._canvas.focus_set()
        self.entry.close()
        self.note.say("")

    def show(self, box: Box) -> None:
        """Follow the current cell. What was meant for another cell is put away."""
        current = self._state.browser.selection.current
        column = self._spans.in_window(self.column).column
        if self.is_open and (current, column) != (self._edited, self.column):
            self.close()
        self.column = column
        if self._noted != (current, column):
            self.note.say("")
        if self.is_open:
            self._follow_result()
            self.entry.lie_over(box)
        self.note.lie_beside(box)

    def _follow_result(self) -> None:
        """A formula's new result may arrive while its cell is open."""
        text = self._actions.cell_text(self.column)
        if text is not None and text != self._text_at_first:
            if self.entry.get() == self._text_at_first and self._is_passing:
                self.entry.open(text, self._choices.get(self.column, []))
                self._text_at_first = text
            elif not self._is_passing and self.entry.get() != self._text_at_first:
                self._text_at_first = text

    def _current_key(self) -> int | None:
        entry = self._state.browser.selection.current
        return None if entry is None else self._state.collection.row_id_of(entry)

    def _open(self, row: int) -> None:
        selection = self._state.browser.selection
        selection.select(row)
        self._on_move()
        if (text := self._actions.cell_text(self.column)) is None:
            self.close()
            if selection.current is not None:
                self._say(_why_not(self._state.collection, self.column))
            return
        self._edited, self._text_at_first, self._is_passing = selection.current, text, True
        self.note.say("")
        if self.column not in self._choices:
            self._choices[self.column] = self._actions.cell_choices(self.column)
        self.entry.open(text, self._choices[self.column])
        if not self.entry.winfo_ismapped():
            self.entry.update_idletasks()  # Until it is shown, quick keys would start a search.
        if self.is_open:
            self.entry.focus_set()

    def _keep(self) -> bool:
        edited, text = self._edited, self.entry.get()
        if edited is None or edited != self._state.browser.selection.current:
            return True
        self._edited = None  # The edit repaints the table.
        try:
            if text != self._text_at_first:
                self._actions.set_cell(self.column, text)
        except ValueError as error:
            self._edited = edited
            self.entry.hide_choices()
            self.entry.selection_range(0, "end")
            self._say(str(error), is_error=True)
            self._on_move()
            return False
        if text != self._text_at_first:
            known = map(fold, self._choices.get(self.column, ()))
            if fold(text) not in known:
                self._choices.pop(self.column, None)
        return True

    def _say(self, text: str, is_error: bool = False) -> None:
        self._noted = self._state.browser.selection.current, self.column
        self.note.say(text, is_error)

    def _go(self, rows: int, column: Column) -> None:
        """Keep the text and open a cell so many rows further, as they lay before this edit."""
        browser = self._state.browser
        row, before = browser.selection.cursor + rows, browser.view.rows
        if not self.is_open or not self._keep():
            return
        if not 0 <= row < len(before):
            self.close()
            self._on_move()
            return
        after, now = browser.view.rows, browser.selection.cursor
        if rows:
            with suppress(ValueError):
                now = row if after is before else after.index(before[row])
        elif len(after) < len(before):  # The edit has taken this row out of the view.
            self.close()
            return
        self.column = column
        self._open(now)

    def _go_down(self, rows: int, returns: bool = False) -> None:
        column = self._before_tabs if returns and self._before_tabs else self.column
        self._go(rows, column)
        if not self.note["text"]:
            self._before_tabs = None

    def _go_across(self, step: int, wraps: bool = True) -> None:
        collection = self._state.collection
        columns = [span.column for span in self._spans.all if can_set(collection, span.column)]
        if self.column in columns:
            rows, place = divmod(columns.index(self.column) + step, len(columns))
            if wraps or not rows:
                self._before_tabs = (
                    (self._before_tabs or self.column) if wraps and not rows else None
                )
                self._go(rows, columns[place])

    def _bind_keys(self) -> None:
        def bind(action: Callable[[], object], *keys: str) -> None:
            def run(_: tk.Event[tk.Misc]) -> str:
                if not is_blocked(self._canvas):
                    action()
                return "break"

            for key in keys:
                self.entry.bind(key, run)

        bind(partial(self._go_down, 1, returns=True), "<Return>")
        bind(partial(self._go_down, 1), "<Down>")
        bind(partial(self._go_down, -1), "<Up>", "<Shift-Return>")
        bind(partial(self._go_across, 1), "<Tab>")
        bind(partial(self._go_across, -1), "<Shift-Tab>", "<<PrevWindow>>")
        bind(partial(self.entry.next_choice, 1), f"<{ALT_KEY}-Down>")
        bind(partial(self.entry.next_choice, -1), f"<{ALT_KEY}-Up>")
        bind(self.close, "<Escape>")
        bind(self._stay, "<F2>")
        self.entry.bind("<Button-1>", lambda _: self._stay())
        self.entry.bind("<Key>", self._on_key)
        self.entry.bind(f"<{MOD_KEY}-Key>", self._on_shortcut)
        self.entry.bind("<FocusOut>", self._on_focus_out)
        self._canvas.winfo_toplevel().bind("<Button-1>", self._on_any_click, add=True)

    def _stay(self) -> None:
        self._is_passing = False

    def _on_key(self, event: tk.Event[tk.Misc]) -> str | None:
        if event.keysym in ("Left", "Right") and self._is_passing:
            self._go_across(1 if event.keysym == "Right" else -1, wraps=False)
            return "break"
        if event.char or event.keysym in ("Home", "End"):
            self._stay()
            self.note.say("")
        return None

    def _on_shortcut(self, event: tk.Event[tk.Misc]) -> str | None:
        """Undo takes back the typing. Before any other shortcut, the cell is kept."""
        key = (key_by_place(self.entry, event) or event.keysym).lower()
        if len(key) > 1 or not key.isalnum() or key in "acvx" or is_alt_graph(event):
            return None
        if key == "z" and self.entry.get() != self._text_at_first:
            self.close()
            return "break"
        return None if self.finish() else "break"

    def _on_any_click(self, event: tk.Event[tk.Misc]) -> None:
        """A button takes no focus, but may change the rows under the open cell."""
        if not str(event.widget).startswith(f"{self._canvas.master}."):
            self._give_way_to(str(event.widget))

    def _on_focus_out(self, _: tk.Event[tk.Misc]) -> None:
        focus = self._canvas.tk.eval("focus")  # None of ours while another program has it.
        if focus not in ("", str(self.entry)):
            self._give_way_to(focus)

    def _give_way_to(self, path: str) -> None:
        """Not to a menu, whose Cut is meant for the text. Only X11 reports its clicks and focus."""
        if self.is_open and not is_blocked(self._canvas):
            winfo = partial(self._canvas.tk.call, "winfo")
            if not (winfo("exists", path) and winfo("class", path) == "Menu"):
                self.finish()


def _why_not(collection: Collection, column: Column) -> str:
    if not column.formula:
        title, source = shortened(column.title), collection.read_only.describe(column.title)
        return f"Only the spreadsheet can change {title}.\n{shortened(source, 80)}"
    what = (
        "Damage is the average of the moves." if column != MOVES else "Moves take several fields."
    )
    return f"{what} Press Enter to edit the card."
