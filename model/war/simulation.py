"""Many games of War, fast.

These loops play with bare strengths and keep no records. A test holds them equal to `WarGame`,
deal by deal.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from model.cards import Deck, portable_shuffle
from model.war.rules import (
    FACE_DOWN_CARDS,
    QUICK,
    check_rules,
    draw_number,
    seat_with_more,
    strength,
    whole_number,
)

Result = tuple[int | None, int]
"""The winner's seat, or None, and the game's length: in rounds if quick, in turns if classic."""

_DEAL_NUMBERS = 2**53
_GAMES_PER_REPORT = 200


class Summary(NamedTuple):
    """The results of a simulation. The same `seed` gives the same summary."""

    games: int
    seed: int
    wins: tuple[int, int]
    ties: int
    mean_rounds: float


def simulate(
    games: int,
    seed: int | None = None,
    *,
    rules: str = QUICK,
    ace: str = "high",
    progress: Callable[[int], None] | None = None,
) -> Summary:
    """Play the first `games` of `deal_numbers(seed)`, now and then reporting how many are done."""
    whole_number(games, "number of games", least=1)
    seed = draw_number() if seed is None else seed
    play = fast_player(rules, ace)
    winners: Counter[int | None] = Counter()
    rounds = 0
    for done, number in zip(range(1, games + 1), deal_numbers(seed), strict=False):
        winner, length = play(number)
        winners[winner] += 1
        rounds += length
        if progress and (done % _GAMES_PER_REPORT == 0 or done == games):
            progress(done)
    return Summary(games, seed, (winners[0], winners[1]), winners[None], rounds / games)


def deal_numbers(seed: int) -> Iterator[int]:
    """Endless deal numbers. They are drawn, not counted, so that nearby seeds share no games."""
    source = Random(seed)
    while True:
        yield int(source.random() * _DEAL_NUMBERS)


def fast_player(rules: str, ace: str) -> Callable[[int], Result]:
    """A function that plays a numbered deal to its end."""
    check_rules(rules, ace)
    strengths = [strength(card, ace) for card in Deck()]
    source = Random()

    def play(number: int) -> Result:
        source.seed(number)
        deck = strengths.copy()
        portable_shuffle(deck, source)
        return _play_quick(deck) if rules == QUICK else _play_classic(deck, source)

    return play


def _play_quick(deck: list[int]) -> Result:
    lead = stake = 0
    cards = iter(deck)
    for first in cards:
        second = next(cards)
        stake += 1
        if first != second:
            lead += stake if first > second else -stake
            stake = 0
    return seat_with_more(lead, 0), len(deck) // 2


def _play_classic(deck: list[int], source: Random) -> Result:
    first, second = deque(deck[::2]), deque(deck[1::2])
    turns = 0
    while first and second:
        turns += 1
        stake = [first.popleft(), second.popleft()]
        while stake[-2] == stake[-1]:
            if min(len(first), len(second)) <= FACE_DOWN_CARDS:
                return seat_with_more(len(first), len(second)), turns
            for _ in range(FACE_DOWN_CARDS + 1):
                stake += first.popleft(), second.popleft()
        taker = first if stake[-2] > stake[-1] else second
        portable_shuffle(stake, source)
        taker.extend(stake)
    return seat_with_more(len(first), len(second)), turns
