"""What finished games add to each person's records."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple

from msgspec import Struct, convert
from msgspec.structs import asdict, astuple

from model.players import Roster, Score
from model.stored import Count, one_of
from model.war.contest import Contest, People
from model.war.game import WarGame
from model.war.rules import RULES, SEATS
from model.war.statistics import (
    REMEMBERED_DEALS,
    DealKey,
    FirstStatistics,
    Tally,
    deal_key,
    longest_war,
)

GAME = "war"
"""War's name in the roster."""
MATCH = "war_match"
"""The name under which the roster counts whole matches."""
LONGEST_WAR, BIGGEST_COMEBACK = FEATS = ("longest_war", "biggest_comeback")

_LEAST_TO_CELEBRATE = {LONGEST_WAR: 2, BIGGEST_COMEBACK: 6}


class Honour(NamedTuple):
    """A new personal best of the players in these seats."""

    feat: str
    figure: int
    seats: tuple[int, ...]


class Entry(NamedTuple):
    """What one game added to the records, which is all that is needed to take it back."""

    deal: str
    people: People
    has_left_won: bool | None
    counted_under: tuple[str, ...]
    """GAME, and also MATCH if it decided one."""
    tallies: dict[tuple[int, str], tuple[Tally, Tally]]
    """By person and rules, the tally before and after."""
    bests: list[tuple[int, str, int, int]]
    """The person, the feat, the new figure and the one that it beat."""
    honours: list[Honour]


def comeback(game: WarGame) -> int:
    """The most cards by which a game's winner was ever behind; 0 without a winner."""
    if game.outcome is None or (winner := game.outcome.winner) is None:
        return 0
    gaps = (each.piles.held(1 - winner) - each.piles.held(winner) for each in game.rounds)
    return max([0, *gaps])


class _StoredTally(Tally, frozen=True, kw_only=True):
    person: Count
    rules: Annotated[str, one_of(RULES)]


class _StoredStandings(Struct):
    tallies: list[_StoredTally]
    counted: list[DealKey]


class Standings:
    """Each player's tally under each set of rules. Scores and feats go to the shared roster.

    A deal counts once, however often it is replayed.
    """

    def __init__(self, counted: Iterable[str] = ()) -> None:
        self._tallies: dict[tuple[int, str], Tally] = {}
        self._counted = deque(counted, maxlen=REMEMBERED_DEALS)

    @property
    def is_empty(self) -> bool:
        """Whether no game has been counted."""
        return not any(tally.played for tally in self._tallies.values())

    def tally(self, person: int, rules: str) -> Tally:
        """Someone's record under one set of rules."""
        return self._tallies.get((person, rules), Tally())

    def has_counted(self, game: WarGame) -> bool:
        """Whether this deal has already been recorded under these rules."""
        return deal_key(game) in self._counted

    def record(self, contest: Contest, roster: Roster) -> Entry | None:
        """Record a finished game, and any match it decides. None if the deal is on record."""
        game, people, match = contest.game, contest.people, contest.decided_match
        if game.outcome is None or contest.is_repeat or self.has_counted(game):
            return None
        winner, war = game.outcome.winner, longest_war(game)
        counted_under = (GAME,) if match is None or match.is_counted else (GAME, MATCH)
        has_left_won = None if winner is None else winner == 0
        entry = Entry(
            deal_key(game), people, has_left_won, counted_under, tallies={}, bests=[], honours=[]
        )
        self._counted.append(entry.deal)
        for name in counted_under:
            roster.record(name, *people, won=has_left_won)
        for seat, person in enumerate(people):
            before = self.tally(person, game.rules)
            after = before.after(None if winner is None else int(winner != seat), war)
            self._tallies[person, game.rules] = after
            entry.tallies[person, game.rules] = before, after
        _note_feat(entry, roster, LONGEST_WAR, war, SEATS)
        if winner is not None:
            _note_feat(entry, roster, BIGGEST_COMEBACK, comeback(game), [winner])
        return entry

    def take_back(self, entry: Entry, roster: Roster) -> None:
        """Undo a `record`, unless the records have been reset since."""
        if entry.deal not in self._counted:
            return
        self._counted.remove(entry.deal)
        for name in entry.counted_under:
            roster.take_back(name, *entry.people, won=entry.has_left_won)
        for key, (before, after) in entry.tallies.items():
            self._tallies[key] = self.tally(*key).without(before, after)
        for best in entry.bests:
            roster.restore_best(*best)

    @classmethod
    def carried_over(cls, statistics: FirstStatistics, people: People, roster: Roster) -> Standings:
        """Give release 1.0.0's left-seat record to one person, and its inverse to the other."""
        standings = cls(statistics.counted)
        tallies = statistics.quick, statistics.classic
        for rules, tally in zip(RULES, tallies, strict=True):
            standings._tallies[people[0], rules] = tally
            standings._tallies[people[1], rules] = tally.mirrored()
            for person in people:
                roster.note_best(person, LONGEST_WAR, tally.longest_war)
        score = Score(*map(sum, zip(*((t.won, t.lost, t.tied) for t in tallies), strict=True)))
        # They are equal if the roster was saved last time, and the standings could not be.
        if roster.score(GAME, *people) != score:
            roster.add_score(GAME, *people, score)
        return standings

    def to_data(self) -> dict[str, Any]:
        """The standings as JSON values."""
        tallies = [
            {"person": person, "rules": rules, **asdict(tally)}
            for (person, rules), tally in self._tallies.items()
        ]
        return {"tallies": tallies, "counted": list(self._counted)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Standings:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        stored = convert(data, _StoredStandings)
        standings = cls(stored.counted)
        for each in stored.tallies:
            standings._tallies[each.person, each.rules] = Tally(*astuple(each)[:-2])
        return standings


def _note_feat(entry: Entry, roster: Roster, feat: str, figure: int, seats: Iterable[int]) -> None:
    """Record `figure` as a personal best for each player in `seats` who has none higher."""
    earners = []
    for seat in seats:
        person = entry.people[seat]
        earlier = roster.bests(person).get(feat, 0)
        if roster.note_best(person, feat, figure):
            entry.bests.append((person, feat, figure, earlier))
            earners.append(seat)
    if earners and figure >= _LEAST_TO_CELEBRATE[feat]:
        entry.honours.append(Honour(feat, figure, tuple(earners)))
