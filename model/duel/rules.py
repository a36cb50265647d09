"""The rules of the duel, on immutable positions. A seat is 0 for Player 1, and 1 for Player 2."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from model.cardlist.row import Row
from model.duel.fighters import can_fight

T = TypeVar("T")
Team = tuple[Row, ...]

RING = ("Water", "Fire", "Air", "Earth", "Magi", "Astral")
"""Each type beats the next, and the last beats the first."""
TEAM_SIZE = 3
MOST_TURNS = 200
SEND, ATTACK, SWAP = "send", "attack", "swap"
NOBODY = -1
"""In place of a fighting card, before one is sent out and after it has fallen."""


class IllegalActionError(ValueError):
    """An action that the rules don't allow just now. Its text says why."""


class DuelOverError(IllegalActionError):
    """An action after the end."""


class Action(NamedTuple):
    """`index` is a card's place in its team, or for an attack the move's among all the card's."""

    kind: str
    index: int  # type: ignore[assignment]


class Position(NamedTuple):
    """The state of a duel. Each pair is by seat, and `seat` is whose action is next.

    `fighting` is a card's place in its team, and `spent` has a bit for each of that card's moves.
    """

    hp: tuple[tuple[int, ...], tuple[int, ...]]
    fighting: tuple[int, int] = (NOBODY, NOBODY)
    spent: tuple[int, int] = (0, 0)
    must_attack: tuple[bool, bool] = (False, False)
    seat: int = 0
    turns: int = 0

    @property
    def is_over(self) -> bool:
        return self.turns >= MOST_TURNS or not any(self.hp[self.seat])

    def fighters_hp(self, seat: int) -> int:
        """The HP of a seat's fighting card; 0 while it has none."""
        return 0 if self.fighting[seat] == NOBODY else self.hp[seat][self.fighting[seat]]

    def is_spent(self, seat: int, move: int) -> bool:
        """Whether a seat's fighting card has used the move of this index, and cannot just now."""
        return bool(self.spent[seat] >> move & 1)


def beats(attacker: str, defender: str) -> bool:
    """Whether one type does double damage to another. One outside the ring never does."""
    return defender in RING and RING[RING.index(defender) - 1] == attacker


class Rules:
    """The rules as they apply to two teams."""

    def __init__(self, first: Sequence[Row], second: Sequence[Row]) -> None:
        for team in (first, second):
            if not 1 <= len(team) <= TEAM_SIZE or not all(map(_is_fighter, team)):
                raise ValueError(f"A team is 1 to {TEAM_SIZE} trading cards with HP and a move.")
        # Copies, so that assigning to a card later cannot change a duel.
        self.teams: tuple[Team, Team] = (
            tuple(card.replace() for card in first),
            tuple(card.replace() for card in second),
        )
        self.start = Position((tuple(c.hp for c in first), tuple(c.hp for c in second)))
        self.damages = [
            [
                [[hit * (1 + beats(card.type, foe.type)) for _, hit in card.moves] for foe in foes]
                for card in team
            ]
            for team, foes in (self.teams, self.teams[::-1])
        ]
        """By seat, card, opposing card and move."""

    def damages_now(self, position: Position, seat: int) -> Sequence[int]:
        """What each move of a seat's fighting card would do to the opposing one."""
        return self.damages[seat][position.fighting[seat]][position.fighting[1 - seat]]

    def legal_actions(self, position: Position) -> list[Action]:
        """Attacks come before swaps, each in the order of their index."""
        if position.is_over:
            return []
        seat = position.seat
        fighting, spent = position.fighting[seat], position.spent[seat]
        reserves = [at for at, hp in enumerate(position.hp[seat]) if hp and at != fighting]
        if fighting == NOBODY:
            return [Action(SEND, at) for at in reserves]
        moves = range(len(self.teams[seat][fighting].moves))
        attacks = [Action(ATTACK, at) for at in moves if not spent >> at & 1]
        return (
            attacks
            if position.must_attack[seat]
            else attacks + [Action(SWAP, at) for at in reserves]
        )

    def check(self, position: Position, action: Action) -> None:
        """Raise `IllegalActionError` unless the action is legal."""
        if position.is_over:
            raise DuelOverError("The duel is over.")
        if type(action.index) is not int or action not in self.legal_actions(position):
            raise IllegalActionError(self._objection(position, action))

    def after(self, position: Position, action: Action) -> Position:
        """The position that a legal action leads to."""
        hp, fighting, spent, must_attack, seat, turns = position
        kind, index = action
        if kind != ATTACK:
            replaces = kind == SEND and turns > 0
            return Position(
                hp,
                _with(fighting, seat, index),
                _with(spent, seat, 0),
                _with(must_attack, seat, replaces or kind == SWAP),
                seat if replaces else 1 - seat,
                turns + (kind == SWAP),
            )
        foe = 1 - seat
        damages, target = self.damages_now(position, seat), fighting[foe]
        left = max(0, hp[foe][target] - damages[index])
        used = spent[seat] | 1 << index
        return Position(
            _with(hp, foe, (*hp[foe][:target], left, *hp[foe][target + 1 :])),
            fighting if left else _with(fighting, foe, NOBODY),
            _with(spent, seat, 0 if used + 1 == 1 << len(damages) else used),
            _with(must_attack, seat, False),
            foe,
            turns + 1,
        )

    def lead(self, first_hp: int, second_hp: int) -> int:
        """Above 0 if Player 1 has the larger share of their team's HP left, and below if not."""
        return first_hp * sum(self.start.hp[1]) - second_hp * sum(self.start.hp[0])

    def winner(self, position: Position) -> int | None:
        """The winning seat, or None before the end and in a tie."""
        lead = self.lead(*map(sum, position.hp))
        return int(lead < 0) if position.is_over and lead else None

    def _objection(self, position: Position, action: Action) -> str:
        (kind, index), seat = action, position.seat
        team, fighting = self.teams[seat], position.fighting[seat]
        if kind not in (SEND, ATTACK, SWAP):
            return f"An action is {SEND}, {ATTACK} or {SWAP}, not {kind!r}."
        if fighting == NOBODY and kind != SEND:
            return "A card has to be sent out first."
        if fighting != NOBODY and kind == SEND:
            return f"{team[fighting].name} is fighting: attack or swap."
        count = len(team[fighting].moves if kind == ATTACK else team)
        if type(index) is not int or not 0 <= index < count:
            return f"The index must be from 0 to {count - 1}, not {index!r}."
        if kind == ATTACK:
            return (
                f"{team[fighting].moves[index][0]} is spent until the other moves have been used."
            )
        if not position.hp[seat][index]:
            return f"{team[index].name} has fallen."
        if index == fighting:
            return f"{team[index].name} is fighting already."
        return f"{team[fighting].name} has just come in, and must attack."


def _is_fighter(card: object) -> bool:
    return isinstance(card, Row) and can_fight(card)


def _with(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])
