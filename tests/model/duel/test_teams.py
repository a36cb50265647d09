from random import Random

import pytest

from model.collection import Collection, Filter, starter_cards
from model.collection.query.browser import Browser
from model.duel.teams import (
    closest_team,
    copies_left,
    is_left_for_opponent,
    offered_in,
    playable,
    team_from,
    without,
)
from model.trading import Card


def row(name, quantity=1, hp=50):
    return Card(name, "Fire", hp, {"Nip": 10}, False, extras={"Quantity": quantity})


def showing_list(owned_and_asked):
    cards = [
        row(name).replace(extras={"Quantity": owned, "Lists": f"Team ×{asked}"})
        for name, (owned, asked) in zip("ABCDE", owned_and_asked, strict=False)
    ]
    browser = Browser(Collection([*cards, row("Unlisted")], ["Quantity", "Lists"]))
    browser.filter = Filter(within="Team")
    browser.refresh()
    return browser


def test_starter_cards_make_up_fewer_than_six_copies_and_wanted_cards_never_play():
    few, enough = [row("Own", 5), row("Wanted", 0)], [row("Own", 6), row("Wanted", 0)]
    assert playable(few) == [few[0], *starter_cards()]
    assert playable(enough) == [enough[0]]


def test_equal_rows_have_their_own_copies():
    first, second = row("Twin", 2), row("Twin")
    assert [copies_left(each, [first, first]) for each in (first, second)] == [0, 1]


def test_an_opponent_gets_only_the_copies_that_the_team_leaves():
    one, three, other = row("One"), row("Three", 3), row("Other", 4)
    left = without([one, three, other], [one, three, three])
    assert [(card.name, card.quantity) for card in left] == [("Three", 1), ("Other", 4)]


def test_two_teams_share_a_card_only_if_it_has_copies_for_both():
    one, two, rest = row("One"), row("Two", 2), row("Rest", 6)
    assert is_left_for_opponent((two,), [one, two, rest], (one, two))
    assert not is_left_for_opponent((one,), [one, two, rest], (one, two))
    assert not is_left_for_opponent((row("Sold"),), [one, two, rest], (one,))


def test_a_team_follows_edits_and_is_drawn_anew_once_a_copy_has_gone():
    earlier = [row("A"), row("A"), row("B")]
    edited = [row("A", 2), row("B", hp=99), row("C", 9)]
    assert [card.hp for card in team_from(edited, earlier, Random(0))] == [50, 50, 99]
    team = team_from([row("A"), row("C", 9)], earlier, Random(0))
    assert len(team) == 3
    assert [card.name for card in team].count("A") <= 1


def test_a_small_collection_plays_before_the_starter_cards():
    assert team_from([row("Own")], (), Random(0))[0].name == "Own"


def test_the_closest_team_is_of_unchanged_cards():
    cards = [row("Giant", hp=5000), row("Even", hp=60)]
    assert closest_team([row("Mine")], cards) == (cards[1],)


@pytest.mark.parametrize(
    ("owned_and_asked", "team"),
    [
        ([(4, 2), (1, 5)], "AAB"),
        ([(4, 1), (4, 1)], "AB"),
        ([(4, 4)], "AAA"),
        ([(4, 4), (4, 4)], "AAB"),
        ([(1, 1), (0, 1), (2, 2)], "ACC"),
        ([(0, 1)], ""),
    ],
)
def test_a_short_list_is_a_team_with_the_copies_that_it_asks_for_and_owns(owned_and_asked, team):
    browser = showing_list(owned_and_asked)
    assert "".join(card.name for card in offered_in(browser, False)) == team


def test_a_long_list_offers_the_copies_that_it_asks_for_and_owns():
    browser = showing_list([(4, 1), (4, 2), (0, 1), (2, 5), (1, 1)])
    offered = {card.name: copies_left(card, []) for card in offered_in(browser, False)}
    assert offered == {"A": 1, "B": 2, "D": 2, "E": 1}
    assert [card.quantity for card in browser.collection.cards] == [4, 4, 0, 2, 1, 1]


def test_of_equal_rows_a_team_takes_the_one_with_its_photo():
    cards = [row("A").replace(extras={"Quantity": 4, "Picture": name}) for name in ("x", "y")]
    (found,) = team_from(cards, [cards[1].replace()], Random(0))
    assert found is cards[1]
