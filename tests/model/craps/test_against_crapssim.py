"""The same dice and bets, here and in crapssim, leave the same bankroll after every roll."""

from functools import partial
from itertools import islice
from random import Random

import crapssim
import pytest
from crapssim import bet as peer
from crapssim.strategy.tools import NullStrategy

from model.craps.bet import Result
from model.craps.bets import BETS, ORIGIN
from model.craps.dice import random_rolls
from model.craps.errors import BetError
from model.craps.rules import POINTS
from model.craps.table import Table

LINES = {
    "pass": peer.PassLine,
    "come": peer.Come,
    "dont-pass": peer.DontPass,
    "dont-come": peer.DontCome,
}
PEER_BETS = {
    **LINES,
    **{f"{k}-odds-{n}": partial(peer.Odds, line, n) for k, line in LINES.items() for n in POINTS},
    **{f"place-{n}": partial(peer.Place, n) for n in POINTS},
    **{f"hard-{n}": partial(peer.HardWay, n) for n in (4, 6, 8, 10)},
    "field": peer.Field,
    "any-seven": peer.Any7,
    "any-craps": peer.AnyCraps,
    "two": peer.Two,
    "three": peer.Three,
    "eleven": peer.Yo,
    "twelve": peer.Boxcars,
}
RICH = 10**9


def test_every_bet_has_a_counterpart():
    assert set(PEER_BETS) == {key for key, bet in BETS.items() if bet not in ORIGIN}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_bankrolls_agree_after_every_roll(seed):
    random = Random(seed)
    rolls = list(islice(random_rolls(seed), 1500))
    table = Table(rolls=rolls)
    table.set_chips(True)
    ours = table.players[0]
    ours.bankroll = RICH
    peer_table = crapssim.Table()
    theirs = peer_table.add_player(RICH, NullStrategy())
    seen = set()

    for roll in rolls:
        for key in random.sample(sorted(PEER_BETS), 20):
            # crapssim doesn't round, and multiples of 30 cents never need it.
            cents = 30 * random.randint(1, 20)
            try:
                table.place(ours, BETS[key], cents)
            except BetError:
                continue
            theirs.add_bet(PEER_BETS[key](cents))
        seen |= {(s.bet.key, s.result) for s in table.roll().settlements}
        peer_table.fixed_run([roll])

        assert ours.bankroll == pytest.approx(theirs.bankroll, abs=0.001)
        assert ours.staked == theirs.total_bet_amount
        assert table.point == peer_table.point.number

    assert seen >= {(key, result) for key in BETS for result in (Result.WON, Result.LOST)}
