"""Many dealt duels between two levels of the computer."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from model.cardlist.row import Row
from model.deal_numbers import draw_number, whole_number
from model.duel.computer import DEFAULT_LEVEL, finish
from model.duel.dealing import Pool, deal


class Summary(NamedTuple):
    games: int
    wins: tuple[int, int]
    ties: int
    mean_turns: float
    seed: int


def simulate(
    games: int,
    seed: int | None = None,
    cards: Iterable[Row] = (),
    levels: tuple[str, str] = (DEFAULT_LEVEL, DEFAULT_LEVEL),
    progress: Callable[[int], object] = lambda _: None,
) -> Summary:
    """Play duels dealt from `cards` or the starter cards, passing the count done to `progress`."""
    seed = draw_number() if seed is None else whole_number(seed, "seed")
    pool, random, winners, turns = Pool(cards), Random(seed), [], 0
    for done in range(1, whole_number(games, "number of games", 1) + 1):
        duel = finish(deal(pool, int(random.random() * 10**9)), levels)
        winners.append(duel.winner)
        turns += duel.position.turns
        progress(done)
    wins = winners.count(0), winners.count(1)
    return Summary(games, wins, winners.count(None), turns / games, seed)
