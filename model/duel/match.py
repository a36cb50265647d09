"""A duel with who plays it: whose turn it is, what may be taken back, and what is recorded."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, convert

from model.duel.computer import LEVELS
from model.duel.game import Duel
from model.duel.ladder import RIVALS, Rival
from model.duel.saving import duel_from_data, duel_to_data
from model.players import Roster
from model.stored import Count, one_of

GAME = "duel"
LADDER_FEAT = "rivals_beaten"

Side = int | str
"""A person's id, or the level at which the computer plays."""


class Match:
    """`sides` are by seat. `rung` is the rival's place on the ladder, if this is a ladder duel."""

    def __init__(self, duel: Duel, sides: tuple[Side, Side], rung: int | None = None) -> None:
        self.duel = duel
        self.sides = sides
        self.rung = rung
        self.is_helped = False
        """Whether a hint or an undo was used."""
        self.has_ended = False
        """Whether it has ever been over. Only that first result is scored."""

    @property
    def rival(self) -> Rival | None:
        return None if self.rung is None else RIVALS[self.rung]

    @property
    def lone_seat(self) -> int | None:
        """The seat of the person who plays the computer, or None if two people play."""
        seats = [seat for seat, side in enumerate(self.sides) if isinstance(side, int)]
        return seats[0] if len(seats) == 1 else None

    @property
    def persons_seat(self) -> int:
        """The seat of the person who plays the computer; of two people, whoever is next."""
        return self.duel.seat if self.lone_seat is None else self.lone_seat

    @property
    def is_rival_beaten(self) -> bool:
        return self.rung is not None and self.duel.winner == self.lone_seat

    @property
    def is_ladder_won(self) -> bool:
        """Whether the last rival has been beaten in it."""
        return self.is_rival_beaten and self.rung == len(RIVALS) - 1

    @property
    def rivals_line(self) -> str:
        """What the rival says before the first turn or after the last; otherwise empty."""
        if self.rival is None or self.is_under_way:
            return ""
        lines = self.rival.lines
        if not self.duel.is_over:
            return lines.before
        if self.duel.winner is None:
            return ""
        return lines.after_losing if self.is_rival_beaten else lines.after_winning

    @property
    def level_to_play(self) -> str | None:
        """The computer's level, if it is the computer's turn."""
        side = self.sides[self.duel.seat]
        return side if isinstance(side, str) and not self.duel.is_over else None

    @property
    def is_persons_turn(self) -> bool:
        return not self.duel.is_over and self.level_to_play is None

    @property
    def is_under_way(self) -> bool:
        return self.duel.position.turns > 0 and not self.duel.is_over

    @property
    def is_worth_reviewing(self) -> bool:
        """Whether it is over, and a person did not win it."""
        return self.duel.is_over and (self.lone_seat is None or self.duel.winner != self.lone_seat)

    @property
    def would_help_cost_score(self) -> bool:
        """Whether a win would be scored now, but not after a hint or an undo."""
        return self.lone_seat is not None and not (self.is_helped or self.has_ended)

    @property
    def can_undo(self) -> bool:
        """Whether a person plays the computer, and has an action to take back."""
        return any(record.seat == self.lone_seat for record in self.duel.records)

    def undo(self) -> None:
        """Take back the person's last action, and the computer's answer to it."""
        if not self.can_undo:
            raise ValueError("There is nothing to undo.")
        self.duel.undo(self.lone_seat)
        self.is_helped = True

    def can_return_to(self, place: int) -> bool:
        """Whether the duel is over, and the action at this place in it was a person's."""
        return self.duel.is_over and isinstance(self.sides[self.duel.records[place].seat], int)

    def return_to(self, place: int) -> None:
        """Take back the action at this place among the records, and all after it."""
        while len(self.duel.records) > place:
            self.duel.undo()
        self.is_helped = True

    def frozen_duel(self) -> Duel:
        """A copy that later actions don't change, for another thread to think about."""
        duel = copy(self.duel)
        duel.records = list(duel.records)
        return duel

    def rematch(self) -> Match:
        return Match(Duel(*self.duel.teams, self.duel.number), self.sides, self.rung)

    def with_sides_changed(self) -> Match:
        """The same duel with the teams swapped. It doesn't count for the ladder."""
        return Match(self.rematch().duel, (self.sides[1], self.sides[0]))

    def computer_name(self, level: str) -> str:
        return self.rival.name if self.rival else level_name(level)

    def take_result(self) -> Result | None:
        """The result for the roster, or None if not over. Later calls mark it as a replay."""
        if not self.duel.is_over:
            return None
        seat = self.lone_seat or 0
        person, other = self.sides[seat], self.sides[1 - seat]
        assert isinstance(person, int)
        won = None if self.duel.winner is None else self.duel.winner == seat
        is_practice = self.is_helped and self.lone_seat is not None and won is not False
        is_replay, self.has_ended = self.has_ended, True
        opponent = self.computer_name(other) if isinstance(other, str) else other
        return Result(person, opponent, won, is_practice, is_replay, self.rung)

    def to_data(self) -> dict[str, Any]:
        """The match as JSON values."""
        return {
            "duel": duel_to_data(self.duel, with_pictures=True),
            "sides": list(self.sides),
            "rung": self.rung,
            "is_helped": self.is_helped,
            "has_ended": self.has_ended,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Match:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        stored = convert(data, _StoredMatch)
        if all(isinstance(side, str) for side in stored.sides):
            raise ValueError("A person must play one side.")
        match = cls(duel_from_data(stored.duel), stored.sides, stored.rung)
        match.is_helped, match.has_ended = stored.is_helped, stored.has_ended
        return match


_StoredSide = Count | Annotated[str, one_of(LEVELS)]


class _StoredMatch(Struct):
    duel: dict[str, Any]
    sides: tuple[_StoredSide, _StoredSide]
    rung: Annotated[int, Meta(ge=0, lt=len(RIVALS))] | None
    is_helped: bool
    has_ended: bool


class Result(NamedTuple):
    """A win over the computer with a hint or an undo is not scored, but it climbs the ladder."""

    person: int
    opponent: int | str
    won: bool | None
    is_practice: bool
    """Whether it is a win or a tie that was helped."""
    is_replay: bool
    """Whether the duel had ended before."""
    rung: int | None

    @property
    def is_scored(self) -> bool:
        return not (self.is_practice or self.is_replay)

    def enter_in(self, roster: Roster) -> None:
        if self.is_scored:
            roster.record(GAME, self.person, self.opponent, self.won)
        if self.won and self.rung is not None:
            roster.note_best(self.person, LADDER_FEAT, self.rung + 1)


def level_name(level: str) -> str:
    """The display name of the computer at a level."""
    return f"Computer ({level})"


def rivals_beaten(roster: Roster, person: int) -> int:
    """How far up the ladder someone is. They may challenge these rivals, and the next."""
    return min(len(RIVALS), roster.bests(person).get(LADDER_FEAT, 0))


def beaten_unaided(roster: Roster, person: int) -> tuple[bool, ...]:
    """For each rival, whether someone has beaten them without a hint or an undo."""
    return tuple(roster.score(GAME, person, rival.name).won > 0 for rival in RIVALS)


def is_newcomer(roster: Roster, person: int) -> bool:
    """Whether someone has no duel on record."""
    return not roster.score(GAME, person).played and not rivals_beaten(roster, person)
