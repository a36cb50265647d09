"""Each player's exact chance in a quick game, knowing only the cards turned so far.

Swapping the two cards of a round swaps its taker, so every round that is not a tie is a fair
coin. The unseen ranks therefore matter only through how many of the remaining rounds are ties,
and those ties are as likely in any rounds as in any others. `_tie_odds` gives the first, and
`_endings` counts what follows from the second.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import comb, factorial, perm
from typing import NamedTuple

from model.war.game import WarGame
from model.war.rules import QUICK

# A histogram is packed into one integer, a count to each digit of this many bits, so that adding
# two is one addition. No count passes 3 ** rounds, which is 42 bits for a whole deck.
_DIGIT_BITS = 64
_DIGIT = (1 << _DIGIT_BITS) - 1


class Chance(NamedTuple):
    """The probabilities that Player 1 wins, that the game is tied, and that Player 2 wins."""

    first: float
    tie: float
    second: float


def chance_after(game: WarGame, rounds: int) -> Chance:
    """The chances as they stood after that many rounds of a quick game."""
    if game.rules != QUICK:
        raise ValueError("Chances are known only for the quick rules.")
    unseen = Counter(game.ranks)
    unseen.subtract(card.rank for played in game.rounds[:rounds] for card in played.cards)
    piles = game.piles_after(rounds)
    lead = (piles.winnings[0] - piles.winnings[1]) // 2
    left, stake = min(piles.unplayed), piles.war // 2

    first = tie = second = 0.0
    for ties, odds in enumerate(_tie_odds(unseen.values(), left)):
        endings = _endings(left, ties, stake)
        level = left + stake - lead
        total = _count_from(endings, 0)
        not_lost, won = _count_from(endings, level), _count_from(endings, level + 1)
        first += odds * won / total
        tie += odds * (not_lost - won) / total
        second += odds * (total - not_lost) / total
    whole = first + tie + second  # Dividing by it makes a certainty exactly 1.
    return Chance(first / whole, tie / whole, second / whole)


def _tie_odds(copies: Iterable[int], rounds: int) -> list[float]:
    """The probability of exactly 0, 1, 2… ties, given how many cards of each rank are unseen."""
    # tied[n]: the ways to fill n chosen rounds with ties.
    tied = [1]
    cards = 0
    for count in copies:
        cards += count
        before, tied = tied, [0] * (len(tied) + count // 2)
        for others, ways in enumerate(before):
            for own in range(count // 2 + 1):
                tied[others + own] += ways * comb(others + own, own) * perm(count, 2 * own)
    at_least = [comb(rounds, n) * ways * factorial(cards - 2 * n) for n, ways in enumerate(tied)]
    # Inclusion and exclusion turns "these rounds at least" into "exactly this many".
    return [
        sum((-1) ** extra * comb(ties + extra, ties) * n for extra, n in enumerate(at_least[ties:]))
        / factorial(cards)
        for ties in range(len(at_least))
    ]


@cache
def _endings(rounds: int, ties: int, stake: int) -> int:
    """A packed histogram of Player 1's points over all the ways that `rounds` can go.

    Exactly `ties` of them are ties, and `stake` pairs already lie on the war pile. A pair is worth
    2 points if Player 1 takes it, 1 if nobody does, and 0 if Player 2 does.
    """
    if rounds == 0:
        return 1 << _DIGIT_BITS * stake
    histogram = _endings(rounds - 1, ties - 1, stake + 1) if ties else 0
    if ties < rounds:
        rest = _endings(rounds - 1, ties, 0)
        histogram += rest + (rest << _DIGIT_BITS * 2 * (stake + 1))
    return histogram


def _count_from(histogram: int, points: int) -> int:
    """How many endings have at least `points`: a sum of digits, as in casting out nines."""
    return (histogram >> _DIGIT_BITS * max(points, 0)) % _DIGIT
