"""Money and records belong to the person; the log; undoing bets."""

import json

import pytest

from model.craps import betting
from model.craps.bets import BETS, FIELD, PLACE
from model.craps.errors import SeatingError
from model.craps.money import BUY_IN
from model.craps.people import HOUSE, credit, match_roster, matches
from model.craps.saving import table_from_data, table_to_data
from model.craps.table import LOGGED_PAYOUTS, Table
from model.craps.undo import BetUndo
from model.players import Roster
from tests.absurd import absurd_variants
from tests.model.craps.test_table import SAVED_BY_VERSION_1, pair, played, stakes


def enrolled(table):
    roster = Roster()
    match_roster(table, roster)
    return table, roster


def reopened(table):
    return table_from_data(json.loads(json.dumps(table_to_data(table))))


def racks(table):
    return {player.name: player.bankroll - BUY_IN for player in table.players}


def test_chips_wait_for_someone_who_leaves_and_is_renamed_meanwhile():
    table, roster = enrolled(played({"pass": 500}, 7, {"field": 100}, names=("Ann", "Bo")))
    table.leave(table.players[0])
    assert (racks(table), table.shooter.name) == ({"Bo": 0}, "Bo")
    table = reopened(table)
    roster.change(1, "Anna", "teal")
    assert not matches(table, roster)
    match_roster(table, roster)
    table.sit(1, "Anna")
    assert (racks(table), table.away) == ({"Bo": 0, "Anna": 500}, [])
    assert table.log[-1].gain("Anna") == 500


def test_a_newcomer_takes_a_seat_and_its_dice_but_not_its_chips():
    table, _ = enrolled(played({"pass": 500}, 7, names=("Ann", "Bo")))
    table.sit(3, "Cy", in_place_of=table.players[0])
    table.sit(2, "Bo", in_place_of=table.players[0])
    assert (list(racks(table).items()), table.shooter.name) == ([("Bo", 0), ("Cy", 0)], "Cy")


@pytest.mark.parametrize(
    ("names", "change"),
    [
        ("AB", lambda table: table.leave(table.players[0])),
        ("AB", lambda table: table.sit(9, "E", table.players[0])),
        ("ABCD", lambda table: table.sit(9, "E")),
        ("A", lambda table: table.expel(table.players[0])),
    ],
)
def test_refused_seating_changes_nothing(names, change):
    table, _ = enrolled(played({"pass": 500}, 4, {"field": 100}, names=names))
    before = table_to_data(table)
    with pytest.raises(SeatingError):
        change(table)
    assert table_to_data(table) == before


def test_the_removed_go_with_their_chips_and_someone_takes_the_last_seat():
    table, roster = enrolled(played({"pass": 500}, 4, names=("Ann", "Bo", "Cy")))
    table.leave(table.players[2])
    roster.remove(1)
    roster.remove(2)
    match_roster(table, roster)
    assert [player.name for player in table.everyone] == ["Cy"]
    roster.remove(3)
    match_roster(table, roster)
    assert (racks(reopened(table)), table.point) == ({"Player 1": 0}, 4)


def test_the_first_format_carries_over_once_however_often_it_is_read():
    roster = Roster()
    roster.seated("war", ["Bo", "ann"])
    for _ in range(2):
        table = table_from_data(json.loads(SAVED_BY_VERSION_1))
        match_roster(table, roster)
    assert (len(roster.people), roster.scores("craps", 2)) == (2, {HOUSE: (1, 0, 0)})
    assert (racks(table), stakes(table)) == ({"ann": -800}, {"pass-4": 500, "pass-odds-4": 300})


def test_old_names_that_differ_only_in_spaces_stay_two_people():
    table, _ = enrolled(Table(["A B", "A  B"]))
    assert list(racks(table)) == ["A B", "A B 2"]


def test_a_lost_roster_costs_nobody_their_chips():
    table, _ = enrolled(played({"pass": 500}, 7, names=("Ann", "Bo")))
    table.players.reverse()
    table, roster = enrolled(table)
    assert (racks(table), roster.score("craps", 2).won) == ({"Bo": 0, "Ann": 500}, 1)


def test_games_and_moments_are_credited():
    totals = (3, 4, 5, 5, 5, 7, 12)
    table, roster = enrolled(Table(["Ann", "Bo"], rolls=list(map(pair, totals))))
    table.set_chips(True)
    bo, beaten = table.players[1], []
    for _ in totals:
        table.place(bo, FIELD, 100)
        beaten += credit(roster, table, table.roll())
    assert (roster.score("craps", 1), roster.score("craps", 2)) == ((0, 2, 0), (0, 1, 0))
    assert roster.bests(1) == {"longest_hand": 6}
    assert roster.bests(2) == {"biggest_win": 200, "highest_worth": BUY_IN + 200}
    assert beaten == [(bo, "biggest_win", 200)]


def test_the_log_tells_a_push_from_no_decision_and_stays_bounded():
    table = played({"dont-pass": 500}, 12, {"dont-pass": 500}, 4, 4)
    assert [entry.gain("Ann") for entry in reopened(table).log] == [0, None, -500]
    bets = dict.fromkeys(("field", "two", "three", "eleven", "twelve", "any-craps"), 1)
    table = played(*(bets, 7) * 100)
    assert len(table.log) == LOGGED_PAYOUTS // len(bets)


def test_absurd_values_in_what_version_2_added_are_refused():
    table, _ = enrolled(played({"pass": 500}, 7, names=("Ann", "Bo")))
    table.leave(table.players[1])
    saved = table_to_data(table)
    for data in absurd_variants(saved):
        with pytest.raises(ValueError):
            table_from_data(data)


def test_undo_goes_back_a_step_at_a_time_even_to_a_closed_bet():
    table, undo = played({"dont-pass": 500}, 4), BetUndo()
    (ann,) = table.players
    for _ in range(2):
        with undo.noting(ann):
            table.place(ann, FIELD, 100)
    with undo.noting(ann):
        betting.clear(ann)
    for field in ({"field": 200}, {"field": 100}, {}, {}):
        undo.undo()
        assert (stakes(table), ann.worth) == ({"dont-pass-4": 500, **field}, BUY_IN)


@pytest.mark.parametrize("bet", BETS.values(), ids=repr)
def test_the_suggested_stake_is_the_least_that_pays_whole_dollars(bet):
    for dollars in (1, 5, 25, 30):
        paying = (
            cents
            for cents in range(dollars * 100, 10_000, 100)
            if all(cents * paid % 100 == 0 for paid in bet.wins.values())
        )
        assert betting.whole_dollar_stake(bet, dollars * 100) == next(paying)


def test_a_top_up_is_offered_only_if_it_can_be_paid():
    (ann,) = played({"place-6": 500, "place-5": 500}).players
    assert [betting.top_up(ann, PLACE[number], None) for number in (6, 5, 8)] == [100, 0, 0]
    ann.bankroll = 99
    assert betting.top_up(ann, PLACE[6], None) == 0
