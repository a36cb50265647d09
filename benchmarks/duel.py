"""The computer's strength and speed over dealt duels of the starter cards, in CPU time."""

from __future__ import annotations

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles

from benchmarks.harness import Result
from model.duel import Duel, choose, deal

_DEALS = 300
_MATCHES = {("hard", "easy"): 85, ("hard", "normal"): 60, ("normal", "easy"): 70}


def measure() -> Iterator[Result]:
    with ProcessPoolExecutor(2) as pool:
        rows = list(pool.map(_play_deal, range(_DEALS), chunksize=10))
    for place, ((level, other), target) in enumerate(_MATCHES.items()):
        share = 100 * sum(wins[place] for wins, _, _ in rows) / (2 * _DEALS)
        yield Result(f"{level} beats {other}, from both seats", share, "%", target, at_least=True)
    first = 100 * sum(wins[-1] for wins, _, _ in rows) / _DEALS
    name = "Between two hard players, Player 1's wins differ from half by"
    yield Result(name, abs(first - 50), "points", 10, detail=f"{first:.0f}%")
    thinking = [seconds for _, _, times in rows for seconds in times]
    yield Result("Hard's answer, 95th percentile", 1000 * quantiles(thinking, n=20)[-1], "ms", 300)
    yield Result("Slowest deal", 1000 * max(dealing for _, dealing, _ in rows), "ms", 300)


def _play_deal(number: int) -> tuple[list[int], float, list[float]]:
    """The wins in each match and then Player 1's, and the seconds to deal and of hard's turns."""
    start = time.process_time()
    teams = deal((), number).teams
    dealing, thinking = time.process_time() - start, []

    def winner(*levels: str) -> int | None:
        duel = Duel(*teams)
        while not duel.is_over:
            start, level = time.process_time(), levels[duel.seat]
            action = choose(duel, level)
            if level == "hard" and len(duel.legal_actions()) > 1:
                thinking.append(time.process_time() - start)
            duel.play(*action)
        return duel.winner

    wins = [(winner(level, other) == 0) + (winner(other, level) == 1) for level, other in _MATCHES]
    return [*wins, winner("hard", "hard") == 0], dealing, thinking
