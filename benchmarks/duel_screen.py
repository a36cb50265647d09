"""Frames, clicks, stalls and idling on the Duel screen, and its memory over many duels."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from benchmarks.harness import (
    Result,
    frame_times,
    growth,
    idle_cpu,
    isolated,
    memory_mb,
    open_window,
    paint,
    percentile,
    run_for,
    seconds,
    stalls,
)
from model.duel import Duel, choose
from model.duel.ladder import RIVALS
from model.duel.match import Match

if TYPE_CHECKING:
    from app.duel.screen import DuelScreen

_DUELS, _WARM_UP_DUELS = 60, 20
_EVERY_TYPE = [rival.cards[0] for rival in RIVALS]


def measure() -> Iterator[Result]:
    yield from isolated(_frames, 1280, 800, 8)
    yield from isolated(_frames, 2560, 1440, 16)
    yield from isolated(_thinking)
    yield from isolated(_growth)


@contextmanager
def _screen(width: int = 1280, height: int = 800) -> Iterator[Any]:
    with open_window("duel", width, height) as window:
        window.preferences.set(muted=True)
        yield window.screen


def _begin(screen: DuelScreen, level: str) -> Duel:
    duel = Duel(_EVERY_TYPE[::2], _EVERY_TYPE[1::2])
    screen.begin(Match(duel, (screen.duel_state.people[0].id, level)))
    return duel


def _watch(screen: DuelScreen) -> None:
    """Wait for the person's turn, or the end of the duel's last motion."""
    state, animator = screen.duel_state, screen.view.felt.animator
    while (
        state.waiting_for
        or animator.is_playing
        or (state.shown_match and state.shown_match.level_to_play)
    ):
        run_for(screen, 0.05)
    run_for(screen, 0.4)


def _frames(width: int, height: int, target: float) -> Iterator[Result]:
    """A whole duel in which all six types are on the table."""
    with _screen(width, height) as screen:
        felt, duel, clicks = screen.view.felt, _begin(screen, "easy"), []
        _watch(screen)
        with frame_times(felt.animator, felt) as times:
            while not duel.is_over:
                click = partial(screen.act, choose(duel, "normal"))
                clicks.append(1000 * (seconds(click) + seconds(lambda: paint(screen))))
                _watch(screen)
    detail = f"{len(times)} frames, median {percentile(times, 50):.1f} ms"
    title = f"Duel frame at {width}×{height}, 95th percentile"
    yield Result(title, percentile(times, 95), "ms", target, detail=detail)
    title = f"Duel click to first frame at {width}×{height}, median"
    yield Result(title, percentile(clicks, 50), "ms", 30, detail=f"slowest {max(clicks):.1f} ms")


def _thinking() -> Iterator[Result]:
    """How long the window is deaf while the top rival's team is scaled, and while it thinks."""
    with _screen() as screen:
        state, felt = screen.duel_state, screen.view.felt
        screen.matchmaker.challenge(len(RIVALS) - 1)

        def is_thinking() -> bool:
            is_its_turn = state.shown_match and state.shown_match.level_to_play
            return bool(state.waiting_for or is_its_turn) and not felt.animator.is_playing

        with stalls(screen, is_thinking) as gaps:
            _watch(screen)
            while not screen.game.is_over:
                screen.act(choose(screen.game, "easy"))
                _watch(screen)
        detail = f"longest {max(gaps):.1f} ms"
        title = "Duel stall while the computer thinks, 99th percentile"
        yield Result(title, percentile(gaps, 99), "ms", 16, detail=detail)
        run_for(screen, 2)
        yield idle_cpu("Duel idle CPU", screen)


def _growth() -> Iterator[Result]:
    """Growth once the bounded caches have filled. Each motion is started and cut short."""
    with _screen() as screen:
        felt = screen.view.felt

        def after_playing(duels: int) -> tuple[float, ...]:
            for _ in range(duels):
                duel = _begin(screen, "easy")
                while not duel.is_over:
                    screen.turns.play(choose(duel, "easy"))
                    screen.update()
            screen.turns.stop()
            gc.collect()
            return memory_mb(), len(felt.find_all()), len(screen.image_names())

        before, after = after_playing(_WARM_UP_DUELS), after_playing(_DUELS)
    yield from growth("Duel", _DUELS, before, after)
