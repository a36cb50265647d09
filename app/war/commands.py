"""The War screen's commands."""

from collections.abc import Callable
from functools import partial

from app.war.autoplay import Autoplay
from app.war.choices import Choose
from app.war.scene import SEAT_KEYS
from app.war.state import WarState
from app.widgets.input.commands import Action, Command, Commands, by_id
from model.war.rules import SEATS
from model.war.settings import AUTOPLAY_SPEEDS

_TURNS = ("game.turn_left", "game.turn_right")
_BUTTONS_ONLY = ("game.next_card", "game.play_on")


def war_commands(
    state: WarState,
    autoplay: Autoplay,
    *,
    next_card: Action,
    advance: Action,
    turn_card: Callable[[int], None],
    skip_to_end: Action,
    undo: Action,
    new_game: Action,
    abandon: Action,
    replay: Action,
    choose_deal: Action,
    choose: Choose,
    show_statistics: Action,
    look_by: Callable[[int], None],
    return_to_game: Action,
) -> Commands:
    def is_over() -> bool:
        return state.contest.game.is_over

    def can_step() -> bool:
        return not is_over()

    def has_card_turned() -> bool:
        return state.contest.has_card_turned

    def is_looking() -> bool:
        return state.viewed_round is not None

    def can_look_back() -> bool:
        return (state.viewed_round or state.present) > 1

    def can_go_on() -> bool:
        return is_looking() or can_step()

    def go_on() -> None:
        if is_looking():
            look_by(1)
        else:
            next_card()

    def can_abandon() -> bool:
        return can_step() or state.contest.match.is_under_way

    def abandon_label() -> str:
        return "Abandon match" if state.contest.match.is_under_way else "Abandon game"

    def play_on_label() -> str:
        return "Next game" if state.contest.match.is_under_way else "Play again"

    def next_label() -> str:
        return "Next game" if is_over() else "Next card"

    def has_ending_hidden() -> bool:
        return is_over() and is_looking()

    def autoplay_label() -> str:
        return "Pause" if autoplay.is_running else "Autoplay"

    def turn(seat: int) -> Command:
        return Command(
            _TURNS[seat],
            lambda: f"Turn {state.contest.game.names[seat]}'s card",
            partial(turn_card, seat),
            SEAT_KEYS[seat],
            lambda: state.contest.can_turn(seat),
        )

    def pace(id: str, label: str, shortcut: str, factor: float) -> Command:
        def speed() -> int:
            return int(state.settings.autoplay_speed * factor)

        def change() -> None:
            choose(autoplay_speed=speed())

        return Command(id, label, change, shortcut, lambda: speed() in AUTOPLAY_SPEEDS, group=1)

    return by_id(
        Command("edit.undo", "Undo", undo, "Mod+Z", has_card_turned),
        Command("game.next", next_label, advance, "Space"),
        Command("game.next_card", "Next card", next_card, enabled=can_step, primary=can_step),
        Command("game.play_on", play_on_label, new_game, enabled=is_over),
        *map(turn, SEATS),
        Command("game.skip", "Skip to the end", skip_to_end, "E", can_step),
        Command("game.autoplay", autoplay_label, autoplay.toggle, "A", can_step, group=1),
        pace("game.faster", "Faster", "Plus", 2),
        pace("game.slower", "Slower", "Minus", 0.5),
        Command(
            "game.new_game",
            "New game",
            new_game,
            "Mod+N",
            is_over,
            group=2,
            primary=has_ending_hidden,
        ),
        Command("game.abandon", abandon_label, abandon, "Mod+Shift+N", can_abandon, group=2),
        Command("game.replay", "Replay this deal", replay, "Mod+R", has_card_turned, group=2),
        Command("game.choose_deal", "Play a deal…", choose_deal, "Mod+D", group=2),
        Command("game.statistics", "Statistics…", show_statistics, group=3),
        Command("view.earlier", "Earlier round", partial(look_by, -1), "PageUp", can_look_back),
        Command("view.later", "Next round", go_on, "PageDown", can_go_on),
        Command("view.return_to_game", "Back to the game", return_to_game, "Esc", is_looking),
    )


def in_menus(commands: Commands, two_players: bool) -> list[Command]:
    """The commands for the menus: no button-only ones, and per-player turns only if two play."""
    left_out = _BUTTONS_ONLY if two_players else _BUTTONS_ONLY + _TURNS
    return [each for id, each in commands.items() if id not in left_out]
