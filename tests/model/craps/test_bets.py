from fractions import Fraction

import pytest

from model.craps.bets import BETS, ORIGIN

LINES = ("pass", "come")
DONTS = ("dont-pass", "dont-come")
TRUE_ODDS = {4: "2", 10: "2", 5: "3/2", 9: "3/2", 6: "6/5", 8: "6/5"}

# key: (payouts, house edge), as a casino publishes them
PUBLISHED = {
    **dict.fromkeys(LINES, ("1", "7/495")),
    **dict.fromkeys(DONTS, ("1", "3/220")),
    **{f"{line}-odds-{n}": (odds, "0") for line in LINES for n, odds in TRUE_ODDS.items()},
    **{
        f"{line}-odds-{n}": (str(1 / Fraction(odds)), "0")
        for line in DONTS
        for n, odds in TRUE_ODDS.items()
    },
    **dict.fromkeys(("place-4", "place-10"), ("9/5", "1/15")),
    **dict.fromkeys(("place-5", "place-9"), ("7/5", "1/25")),
    **dict.fromkeys(("place-6", "place-8"), ("7/6", "1/66")),
    "field": ("1 2", "1/18"),
    **dict.fromkeys(("hard-4", "hard-10"), ("7", "1/9")),
    **dict.fromkeys(("hard-6", "hard-8"), ("9", "1/11")),
    "any-seven": ("4", "1/6"),
    "any-craps": ("7", "1/9"),
    **dict.fromkeys(("two", "twelve"), ("30", "5/36")),
    **dict.fromkeys(("three", "eleven"), ("15", "1/9")),
}


@pytest.mark.parametrize("key", PUBLISHED)
def test_payout_and_edge(key):
    payouts, edge = PUBLISHED[key]
    assert set(BETS[key].wins.values()) == set(map(Fraction, payouts.split()))
    assert type(BETS[key].edge) is Fraction
    assert BETS[key].edge == Fraction(edge)


def test_every_bet_that_can_be_made_is_published():
    assert {key for key, bet in BETS.items() if bet not in ORIGIN} == set(PUBLISHED)


def test_no_roll_decides_a_bet_in_two_ways():
    for bet in BETS.values():
        rolls = [*bet.wins, *bet.loses, *bet.pushes, *bet.travels]
        assert len(rolls) == len(set(rolls)), bet
