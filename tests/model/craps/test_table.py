import dataclasses
import json

import pytest

from model.craps import betting, errors
from model.craps.bet import Result
from model.craps.bets import BETS
from model.craps.money import BUY_IN
from model.craps.saving import table_from_data, table_to_data
from model.craps.table import Table
from tests.absurd import absurd_variants


def pair(total):
    return (1, total - 1) if total <= 7 else (total - 6, 6)


def played(*script, names=("Ann",), chips=True):
    """A table after a script of totals, pairs of dice, and the first player's {key: cents}."""
    rolls = [pair(s) if isinstance(s, int) else s for s in script if not isinstance(s, dict)]
    table = Table(names, rolls=rolls)
    table.set_chips(chips)
    for step in script:
        if isinstance(step, dict):
            for key, cents in step.items():
                table.place(table.players[0], BETS[key], cents)
        else:
            if not table.can_roll:
                table.new_game()
            table.roll()
    return table


def stakes(table):
    return {bet.key: stake for bet, stake in table.players[0].bets.items()}


@pytest.mark.parametrize(
    ("script", "gain", "left"),
    [
        ([{"pass": 500}, 11], 500, {}),
        ([{"pass": 500}, 12], -500, {}),
        ([{"pass": 500}, 6, 11], 0, {"pass-6": 500}),
        ([{"pass": 500}, 6, {"pass-odds-6": 2500}, 6], 3500, {}),
        ([{"dont-pass": 500}, 12], 0, {}),
        ([{"dont-pass": 500}, 4, {"dont-pass-odds-4": 3000}, 7], 2000, {}),
        ([4, {"come": 500}, 7], 500, {}),
        ([4, {"come": 500}, 9, {"come": 700}, 9], 500, {"come-9": 700}),
        # On a come-out, come odds go home and lay odds work.
        ([4, {"come": 500}, 9, {"come-odds-9": 1000}, 4, 7], -500, {}),
        ([4, {"come": 500}, 9, {"come-odds-9": 1000}, 4, 9], 500, {}),
        ([4, {"come": 5}, 9, {"come-odds-9": 10}, 4, 5], 0, {"come-9": 5, "come-odds-9": 10}),
        ([4, {"dont-come": 500}, 9, {"dont-come-odds-9": 3000}, 4, 7], 2500, {}),
        ([{"place-6": 600}, 7, 6], 0, {"place-6": 600}),
        ([4, {"place-6": 600}, 6, 6], 1400, {"place-6": 600}),
        ([4, {"place-6": 500}, 6], 583, {"place-6": 500}),
        ([4, {"place-4": 1}, 4], 1, {"place-4": 1}),
        ([4, {"place-6": 600}, 7], -600, {}),
        ([{"hard-8": 100}, (4, 4)], 900, {}),
        ([{"hard-8": 100}, (2, 6)], -100, {}),
        ([{"hard-8": 100}, 7], -100, {}),
        ([{"field": 100}, 12], 200, {}),
    ],
)
def test_bets_are_settled(script, gain, left):
    table = played(*script)
    assert table.players[0].worth - BUY_IN == gain
    assert stakes(table) == left


@pytest.mark.parametrize(
    ("script", "key", "cents", "error"),
    [
        *[([], "field", cents, errors.BetAmountError) for cents in (0, -5, 1.0, True, "5")],
        ([], "field", BUY_IN + 1, errors.InsufficientFundsError),
        ([], "come", 100, errors.BetClosedError),
        ([4, 4], "dont-come", 100, errors.BetClosedError),
        ([4], "pass", 100, errors.BetClosedError),
        ([4], "dont-pass", 100, errors.BetClosedError),
        ([4], "come-6", 100, errors.BetClosedError),
        ([4], "pass-odds-4", 100, errors.OddsLimitError),
        ([{"pass": 100}, 4], "pass-odds-5", 100, errors.OddsLimitError),
        ([{"pass": 100}, 4, {"pass-odds-4": 300}], "pass-odds-4", 1, errors.OddsLimitError),
        ([{"pass": 100}, 9, {"pass-odds-9": 400}], "pass-odds-9", 1, errors.OddsLimitError),
        ([{"pass": 100}, 8, {"pass-odds-8": 500}], "pass-odds-8", 1, errors.OddsLimitError),
        ([{"dont-pass": 100}, 4], "dont-pass-odds-4", 601, errors.OddsLimitError),
    ],
)
def test_an_illegal_bet_changes_nothing(script, key, cents, error):
    table = played(*script)
    before = table_to_data(table)
    with pytest.raises(error):
        table.place(table.players[0], BETS[key], cents)
    assert table_to_data(table) == before


def test_no_bets_without_chips():
    with pytest.raises(errors.BetClosedError, match="Play with chips"):
        played({"field": 100}, chips=False)


def test_taking_back():
    table = played({"pass": 100, "dont-pass": 100}, 4, {"come": 100, "dont-pass-odds-4": 600}, 5)
    ann = table.players[0]
    for key in ("pass-4", "come-5"):
        with pytest.raises(errors.ContractBetError):
            betting.take_back(ann, BETS[key])
    with pytest.raises(errors.NoSuchBetError):
        betting.take_back(ann, BETS["field"])
    assert sum(betting.take_back(ann, BETS["dont-pass-4"]).values()) == 700
    assert (stakes(table), ann.worth) == ({"pass-4": 100, "come-5": 100}, BUY_IN)


def test_putting_the_chips_away_cannot_save_a_contract_bet():
    table = played({"pass": 100}, 4, {"place-6": 600})
    table.set_chips(False)
    assert stakes(table) == {"pass-4": 100}
    table.game = type(table.game)(rolls=[(2, 2), (3, 4)])
    table.game.step()
    table.roll()
    assert table.players[0].worth == BUY_IN - 100


def test_repeat_restores_what_is_allowed_and_only_once():
    table = played({"pass": 500}, 4, {"pass-odds-4": 500, "place-6": 600, "come": 100}, 7)
    table.repeat(table.players[0])
    assert stakes(table) == {"pass": 500, "place-6": 600}
    assert table.repeat(table.players[0]) == {}


def test_repeat_stays_within_the_rack():
    table = played({"field": BUY_IN - 100, "two": 50}, 5)
    table.repeat(table.players[0])
    assert stakes(table) == {"two": 50}


def test_without_chips_the_dice_pass_after_each_game():
    table = played(7, 2, 4, 4, 6, names=("Ann", "Bo"), chips=False)
    assert [(p.wins, p.losses) for p in table.players] == [(2, 0), (0, 1)]
    assert table.shooter.name == "Bo"


def test_with_chips_the_dice_pass_on_a_seven_out():
    assert played(7, 2, 4, 4, names=("Ann", "Bo")).shooter.name == "Ann"
    table = played(7, 2, 4, 4, 6, 7, names=("Ann", "Bo"))
    assert table.shooter.name == "Bo"
    assert [(p.wins, p.losses) for p in table.players] == [(2, 2), (0, 0)]


def test_a_game_must_end_before_the_next_and_begin_before_a_roll():
    with pytest.raises(errors.GameInProgressError):
        played(4).new_game()
    with pytest.raises(errors.GameOverError):
        played(7, chips=False).roll()


def test_a_roll_record_is_itemised_and_immutable():
    table = Table(["Ann", "Bo"], rolls=[(1, 1)])
    table.set_chips(True)
    for player, key in zip(table.players, ("pass", "two"), strict=True):
        table.place(player, BETS[key], 100)
    record = table.roll()
    assert [(s.seat, s.result, s.gain, s.to_rack) for s in record.settlements] == [
        (0, Result.LOST, -100, 0),
        (1, Result.WON, 3000, 3100),
    ]
    with pytest.raises(dataclasses.FrozenInstanceError):
        record.settlements = ()


def test_only_a_broke_player_buys_in():
    table = played({"place-6": BUY_IN})
    with pytest.raises(errors.NotBrokeError):
        table.buy_in(table.players[0])
    table = played({"field": BUY_IN - 99}, 5)
    table.buy_in(table.players[0])
    assert (table.players[0].bankroll, table.players[0].bought_in) == (BUY_IN + 99, 2 * BUY_IN)


def test_seating_renames_adds_and_removes():
    table = played(7, names=("Ann", "Bo"), chips=False)
    table.seat([" Anna ", "", "", "Cy"])
    assert [(p.name, p.wins) for p in table.players] == [("Anna", 1), ("Cy", 0)]
    assert table.shooter.name == "Cy"


def test_swapping_names_keeps_the_history_true():
    table = played(7, 2, names=("Ann", "Bo"), chips=False)
    table.seat(["Bo", "Ann"])
    assert [throw.shooter for throw in table.history] == ["Bo", "Ann"]


def test_starting_over_keeps_only_the_names_and_the_switch():
    table = played({"pass": 100}, 4, 7, {"hard-4": 100}, 5, names=("Ann", "Bo"))
    table.start_over()
    assert table_to_data(table) == table_to_data(played(names=("Ann", "Bo")))


@pytest.mark.parametrize(
    "names", [[], ["", " "], list("ABCDE"), ["Al", "al"], ["x" * 17], ["a\nb"], ["", "Bo"]]
)
def test_bad_seating_changes_nothing(names):
    table = played({"field": 100})
    before = table_to_data(table)
    with pytest.raises(errors.SeatingError):
        table.seat(names)
    assert table_to_data(table) == before


SAVED_BY_VERSION_1 = """{"with_chips": true, "shooter": 0, "game": [[1, 3]],
  "players": [{"name": "Ann", "wins": 1, "losses": 0, "bankroll": 99200, "bought_in": 100000,
    "bets": {"pass-4": 500, "pass-odds-4": 300}, "last_bets": {"pass": 500},
    "worth_history": [100000, 100000]}],
  "history": [[[1, 6], "natural", "Ann"], [[1, 3], "point set", "Ann"]],
  "totals": [0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0]}"""


def test_the_first_saved_format_still_opens():
    table = table_from_data(json.loads(SAVED_BY_VERSION_1))
    same = table_to_data(played(7, {"pass": 500}, 4, {"pass-odds-4": 300}))
    assert table_to_data(table) == {**same, "log": [], "hand_length": 0}
    table.roll()
    assert len(table.game.rolls) == 2


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"shooter": 0', '"shooter": 1'),
        ('"name": "Ann"', '"name": 5'),
        ("99200", "-1"),
        ("99200", "99.5"),
        ('"pass-4"', '"fire"'),
        ('"pass-odds-4": 300', '"pass-odds-4": 9000'),
        ('"pass-odds-4"', '"pass-5"'),
        ('"pass-odds-4"', '"pass"'),
        ('"game": [[1, 3]]', '"game": [[1, 6], [1, 3]]'),
        ('"natural"', '"odd"'),
        ('"totals": [0, ', '"totals": ['),
        ('"history"', '"story"'),
    ],
)
def test_damaged_data_is_a_value_error(good, bad):
    with pytest.raises(ValueError):
        table_from_data(json.loads(SAVED_BY_VERSION_1.replace(good, bad)))


def test_absurd_values_are_refused():
    saved = json.loads(SAVED_BY_VERSION_1)
    for data in absurd_variants(saved):
        with pytest.raises(ValueError):
            table_from_data(data)


@pytest.mark.parametrize(
    ("bankroll", "chip", "key", "stake"),
    [
        (BUY_IN, 2500, "field", 2500),
        (2499, 10000, "field", 500),
        (99, 500, "field", 100),
        (BUY_IN, 2500, "pass-odds-4", 1500),
        (BUY_IN, 500, "pass-odds-4", 500),
    ],
)
def test_a_chip_shrinks_to_fit_the_rack_and_the_odds(bankroll, chip, key, stake):
    (player,) = played({"pass": 500}, 4).players
    player.bankroll = bankroll
    assert betting.stake_for(player, BETS[key], chip) == stake


@pytest.mark.parametrize(("staked", "left"), [(BUY_IN, "no chips"), (BUY_IN - 50, "only $0.50")])
def test_a_stake_beyond_the_bankroll_says_what_is_left(staked, left):
    with pytest.raises(errors.InsufficientFundsError) as raised:
        played({"field": staked}, {"pass": 100})
    assert str(raised.value) == f"Ann has {left} left."
