"""Turns, matches and what a finished game adds to the records."""

import pytest

from model.players import COMPUTER, Roster, Score
from model.war import GameOverError, WarGame
from model.war.contest import Contest
from model.war.match import Match
from model.war.records import Outcome
from model.war.standings import Honour, Standings, comeback
from tests.model.war.decks import finished_game, stacked_game


@pytest.mark.parametrize("rules", ["quick", "classic"])
def test_who_turns_first_makes_no_difference(rules):
    contest = Contest(WarGame(3, rules=rules))
    while not contest.game.is_over:
        first = len(contest.game.rounds) % 2
        contest.turn(first)
        card = contest.card_up
        contest.turn(first)
        contest.turn(1 - first)
        assert contest.game.rounds[-1].cards[first] == card
    assert contest.game.rounds == finished_game(3, rules=rules).rounds
    with pytest.raises(GameOverError):
        contest.turn(0)


def test_undo_takes_back_a_waiting_card_before_a_round():
    contest = Contest(WarGame(7))
    contest.step()
    contest.turn(1)
    contest.undo()
    assert (contest.card_up, len(contest.game.rounds)) == (None, 1)
    contest.undo()
    assert not contest.has_begun


def test_a_contest_comes_back_as_it_was_saved():
    contest = Contest(WarGame(7), (4, 2), Match(3, (2, 1), 1))
    contest.step()
    contest.turn(0)
    again = Contest.from_data(contest.to_data())
    assert (again.people, again.match, again.card_up) == ((4, 2), contest.match, contest.card_up)


def test_a_tied_game_counts_for_nobody_in_a_match():
    match, told = Match(2), []
    for winner in (0, None, 1, 1):
        match = match.after(Outcome(winner, (0, 0)))
        told.append((match.describe(["Ann", "Bo"]), match.is_under_way))
    assert told == [
        ("Ann leads the match, 1 to 0", True),
        ("Ann leads the match, 1 to 0", True),
        ("The match is level, 1 to 1", True),
        ("Bo takes the match, 2 to 1!", False),
    ]
    assert not Match().after(Outcome(None, (26, 26))).is_under_way


def test_records_follow_the_person_and_a_deal_counts_once():
    roster, standings = Roster(), Standings()
    ann, bo = (roster.add(name).id for name in ("Ann", "Bo"))
    standings.record(Contest(finished_game(7), (ann, bo)), roster)
    standings.record(Contest(finished_game(7), (bo, ann)), roster)
    standings.record(Contest(finished_game(4), (bo, ann)), roster)
    standings.record(Contest(WarGame(8), (bo, ann)), roster)
    assert roster.score("war", ann, bo) == Score(won=1, lost=1)
    standings = Standings.from_data(standings.to_data())
    assert standings.tally(ann, "quick") == standings.tally(bo, "quick").mirrored()
    assert standings.tally(bo, "quick").winning_streak == 1


def test_a_feat_honours_only_those_whose_best_it_is():
    roster = Roster()
    ann, bo = (roster.add(name).id for name in ("Ann", "Bo"))
    roster.note_best(ann, "longest_war", 3)
    game = stacked_game([5, 6, 9, 2, 2, 2, 2], [5, 6, 3, 4, 4, 4, 4])
    assert comeback(game) == 0
    game.finish()
    assert Standings().record(Contest(game, (ann, bo)), roster).honours == [
        Honour("longest_war", 2, (1,)),
        Honour("biggest_comeback", 6, (1,)),
    ]
    assert roster.bests(ann) == {"longest_war": 3}


@pytest.mark.parametrize(
    ("earlier", "matches"),
    [
        (Match(), Score()),
        (Match(2, (0, 1)), Score()),
        (Match(2, (1, 1)), Score(won=1)),
        (Match(3, (2, 0), ties=1), Score(won=1)),
    ],
)
def test_a_match_counts_once_with_the_game_that_decides_it(earlier, matches):
    roster, standings = Roster(), Standings()
    ann, bo = (roster.add(name).id for name in ("Ann", "Bo"))
    contest = Contest(WarGame(7), (ann, bo), earlier)
    for each in contest, contest.replayed():
        each.finish()
        standings.record(each, roster)
    assert roster.score("war", ann, bo) == Score(won=1)
    assert roster.score("war_match", ann, bo) == matches
    assert roster.score("war_match", bo, ann) == Score(lost=matches.won)


def test_a_match_that_was_saved_as_counted_is_not_counted_again():
    roster = Roster()
    people = roster.add("Ann").id, COMPUTER.id
    Standings().record(Contest(finished_game(7), people, Match(2, (1, 0), 0, True)), roster)
    assert (roster.score("war", 1).won, roster.score("war_match", 1).won) == (1, 0)


@pytest.mark.parametrize("deal", [2, 7, 8, 15])
def test_taking_a_game_back_leaves_the_records_as_they_were(deal):
    roster, standings = Roster(), Standings()
    people = roster.add("Ann").id, COMPUTER.id
    standings.record(Contest(finished_game(3), people), roster)
    before = roster.to_data(), standings.to_data()
    entry = standings.record(Contest(finished_game(deal), people, Match(2, (1, 1))), roster)
    assert roster.score("war", COMPUTER.id).played == 2
    for _ in range(2):
        standings.take_back(entry, roster)
        assert (roster.to_data(), standings.to_data()) == before


def test_the_replay_of_a_finished_game_keeps_its_point_unless_the_match_is_over():
    assert Contest(finished_game(7), (1, 2), Match(2)).replayed().match == Match(2, (1, 0))
    assert Contest(finished_game(7), (1, 2), Match(2, (1, 0))).replayed().match == Match(2)


def test_the_latest_round_includes_one_whose_second_card_is_still_down():
    contest = Contest(WarGame(7))
    rounds = [contest.latest_round]
    for seat in 0, 1, 1:
        contest.turn(seat)
        rounds.append(contest.latest_round)
    assert rounds == [0, 1, 1, 2]


def test_a_replay_keeps_the_match_and_a_first_game_drops_it():
    contest = Contest(WarGame(7, rules="classic", ace="low"), (1, 2), Match(2, (1, 0)))
    contest.step()
    again = contest.replayed()
    assert again.to_data() == {**contest.to_data(), "steps": 0}
    assert not contest.drops_match_for(again)
    assert contest.drops_match_for(Contest(WarGame(8), earlier=Match(2)))
