"""What War keeps between runs: the game, the options and the statistics, each in its own file."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress

from app.lock import try_lock
from app.storage import Store
from model.war import WarGame
from model.war.saved import Options, game_from_data, game_to_data
from model.war.statistics import Statistics

_GAME_FILES = ("war-game", *(f"war-game-{number}" for number in range(2, 17)))


class WarState:
    """All windows share the options and the statistics. Each has a game file to itself."""

    def __init__(self, open_store: Callable[[str, int], Store]) -> None:
        self._options_store = open_store("war-options", 1)
        self._statistics_store = open_store("war-statistics", 1)
        self._game_lock = ExitStack()
        self.options = self._options_store.load(Options.from_data) or Options()
        self.statistics = self._statistics_store.load(Statistics.from_data) or Statistics()
        saved = self._claim_game([open_store(name, 1) for name in _GAME_FILES])
        self.game = self.options.deal() if saved is None or saved.is_over else saved
        self.viewed_round: int | None = None
        """The round picked in the list, which is shown in place of the game as it stands."""

    def reload(self) -> None:
        """Take up what other windows have stored."""
        if self._options_store.has_changed():
            self.options = self._options_store.load(Options.from_data) or self.options
        if self._statistics_store.has_changed():
            self.statistics = self._statistics_store.load(Statistics.from_data) or self.statistics

    def deal(self, number: int | None = None) -> WarGame:
        """A game with the latest options."""
        self.reload()
        return self.options.deal(number)

    def save_game(self) -> None:
        self._game_store.save(game_to_data(self.game))

    def count_if_finished(self) -> None:
        if self.game.is_over:
            with self._statistics_store.locked():
                self.reload()
                if self.statistics.record(self.game):
                    self._statistics_store.save(self.statistics.to_data())

    def reset_statistics(self) -> None:
        self.statistics = Statistics()
        with self._statistics_store.locked():
            self._statistics_store.save(self.statistics.to_data())

    def change_options(self, before: Options, after: Options) -> None:
        """Store the fields in which `after` differs from `before`, and keep the others."""
        changes = {
            name: new for name, new in after._asdict().items() if new != getattr(before, name)
        }
        with self._options_store.locked():
            self.reload()
            self.options = self.options._replace(**changes)
            self._options_store.save(self.options.to_data())

    def close(self) -> None:
        """Leave the game file to the next window that opens."""
        self._game_lock.close()

    def _claim_game(self, stores: list[Store]) -> WarGame | None:
        """Of the files that no window has, take one with a half-played game, or else the first."""
        games: dict[Store, WarGame | None] = {}
        for store in stores:
            if os.path.exists(store.path) and self._claim(store):
                game = games[store] = store.load(game_from_data)
                if game is not None and game.is_under_way:
                    return game
        return games.get(next(filter(self._claim, stores), stores[-1]))

    def _claim(self, store: Store) -> bool:
        """Make this the window's game file, and say whether it was free."""
        self._game_lock.close()
        self._game_store = store
        with suppress(OSError):  # Then saving will fail too, and report it.
            store.path.parent.mkdir(parents=True, exist_ok=True)
            lock = self._game_lock.enter_context(store.path.with_suffix(".lock").open("ab"))
            return try_lock(lock)
        return True
