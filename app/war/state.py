"""What War keeps between runs: the game, the settings and the standings, each in its own file."""

from collections.abc import Callable, Sequence
from typing import Any

from app.own_store import OwnStore
from app.shell.players import Players, ink_of
from app.storage import Store
from app.war.scene import Scenes
from model.players import COLOURS, Score
from model.war import WarGame
from model.war.contest import Contest, People
from model.war.match import Match
from model.war.settings import Settings
from model.war.standings import FEATS, GAME, MATCH, Honour, Standings


class WarState:
    """All windows share the settings and the standings. Each has a game file to itself."""

    def __init__(self, open_store: Callable[[str, int], Store], players: Players) -> None:
        self._players = players
        self._settings_store = open_store("war-options", 2)
        self._standings_store = open_store("war-statistics", 2)
        self._game_file = OwnStore(open_store, "war-game", 2)
        self.settings = self._settings_store.load(Settings.from_data) or Settings()
        self.standings = self._standings_store.load(Standings.from_data) or Standings()
        self.honours: Sequence[Honour] = ()
        """What the players earned by finishing this game."""
        self.viewed_round: int | None = None
        """The round picked in the list, which is shown in place of the game as it stands."""
        saved = self._game_file.claim(Contest.from_data, lambda contest: contest.is_under_way)
        self.contest = saved or self.new_contest()
        if self.contest.game.is_over:
            self.contest = self.next_contest()
        self.follow_roster()

    @property
    def scenes(self) -> Scenes:
        return Scenes(self.contest, self.inks, self.settings.two_players)

    @property
    def head_to_head(self) -> Score:
        """The left player's games against the right."""
        return self._players.roster.score(GAME, *self.contest.people)

    def matches_of(self, seat: int) -> Score:
        """A seated person's finished matches, against anyone."""
        return self._players.roster.score(MATCH, self.contest.people[seat])

    def reload(self) -> None:
        """Take up what other windows have stored."""
        if self._settings_store.has_changed():
            self.settings = self._settings_store.load(Settings.from_data) or self.settings
        if self._standings_store.has_changed():
            self.standings = self._standings_store.load(Standings.from_data) or self.standings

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
        self.contest, self.honours = contest, ()
        self.follow_roster()

    def follow_roster(self) -> None:
        """Take up names and colours, and until the first card also who sits where."""
        contest = self.contest
        if not contest.has_begun or not all(map(self._is_known, contest.people)):
            seated = self._seated()
            if contest.has_begun:  # Whoever is still there keeps their cards.
                spare = iter(person for person in seated if person not in contest.people)
                first, second = (p if self._is_known(p) else next(spare) for p in contest.people)
                seated = first, second
            contest.people = seated
        left, right = (self._players.roster.people[person] for person in contest.people)
        if left.colour == right.colour:  # The two sides must be told apart.
            right = right._replace(colour=next(c for c in COLOURS if c != left.colour))
        contest.game.names = left.name, right.name
        self.inks = ink_of(left), ink_of(right)

    def seat(self, seat: int, person: int) -> None:
        with self._players.changing() as roster:
            if person in roster.people:
                roster.seat(GAME, seat, person)

    def change_settings(self, **changes: Any) -> None:
        """Store these fields, and keep the others as any window last left them."""
        with self._settings_store.locked():
            self.reload()
            self.settings = self.settings._replace(**changes)
            self._settings_store.save(self.settings.to_data())

    def save_game(self) -> None:
        self._game_file.store.save(self.contest.to_data())

    def count_if_finished(self) -> None:
        contest = self.contest
        if not contest.game.is_over:
            return
        with self._standings_store.locked():
            self.reload()
            if self.standings.is_new(contest.game):
                with self._players.changing() as roster:
                    self.honours = self.standings.record(
                        contest.game, contest.people, roster, contest.take_decided_match()
                    )
                self._standings_store.save(self.standings.to_data())

    def reset_statistics(self) -> None:
        with self._standings_store.locked():
            self.standings = Standings()
            self._standings_store.save(self.standings.to_data())
            with self._players.changing() as roster:
                roster.forget(GAME, FEATS)
                roster.forget(MATCH)

    def close(self) -> None:
        self._game_file.close()

    def _is_known(self, person: int) -> bool:
        return person in self._players.roster.people

    def _seated(self) -> People:
        with self._players.changing() as roster:
            left, right = roster.seated(GAME, (None, None))
            return left.id, right.id
