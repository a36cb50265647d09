"""The Duel screen's commands."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.duel.matchmaker import Matchmaker
from app.duel.state import SECOND_PERSON, DuelState
from app.duel.turns import Turns
from app.duel.wording import Choice, choices
from app.widgets.commands import Action, Command, Commands, by_id
from model import duel
from model.duel.ladder import RIVALS
from model.duel.match import Match, level_name
from model.duel.rules import ATTACK, SWAP
from model.players import Person
from model.trading import MAX_MOVES, Card
from model.words import shortened

SWAP_KEYS = ("Q", "W")


class _Offer(NamedTuple):
    """What a key stands for just now."""

    label: str
    action: duel.Action | None = None


def offered_choices(state: DuelState) -> list[Choice]:
    """What keys 1 to 5 stand for: the person's own, even while it is the computer's turn."""
    match = state.shown_match
    return [] if match is None or match.duel.is_over else choices(match.duel, match.persons_seat)


def offered_swaps(state: DuelState) -> dict[int, tuple[duel.Action, Card]]:
    """The person's living reserves, by their key's place in `SWAP_KEYS`."""
    match = state.shown_match
    if match is None or match.duel.is_over or match.duel.fighter(match.persons_seat) is None:
        return {}
    seat, position = match.persons_seat, match.duel.position
    team = match.duel.teams[seat]
    reserves = [at for at in range(len(team)) if at != position.fighting[seat]]
    return {
        place: (duel.Action(SWAP, at), team[at])
        for place, at in enumerate(reserves)
        if position.hp[seat][at]
    }


def play_commands(state: DuelState, turns: Turns, act: Callable[[duel.Action], None]) -> Commands:
    """The commands of a turn."""

    def is_legal(action: duel.Action | None) -> bool:
        match = state.shown_match
        return match is not None and match.is_persons_turn and action in match.duel.legal_actions()

    def command(id: str, key: str, find: Callable[[], _Offer], group: int) -> Command:
        def run() -> None:
            if action := find().action:
                act(action)

        return Command(
            id,
            lambda: find().label,
            run,
            key,
            lambda: is_legal(find().action),
            group,
            primary=lambda: state.advice is not None and state.advice.action == find().action,
        )

    def numbered(at: int) -> _Offer:
        if at >= len(offered := offered_choices(state)):
            return _Offer(f"Move {at + 1}")
        action, name = offered[at].action, shortened(offered[at].name)
        return _Offer(f"Use {name}" if action.kind == ATTACK else f"Send out {name}", action)

    def swap(place: int) -> _Offer:
        if place not in (offered := offered_swaps(state)):
            return _Offer("Swap")
        action, card = offered[place]
        return _Offer(f"Swap to {shortened(card.name, 12)}", action)

    def can_hint() -> bool:
        is_wanted = state.advice is None and not state.is_hint_coming
        return state.shown_match is not None and state.shown_match.is_persons_turn and is_wanted

    def can_undo() -> bool:
        return state.shown_match is not None and state.shown_match.can_undo

    def can_return() -> bool:
        match, point = state.shown_match, state.turning_point
        return match is not None and point is not None and match.can_return_to(point.place)

    return by_id(
        Command("edit.undo", "Undo", turns.undo, "Mod+Z", can_undo),
        *(
            command(f"turn.choice_{n}", str(n), partial(numbered, n - 1), 0)
            for n in range(1, MAX_MOVES + 1)
        ),
        *(
            command(f"turn.swap_{at + 1}", key, partial(swap, at), 1)
            for at, key in enumerate(SWAP_KEYS)
        ),
        Command("turn.hint", "Hint", turns.hint, "H", can_hint, group=2),
        Command(
            "turn.turning_point",
            "Try the turning point again",
            turns.return_to_turning_point,
            "T",
            can_return,
            group=2,
            button="Turning point",
        ),
    )


def start_commands(
    state: DuelState,
    matchmaker: Matchmaker,
    *,
    show_lobby: Action,
    show_board: Action,
    toggle_log: Action,
    is_log_shown: Callable[[], bool],
) -> Commands:
    """The commands that begin a duel, and those that change the view."""

    def has_team() -> bool:
        return bool(state.team)

    def has_match() -> bool:
        return state.match is not None

    def again(derive: Callable[[Match], Match]) -> None:
        if state.match is not None:
            matchmaker.again(derive(state.match))

    def is_stopped_by_rival() -> bool:
        match = state.shown_match
        return match is not None and match.rival is not None and not match.is_rival_beaten

    def is_climbing() -> bool:
        match = state.shown_match
        return match is not None and match.is_rival_beaten and state.rivals_beaten < len(RIVALS)

    def in_lobby(action: Action) -> Action:
        def run() -> None:
            show_lobby()
            action()

        return run

    return by_id(
        Command(
            "game.deal",
            "Deal a duel",
            matchmaker.deal,
            "Mod+N",
            primary=lambda: not is_climbing() and not is_stopped_by_rival(),
        ),
        Command("game.choose_deal", "Play a deal…", matchmaker.choose_deal, "Mod+D"),
        Command(
            "game.challenge",
            lambda: f"Challenge {RIVALS[state.next_rung].name}",
            lambda: matchmaker.challenge(state.next_rung),
            "Mod+L",
            primary=is_climbing,
        ),
        Command("game.pick", "Pick a team…", in_lobby(matchmaker.pick_team), "Mod+P", group=1),
        Command(
            "game.draw",
            "Draw another team",
            in_lobby(matchmaker.draw_team),
            group=1,
            button="Draw another",
        ),
        Command(
            "game.equals",
            "Play it against an equal team",
            matchmaker.against_equals,
            "",
            has_team,
            1,
        ),
        Command(
            "game.picked",
            "Play it against a picked team…",
            matchmaker.against_picked,
            "",
            has_team,
            1,
        ),
        Command(
            "game.friend",
            "Play it against a friend's file…",
            matchmaker.against_file,
            "Mod+O",
            has_team,
            1,
        ),
        Command(
            "game.rematch",
            "Rematch",
            partial(again, Match.rematch),
            "Mod+R",
            has_match,
            group=2,
            primary=is_stopped_by_rival,
        ),
        Command(
            "game.change_sides",
            "Change sides",
            partial(again, Match.with_sides_changed),
            "Mod+Shift+R",
            has_match,
            group=2,
        ),
        Command(
            "view.lobby",
            "Team and ladder",
            show_lobby,
            "Esc",
            lambda: not state.is_in_lobby or bool(state.waiting_for),
        ),
        Command(
            "view.board",
            "Back to the duel",
            show_board,
            "B",
            lambda: state.is_in_lobby and has_match(),
        ),
        Command("view.log", "Log of turns", toggle_log, "L", checked=is_log_shown, button="Log"),
    )


def seat_commands(parent: tk.Misc, state: DuelState, on_change: Action) -> Commands:
    """Who plays the next duel."""

    def take_seat(seat: int, person: Person) -> None:
        state.seat(seat, person)
        on_change()

    def play_computer(level: str) -> None:
        state.choose_opponent(level)
        on_change()

    def players(seat: int) -> list[Command]:
        chosen = next(iter(state.people[seat:]), None)
        return state.players.choices(parent, chosen, partial(take_seat, seat))

    def level(name: str) -> Command:
        return Command(
            f"opponent.{name}",
            level_name(name),
            partial(play_computer, name),
            group=-1,
            checked=lambda: state.opponent == name,
        )

    def opponents() -> list[Command]:
        own = f"player.{state.people[0].id}"
        is_swap = state.opponent == SECOND_PERSON
        return [
            *map(level, duel.LEVELS),
            *(each for each in players(1) if is_swap or each.id != own),
        ]

    return by_id(
        Command("options.player", "Player", group=-1, children=partial(players, 0)),
        Command("options.opponent", "Opponent", group=-1, children=opponents),
    )
