import pytest

from model.collection.statistics.comparison import attacks, favourite, fewest_hits
from model.trading import Card


def card(hp, *damages):
    return Card("A", "Air", hp, [(f"Hit {damage}", damage) for damage in damages], False)


def test_each_move_needs_whole_hits_and_a_harmless_one_never_wins():
    attacker, defender = card(1, 50, 49, 500, 0), card(100, 1)
    assert [attack.hits for attack in attacks(attacker, defender)] == [2, 3, 1, None]
    assert fewest_hits(attacker, defender) == 1


def test_hits_are_exact_for_the_largest_numbers():
    assert fewest_hits(card(1, 2), card(10**15 - 1, 1)) == 5 * 10**14


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [(card(100, 50), card(100, 49)), (card(500, 10), card(10, 100)), (card(1, 1), card(900, 0))],
)
def test_the_favourite_needs_fewer_hits(stronger, weaker):
    assert favourite(stronger, weaker) is favourite(weaker, stronger) is stronger


def test_even_or_harmless_cards_have_no_favourite():
    assert favourite(card(100, 50), card(100, 99)) is None
    assert favourite(card(100, 0), card(1, 0)) is None
