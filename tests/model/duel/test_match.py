import json

import pytest

from model.duel import Duel
from model.duel.ladder import RIVALS
from model.duel.match import Match, beaten_unaided, is_newcomer, rivals_beaten
from model.players import Roster, Score
from model.stored import DAMAGE
from model.trading import Card
from tests.absurd import absurd_variants

ANN, BO = 1, 2
CARD = Card("Newt", "Water", 10, {"Tap": 1, "Jet": 10}, False)
TAP, JET = ("attack", 0), ("attack", 1)


@pytest.fixture
def roster():
    roster = Roster()
    roster.seated("duel", ["Ann", "Bo"])
    return roster


def match_of(sides=(ANN, "easy"), rung=None):
    match = Match(Duel([CARD], [CARD]), sides, rung)
    play(match, None, ("send", 0), ("send", 0))
    return match


def play(match, roster, *actions):
    for action in actions:
        match.duel.play(*action)
        if result := match.take_result():
            result.enter_in(roster)


def test_a_duel_is_scored_when_it_first_ends_and_never_again(roster):
    match = match_of()
    play(match, roster, TAP, JET)
    match = Match.from_data(json.loads(json.dumps(match.to_data())))
    match.undo()
    play(match, roster, TAP, JET)
    match.undo()
    play(match, roster, JET)
    assert roster.scores("duel", ANN) == {"Computer (easy)": Score(lost=1)}


@pytest.mark.parametrize("is_helped", [False, True])
def test_any_win_climbs_the_ladder_but_only_an_unaided_one_is_scored(roster, is_helped):
    match = match_of(rung=0)
    match.is_helped = is_helped
    assert is_newcomer(roster, ANN)
    play(match, roster, JET)
    assert (rivals_beaten(roster, ANN), rivals_beaten(roster, BO)) == (1, 0)
    assert beaten_unaided(roster, ANN)[0] is not is_helped
    assert roster.score("duel", ANN, RIVALS[0].name).won == (not is_helped)
    assert not is_newcomer(roster, ANN)


def test_two_people_both_get_the_result_and_cannot_undo(roster):
    match = match_of((ANN, BO))
    play(match, roster, TAP)
    with pytest.raises(ValueError, match="nothing to undo"):
        match.undo()
    play(match, roster, JET)
    assert (roster.score("duel", ANN), roster.score("duel", BO)) == (Score(0, 1), Score(1, 0))


def test_changed_sides_give_the_person_the_second_team_and_leave_the_ladder(roster):
    match = match_of(rung=0).with_sides_changed()
    assert (match.level_to_play, match.rung) == ("easy", None)
    play(match, roster, ("send", 0), ("send", 0), TAP, JET)
    assert (roster.score("duel", ANN), rivals_beaten(roster, ANN)) == (Score(won=1), 0)


def test_absurd_saved_values_are_refused_or_harmless():
    for data in absurd_variants(match_of(rung=2).to_data()):
        try:
            match = Match.from_data(data)
        except DAMAGE:
            continue
        assert Match.from_data(json.loads(json.dumps(match.to_data()))).sides == (ANN, "easy")


@pytest.mark.parametrize("rung", range(len(RIVALS)))
def test_a_rival_speaks_before_the_duel_and_after_it_and_the_last_ends_the_ladder(roster, rung):
    match, lines = match_of(rung=rung), RIVALS[rung].lines
    assert match.rivals_line == lines.before
    play(match, roster, TAP)
    assert match.rivals_line == ""
    play(match, roster, JET)
    assert (match.rivals_line, match.is_ladder_won) == (lines.after_winning, False)
    match.undo()
    play(match, roster, JET)
    assert match.rivals_line == lines.after_losing
    assert match.is_ladder_won == (RIVALS[rung].name == "Queen Aphelia")
