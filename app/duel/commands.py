"""The Duel screen's commands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.duel.matchmaker import Matchmaker
from app.duel.offers import SWAP_KEYS, legal_keys, offered_choices, offered_swaps
from app.duel.state import DuelState
from app.duel.turns import Turns
from app.widgets.input.commands import Action, Command, Commands, by_id
from model import duel
from model.cardlist.fields import MAX_MOVES
from model.duel.ladder import RIVALS
from model.duel.match import Match
from model.duel.rules import ATTACK
from model.words import shortened

REMATCH = "Rematch"
_LONGEST_NAME = 60


class _Offer(NamedTuple):
    """The action that a key currently plays."""

    label: str
    action: duel.Action | None = None


def play_commands(state: DuelState, turns: Turns, act: Callable[[duel.Action], None]) -> Commands:
    """The commands of a turn."""

    def command(id: str, key: str, find: Callable[[], _Offer], group: int) -> Command:
        def run() -> None:
            if action := find().action:
                act(action)

        return Command(
            id,
            lambda: find().label,
            run,
            key,
            lambda: find().action in legal_keys(state),
            group,
            primary=lambda: state.advice is not None and state.advice.action == find().action,
        )

    def numbered(at: int) -> _Offer:
        if at >= len(offered := offered_choices(state)):
            return _Offer(f"Move {at + 1}")
        action, name = offered[at].action, shortened(offered[at].name, _LONGEST_NAME)
        return _Offer(f"Use {name}" if action.kind == ATTACK else f"Send out {name}", action)

    def swap(key: str) -> _Offer:
        if key not in (offered := offered_swaps(state)):
            return _Offer("Swap")
        action, card = offered[key]
        return _Offer(f"Swap to {shortened(card.name)}", action)

    def can_hint() -> bool:
        is_wanted = state.advice is None and not state.is_hint_coming
        return state.shown_match is not None and state.shown_match.is_persons_turn and is_wanted

    def can_undo() -> bool:
        return state.shown_match is not None and state.shown_match.can_undo

    def can_return() -> bool:
        match, point = state.shown_match, state.turning_point
        return match is not None and point is not None and match.can_return_to(point.place)

    def warning(label: str) -> str:
        match = state.shown_match
        return (
            f"{label} (a win won't be scored)" if match and match.would_help_cost_score else label
        )

    return by_id(
        Command(
            "edit.undo", partial(warning, "Undo"), turns.undo, "Mod+Z", can_undo, button="Undo"
        ),
        *(
            command(f"turn.choice_{n}", str(n), partial(numbered, n - 1), 0)
            for n in range(1, MAX_MOVES + 1)
        ),
        *(
            command(f"turn.swap_{at + 1}", key, partial(swap, key), 1)
            for at, key in enumerate(SWAP_KEYS)
        ),
        Command("turn.hint", partial(warning, "Hint"), turns.hint, "H", can_hint, 2, button="Hint"),
        Command(
            "turn.turning_point",
            "Try the turning point again",
            turns.return_to_turning_point,
            "T",
            can_return,
            group=2,
        ),
    )


def next_duel_command(state: DuelState, matchmaker: Matchmaker, show_lobby: Action) -> Command:
    """The command of the primary button, in the lobby and at a duel's ending."""

    def offer() -> tuple[str, Action]:
        match = state.shown_match
        if match is None or not match.duel.is_over:
            return "Play", matchmaker.play
        if match.is_ladder_won:
            return "See the ladder", show_lobby
        if match.rung is not None and match.is_rival_beaten:
            rung = min(match.rung + 1, state.next_rung)  # Another player may have sat down.
            return f"Next: {RIVALS[rung].name}", partial(matchmaker.challenge, rung)
        if match.duel.number is not None:
            return "Deal another", matchmaker.deal
        if match.rung is not None or state.rung is not None or state.other_team or not state.team:
            return REMATCH, partial(matchmaker.again, Match.rematch)
        return "Play again", matchmaker.play

    def is_ready() -> bool:
        match = state.shown_match
        return not state.waiting_for and (bool(state.team) if match is None else match.duel.is_over)

    return Command("game.play", lambda: offer()[0], lambda: offer()[1](), enabled=is_ready)


def start_commands(state: DuelState, matchmaker: Matchmaker, show_lobby: Action) -> Commands:
    """The other commands that start a duel, and those that change a team."""

    def has_team() -> bool:
        return bool(state.team)

    def has_match() -> bool:
        return state.match is not None

    def in_lobby(action: Action) -> Action:
        def run() -> None:
            show_lobby()
            action()

        return run

    def is_picked(is_from_file: bool) -> bool:
        return state.other_team is not None and bool(state.other_team.file_name) == is_from_file

    def draw_equals() -> None:
        state.choose_other_team(None)
        show_lobby()

    return by_id(
        Command(
            "game.challenge",
            lambda: f"Challenge {RIVALS[state.next_rung].name}",
            lambda: matchmaker.challenge(state.next_rung),
            "Mod+L",
        ),
        Command(
            "game.rematch", REMATCH, partial(matchmaker.again, Match.rematch), "Mod+R", has_match
        ),
        Command(
            "game.change_sides",
            "Change sides",
            partial(matchmaker.again, Match.with_sides_changed),
            "Mod+Shift+R",
            has_match,
        ),
        Command("game.deal", "Deal two new teams", matchmaker.deal, "Mod+N", group=1),
        Command("game.choose_deal", "Play a deal…", matchmaker.choose_deal, "Mod+D", group=1),
        Command("game.pick", "Change your team…", in_lobby(matchmaker.pick_team), "Mod+P", group=2),
        Command("game.draw", "Draw your team at random", in_lobby(matchmaker.draw_team), group=2),
        Command(
            "game.equals",
            "Against an equal team",
            draw_equals,
            group=3,
            checked=lambda: state.rung is None and state.other_team is None,
        ),
        Command(
            "game.picked",
            "Against a picked team…",
            in_lobby(matchmaker.pick_other_team),
            enabled=has_team,
            group=3,
            checked=partial(is_picked, is_from_file=False),
        ),
        Command(
            "game.friend",
            "Against a friend's file…",
            in_lobby(matchmaker.pick_from_file),
            "Mod+O",
            has_team,
            group=3,
            checked=partial(is_picked, is_from_file=True),
        ),
    )


def opponent_menu(commands: Commands) -> list[Command]:
    """The lobby's menu: who the opponent is, and which cards they play."""
    opponents = commands["options.opponent"].children or list
    return [*opponents(), *(commands[f"game.{id}"] for id in ("equals", "picked", "friend"))]


def view_commands(
    state: DuelState,
    *,
    show_lobby: Action,
    show_board: Action,
    toggle_log: Action,
    is_log_shown: Callable[[], bool],
) -> Commands:
    return by_id(
        Command(
            "view.lobby",
            "Team and opponent",
            show_lobby,
            "Esc",
            lambda: not state.is_in_lobby or bool(state.waiting_for),
        ),
        Command(
            "view.board",
            "Back to the duel",
            show_board,
            "B",
            lambda: state.is_in_lobby and state.match is not None,
            button="Resume",
        ),
        Command("view.log", "Log of turns", toggle_log, "L", checked=is_log_shown),
    )
