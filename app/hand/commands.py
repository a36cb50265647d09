"""The Hand screen's commands."""

from collections.abc import Callable, Sequence
from functools import partial

from app.hand.options import HandOptions
from app.hand.playback import Playback
from app.widgets.input.commands import Command, Commands, by_id
from model.hand import examples
from model.hand.faces import Face
from model.hand.workbench import Action, Workbench

_EXAMPLES = (
    ("tree.sample", "Every kind of delete", examples.SAMPLE),
    ("tree.balanced", "Best case: a balanced deck", examples.BALANCED_DECK),
    ("tree.sorted", "Worst case: a sorted deck", examples.SORTED_DECK),
)


def hand_commands(
    state: Workbench,
    playback: Playback,
    options: HandOptions,
    *,
    submit: Callable[[Action], None],
    ask: Callable[[Action], None],
    add_random: Callable[[int], None],
    load: Callable[[str, Sequence[Face]], None],
    toggle_picker: Callable[[], None],
    undo: Callable[[], None],
    redo: Callable[[], None],
    clear: Callable[[], None],
    dismiss: Callable[[], None],
    can_dismiss: Callable[[], bool],
    paste: Callable[[], None],
    open_check: Callable[[], None],
    export: Callable[[], None],
    zoom: Callable[[float], None],
    fit: Callable[[], None],
) -> Commands:
    def has_cards() -> bool:
        return not state.hand.isEmpty()

    def on_cards(id: str, action: Action, shortcut: str) -> Command:
        return Command(id, action.value, partial(submit, action), shortcut, has_cards, group=1)

    def on_hand(id: str, action: Action, shortcut: str) -> Command:
        return Command(id, action.value, partial(ask, action), shortcut, has_cards, group=2)

    loaders = [Command(id, name, partial(load, name, faces)) for id, name, faces in _EXAMPLES]
    return by_id(
        Command("file.export", "Export as PNG…", export, "Mod+E", has_cards),
        Command("edit.undo", "Undo", undo, "Mod+Z", lambda: state.can_undo),
        Command("edit.redo", "Redo", redo, "Mod+Shift+Z", lambda: state.can_redo),
        Command("edit.paste", "Paste", paste, "Mod+V", group=1),
        Command("edit.check", "Check code…", open_check, "Mod+Shift+V", group=1),
        Command("edit.clear", "Clear the hand", clear, "Mod+N", has_cards, group=2),
        Command("tree.add", "Add", partial(submit, Action.ADD), "Enter", primary=lambda: True),
        Command("tree.pick", "Pick from the deck", toggle_picker, "Mod+K"),
        Command(
            "tree.random", "Add a random card", lambda: add_random(1), "Mod+R", button="Random"
        ),
        Command("tree.seven", "Add seven random cards", lambda: add_random(7), "Mod+Shift+R"),
        on_cards("tree.delete", Action.DELETE, "Mod+D"),
        on_cards("tree.find", Action.FIND, "Mod+F"),
        on_cards("tree.successor", Action.SUCCESSOR, "Mod+G"),
        on_hand("tree.minimum", Action.MINIMUM, "Mod+["),
        on_hand("tree.maximum", Action.MAXIMUM, "Mod+]"),
        on_hand("tree.in_order", Action.IN_ORDER, "Mod+I"),
        on_hand("tree.pre_order", Action.PRE_ORDER, "Mod+P"),
        Command("tree.examples", "Examples", group=3, children=lambda: loaders),
        Command(
            "steps.play",
            "Play or pause",
            playback.toggle,
            "Space",
            playback.has_steps,
            button=lambda: "Pause" if playback.is_playing else "Play",
        ),
        Command(
            "steps.next",
            "Step forward",
            lambda: playback.step(1),
            "Right",
            playback.can_go_on,
            second_key="PageDown",
        ),
        Command(
            "steps.back",
            "Step back",
            lambda: playback.step(-1),
            "Left",
            playback.can_go_back,
            second_key="PageUp",
        ),
        Command("steps.first", "First step", playback.rewind, "Home", playback.can_go_back),
        Command("steps.last", "Last step", playback.finish, "End", playback.can_go_on),
        Command("steps.dismiss", "Clear the highlights", dismiss, "Esc", can_dismiss),
        Command(
            "steps.start_paused",
            "Start paused",
            lambda: options.set(starts_paused=not options.starts_paused),
            group=1,
            checked=lambda: options.starts_paused,
        ),
        Command("view.zoom_in", "Zoom in", lambda: zoom(1), "Mod+Plus", has_cards),
        Command("view.zoom_out", "Zoom out", lambda: zoom(-1), "Mod+Minus", has_cards),
        Command("view.fit", "Fit the whole tree", fit, "Mod+0", has_cards),
    )
