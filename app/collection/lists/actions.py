"""What the user can do to lists and saved filters, with the dialogs that it takes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from app.collection.state import CollectionState
from app.widgets.dialogs.dialog import ask_text, confirm, tell
from app.widgets.tasks.jobs import attempt
from model.collection import Filter
from model.collection.editing import list_edits, taking_away
from model.collection.editing.filter_undo import Filters
from model.collection.lists import copies_in_list
from model.collection.query.list_contents import shortage_lines
from model.values.text import fold
from model.words import counted, shortened

_NAME_PROMPT = "Name the deck, binder or pile, such as Burn deck or For trade."


class ListActions:
    """`latest` is the list that was last made, shown or added to."""

    def __init__(
        self,
        parent: tk.Misc,
        state: CollectionState,
        *,
        notify: Callable[[str], object],
        offer_undo: Callable[[str], object],
    ) -> None:
        self.latest: str | None = None
        self._parent, self._state = parent, state
        self._notify, self._offer_undo = notify, offer_undo

    def make(self, with_selection: bool = False) -> None:
        version_ids = self._rows() if with_selection else []
        if (name := self._ask_name("New list", _NAME_PROMPT, "Make")) and self._edit(
            list_edits.make_list, name, version_ids
        ):
            self.latest = name
            advice = "Drag cards onto it, or use Lists › Add to list."
            self._notify(self._size_of(name) if version_ids else f"Made {name}. {advice}")

    def rename(self, name: str) -> None:
        new = self._ask_name("Rename a list", "New name:", "Rename", name)
        if new and self._edit(list_edits.rename_list, name, new):
            self.latest = new

    def delete(self, name: str) -> None:
        if self._edit(list_edits.delete_list, name):
            self._offer_undo(f"Deleted the list {shortened(name)}, but none of its cards.")

    def add(self, name: str, step: int = 1) -> None:
        """Let a list ask for one more copy of each selected row, or with -1 for one fewer."""
        if self._edit(list_edits.add_to_list, self._rows(), name, step):
            self.latest = name
            self._notify(self._size_of(name))

    def ask_copies(self, name: str) -> None:
        version_ids, card = self._rows(), self._state.browser.current_card
        cell = card.cells.get(self._state.collection.roles.lists or "") if card else None
        prompt = f"How many copies of each selected row does {shortened(name)} ask for?"
        now = str(copies_in_list(cell, name))
        copies = ask_text(
            self._parent, "Copies in the list", prompt, list_edits.parse_copies, now, "Set"
        )
        if copies is not None and self._edit(list_edits.set_in_list, version_ids, name, copies):
            self._notify(self._size_of(name))

    def take_out(self, name: str) -> None:
        version_ids = self._state.browser.selected_version_ids
        which = counted(self._state.browser.selected_count)
        if self._edit(list_edits.set_in_list, version_ids, name, 0):
            self._offer_undo(f"Took {which} out of {shortened(name)}. You own as many as before.")

    def delete_spares(self, spares: Mapping[int, int] | None = None) -> None:
        """So many of each of these rows, or else all those of the selection."""
        browser = self._state.browser
        spares = spares or {
            each: browser.view.counts[each] for each in browser.selected_version_ids
        }
        which = counted(sum(spares.values()), "spare")
        message = (
            "They leave your collection, as if sold. "
            "You keep the best copy of each printing, and all that a list needs."
        )
        if confirm(self._parent, f"Delete {which}?", message, "Delete") and self._edit(
            taking_away.delete_spares, spares, browser.stock
        ):
            self._offer_undo(f"Deleted {which}.")

    def show_shortages(self) -> None:
        if named := self._state.current_list:
            lines = shortage_lines(named, self._state.collection)
            title = f"{shortened(named.name)} is {counted(named.missing)} short"
            tell(self._parent, title, "\n".join(lines))

    def save_filter(self) -> None:
        prompt = (
            "It goes beside the lists, and always shows the cards that match at the time. "
            "The name of a saved filter replaces that one."
        )
        check = partial(list_edits.check_list_name, taken=self._list_names())
        if name := ask_text(self._parent, "Save the filter", prompt, check, accept="Save"):
            saved = {**self._filters_without(name), name: self._state.browser.filter}
            self._change_filters("Save", name, saved)
            self._notify(f"Saved the filter {shortened(name)} beside the lists.")

    def rename_filter(self, name: str) -> None:
        if new := self._ask_name("Rename a saved filter", "New name:", "Rename", name):
            renamed = {**self._filters_without(name), new: self._state.arrangement.filters[name]}
            self._change_filters("Rename", name, renamed)

    def delete_filter(self, name: str) -> None:
        self._change_filters("Delete", name, self._filters_without(name))
        self._offer_undo(f"Deleted the filter {shortened(name)}, but none of its cards.")

    def _change_filters(self, verb: str, name: str, filters: Filters) -> None:
        label = f"{verb} filter {shortened(name)}"
        self._state.steps.change_filters(label, self._state.arrangement.filters, filters)

    def _filters_without(self, name: str) -> dict[str, Filter]:
        saved = self._state.arrangement.filters
        return {each: wanted for each, wanted in saved.items() if fold(each) != fold(name)}

    def _rows(self) -> Sequence[int]:
        """One version for each selected row: a stack counts as one card."""
        return self._state.browser.selection.version_ids

    def _list_names(self) -> list[str]:
        return [each.name for each in self._state.browser.overview.lists]

    def _ask_name(self, title: str, prompt: str, accept: str, old: str = "") -> str | None:
        names = [*self._list_names(), *self._state.arrangement.filters]
        taken = [name for name in names if fold(name) != fold(old)]
        check = partial(list_edits.check_list_name, taken=taken)
        return ask_text(self._parent, title, prompt, check, old, accept)

    def _size_of(self, name: str) -> str:
        named = self._state.browser.overview.named(name)
        if named is None:
            return f"Changed the list {shortened(name)}."
        short = f", and is short of {named.missing:,}" if named.shortages else ""
        return f"{shortened(name)} has {counted(named.copies)}{short}."

    def _edit(self, edit: Callable[..., None], *arguments: object) -> bool:
        change = self._state.busy()(partial(edit, self._state.collection, *arguments))
        return attempt(self._parent, "Nothing was changed", change)
