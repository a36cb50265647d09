"""All that the felt shows at one moment, as values: the board, or the lobby."""

from pathlib import Path
from typing import NamedTuple

from app.art.trading import TYPE_COLOURS
from app.duel import wording
from app.duel.photos import FindPhoto
from app.duel.state import DuelState
from app.shell.players import ink_of
from app.widgets import theme
from model.duel.match import Match, beaten_unaided, is_newcomer
from model.duel.rules import ATTACK, NOBODY, Position
from model.trading import Card


class Face(NamedTuple):
    card: Card
    photo: Path | None


class Player(NamedTuple):
    """`portrait` is a rival's type."""

    name: str
    colour: str
    faces: tuple[Face, ...]
    portrait: str | None = None


class BoardScene(NamedTuple):
    """`offered` and `advised` are places in the team whose action is next."""

    players: tuple[Player, ...]
    position: Position
    caption: str
    event: str
    prompt: str
    offered: frozenset[int] = frozenset()
    advised: int | None = None
    banner: tuple[str, str] | None = None
    winner: int | None = None

    @property
    def types(self) -> list[str | None]:
        """Those of the fighting cards, by seat."""
        return [face.card.type if face else None for face in map(self.fighter, (0, 1))]

    def fighter(self, seat: int) -> Face | None:
        at = self.position.fighting[seat]
        return None if at == NOBODY else self.players[seat].faces[at]


class LobbyScene(NamedTuple):
    name: str
    source: str
    team: tuple[Face, ...]
    rivals_beaten: int
    beaten_unaided: tuple[bool, ...]
    waiting_for: str


def lobby_scene(state: DuelState, source: str, find_photo: FindPhoto) -> LobbyScene:
    person, team = state.people[0], tuple(Face(card, find_photo(card)) for card in state.team)
    unaided = beaten_unaided(state.players.roster, person.id)
    return LobbyScene(person.name, source, team, state.rivals_beaten, unaided, state.waiting_for)


def board_scene(state: DuelState, match: Match) -> BoardScene:
    duel, advice = match.duel, state.advice
    players = tuple(_player(state, match, seat) for seat in (0, 1))
    actions = duel.legal_actions() if match.is_persons_turn else []
    names = [player.name for player in players]
    return BoardScene(
        players,
        duel.position,
        _caption(match),
        wording.outcome(duel.records[-1]) if duel.records else _opening(match),
        state.waiting_for or _prompt(state, match, names),
        frozenset(action.index for action in actions if action.kind != ATTACK),
        advice.action.index if advice and advice.action.kind != ATTACK else None,
        wording.banner(match, names, state.result) if duel.is_over else None,
        duel.winner,
    )


def _player(state: DuelState, match: Match, seat: int) -> Player:
    side, rival = match.sides[seat], match.rival
    faces = tuple(Face(card, state.photos.path_of(card)) for card in match.duel.teams[seat])
    if isinstance(side, str):
        colour = TYPE_COLOURS[rival.type] if rival else theme.MUTED
        return Player(match.computer_name(side), colour, faces, rival.type if rival else None)
    if person := state.players.roster.people.get(side):
        return Player(person.name, ink_of(person), faces)
    return Player(f"Player {seat + 1}", theme.IVORY, faces)


def _caption(match: Match) -> str:
    if match.rung is not None:
        return f"Ladder, rival {match.rung + 1}"
    return "Picked teams" if match.duel.number is None else f"Deal {match.duel.number}"


def _opening(match: Match) -> str:
    return (
        f"{match.rival.name}: “{match.rival.lines.before}”"
        if match.rival
        else "The teams are ready."
    )


def _prompt(state: DuelState, match: Match, names: list[str]) -> str:
    side, name = match.sides[match.duel.seat], names[match.duel.seat]
    if point := state.turning_point:
        return f"Where {names[point.seat]} lost it. {point.text}"
    if match.duel.is_over:
        return "Looking back, no single turn stands out." if state.is_reviewed else ""
    if isinstance(side, str):
        return f"{name} is thinking…"
    if state.is_hint_coming:
        return "Looking ahead…"
    if state.advice:
        return f"Hint: {state.advice.reason}"
    return wording.prompt(match.duel, name, is_newcomer(state.players.roster, side))
