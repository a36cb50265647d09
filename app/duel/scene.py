"""All that the felt shows at one moment, as values: the lobby, the board or the aftermath."""

from pathlib import Path
from typing import NamedTuple

from app.art.trading import TYPE_COLOURS
from app.duel import wording
from app.duel.art import COMPUTER, portrait_name
from app.duel.offers import legal_keys
from app.duel.photos import FindPhoto
from app.duel.state import DuelState
from app.shell.players.shared import ink_of
from app.widgets import theme
from app.widgets.canvas.ending import Ending, ending_for
from model.cardlist.row import Row
from model.duel import Action
from model.duel.ladder import RIVALS, Rival
from model.duel.match import Match, Side, beaten_unaided, is_newcomer, level_name
from model.duel.rules import NOBODY, Position
from model.players import Roster

_NO_FIGHTERS = "Starter cards, as none of yours has HP and a move"


class Face(NamedTuple):
    card: Row
    photo: Path | None


class Player(NamedTuple):
    """`portrait` is a picture's name, which a person lacks. `line` is the speech bubble's text."""

    name: str
    colour: str
    faces: tuple[Face, ...] = ()
    portrait: str = ""
    line: str = ""


class LobbyScene(NamedTuple):
    """Each caption stands under its side's heading. `rung` is the chosen rival's, if any."""

    team: tuple[Face, ...]
    team_caption: str
    opponent: Player
    opponent_caption: str
    rung: int | None
    rivals_beaten: int
    beaten_unaided: tuple[bool, ...]
    waiting_for: str


class BoardScene(NamedTuple):
    """`offered` has the key of each action that a person may take. `moves` are by seat."""

    players: tuple[Player, ...]
    position: Position
    caption: str
    event: str
    prompt: str
    offered: dict[Action, str]
    advised: Action | None
    moves: tuple[list[wording.Choice], ...]

    @property
    def types(self) -> list[str | None]:
        """The types of the fighting cards, by seat."""
        return [face.card.type if face else None for face in map(self.fighter, (0, 1))]

    def fighter(self, seat: int) -> Face | None:
        at = self.position.fighting[seat]
        return None if at == NOBODY else self.players[seat].faces[at]


class AftermathScene(NamedTuple):
    """A duel that is over."""

    players: tuple[Player, ...]
    position: Position
    ending: Ending
    is_ladder_won: bool
    event: str
    prompt: str


Scene = LobbyScene | BoardScene | AftermathScene


def lobby_scene(
    state: DuelState, source: str, lacks_fighters: bool, find_photo: FindPhoto
) -> LobbyScene:
    person, roster, rung, other = (
        state.people[0],
        state.players.roster,
        state.rung,
        state.other_team,
    )
    if rung is not None:
        rival = RIVALS[rung]
        opponent = rival_player(rival)._replace(line=rival.lines.before)
        caption = f"{rival.type} cards · {rival.level}"
    else:
        opponent = _player_of(roster, state.sides[1], 1)
        caption = "with an equal team"
    if rung is None and other is not None:
        opponent = opponent._replace(faces=tuple(Face(c, other.find_photo(c)) for c in other.cards))
        caption = f"from {other.file_name}" if other.file_name else "with a picked team"
    return LobbyScene(
        tuple(Face(card, find_photo(card)) for card in state.team),
        _NO_FIGHTERS if lacks_fighters else f"{person.name} · from {source}",
        opponent,
        caption,
        rung,
        state.rivals_beaten,
        beaten_unaided(roster, person.id),
        state.waiting_for,
    )


def duel_scene(state: DuelState, match: Match) -> BoardScene | AftermathScene:
    duel, roster = match.duel, state.players.roster
    players = tuple(_seated_player(state, match, seat) for seat in (0, 1))
    names = [player.name for player in players]
    event = wording.outcome(duel.records[-1]) if duel.records else "The teams are ready."
    prompt = state.waiting_for or _prompt(state, match, names)
    if duel.is_over:
        ending = ending_for(
            duel.winner,
            match.lone_seat,
            names,
            [player.colour for player in players],
            wording.score(match),
            wording.record_notes(roster, state.result),
            wording.honours(match),
        )
        return AftermathScene(players, duel.position, ending, match.is_ladder_won, event, prompt)
    return BoardScene(
        players,
        duel.position,
        _caption(match),
        event,
        prompt,
        legal_keys(state),
        state.advice.action if state.advice else None,
        tuple(wording.move_choices(duel, seat) for seat in (0, 1)),
    )


def rival_player(rival: Rival, is_beaten: bool = False) -> Player:
    portrait = portrait_name(rival.type, is_beaten)
    return Player(rival.name, TYPE_COLOURS[rival.type], portrait=portrait)


def _player_of(roster: Roster, side: Side, seat: int, is_beaten: bool = False) -> Player:
    if isinstance(side, str):
        return Player(level_name(side), theme.MUTED, portrait=portrait_name(COMPUTER, is_beaten))
    if person := roster.people.get(side):
        return Player(person.name, ink_of(person))
    return Player(f"Player {seat + 1}", theme.IVORY)


def _seated_player(state: DuelState, match: Match, seat: int) -> Player:
    side, is_beaten = match.sides[seat], match.duel.winner == 1 - seat
    if match.rival and isinstance(side, str):
        player = rival_player(match.rival, is_beaten)._replace(line=match.rivals_line)
    else:
        player = _player_of(state.players.roster, side, seat, is_beaten)
    faces = tuple(Face(card, state.photos.path_of(card)) for card in match.duel.teams[seat])
    return player._replace(name="You" if seat == match.lone_seat else player.name, faces=faces)


def _caption(match: Match) -> str:
    if match.rung is not None:
        return f"Ladder, rival {match.rung + 1}"
    return "" if match.duel.number is None else f"Deal {match.duel.number}"


def _prompt(state: DuelState, match: Match, names: list[str]) -> str:
    side, name = match.sides[match.duel.seat], names[match.duel.seat]
    if point := state.turning_point:
        loser = "you" if point.seat == match.lone_seat else names[point.seat]
        return f"Where {loser} lost it. {point.when}: {point.text}"
    if match.duel.is_over:
        return ""
    if isinstance(side, str):
        return f"{name} is thinking…"
    if state.is_hint_coming:
        return "Looking ahead…"
    if state.advice:
        return f"Hint: {state.advice.reason}"
    task = wording.task(match.duel, is_newcomer(state.players.roster, side))
    return f"{name}, {task}" if match.lone_seat is None else f"Your turn: {task}"
