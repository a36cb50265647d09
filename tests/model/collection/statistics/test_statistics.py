from fractions import Fraction
from math import inf

from hypothesis import given
from hypothesis import strategies as st

from model.cardlist.damage import average_damage, cut_to_tenths, most_powerful
from model.collection import Range
from model.collection.statistics.charts import Statistics
from model.trading import TYPES, Card

numbers = st.integers(1, 300) | st.integers(1, 10**12)
cards = st.builds(
    Card,
    st.sampled_from("ABC"),
    st.sampled_from(TYPES),
    numbers,
    st.lists(st.tuples(st.just("Hit"), st.just(0) | numbers), min_size=1, max_size=5),
    st.booleans(),
)


def card(name="A", kind="Fire", hp=10, damages=(10,), shiny=False):
    return Card(name, kind, hp, [("Hit", damage) for damage in damages], shiny)


def spans(bins):
    return [(bin.low, bin.high, bin.cards) for bin in bins]


def statistics_of(cards):
    return Statistics((each, 1) for each in cards)


def test_no_cards_give_zeros_and_no_bins():
    statistics = Statistics()
    assert statistics.shiny_share == 0
    assert statistics.strongest == statistics.hp_bins(8) == statistics.damage_bins(8) == []
    assert statistics.by_type() == [(kind, 0, 0.0) for kind in TYPES]


def test_a_types_damage_is_the_mean_of_means_cut_to_a_tenth():
    statistics = statistics_of([card(damages=(100, 100, 210)), card(kind="Air", shiny=True)] * 2)
    figures = {kind: rest for kind, *rest in statistics.by_type()}
    assert figures["Fire"] == [2, 136.6]
    assert figures["Air"] == [2, 10.0]
    assert statistics.shiny_share == Fraction(1, 2)


def test_the_strongest_are_ten_different_cards_with_the_earlier_of_equals_first():
    weak = [card(f"Weak {damage}", damages=(damage,)) for damage in range(20)]
    first, second = card("First", damages=(40, 60)), card("Second", damages=(50,))
    strongest = statistics_of([*weak, first, second, first]).strongest
    assert strongest == [first, second, *weak[:11:-1]]


def test_bins_have_round_edges_and_keep_their_gaps():
    bins = statistics_of(card(hp=hp) for hp in (40, 49, 50, 160, 240)).hp_bins(6)
    assert spans(bins) == [(0, 49, 2), (50, 99, 1), (100, 149, 0), (150, 199, 1), (200, 249, 1)]
    assert (bins[0].within, bins[-1].within) == (Range(40, 49), Range(200, 240))


def test_damage_bins_leave_no_gap_between_whole_numbers():
    pair = [card(damages=(1, 2, 2)), card(damages=(2,))]
    assert spans(statistics_of(pair).damage_bins(4)) == [(1, 1.9, 1), (2, 2.9, 1)]


def test_one_giant_does_not_squeeze_the_rest_into_one_bin():
    bins = statistics_of(card(hp=hp) for hp in [*range(1, 100), 10**9]).hp_bins(5)
    assert spans(bins) == [(0, 24, 24), (25, 49, 25), (50, 74, 25), (75, 99, 25), (100, inf, 1)]


@given(st.lists(cards, min_size=1, max_size=30), st.integers(2, 12))
def test_a_bins_range_finds_exactly_the_cards_that_it_counts(some, most):
    statistics = statistics_of(some)
    for bins, values in (
        (statistics.hp_bins(most), [each.hp for each in some]),
        (statistics.damage_bins(most), [cut_to_tenths(each.mean_damage) for each in some]),
    ):
        assert len(bins) <= most
        assert sum(bin.cards for bin in bins) == len(some)
        for bin in bins:
            assert bin.cards == sum(bin.low <= value <= bin.high for value in values)
            assert bin.cards == sum(bin.within.low <= value <= bin.within.high for value in values)


@given(st.lists(cards, min_size=1, max_size=30))
def test_the_statistics_agree_with_the_decks_own_figures(some):
    statistics = statistics_of(some)
    assert statistics.strongest[0] == most_powerful(some)
    for kind, count, damage in statistics.by_type():
        of_kind = [each for each in some if each.type == kind]
        assert (count, damage) == (len(of_kind), average_damage(of_kind))
