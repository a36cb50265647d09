"""The people who play here, and their records. War, Craps and the duel share them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from msgspec import Struct, convert

from model.stored import Count, PositiveCount, Text

VERSION = 1
LONGEST_NAME = 16
COLOURS = ("gold", "blue", "coral", "violet", "green", "pink", "teal", "ivory")


class Person(NamedTuple):
    """`id` stays the same when the name changes, and is never given to another."""

    id: int
    name: str
    colour: str


COMPUTER = Person(0, "Computer", "blue")
"""The opponent at War. It has scores like anyone, but is not one of a roster's `people`."""


class Score(NamedTuple):
    won: int = 0
    lost: int = 0
    tied: int = 0

    @property
    def played(self) -> int:
        return sum(self)

    def mirrored(self) -> Score:
        """The same games as the opponent's score."""
        return Score(self.lost, self.won, self.tied)


class _StoredRoster(Struct):
    people: list[tuple[PositiveCount, Text, str]]
    last_id: Count
    seats: dict[str, list[Count]]
    scores: list[tuple[Text, Count, Count | Text, Count, Count, Count]]
    """The game, the person and the opponent; then the games won, lost and tied."""
    bests: list[tuple[Count, Text, Count]]


class Roster:
    """An opponent is an id, or a name with no record of its own, such as "The house".

    >>> roster = Roster()
    >>> ann, bo = roster.seated("war", ["Ann", "Bo"])
    >>> roster.record("war", ann.id, bo.id, won=True)
    >>> roster.score("war", bo.id, against=ann.id)
    Score(won=0, lost=1, tied=0)
    """

    def __init__(self) -> None:
        self.people: dict[int, Person] = {}
        self._last_id = 0
        self._seats: dict[str, list[int]] = {}
        self._scores: dict[tuple[str, int, int | str], Score] = {}
        self._bests: dict[tuple[int, str], int] = {}

    def find(self, person: int) -> Person | None:
        """The person with this id, or the computer; None for someone who has been removed."""
        return COMPUTER if person == COMPUTER.id else self.people.get(person)

    def named(self, name: str) -> Person:
        """The person of this name in any letter case, who is added if there is none."""
        found = (each for each in self.people.values() if each.name.casefold() == name.casefold())
        return next(found, None) or self.add(name)

    def add(self, name: str) -> Person:
        """Add someone in the colour that is least used. Raises `ValueError` for a bad name."""
        used = [each.colour for each in self.people.values()]
        person = Person(self._last_id + 1, self.check_name(name), min(COLOURS, key=used.count))
        self.people[person.id], self._last_id = person, person.id
        return person

    def change(self, person: int, name: str, colour: str) -> None:
        """Rename someone or give them another colour. Their records stay."""
        if colour not in COLOURS:
            raise ValueError(f"The colour must be one of {', '.join(COLOURS)}.")
        self.people[person] = Person(person, self.check_name(name, person), colour)

    def remove(self, person: int) -> None:
        """Forget someone and their records. Others keep what they won and lost against them."""
        del self.people[person]
        self._scores = {key: score for key, score in self._scores.items() if key[1] != person}
        self._bests = {key: best for key, best in self._bests.items() if key[0] != person}

    def has_known(self, person: int) -> bool:
        """Whether this id was ever given out here, even to someone since removed."""
        return 0 < person <= self._last_id

    def check_name(self, name: str, of: int | None = None) -> str:
        """The tidied name, if nobody but the person `of` has it; else `ValueError` says why."""
        name = " ".join(name.split())
        if not name or not name.isprintable():
            raise ValueError("A name needs visible characters, on one line.")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"A name can have at most {LONGEST_NAME} characters.")
        if any(p.name.casefold() == name.casefold() and p.id != of for p in self.people.values()):
            raise ValueError(f"There is already a player called {name}.")
        return name

    def seated(self, game: str, names: Sequence[str | None]) -> list[Person]:
        """Who sits at a game, with a seat for each of `names`.

        A seat that is empty goes to the person of that name, or for None to anyone who is free.
        """
        chosen = [*self._seats.get(game, ()), *[0] * len(names)][: len(names)]
        for seat, name in enumerate(names):
            if chosen[seat] not in self.people:
                chosen[seat] = next(p.id for p in self._candidates(name) if p.id not in chosen)
        self._seats[game] = chosen + self._seats.get(game, [])[len(names) :]
        return [self.people[person] for person in chosen]

    def seat(self, game: str, seat: int, person: int) -> None:
        """Put someone in a seat. If they had another at this game, its holders change places."""
        seats = self._seats.setdefault(game, [])
        seats += [0] * (seat + 1 - len(seats))
        if person in seats:
            seats[seats.index(person)] = seats[seat]
        seats[seat] = person

    def record(self, game: str, person: int, opponent: int | str, won: bool | None) -> None:
        """Count one finished game for both sides. `won` is None for a tie."""
        self.add_score(game, person, opponent, Score(won is True, won is False, won is None))

    def take_back(self, game: str, person: int, opponent: int | str, won: bool | None) -> None:
        """Undo a `record`."""
        less = Score(-(won is True), -(won is False), -(won is None))
        self.add_score(game, person, opponent, less)

    def add_score(self, game: str, person: int, opponent: int | str, score: Score) -> None:
        """Count several games for both sides. No figure falls below 0."""
        for own, other, more in (person, opponent, score), (opponent, person, score.mirrored()):
            if isinstance(own, int) and self.find(own):
                total = _sum([self.score(game, own, other), more])
                self._scores[game, own, other] = total = Score(*(max(0, n) for n in total))
                if not total.played:
                    del self._scores[game, own, other]

    def score(self, game: str, person: int, against: int | str | None = None) -> Score:
        """Someone's record at a game, against one opponent or all."""
        return _sum([s for each, s in self.scores(game, person).items() if against in (None, each)])

    def scores(self, game: str, person: int) -> dict[int | str, Score]:
        """Someone's record at a game, by opponent."""
        return {key[2]: score for key, score in self._scores.items() if key[:2] == (game, person)}

    def opponents(self, person: int) -> list[int | str]:
        """Whom someone has played at any game, the most played first."""
        played: Counter[int | str] = Counter()
        for (_, own, other), score in self._scores.items():
            if own == person and score.played:
                played[other] += score.played
        return [other for other, _ in played.most_common()]

    def note_best(self, person: int, feat: str, figure: int) -> bool:
        """Keep a figure such as the `longest_war` if it is their best. Returns whether it is."""
        is_best = person in self.people and figure > self._bests.get((person, feat), 0)
        if is_best:
            self._bests[person, feat] = figure
        return is_best

    def restore_best(self, person: int, feat: str, noted: int, earlier: int) -> None:
        """Undo a `note_best` of the figure `noted`, unless that has been beaten since."""
        if self._bests.get((person, feat)) == noted:
            del self._bests[person, feat]
            self.note_best(person, feat, earlier)

    def bests(self, person: int) -> dict[str, int]:
        """Someone's best figures, by feat."""
        return {feat: best for (own, feat), best in self._bests.items() if own == person}

    def forget(self, game: str, feats: Sequence[str] = ()) -> None:
        """Clear everyone's scores at a game, and their best figures at these feats."""
        self._scores = {key: score for key, score in self._scores.items() if key[0] != game}
        self._bests = {key: best for key, best in self._bests.items() if key[1] not in feats}

    def to_data(self) -> dict[str, Any]:
        """The roster as JSON values."""
        return {
            "people": [list(person) for person in self.people.values()],
            "last_id": self._last_id,
            "seats": {game: list(seats) for game, seats in self._seats.items()},
            "scores": [[*key, *score] for key, score in self._scores.items()],
            "bests": [[*key, best] for key, best in self._bests.items()],
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Roster:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        stored, roster = convert(data, _StoredRoster), cls()
        if any(person > stored.last_id for person, _, _ in stored.people):
            raise ValueError("Someone has an id that has not been given out.")
        roster._last_id, roster._seats = stored.last_id, stored.seats
        for person, name, colour in stored.people:
            roster.change(person, name, colour)
        roster._scores = {row[:3]: Score(*row[3:]) for row in stored.scores}
        roster._bests = {(person, feat): best for person, feat, best in stored.bests}
        return roster

    def _candidates(self, name: str | None) -> Iterator[Person]:
        if name:
            yield self.named(name)
        yield from list(self.people.values())
        yield from (self.named(f"Player {number}") for number in count(1))


def _sum(scores: Sequence[Score]) -> Score:
    return Score(*(sum(figures) for figures in zip(*scores, strict=True)))
