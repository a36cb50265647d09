"""Craps: simulation beside crapssim, and frame times at a table where four players bet on all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from typing import cast

from benchmarks.harness import (
    Result,
    frame_times,
    isolated,
    open_window,
    paint,
    percentile,
    run_for,
    seconds,
)
from model.craps.bets import BETS
from model.craps.errors import BetError
from model.craps.money import DOLLAR
from model.craps.rules import mean_rolls
from model.craps.simulation import simulate
from model.craps.table import Table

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
        yield from isolated(_frames, width, height)


def _against_crapssim() -> Result:
    import crapssim

    table = crapssim.Table(seed=1)
    table.add_player(10**9)  # Its default strategy is a pass-line bet on every game.
    elapsed = seconds(lambda: table.run(PEER_ROLLS, verbose=False))
    theirs = PEER_ROLLS / float(mean_rolls()) / elapsed
    ours = OUR_GAMES / seconds(lambda: simulate(OUR_GAMES, seed=1))
    detail = f"{ours:,.0f} games a second against {theirs:,.0f}"
    return Result("Craps: simulation over crapssim", ours / theirs, "×", 10, True, detail)


def bet_on_everything(table: Table) -> None:
    """Have every player put a few chips on each bet that is open and empty."""
    for player in table.players:
        player.bankroll = 5000 * DOLLAR
        for bet in BETS.values():
            if bet not in player.bets:
                with suppress(BetError):
                    table.place(player, bet, 37 * DOLLAR)


def _frames(width: int, height: int) -> Iterator[Result]:
    from unittest.mock import patch

    from app.craps.screen import CrapsScreen

    table = Table(["Ann", "Bo", "Cyrus", "Dee"], rolls=cycle(HAND))
    table.set_chips(True)
    for _ in range(20 * len(HAND)):  # Fill the history and the charts.
        bet_on_everything(table)
        table.roll()
    with open_window("deck", width, height) as window:
        window.preferences.set(muted=True)
        with patch("app.craps.screen.Table", lambda: table):
            screen = cast(CrapsScreen, window.show("craps"))
        run_for(window, 2)
        felt = screen.view.felt

        def click() -> float:
            return 1000 * (seconds(screen.nextRoll) + seconds(lambda: paint(felt)))

        frames: list[float] = []
        clicks = []
        for _ in HAND:
            bet_on_everything(table)
            screen.view.show()
            run_for(window, 0.1)
            clicks.append(click())
            with frame_times(felt.animator, felt) as times:
                while felt.animator.is_playing:
                    run_for(window, 0.2)
            frames += times
        for _ in HAND:  # Each of these clicks first has to finish the roll before it.
            bet_on_everything(table)
            screen.view.show()
            click()
            run_for(window, 0.1)
            clicks.append(click())
            felt.animator.finish()
    where = f"at {width}×{height}"
    target = FRAME_TARGETS[width, height]
    detail = f"median {percentile(frames, 50):.1f} ms over {len(frames)} frames"
    yield Result(
        f"Craps: 95th percentile frame {where}", percentile(frames, 95), "ms", target, detail=detail
    )
    detail = f"median {percentile(clicks, 50):.1f} ms over {len(clicks)} clicks"
    yield Result(
        f"Craps: click to first frame {where}", percentile(clicks, 95), "ms", 30, detail=detail
    )
