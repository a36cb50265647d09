"""What plus and minus do in each place, with the questions that they take."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial

from app.collection.lists.actions import ListActions
from app.collection.state import CollectionState
from app.widgets.dialogs.dialog import ask, confirm
from model.collection.editing import copies, taking_away
from model.collection.editing.cells import Stacks
from model.collection.editing.taking_away import LastCopies
from model.collection.query.filter import BuiltInList
from model.words import counted, shortened


class CopyActions:
    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        lists: ListActions,
        *,
        notify: Callable[[str], object],
        offer_undo: Callable[[str], object],
    ) -> None:
        self._parent, self._state, self._lists = parent, state, lists
        self._notify, self._offer_undo = notify, offer_undo

    def change(self, step: int) -> None:
        """One copy more of each selected row, or with -1 one fewer. A list changes only itself."""
        browser = self._state.browser
        within, stacks = browser.filter.within, copies.selected_stacks(browser)
        try:
            if isinstance(within, str):
                self._lists.add(within, step)
            elif step > 0:
                self._add(stacks, must_ask=within is not None)
            elif within is BuiltInList.SPARES:
                self._lists.delete_spares({stack[-1]: 1 for stack in stacks})
            else:
                self._take(stacks)
        except ValueError as error:
            self._notify(str(error))

    def _add(self, stacks: Stacks, must_ask: bool) -> None:
        collection = self._state.collection
        copies.typed_quantity(collection)  # It refuses before anything is asked.
        which = copies.a_copy_of(collection, [stack[0] for stack in stacks])
        if not must_ask or confirm_owning(self._parent, which):
            with self._state.busy():
                self._notify(copies.change_copies(collection, stacks, 1))

    def _take(self, stacks: Stacks) -> None:
        collection, stock = self._state.collection, self._state.browser.stock
        edit = partial(copies.change_copies, collection, stacks, -1)
        if (last := taking_away.last_copies(collection, stacks, stock)).rows:
            if (answer := self._ask_about(last)) not in ("keep", "remove"):
                return
            edit = partial(taking_away.take_one_each, collection, stacks, stock, answer == "keep")
        with self._state.busy():
            self._offer_undo(edit())

    def _ask_about(self, last: LastCopies) -> str | None:
        collection, is_one = self._state.collection, len(last.rows) == 1
        name = shortened(collection.versions[last.rows[0]].name, 40)
        title = f"The last copy of {name}"
        message = "Remove its row, or keep it as a card that you want?"
        if not is_one:
            title = f"The last copies in {counted(len(last.rows), 'row')}"
            message = "Remove these rows, or keep them as cards that you want?"
        remove = {"remove": "Remove the row" if is_one else "Remove the rows"}
        choices = remove | {"keep": "Keep as wanted"}
        if not last.wanted:
            title = f"The last copy in this row of {name}" if is_one else title
            message = "You own the same printing in another row, so it will not be wanted."
            choices = {"keep": "Keep with no copy"} | remove
        elif any(collection.roles.lists in row.cells for row in collection.cards_of(last.wanted)):
            message += " A removed row leaves its lists too."
        if collection.roles.quantity is None:
            message += " Keeping adds a Quantity column."
        return ask(self._parent, title, message, {"cancel": "Cancel"} | choices)


def confirm_owning(parent: tk.Misc, which: str) -> bool:
    """Ask before something that is done inside a list, Spares or Wanted adds owned cards."""
    message = f"This adds {which} to your collection."
    return confirm(parent, "Add to what you own?", message, "Add")
