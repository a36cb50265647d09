"""Fair teams from a collection. A deal number gives the same teams on every machine."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations
from operator import attrgetter
from random import Random

from model.cardlist.row import Row
from model.collection.starter import starter_cards
from model.deal_numbers import draw_number, whole_number
from model.duel.game import Duel
from model.duel.rules import TEAM_SIZE, Rules, Team
from model.duel.search import Search
from model.values.cells import MAX_NUMBER

_DRAWS = 3
_FINALISTS = 6
_RIVALS_TRIED = 12
_ROUGHLY, _CLOSELY = 2, 5  # How many actions ahead a pair of teams is judged.
_LONG_PLAY_OUT = 8  # In positions of a search's budget.
# The edge at which two hard players win equally often. A short look ahead flatters Player 1.
_EVEN_EDGE = 60
_FAIR_ENOUGH = 400
_HALVINGS = 8
_FEW_COPIES = range(2 * TEAM_SIZE, 2 * TEAM_SIZE + 3)
_NEARLY_AS_FAIR, _LEAST_VARIETY = 150, 4


class Pool:
    """The copies that a collection owns. Starter cards fill a draw if there are too few."""

    def __init__(self, cards: Iterable[Row] = ()) -> None:
        self._cards = list(cards)
        self._ends = list(accumulate(card.quantity for card in self._cards))

    @property
    def copies(self) -> int:
        return self._ends[-1] if self._ends else 0

    def draw(self, count: int, random: Random) -> list[Row]:
        """Draw distinct copies, uniformly at random."""
        own = _different(min(count, self.copies), self.copies, random)
        drawn = [self._cards[bisect_right(self._ends, copy)] for copy in own]
        if len(drawn) < count:
            starters = starter_cards()
            drawn += (starters[at] for at in _different(count - len(drawn), len(starters), random))
        return drawn


def deal(cards: Iterable[Row] | Pool = (), number: int | None = None) -> Duel:
    """A duel of two fair teams of owned cards. Without a deal number, one is drawn.

    Going first is worth about a card's best move, so equal teams would not be fair. Each way of
    splitting a few draws is judged by looking ahead. Draws from few copies would nearly always
    have the same fairest split, so there the number picks one of the fair ones.
    """
    pool = cards if isinstance(cards, Pool) else Pool(cards)
    number = draw_number() if number is None else whole_number(number, "deal number")
    random, splits = Random(number), []
    for _ in range(_DRAWS):
        six = pool.draw(2 * TEAM_SIZE, random)
        if pool.copies in _FEW_COPIES:
            six.sort(key=attrgetter("name", "type", "hp", "moves", "shiny"))
        for places in combinations(range(len(six)), TEAM_SIZE):
            others = tuple(card for at, card in enumerate(six) if at not in places)
            splits.append((tuple(six[at] for at in places), others))
    if pool.copies in _FEW_COPIES:
        fair = _fair_ones(splits)
        return Duel(*fair[number % len(fair)], number)
    return Duel(*_fairest(splits), number)


def rival_for(team: Sequence[Row], cards: Iterable[Row] | Pool = (), number: int = 0) -> Team:
    """A team about as strong as Player 1's, from these cards; scaled if none of them is."""
    pool, random = cards if isinstance(cards, Pool) else Pool(cards), Random(number)
    rivals = (tuple(pool.draw(len(team), random)) for _ in range(_RIVALS_TRIED))
    _, rival = _fairest([(tuple(team), each) for each in rivals])
    return rival if abs(edge(team, rival)) <= _FAIR_ENOUGH else scaled_against(team, rival, 0)


def edge(first: Sequence[Row], second: Sequence[Row], depth: int = _CLOSELY) -> int:
    """Player 1's expected winning margin, in thousandths of HP; negative if Player 2 wins."""
    rules = Rules(first, second)
    search = Search(rules)
    # A long duel is dear to play out, and is judged by a shorter look.
    search.play_out(rules.start)
    is_long = -search.budget >= _LONG_PLAY_OUT
    return search.value(rules.start, min(depth, _ROUGHLY) if is_long else depth)


def scaled_against(team: Sequence[Row], rival: Sequence[Row], wanted_edge: int) -> Team:
    """The rival's cards, made as strong as they can be while `team` keeps `wanted_edge`."""
    own_hp, rival_hp = (sum(card.hp for card in each) for each in (team, rival))
    own_hit, rival_hit = (sum(card.mean_damage for card in each) for each in (team, rival))

    def scaled(percent: int) -> Team:
        def hit(damage: int) -> int:
            return _rounded(damage * percent * own_hit // (100 * rival_hit or 1), 0)

        return tuple(
            card.replace(
                hp=_rounded(card.hp * percent * own_hp // (100 * rival_hp), 1),
                moves=[(name, hit(damage)) for name, damage in card.moves],
            )
            for card in rival
        )

    weak, strong = 0, 1 << _HALVINGS
    while strong - weak > 1:
        middle = (weak + strong) // 2
        weak, strong = (
            (middle, strong) if edge(team, scaled(middle)) > wanted_edge else (weak, middle)
        )
    return scaled(weak)


def _unfairness(pair: tuple[Team, Team], depth: int = _ROUGHLY) -> int:
    return abs(edge(*pair, depth) - _EVEN_EDGE)


def _fairest(pairs: Sequence[tuple[Team, Team]]) -> tuple[Team, Team]:
    finalists = sorted(pairs, key=_unfairness)[:_FINALISTS]
    return min(finalists, key=lambda pair: _unfairness(pair, _CLOSELY))


def _fair_ones(pairs: Sequence[tuple[Team, Team]]) -> list[tuple[Team, Team]]:
    """The different pairs that are nearly as fair as the fairest, and at least a few."""
    finalists = sorted(dict.fromkeys(pairs), key=_unfairness)[: 2 * _FINALISTS]
    unfairness = {pair: _unfairness(pair, _CLOSELY) for pair in finalists}
    finalists.sort(key=unfairness.__getitem__)
    limit = unfairness[finalists[0]] + _NEARLY_AS_FAIR
    return finalists[: max(_LEAST_VARIETY, sum(each <= limit for each in unfairness.values()))]


def _rounded(figure: int, least: int) -> int:
    """A figure for a card: from 30 up, the nearest multiple of five."""
    return max(least, min(figure if figure < 30 else (figure + 2) // 5 * 5, MAX_NUMBER))


def _different(count: int, among: int, random: Random) -> list[int]:
    """`count` distinct numbers below `among`. `Random.sample` may vary by Python version."""
    drawn: dict[int, None] = {}
    while len(drawn) < count:
        drawn[int(random.random() * among)] = None
    return list(drawn)
