"""The Hand screen's menu items and shortcuts."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from app.widgets.commands import Command
from model.hand import examples
from model.hand.workbench import Action

if TYPE_CHECKING:
    from app.hand.screen import HandScreen

_EXAMPLES = {
    "Every kind of delete": examples.SAMPLE,
    "Best case: a balanced deck": examples.BALANCED_DECK,
    "Worst case: a sorted deck": examples.SORTED_DECK,
}


def hand_commands(screen: HandScreen) -> dict[str, Command]:
    """Every command of the screen, by its label."""
    bench, playback, view = screen.bench, screen.playback, screen.view

    def has_cards() -> bool:
        return not screen.hand.isEmpty()

    def on_cards(action: Action, shortcut: str) -> Command:
        return Command("Tree", action.value, partial(screen.submit, action), shortcut, has_cards, 1)

    def on_hand(action: Action, shortcut: str) -> Command:
        return Command("Tree", action.value, partial(screen.ask, action), shortcut, has_cards, 2)

    def toggle_start_paused() -> None:
        playback.starts_paused = not playback.starts_paused

    loaders = [
        Command("Tree", name, partial(screen.load, name, faces))
        for name, faces in _EXAMPLES.items()
    ]
    commands = (
        Command("File", "Export as PNG…", screen.export, "Mod+E", has_cards),
        Command("Edit", "Undo", screen.undo, "Mod+Z", lambda: bench.can_undo),
        Command("Edit", "Redo", screen.redo, "Mod+Shift+Z", lambda: bench.can_redo),
        Command("Edit", "Clear the hand", screen.clear, "Mod+N", has_cards, group=1),
        Command("Tree", "Add", partial(screen.submit, Action.ADD), "Enter"),
        Command("Tree", "Pick from the deck", screen.toggle_picker, "Mod+K"),
        Command("Tree", "Add a random card", partial(screen.add_random, 1), "Mod+R"),
        Command("Tree", "Add seven random cards", partial(screen.add_random, 7), "Mod+Shift+R"),
        on_cards(Action.DELETE, "Mod+D"),
        on_cards(Action.FIND, "Mod+F"),
        on_cards(Action.SUCCESSOR, "Mod+G"),
        on_hand(Action.MINIMUM, "Mod+["),
        on_hand(Action.MAXIMUM, "Mod+]"),
        on_hand(Action.IN_ORDER, "Mod+I"),
        on_hand(Action.PRE_ORDER, "Mod+P"),
        Command("Tree", "Examples", group=3, children=lambda: loaders),
        Command("Steps", "Play or pause", playback.toggle, "Space", playback.has_steps),
        Command("Steps", "Step forward", partial(playback.step, 1), "Right", playback.can_go_on),
        Command("Steps", "Step back", partial(playback.step, -1), "Left", playback.can_go_back),
        Command("Steps", "First step", playback.rewind, "Home", playback.can_go_back),
        Command("Steps", "Last step", playback.finish, "End", playback.can_go_on),
        Command("Steps", "Clear the highlights", screen.dismiss, "Esc"),
        Command(
            "Steps",
            "Start paused",
            toggle_start_paused,
            group=1,
            checked=lambda: playback.starts_paused,
        ),
        Command("View", "Zoom in", partial(view.zoom, 1), "Mod+Plus", has_cards),
        Command("View", "Zoom out", partial(view.zoom, -1), "Mod+Minus", has_cards),
        Command("View", "Fit the whole tree", view.fit, "Mod+0", has_cards),
    )
    return {command.text: command for command in commands}
