"""Craps: the simulation beside crapssim, and the screen while four players bet on everything."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import TYPE_CHECKING, cast
from unittest.mock import patch

from benchmarks.harness import (
    Result,
    cpu_seconds,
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
)
from model.craps.bets import BETS
from model.craps.dice import random_rolls
from model.craps.errors import BetError
from model.craps.money import DOLLAR
from model.craps.people import match_roster
from model.craps.rules import Call, mean_rolls
from model.craps.simulation import simulate
from model.craps.table import Table

if TYPE_CHECKING:
    from app.craps.screen import CrapsScreen

WARM_UP_GAMES, GAMES = 200, 500
OUR_GAMES, PEER_ROLLS = 500_000, 30_000
FRAME_TARGETS = {(1280, 800): 8, (2560, 1440): 16}
# A long hand: come bets reach every number, the point is made twice, and a seven clears the table.
HAND = [
    (2, 2),
    (2, 3),
    (3, 3),
    (4, 4),
    (4, 5),
    (5, 5),
    (1, 3),
    (2, 4),
    (5, 6),
    (3, 3),
    (2, 6),
    (3, 4),
]


def measure() -> Iterator[Result]:
    yield _against_crapssim()
    for width, height in FRAME_TARGETS:
        for with_chips in (False, True):
            yield from isolated(_frames, with_chips, width, height)
        yield from isolated(_clicks_and_idling, width, height)
    yield from isolated(_growth)


def _against_crapssim() -> Result:
    import crapssim

    table = crapssim.Table(seed=1)
    table.add_player(10**9)  # Its default strategy is a pass-line bet on every game.
    elapsed = cpu_seconds(lambda: table.run(PEER_ROLLS, verbose=False))
    theirs = PEER_ROLLS / float(mean_rolls()) / elapsed
    ours = OUR_GAMES / cpu_seconds(lambda: simulate(OUR_GAMES, seed=1))
    detail = f"{ours:,.0f} games a second against {theirs:,.0f}"
    return Result("simulate craps against crapssim", ours / theirs, "×", 10, True, detail)


def bet_on_everything(table: Table) -> None:
    """Have every player put a few chips on each bet that is open and empty."""
    for player in table.players:
        player.bankroll = 5000 * DOLLAR
        for bet in BETS.values():
            if bet not in player.bets:
                with suppress(BetError):
                    table.place(player, bet, 37 * DOLLAR)


@contextmanager
def _craps_screen(table: Table, width: int = 1280, height: int = 800) -> Iterator[CrapsScreen]:
    with open_window("deck", width, height) as window:
        window.preferences.set(muted=True)
        with window.players.changing() as roster:
            match_roster(table, roster)
        with patch("model.craps.people.new_table", lambda _: table):
            screen = cast("CrapsScreen", window.show("craps"))
        run_for(window, 2)
        yield screen


def _table(with_chips: bool) -> Table:
    """Four players who have been playing long enough to fill the history and the charts."""
    table = Table(["Ann", "Bo", "Cyrus", "Dee"], rolls=cycle(HAND))
    table.set_chips(True)
    for _ in range(20 * len(HAND)):
        bet_on_everything(table)
        table.roll()
    table.set_chips(with_chips)
    return table


def _get_ready(screen: CrapsScreen) -> None:
    """What the players do between two rolls."""
    screen.view.felt.animator.finish()
    if not screen.table.can_roll:
        screen.newGame()
    bet_on_everything(screen.table)
    screen.view.show()


def _frames(with_chips: bool, width: int, height: int) -> Iterator[Result]:
    with _craps_screen(_table(with_chips), width, height) as screen:
        felt = screen.view.felt
        with frame_times(felt.animator, felt) as times:
            for _ in HAND:
                _get_ready(screen)
                run_for(screen, 0.1)
                screen.nextRoll()
                while felt.animator.is_playing:
                    run_for(screen, 0.2)
    kind = "full table" if with_chips else "plain game"
    name = f"Craps frame, {kind}, {width}×{height}, 95th percentile"
    detail = f"{len(times)} frames, median {percentile(times, 50):.1f} ms"
    yield Result(name, percentile(times, 95), "ms", FRAME_TARGETS[width, height], detail=detail)


def _clicks_and_idling(width: int, height: int) -> Iterator[Result]:
    """Every second click first has to finish the roll before it."""
    with _craps_screen(_table(with_chips=True), width, height) as screen:
        times = []
        for _ in range(2 * len(HAND)):
            _get_ready(screen)
            for _ in range(2):
                run_for(screen, 0.2)
                times.append(1000 * (seconds(screen.nextRoll) + seconds(lambda: paint(screen))))
        name = f"Craps click to first frame, {width}×{height}, 95th percentile"
        detail = f"median {percentile(times, 50):.1f} ms, slowest {max(times):.1f} ms"
        yield Result(name, percentile(times, 95), "ms", 30, detail=detail)

        run_for(screen, 3)
        yield idle_cpu(f"Craps idle CPU, {width}×{height}", screen)


def _growth() -> Iterator[Result]:
    """Growth at a full table with random dice, once the bounded caches have filled."""
    table = Table(["Ann", "Bo", "Cyrus", "Dee"], rolls=random_rolls(1))
    table.set_chips(True)
    with _craps_screen(table) as screen:
        felt = screen.view.felt

        def after(games: int) -> tuple[float, ...]:
            while games:
                _get_ready(screen)
                screen.nextRoll()
                screen.update_idletasks()
                games -= screen.game.is_over
            # Chips come and go with the dice, so count where a seven-out has cleared the table.
            while table.history[-1].call is not Call.SEVEN_OUT:
                screen.nextRoll()
            felt.animator.finish()
            gc.collect()
            return memory_mb(), len(felt.find_all()), len(screen.image_names())

        start, end = after(WARM_UP_GAMES), after(GAMES)
    yield from growth("Craps", GAMES, start, end)
