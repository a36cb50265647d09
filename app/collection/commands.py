"""The Collection screen's commands."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from app.collection.actions import CardActions
from app.collection.card_commands import card_commands, counting_commands, edit_commands
from app.collection.copy_actions import CopyActions
from app.collection.file_commands import file_commands
from app.collection.lists.actions import ListActions
from app.collection.lists.commands import list_commands
from app.collection.lists.deck_text import DeckText
from app.collection.options import BINDER, GALLERY, STATISTICS, TABLE
from app.collection.sort_commands import sort_commands
from app.collection.state import CollectionState
from app.document.open_collection import OpenCollection
from app.widgets.input.commands import Action, Command, Commands, by_id
from model.cardlist.row import Row
from model.duel.teams import offered_in

# The groups of the rows' own menu. It must fit a laptop's screen, so the Row menu has the rest.
_ON_ROWS = (
    ("card.edit", "card.edit_one_copy", "card.set_field", "card.duplicate", "card.compare"),
    ("card.add_copy", "card.delete_one_copy", "card.delete"),
    ("lists.add_to", "lists.copies"),
    ("edit.cut", "edit.copy", "edit.paste"),
    ("card.duel", "card.share", "card.picture"),
)


def collection_commands(
    state: CollectionState,
    actions: CardActions,
    list_actions: ListActions,
    copy_actions: CopyActions,
    open_collection: OpenCollection,
    deck_text: DeckText,
    *,
    find: Action,
    toggle_filter: Action,
    clear_filter: Action,
    can_clear_filter: Callable[[], bool],
    select_all: Action,
    show_most_powerful: Action,
    duel_with: Callable[[Sequence[Row]], None],
) -> Commands:
    finding = partial(Command, enabled=state.has_cards, group=6)
    return by_id(
        *file_commands(state, actions, open_collection, deck_text.merge_file),
        *edit_commands(state, actions, partial(deck_text.paste_or, actions.paste)),
        Command("edit.select_all", "Select all", select_all, "Mod+A", state.shows_rows, 5),
        finding("edit.find", "Find", find, "Mod+F"),
        finding("edit.filter", "Filter…", toggle_filter, "Mod+Shift+K", button="Filter"),
        finding(
            "edit.clear_filter",
            "Clear filters",
            clear_filter,
            "Esc",
            enabled=can_clear_filter,
            button="Clear",
        ),
        finding(
            "edit.most_powerful",
            "Most powerful",
            show_most_powerful,
            "Mod+Shift+P",
            enabled=lambda: state.has_rows() and state.browser.view.most_powerful is not None,
            offered=lambda: bool(state.collection.roles.moves),
        ),
        *card_commands(state, actions),
        *counting_commands(state, actions, list_actions, copy_actions),
        _duel_command(state, duel_with),
        *list_commands(state, list_actions),
        *deck_text.commands(),
        *_view_commands(state, actions),
    )


def after_typing(command: Command, finish_typing: Callable[[], bool]) -> Command:
    """The command and its children, each acting only once a half-typed cell has been kept."""
    action, children = command.action, command.children

    def act() -> None:
        if action and finish_typing() and command.enabled():
            action()

    return command._replace(
        action=action and act,
        children=children and (lambda: [after_typing(each, finish_typing) for each in children()]),
    )


def context_commands(commands: Commands) -> list[Command]:
    """The menu of the selected rows."""
    menu = (commands[id]._replace(group=at) for at, group in enumerate(_ON_ROWS) for id in group)
    return [command for command in menu if command.enabled()]


def _duel_command(state: CollectionState, duel_with: Callable[[Sequence[Row]], None]) -> Command:
    """One row is always selected, so only two or more count as a choice."""

    def is_selection() -> bool:
        return state.rows_selected() > 1

    def duel() -> None:
        duel_with(offered_in(state.browser, is_selection()))

    def label() -> str:
        return f"Duel with the {'selected cards' if is_selection() else 'cards shown'}"

    return Command("card.duel", label, duel, enabled=state.has_rows, group=4)


def _view_commands(state: CollectionState, actions: CardActions) -> Iterator[Command]:
    def show(mode: str, label: str, keys: str) -> Command:
        def is_shown() -> bool:
            return state.has_cards() and state.options.mode == mode

        action = partial(state.set_options, mode=mode)
        return Command(f"view.{mode}", label, action, keys, state.has_cards, checked=is_shown)

    def toggle_stacked() -> None:
        state.set_options(stacked=not state.options.stacked)

    def zoom(id: str, label: str, keys: str, steps: int) -> Command:
        action, enabled = partial(state.zoom_by, steps), partial(state.can_zoom_by, steps)
        return Command(id, label, action, keys, enabled, group=2)

    yield show(GALLERY, "Gallery", "Mod+G")
    yield show(TABLE, "Table", "Mod+T")
    yield show(STATISTICS, "Statistics", "Mod+I")
    open_binder = partial(state.set_options, mode=STATISTICS, page=BINDER)
    yield Command("view.binder", "Binder", open_binder, "Mod+Shift+B", state.has_cards)
    yield from sort_commands(state, actions)
    switch = partial(Command, group=1)
    yield switch(
        "view.stacked",
        "Stack identical copies",
        toggle_stacked,
        "Mod+K",
        checked=lambda: state.options.stacked,
    )
    yield switch(
        "view.rail",
        "Lists",
        state.toggle_rail,
        "Mod+B",
        state.has_cards,
        checked=lambda: state.shows_rail,
    )
    yield switch(
        "view.details", "Detail pane", state.toggle_details, checked=lambda: state.shows_details
    )
    yield zoom("view.zoom_in", "Zoom in", "Mod+Plus", 1)
    yield zoom("view.zoom_out", "Zoom out", "Mod+Minus", -1)
