"""Runs the turns: the person's actions, the computer's, hints and undo."""

import tkinter as tk
from collections.abc import Callable

from app.duel.state import DuelState
from app.duel.view import DuelView
from app.widgets.tasks.jobs import BackgroundJob
from app.widgets.tasks.timer import Timer
from model.duel import Action, choose
from model.duel.advice import Advice, TurningPoint, hint, turning_point
from model.duel.match import Match

_MS_BEFORE_ANSWER = 200


class Turns:
    """The model changes at once, and `show` is called when the animation has ended.

    The computer thinks only while nothing moves, so that it never costs a frame.
    """

    def __init__(
        self,
        parent: tk.Misc,
        state: DuelState,
        view: DuelView,
        show: Callable[[], None],
    ) -> None:
        self._state, self._view, self._show = state, view, show
        self._thinker = BackgroundJob(parent)
        self._pause = Timer(parent, self._think)
        self._is_stopped = True

    @property
    def _match(self) -> Match:
        assert self._state.match is not None
        return self._state.match

    def play(self, action: Action) -> None:
        self.stop()
        self._is_stopped = False
        record = self._match.duel.play(*action)
        self._view.is_playing_action = True  # Before the players hear of a result, and show it.
        self._state.note_change()
        self._view.play(record, self._on_action_shown)
        if self._view.is_playing_action:
            self._show()

    def hint(self) -> None:
        def take(advice: Advice) -> None:
            self._state.advice, self._match.is_helped = advice, True
            self._state.is_hint_coming = False
            self._state.save()
            self._show()

        self._view.felt.animator.finish()
        duel = self._match.frozen_duel()
        self._state.is_hint_coming = True
        self._show()
        self._thinker.start(lambda _: hint(duel), take)

    def undo(self) -> None:
        self.stop()
        self._match.undo()
        self._state.note_change()
        self.go_on()

    def return_to_turning_point(self) -> None:
        point = self._state.turning_point
        assert point is not None
        self.stop()
        self._match.return_to(point.place)
        self._state.note_change()
        self._state.advice = Advice(point.better, point.text)
        self.go_on()

    def go_on(self) -> None:
        """Show the state and, unless it is a person's turn, schedule the computer's search."""
        self._is_stopped = False
        self._show()
        if self._state.shown_match is not None and not self._match.is_persons_turn:
            rate = self._view.felt.preferences.animation_rate
            self._pause.start(_MS_BEFORE_ANSWER / rate if rate else 0)

    def stop(self) -> None:
        """End the motion and the computer's search. Nothing more happens until `go_on`."""
        self._is_stopped, self._state.is_hint_coming = True, False
        self._view.felt.animator.finish()
        self._pause.cancel()
        self._thinker.cancel()

    def _on_action_shown(self) -> None:
        if self._is_stopped:
            self._show()
            return
        self.go_on()
        if self._match.duel.is_over:
            self._view.announce_ending()

    def _think(self) -> None:
        def take(point: TurningPoint | None) -> None:
            self._state.turning_point, self._state.is_reviewed = point, True
            self._show()

        duel, level = self._match.frozen_duel(), self._match.level_to_play
        if self._view.felt.animator.is_playing:
            self._pause.start(_MS_BEFORE_ANSWER)
        elif level is not None:
            self._thinker.start(lambda _: choose(duel, level), self.play)
        elif self._match.is_worth_reviewing and not self._state.is_reviewed:
            self._thinker.start(lambda _: turning_point(duel), take)
