"""War: its frames, clicks, idling and memory, and the simulation beside pydealer."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from benchmarks.harness import (
    Result,
    frame_times,
    isolated,
    memory_mb,
    open_window,
    paint,
    percentile,
    run_for,
    seconds,
)
from model.war.saved import Options
from model.war.simulation import simulate

if TYPE_CHECKING:
    from app.war.screen import WarScreen

_DEAL_WITH_WARS = 15
_CLASSIC_DEAL_OPENING_WITH_WAR = 3
_GAMES = 500
_WARM_UP_GAMES = 50


def measure() -> Iterator[Result]:
    yield from isolated(_frames, 1280, 800, 8)
    yield from isolated(_frames, 2560, 1440, 16)
    yield from isolated(_clicks_and_idling)
    yield from isolated(_growth)
    yield _simulation()


@contextmanager
def _war_screen(width: int = 1280, height: int = 800) -> Iterator[WarScreen]:
    with open_window("war", width, height) as window:
        window.preferences.set(muted=True)
        yield cast("WarScreen", window.screen)


def _watch(screen: WarScreen, afterwards: float = 0.05) -> None:
    """Let the motion run to its end, as a patient player does."""
    while screen.view.table.animator.is_playing:
        run_for(screen, 0.05)
    run_for(screen, afterwards)


def _frames(width: int, height: int, target: float) -> Iterator[Result]:
    """Every frame of a classic war, then of a whole quick game from its deal to its confetti."""
    with _war_screen(width, height) as screen:
        table = screen.view.table
        with frame_times(table.animator, table) as times:
            for game, rounds in (
                (Options("classic").deal(_CLASSIC_DEAL_OPENING_WITH_WAR), 3),
                (Options().deal(_DEAL_WITH_WARS), 26),
            ):
                screen.game = game
                for _ in range(rounds):
                    _watch(screen, afterwards=0.25)
                    screen.nextCard()
                _watch(screen)
    detail = f"{len(times)} frames, median {percentile(times, 50):.1f} ms"
    name = f"War frame at {width}×{height}, 95th percentile"
    yield Result(name, percentile(times, 95), "ms", target, detail=detail)


def _clicks_and_idling() -> Iterator[Result]:
    """Clicks at a brisk pace, most of them in mid-animation and on faces not yet seen."""
    with _war_screen() as screen:
        screen.open_deal(_DEAL_WITH_WARS)
        _watch(screen)
        times = []
        while not screen.game.is_over:
            times.append(1000 * (seconds(screen.nextCard) + seconds(lambda: paint(screen))))
            run_for(screen, 0.6 if len(times) % 3 == 0 else 0.25)
        detail = f"median {percentile(times, 50):.1f} ms, slowest {max(times):.1f} ms"
        name = "War click to first frame, 95th percentile"
        yield Result(name, percentile(times, 95), "ms", 30, detail=detail)

        _watch(screen, afterwards=0.5)
        before = time.process_time()
        run_for(screen, 2)
        yield Result("War idle CPU", (time.process_time() - before) / 2 * 100, "%", 0.1)


def _growth() -> Iterator[Result]:
    """Growth once the bounded caches have filled. Each motion is started and cut short."""
    with _war_screen() as screen:
        table = screen.view.table

        def peaks_over(games: int) -> tuple[float, ...]:
            samples = []
            for _ in range(games):
                while not screen.game.is_over:
                    screen.nextCard()
                    screen.update()
                screen.newGame()
                table.animator.finish()
                samples.append((len(table.find_all()), len(screen.image_names())))
            gc.collect()
            return (memory_mb(), *map(max, zip(*samples, strict=True)))

        before, after = peaks_over(_WARM_UP_GAMES), peaks_over(_GAMES)
    # The image cache is bounded in pixels, so its count varies with the sizes that are in it.
    kinds = (("memory", "MB", 5), ("canvas items", "items", 0), ("Tk images", "images", 10))
    for (kind, unit, target), start, end in zip(kinds, before, after, strict=True):
        name = f"War {kind}, growth over {_GAMES} games"
        yield Result(name, end - start, unit, target, detail=f"{start:.0f} to {end:.0f}")


def _simulation() -> Result:
    def on_pydealer(games: int) -> None:
        for _ in range(games):
            _pydealer_game()

    # The runs alternate and the best of each counts, so that other load hits both alike.
    runs = [(_rate(simulate, 20_000), _rate(on_pydealer, 2_000)) for _ in range(5)]
    ours, theirs = map(max, zip(*runs, strict=True))
    detail = f"{ours:,.0f} games a second against {theirs:,.0f}"
    return Result("simulate war against pydealer", ours / theirs, "×", 10, True, detail)


def _rate(play: Callable[[int], object], games: int) -> float:
    start = time.process_time()
    play(games)
    return games / (time.process_time() - start)


def _pydealer_game() -> int:
    """A quick game with a Stack per pile and deal(1) per card. Returns Player 1's lead."""
    import pydealer

    values = pydealer.DEFAULT_RANKS["values"]
    deck = pydealer.Deck()
    deck.shuffle()
    unplayed = [pydealer.Stack(), pydealer.Stack()]
    winnings = [pydealer.Stack(), pydealer.Stack()]
    war_pile = pydealer.Stack()
    for index in range(52):
        unplayed[index % 2].add(deck.deal(1))
    while unplayed[0].size:
        first, second = unplayed[0].deal(1)[0], unplayed[1].deal(1)[0]
        war_pile.add([first, second])
        if first.value != second.value:
            taker = values[second.value] > values[first.value]
            winnings[taker].add(war_pile.empty(return_cards=True))
    return int(winnings[0].size - winnings[1].size)
