"""What War keeps between runs: the game, the settings and the standings, each in its own file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from app.own_store import OwnStore
from app.shell.players.shared import Players
from app.storage import SharedValue, Store
from app.war.result import ending_of
from app.war.scene import Scene, Scenes
from app.war.sides import sides_of
from model.players import COMPUTER, Roster, Score
from model.war import WarGame
from model.war.contest import Contest, People
from model.war.match import Match
from model.war.settings import Settings
from model.war.standings import FEATS, GAME, MATCH, Entry, Standings


class WarState:
    """All windows share the settings and the standings. Each window has its own game file."""

    def __init__(self, open_store: Callable[[str, int], Store], players: Players) -> None:
        self._players = players
        self._settings = SharedValue(
            open_store("war-options", 2), Settings.from_data, Settings.to_data, Settings()
        )
        self._standings = SharedValue(
            open_store("war-statistics", 2), Standings.from_data, Standings.to_data, Standings()
        )
        self._game_file = OwnStore(open_store, "war-game", 2)
        self._entry: Entry | None = None
        """What finishing this game added to the records."""
        self.viewed_round: int | None = None
        """The round picked in the list, which is shown in place of the game as it stands."""
        saved = self._game_file.claim(Contest.from_data, lambda contest: contest.is_under_way)
        self.contest = saved or self.new_contest()
        self.begin(self.next_contest() if self.contest.game.is_over else self.contest)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def standings(self) -> Standings:
        return self._standings.value

    @property
    def scenes(self) -> Scenes:
        return Scenes(self.contest, self.sides)

    @property
    def scene(self) -> Scene:
        """What the felt is to show."""
        if self.viewed_round is not None:
            return self.scenes.earlier(self.viewed_round)
        if self.contest.game.is_over:
            ending = ending_of(self.contest, self.sides, self.head_to_head, self._entry)
            return self.scenes.end(ending)
        return self.scenes.current()

    @property
    def present(self) -> int:
        """The last position in the history: the latest round, plus one if the game is over."""
        return self.contest.latest_round + self.contest.game.is_over

    @property
    def head_to_head(self) -> Score:
        """The left player's games against the right."""
        return self._players.roster.score(GAME, *self.contest.people)

    def matches_of(self, seat: int) -> Score:
        """A side's finished matches, against anyone."""
        return self._players.roster.score(MATCH, self.contest.people[seat])

    def reload(self) -> None:
        """Load what other windows have stored."""
        self._settings.reload()
        self._standings.reload()

    def new_contest(self, number: int | None = None) -> Contest:
        """The first game of a match, with the latest settings."""
        self.reload()
        game = WarGame(number, rules=self.settings.rules, ace=self.settings.ace)
        return Contest(game, earlier=Match(self.settings.first_to))

    def next_contest(self, number: int | None = None) -> Contest:
        """The next game of the match, if one is under way."""
        if not self.contest.match.is_under_way:
            return self.new_contest(number)
        game = WarGame(number, rules=self.contest.game.rules, ace=self.contest.game.ace)
        return Contest(game, self.contest.people, self.contest.match)

    def begin(self, contest: Contest) -> None:
        self.contest, self._entry, self.viewed_round = contest, None, None
        if not contest.has_card_turned:
            contest.is_repeat = self.standings.has_counted(contest.game)
        self.follow_roster()

    def follow_roster(self) -> None:
        """Update names and colours from the roster, and the seating too if no card is turned yet.

        If a player has been removed, a new contest begins: nobody inherits their cards or score.
        """
        contest = self.contest
        if not contest.has_begun:
            contest.people = self._seated()
        left, right = map(self._players.roster.find, contest.people)
        if left is None or right is None:
            self.begin(self.new_contest())
            return
        self.sides = sides_of(left, right)
        contest.game.names = self.sides.names

    def seat(self, seat: int, person: int) -> None:
        with self._players.changing() as roster:
            if person in roster.people:
                roster.seat(GAME, seat, person)

    def change_settings(self, **changes: Any) -> None:
        """Store these fields, and keep the others as any window last left them."""
        with self._settings.changing() as settings:
            self._settings.value = replace(settings, **changes)

    def save_game(self) -> None:
        self._game_file.store.save(self.contest.to_data())

    def count_if_finished(self) -> None:
        if self.contest.game.is_over and self._entry is None:
            with self._changing_records() as roster:
                self._entry = self.standings.record(self.contest, roster)

    def undo(self) -> None:
        """Take back a card or a round, and with a game's last round its result."""
        self.contest.undo()
        if self._entry is not None:
            self.save_game()  # First: a finished game is never counted when it is loaded.
            with self._changing_records() as roster:
                self.standings.take_back(self._entry, roster)
            self._entry = None
        self.follow_roster()

    def reset_statistics(self) -> None:
        with self._changing_records() as roster:
            self._standings.value = Standings()
            roster.forget(GAME, FEATS)
            roster.forget(MATCH)

    def close(self) -> None:
        self._game_file.close()

    @contextmanager
    def _changing_records(self) -> Iterator[Roster]:
        """Wrap a change to the latest standings and roster, and save both afterwards."""
        with self._standings.changing(), self._players.changing() as roster:
            yield roster

    def _seated(self) -> People:
        with self._players.changing() as roster:
            people = roster.seated(GAME, [None] * (2 if self.settings.two_players else 1))
        left, right, *_ = (*people, COMPUTER)
        return left.id, right.id
