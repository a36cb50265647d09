from contextlib import suppress

import pytest

from model.players import Roster, Score
from model.stored import DAMAGE
from tests.absurd import absurd_variants


@pytest.fixture
def roster():
    roster = Roster()
    ann, bo = roster.seated("war", ["Ann", "Bo"])
    roster.record("war", ann.id, bo.id, won=True)
    roster.record("war", bo.id, ann.id, won=None)
    roster.record("duel", ann.id, "Computer (hard)", won=False)
    roster.note_best(ann.id, "longest_war", 3)
    return roster


def names(people):
    return [person.name for person in people]


def test_records_belong_to_the_person_through_a_new_name_and_seat(roster):
    roster.change(1, "Anna", "teal")
    roster.seat("war", 1, 1)
    roster = Roster.from_data(roster.to_data())
    assert names(roster.seated("war", [None, None])) == ["Bo", "Anna"]
    assert (roster.score("war", 1, against=2), roster.score("war", 2)) == ((1, 0, 1), (0, 1, 1))
    assert roster.scores("duel", 1) == {"Computer (hard)": Score(lost=1)}
    assert not roster.note_best(1, "longest_war", 3) and roster.bests(1) == {"longest_war": 3}


def test_an_empty_seat_is_filled_and_an_id_is_never_used_again(roster):
    roster.remove(2)
    assert roster.seated("war", ["Ann", "ann"])[1][:2] == (3, "Player 1")
    assert (roster.score("war", 1).played, roster.score("war", 3).played) == (2, 0)


@pytest.mark.parametrize("name", [" ", "ANN", "x" * 17, "a\0"])
def test_bad_names(roster, name):
    with pytest.raises(ValueError):
        roster.add(name)


def test_absurd_values_are_refused(roster):
    accepted = []
    for data in absurd_variants(roster.to_data()):
        with suppress(*DAMAGE):
            accepted.append(Roster.from_data(data))
    assert accepted == []
