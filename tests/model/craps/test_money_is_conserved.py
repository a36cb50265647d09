"""Whatever players do, each cent is in a rack, on the table or with the house."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.craps import CrapsError, betting
from model.craps.bet import Result
from model.craps.bets import BETS, ODDS_BEHIND, ORIGIN
from model.craps.dice import random_rolls
from model.craps.money import BUY_IN
from model.craps.saving import table_from_data, table_to_data
from model.craps.table import Table

ACTIONS = ["place"] * 8 + ["roll"] * 6 + ["odds"] * 3
ACTIONS += ["take back", "clear", "repeat", "buy in", "switch", "new game"]
DIRECT_BETS = [bet for bet in BETS.values() if not bet.backs and bet not in ORIGIN]


def act(table, action, random):
    """Do one thing, and return what the house gained by it."""
    player = random.choice(table.players)
    held = random.choice([*player.bets] or [*BETS.values()])
    cents = random.choice([1, 7, 333, 500, 2501, -1, player.bankroll, player.bankroll + 1])
    match action:
        case "roll":
            record = table.roll()
            lost = sum(s.stake for s in record.settlements if s.result is Result.LOST)
            paid = sum(
                int(s.stake * s.bet.wins[record.throw.roll])
                for s in record.settlements
                if s.result is Result.WON
            )
            return lost - paid
        case "place":
            table.place(player, random.choice(DIRECT_BETS), cents)
        case "odds":
            table.place(player, ODDS_BEHIND.get(held, held), cents)
        case "take back":
            betting.take_back(player, held)
        case "clear":
            betting.clear(player)
        case "repeat":
            table.repeat(player)
        case "buy in":
            table.buy_in(player)
            return -BUY_IN
        case "switch":
            table.set_chips(random.random() < 0.8)
        case "new game":
            table.new_game()
    return 0


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.randoms(use_true_random=True), st.integers(1, 4))
def test_no_money_appears_or_vanishes(random, seats):
    table = Table(list("ABCD"[:seats]), rolls=random_rolls(random.randrange(10**6)))
    table.set_chips(True)
    house = 0
    for action in random.choices(ACTIONS, k=120):
        before = table_to_data(table)
        try:
            house += act(table, action, random)
        except CrapsError:
            assert table_to_data(table) == before
        amounts = [cents for p in table.players for cents in (p.bankroll, *p.bets.values())]
        assert all(type(cents) is int and cents >= 0 for cents in amounts)
        assert sum(amounts) + house == seats * BUY_IN
    data = table_to_data(table)
    assert table_to_data(table_from_data(json.loads(json.dumps(data)))) == data
