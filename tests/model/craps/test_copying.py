"""`copy`, `deepcopy` and `pickle`."""

import pickle
from copy import copy, deepcopy
from dataclasses import replace

import pytest

from model.craps import CrapsGame, Die
from model.craps.bets import BETS, FIELD, PASS
from model.craps.saving import table_from_data, table_to_data
from model.craps.simulation import simulate
from model.craps.table import Table
from tests.model.craps.test_game import play

ROLLS = [(2, 2), (5, 6), (1, 3), (3, 4), (3, 3), (1, 6)] * 5


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


each_way = pytest.mark.parametrize("duplicate", [copy, deepcopy, pickled])


@each_way
@pytest.mark.parametrize("dice", [{}, {"seed": 1}, {"rolls": ROLLS}])
def test_a_copied_game_rolls_on_alike_and_by_itself(duplicate, dice):
    game = CrapsGame(**dice)
    twin = play(duplicate(game))
    assert game.rolls == ()
    assert (play(game).rolls, game.seed) == (twin.rolls, twin.seed)
    assert duplicate(game).outcome == game.outcome


def test_a_game_scripted_by_a_generator_can_be_copied():
    game = CrapsGame(rolls=(pair for pair in ROLLS))
    game.step()
    assert [play(each).rolls for each in (deepcopy(game), copy(game), game)] == [(*ROLLS[:3],)] * 3


@each_way
def test_a_copied_die_rolls_on_alike_and_by_itself(duplicate):
    die = Die()
    twin = duplicate(die)
    assert [twin.roll() for _ in range(30)] == [die.roll() for _ in range(30)]


@each_way
@pytest.mark.parametrize(
    "make",
    [Table, lambda: Table(rolls=ROLLS), lambda: table_from_data(table_to_data(Table()))],
    ids=["random", "scripted", "restored"],
)
def test_a_copied_table_plays_on_alike_and_by_itself(duplicate, make):
    table = make()
    table.set_chips(True)
    table.place(table.shooter, PASS, 500)
    table.roll()
    before, twin = table_to_data(table), duplicate(table)
    records = [twin.roll() for _ in range(20)]
    assert table_to_data(table) == before
    assert [table.roll() for _ in range(20)] == records
    assert table_to_data(table) == table_to_data(twin)
    assert duplicate(records) == records


@each_way
def test_listed_bets_stay_themselves_and_other_values_stay_equal(duplicate):
    assert all(duplicate(bet) is bet for bet in BETS.values())
    assert duplicate(replace(FIELD, name="Own field")).name == "Own field"
    assert duplicate(simulate(10, 1)) == simulate(10, 1)
