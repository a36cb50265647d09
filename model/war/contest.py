"""A game as it is played at the table: by whom, whose card is up, and the match it belongs to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert
from msgspec.structs import astuple

from model.cards import Card
from model.players import COMPUTER
from model.stored import Count
from model.war.game import GameOverError, WarGame
from model.war.match import Match, MatchLength
from model.war.saved import game_from_data, game_to_data

People = tuple[int, int]
"""The ids that the two players have in the roster, by seat. The right may be the computer's."""

NOBODY: People = (0, 0)


class Contest:
    """`earlier` is the match score before this game, so undoing the game's end restores it.

    >>> contest = Contest(WarGame(7))
    >>> contest.turn(1)
    >>> contest.card_up, len(contest.game.rounds)
    (Card(10, 'Spades'), 0)
    >>> contest.turn(0)
    >>> contest.card_up, len(contest.game.rounds)
    (None, 1)
    """

    def __init__(
        self, game: WarGame, people: People = NOBODY, earlier: Match | None = None
    ) -> None:
        game.deal()
        self.game = game
        self.people = people
        self.earlier = earlier or Match()
        self.turned: int | None = None
        """The seat whose card is up and waits for the other's."""
        self.is_repeat = False
        """Whether the deal has counted before. Then it adds to neither the match nor a record."""

    @property
    def lone_seat(self) -> int | None:
        """The seat of a person who plays the computer; None if two people play."""
        return 0 if self.people[1] == COMPUTER.id else None

    @property
    def match(self) -> Match:
        """The match as it stands, with this game in it once it is over."""
        return self.earlier if self.is_repeat else self.earlier.after(self.game.outcome)

    @property
    def decided_match(self) -> Match | None:
        """The match, if it is of several games and this one has decided it."""
        match = self.match
        return match if match.first_to > 1 and match.winner is not None else None

    @property
    def card_up(self) -> Card | None:
        """The card that is already turned while the other player's is not."""
        return None if self.turned is None else self.game.players[self.turned].peek(1)[0]

    @property
    def has_card_turned(self) -> bool:
        """Whether any card of this game has been seen."""
        return bool(self.game.rounds) or self.turned is not None

    @property
    def has_begun(self) -> bool:
        """Whether it is too late to choose the rules, the players and the match."""
        return self.has_card_turned or self.earlier.played > 0

    @property
    def is_under_way(self) -> bool:
        """Whether the game or its match has begun and not ended."""
        return (self.has_card_turned and not self.game.is_over) or self.match.is_under_way

    @property
    def latest_round(self) -> int:
        """The number of the last round in which a card has been turned; 0 before the first."""
        return len(self.game.rounds) + (self.turned is not None)

    def replayed(self) -> Contest:
        """The same deal from its start. A finished game keeps its place in the match."""
        game = WarGame(self.game.number, rules=self.game.rules, ace=self.game.ace)
        match = self.match if self.match.is_under_way else Match(self.match.first_to)
        return Contest(game, self.people, match)

    def drops_match_for(self, other: Contest) -> bool:
        """Whether playing `other` instead would leave a match unfinished."""
        return self.match.is_under_way and not other.earlier.played

    def can_turn(self, seat: int) -> bool:
        """Whether this player has a card to turn now."""
        return not self.game.is_over and self.turned != seat

    def turn(self, seat: int) -> None:
        """Turn one player's card. The round is played when both are up."""
        if self.game.is_over:
            raise GameOverError("The game is over: there is no next card.")
        if self.turned in (None, seat):
            self.turned = seat
        else:
            self.step()

    def step(self) -> None:
        """Turn the cards that are not up yet, and play the round."""
        self.game.step()
        self.turned = None

    def finish(self) -> None:
        """Play every remaining round."""
        self.game.finish()
        self.turned = None

    def undo(self) -> None:
        """Take back the card that waits, or else the last round."""
        if self.turned is None:
            self.game.go_to(len(self.game.rounds) - 1)
        self.turned = None

    def to_data(self) -> dict[str, Any]:
        """The contest as JSON values."""
        first_to, wins, ties, is_counted = self.earlier
        return {
            **game_to_data(self.game),
            "people": list(self.people),
            "match": {
                "first_to": first_to,
                "wins": list(wins),
                "ties": ties,
                "counted": is_counted,
            },
            "turned": [] if self.turned is None else [self.turned],
            "repeat": self.is_repeat,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Contest:
        """Read what `to_data` wrote. Raises one of `stored.DAMAGE`."""
        stored = convert(data, _StoredContest)
        earlier = Match(*astuple(stored.match))
        if max(earlier.wins) >= earlier.first_to:
            raise ValueError("The match was decided before this game.")
        contest = cls(game_from_data(data), stored.people, earlier)
        contest.is_repeat = stored.repeat
        for seat in stored.turned:
            contest.turn(seat)
        return contest


class _StoredMatch(Struct):
    first_to: MatchLength
    wins: tuple[Count, Count]
    ties: Count
    counted: bool = False


class _StoredContest(Struct):
    """The fields stored in addition to those of `game_to_data`."""

    people: tuple[Count, Count]
    match: _StoredMatch
    turned: Annotated[list[Literal[0, 1]], Meta(max_length=1)]
    repeat: bool = False
