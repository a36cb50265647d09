"""What War keeps between runs: the game, the options and the statistics, each in its own file."""

from __future__ import annotations

from functools import cached_property

from app.shell.screen import Shell
from model.war.saved import Options, game_from_data, game_to_data
from model.war.statistics import Statistics


class Session:
    def __init__(self, shell: Shell) -> None:
        self._game_store = shell.store("war-game", 1)
        self._options_store = shell.store("war-options", 1)
        self._statistics_store = shell.store("war-statistics", 1)
        self._statistics_are_saved = True
        self.options = self._options_store.load(Options.from_data) or Options()
        saved = self._game_store.load(game_from_data)
        self.game = self.options.deal() if saved is None or saved.is_over else saved

    @cached_property
    def statistics(self) -> Statistics:
        return self._statistics_store.load(Statistics.from_data) or Statistics()

    def count_if_finished(self) -> None:
        if self.game.is_over and self.statistics.record(self.game):
            self._statistics_are_saved = False

    def save(self) -> None:
        # The statistics go first: after a crash in between, the game is finished a second time,
        # and that does not count.
        if not self._statistics_are_saved:
            self._statistics_store.save(self.statistics.to_data())
            self._statistics_are_saved = True
        self._game_store.save(game_to_data(self.game))

    def set_options(self, options: Options) -> None:
        self.options = options
        self._options_store.save(options.to_data())

    def reset_statistics(self) -> None:
        self.statistics = Statistics()
        self._statistics_store.save(self.statistics.to_data())
