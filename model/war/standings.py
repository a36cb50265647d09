"""What finished games add to each person's records."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from model.players import Roster, Score
from model.stored import check_count, check_text
from model.war.contest import People
from model.war.game import WarGame
from model.war.match import Match
from model.war.rules import RULES, SEATS
from model.war.statistics import REMEMBERED_DEALS, Statistics, Tally, deal_key, longest_war

GAME = "war"
"""War's name in the roster."""
MATCH = "war_match"
"""The name under which the roster counts whole matches."""
LONGEST_WAR, BIGGEST_COMEBACK = FEATS = ("longest_war", "biggest_comeback")

_LEAST_TO_CELEBRATE = {LONGEST_WAR: 2, BIGGEST_COMEBACK: 6}


class Honour(NamedTuple):
    """A feat that is the best yet of the players in these seats."""

    feat: str
    figure: int
    seats: tuple[int, ...]


def comeback(game: WarGame) -> int:
    """The most cards by which a game's winner was ever behind; 0 without a winner."""
    if game.outcome is None or (winner := game.outcome.winner) is None:
        return 0
    gaps = (each.piles.held(1 - winner) - each.piles.held(winner) for each in game.rounds)
    return max([0, *gaps])


class Standings:
    """Each person's tally under each set of rules. Scores and feats go to the shared roster.

    A deal counts once, however often it is undone or replayed.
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

    def is_new(self, game: WarGame) -> bool:
        """Whether a game is finished and has not been counted."""
        return game.is_over and deal_key(game) not in self._counted

    def record(
        self, game: WarGame, people: People, roster: Roster, match: Match | None = None
    ) -> list[Honour]:
        """Count a game for both people if it `is_new`, and return what they earned by it.

        A `match` that the game has decided is counted with it.
        """
        if game.outcome is None or not self.is_new(game):
            return []
        self._counted.append(deal_key(game))
        winner, war = game.outcome.winner, longest_war(game)
        roster.record(GAME, *people, won=None if winner is None else winner == 0)
        if match is not None:
            roster.record(MATCH, *people, won=match.winner == 0)
        for seat, person in enumerate(people):
            own_view = None if winner is None else int(winner != seat)
            self._tallies[person, game.rules] = self.tally(person, game.rules).after(own_view, war)

        honours = []
        winners = () if winner is None else (winner,)
        for feat, figure, seats in (
            (LONGEST_WAR, war, SEATS),
            (BIGGEST_COMEBACK, comeback(game), winners),
        ):
            earners = tuple(seat for seat in seats if roster.note_best(people[seat], feat, figure))
            if earners and figure >= _LEAST_TO_CELEBRATE[feat]:
                honours.append(Honour(feat, figure, earners))
        return honours

    @classmethod
    def carried_over(cls, statistics: Statistics, people: People, roster: Roster) -> Standings:
        """Give release 1.0.0's record of the left seat to one person, its mirror to the other."""
        standings = cls(statistics.to_data()["counted"])
        tallies = [statistics[rules] for rules in RULES]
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
            {"person": person, "rules": rules, **tally._asdict()}
            for (person, rules), tally in self._tallies.items()
        ]
        return {"tallies": tallies, "counted": list(self._counted)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Standings:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        if not isinstance(data["counted"], list) or not isinstance(data["tallies"], list):
            raise ValueError("The tallies and the counted deals must be lists.")
        standings = cls(check_text(key, "deal", longest=5000) for key in data["counted"])
        for figures in data["tallies"]:
            if figures["rules"] not in RULES:
                raise ValueError("A tally is for unknown rules.")
            key = check_count(figures["person"], "id"), figures["rules"]
            standings._tallies[key] = Tally.from_data(figures)
        return standings
