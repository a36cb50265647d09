"""The hand's `Card` and `PlayerHand`, through the names that their specification uses."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from Card import Card
from PlayerHand import PlayerHand

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
ASCENDING = [suit + rank for rank in RANKS for suit in "CDHS"]
EXAMPLE = "DA SK S2 CQ H7 SK CK"
NO_SUCH_CARD = [
    ("X", "A"),
    ("", "A"),
    ("CD", "A"),
    ("Spades", "A"),
    (None, "A"),
    ("A", "S"),
    ("S", "1"),
    ("S", 1),
    ("S", 11),
    ("S", ""),
    ("S", None),
    ("S", True),
    ("S", 2.0),
    ("S", []),
]


def split(name):
    return name[0], name[1:]


def name_of(card):
    return card.getSuit() + card.getRank() if card else None


def hand_of(names):
    hand = PlayerHand()
    for name in names.split():
        hand.put(*split(name))
    return hand


def drawing(card):
    """A subtree as `parent(left right)`, with `*n` for copies and `-` for a missing child."""
    if card is None:
        return "-"
    text = name_of(card) + (f"*{card.getCount()}" if card.getCount() > 1 else "")
    if card.getLeft() or card.getRight():
        text += f"({drawing(card.getLeft())} {drawing(card.getRight())})"
    return text


def assert_parent_links(card, parent=None):
    if card is not None:
        assert card.getParent() is parent
        assert_parent_links(card.getLeft(), card)
        assert_parent_links(card.getRight(), card)


class TestCard:
    def test_a_new_card_is_single_and_unlinked(self):
        card = Card("S", "A")
        assert (card.suit, card.rank, card.count) == ("S", "A", 1)
        assert (card.parent, card.left, card.right) == (None, None, None)

    @pytest.mark.parametrize("suit, rank", [("s", "a"), ("S", "A"), ("s", "A"), ("S", "a")])
    def test_letter_case_does_not_matter(self, suit, rank):
        card = Card(suit, rank)
        assert (card.getSuit(), card.getRank()) == ("S", "A")
        assert card == Card("S", "A")

    @pytest.mark.parametrize("rank", range(2, 11))
    def test_number_ranks_may_be_ints(self, rank):
        assert Card("H", rank).getRank() == str(rank)

    @pytest.mark.parametrize("suit, rank", NO_SUCH_CARD)
    def test_a_card_that_does_not_exist_is_refused(self, suit, rank):
        with pytest.raises(ValueError, match=r"(suit|rank) must be"):
            Card(suit, rank)

    def test_setters(self):
        card, parent, left, right = (Card("C", rank) for rank in "5928")
        card.setSuit("h")
        card.setRank("q")
        card.setCount(3)
        card.setParent(parent)
        card.setLeft(left)
        card.setRight(right)
        assert (card.getSuit(), card.getRank(), card.getCount()) == ("H", "Q", 3)
        assert (card.getParent(), card.getLeft(), card.getRight()) == (parent, left, right)

    def test_a_refused_suit_or_rank_leaves_the_card_as_it_was(self):
        card = Card("C", "5")
        with pytest.raises(ValueError, match=r"suit.*'X'"):
            card.setSuit("X")
        with pytest.raises(ValueError, match=r"rank.*14"):
            card.setRank(14)
        assert str(card) == "C 5 | 1\n"

    def test_text(self):
        card = Card("s", "a")
        assert str(card) == "S A | 1\n"
        card.setCount(12)
        assert str(card) == "S A | 12\n"
        assert repr(card) == "Card('S', 'A')"

    def test_every_pair_compares_by_rank_and_then_suit(self):
        cards = [Card(*split(name)) for name in ASCENDING]
        for i, first in enumerate(cards):
            for j, second in enumerate(cards):
                assert (first < second, first == second, first > second) == (i < j, i == j, i > j)

    def test_equality_ignores_the_count(self):
        pair = Card("D", "9")
        pair.setCount(2)
        assert {pair} == {Card("d", 9)}

    def test_other_things_are_unequal_and_unordered(self):
        card = Card("S", "A")
        assert (card == None) is False  # noqa: E711
        assert card != "S A"
        with pytest.raises(TypeError):
            sorted([card, 3])


class TestQuestions:
    def test_an_empty_hand(self):
        hand = PlayerHand()
        assert hand.isEmpty() is True
        assert (hand.root, hand.size, hand.getTotalCards()) == (None, 0, 0)
        assert (hand.getMin(), hand.getMax()) == (None, None)
        assert (hand.get("S", "A"), hand.getSuccessor("S", "A")) == (None, None)
        assert (hand.inOrder(), hand.preOrder()) == ("", "")
        assert hand.delete("S", "A") is False

    def test_in_order(self):
        assert hand_of(EXAMPLE).inOrder() == (
            "D A | 1\nS 2 | 1\nH 7 | 1\nC Q | 1\nC K | 1\nS K | 2\n"
        )

    def test_pre_order(self):
        assert hand_of(EXAMPLE).preOrder() == (
            "D A | 1\nS K | 2\nS 2 | 1\nC Q | 1\nH 7 | 1\nC K | 1\n"
        )

    def test_the_total_counts_copies(self):
        hand = hand_of(EXAMPLE)
        assert hand.getTotalCards() == hand.size == 7
        assert hand.isEmpty() is False

    def test_get_gives_the_node_itself(self):
        hand = hand_of(EXAMPLE)
        assert hand.get("s", "k") is hand.root.getRight()
        assert name_of(hand.get("h", 7)) == "H7"
        assert hand.get("H", "K") is None

    def test_minimum_and_maximum(self):
        hand = hand_of("H7 S3 CQ DA CA SK HK")
        assert (name_of(hand.getMin()), name_of(hand.getMax())) == ("CA", "SK")

    @pytest.mark.parametrize(
        "name, successor",
        [
            pytest.param("DA", "S2", id="lowest card of the right subtree"),
            pytest.param("CQ", "CK", id="right child"),
            pytest.param("H7", "CQ", id="parent"),
            pytest.param("CK", "SK", id="distant ancestor"),
            pytest.param("SK", None, id="maximum, though it has a copy"),
            pytest.param("H3", None, id="not held"),
        ],
    )
    def test_successor(self, name, successor):
        assert name_of(hand_of(EXAMPLE).getSuccessor(*split(name))) == successor

    @pytest.mark.parametrize("suit, rank", NO_SUCH_CARD)
    def test_a_card_that_does_not_exist_changes_nothing(self, suit, rank):
        hand = hand_of("SA S2")
        assert hand.get(suit, rank) is None
        assert hand.getSuccessor(suit, rank) is None
        assert hand.delete(suit, rank) is False
        with pytest.raises(ValueError):
            hand.put(suit, rank)
        assert drawing(hand.root) == "SA(- S2)"


class TestPut:
    def test_lower_goes_left_and_higher_goes_right(self):
        hand = hand_of("H7 S7 D7 C10 C2")
        assert drawing(hand.root) == "H7(D7(C2 -) S7(- C10))"
        assert_parent_links(hand.root)

    def test_a_copy_is_counted_in_the_same_node(self):
        assert drawing(hand_of("HJ hj Hj").root) == "HJ*3"

    @pytest.mark.parametrize("names", [ASCENDING, ASCENDING[::-1]])
    def test_a_sorted_deck_stays_a_chain(self, names):
        hand = hand_of(" ".join(names))
        assert hand.preOrder() == "".join(str(Card(*split(name))) for name in names)


class TestDelete:
    @pytest.mark.parametrize(
        "names, doomed, expected",
        [
            pytest.param("C5", "C5", "-", id="the only card"),
            pytest.param("C5 C3 C8", "C3", "C5(- C8)", id="left leaf"),
            pytest.param("C5 C3 C8", "C8", "C5(C3 -)", id="right leaf"),
            pytest.param("C5 C3 C2 C4", "C5", "C3(C2 C4)", id="root with a left child"),
            pytest.param("C5 C8 C7 C9", "C5", "C8(C7 C9)", id="root with a right child"),
            pytest.param("C5 C3 C2", "C3", "C5(C2 -)", id="left child with a left child"),
            pytest.param("C5 C3 C4", "C3", "C5(C4 -)", id="left child with a right child"),
            pytest.param("C5 C8 C7", "C8", "C5(- C7)", id="right child with a left child"),
            pytest.param("C5 C8 C9", "C8", "C5(- C9)", id="right child with a right child"),
            pytest.param("C5 C3 C8", "C5", "C8(C3 -)", id="successor is the right child"),
            pytest.param("C5 C3 C8 C9", "C5", "C8(C3 C9)", id="and has a child"),
            pytest.param("C5 C3 C9 C8 C6", "C5", "C6(C3 C9(C8 -))", id="successor is deep"),
            pytest.param("C5 C3 C9 C6 C7", "C5", "C6(C3 C9(C7 -))", id="deep, with a child"),
            pytest.param("C5 C3 C9 C6 C6 C6", "C5", "C6*3(C3 C9)", id="successor has copies"),
            pytest.param("CK C5 C3 C8 C7", "C5", "CK(C7(C3 C8) -)", id="two children, on the left"),
            pytest.param(
                "CA C5 C3 C8 C7", "C5", "CA(- C7(C3 C8))", id="two children, on the right"
            ),
            pytest.param("C5 C3 C8 C5", "C5", "C5(C3 C8)", id="one of two copies"),
        ],
    )
    def test_every_shape(self, names, doomed, expected):
        hand = hand_of(names)
        assert hand.delete(*split(doomed.lower())) is True
        assert drawing(hand.root) == expected
        assert hand.getTotalCards() == len(names.split()) - 1
        assert_parent_links(hand.root)

    def test_a_card_that_is_not_held(self):
        hand = hand_of("C5 C3")
        assert hand.delete("D", "5") is False
        assert drawing(hand.root) == "C5(C3 -)"

    def test_cards_that_the_caller_holds_keep_their_meaning(self):
        hand = hand_of("C5 C3 C9 C6")
        doomed, successor = hand.get("C", 5), hand.get("C", 6)
        hand.delete("C", 5)
        assert hand.root is successor
        assert (drawing(doomed), doomed.getParent()) == ("C5", None)

    def test_deleting_the_root_until_nothing_is_left(self):
        hand = hand_of(EXAMPLE)
        for _ in range(7):
            assert hand.delete(hand.root.getSuit(), hand.root.getRank())
            assert_parent_links(hand.root)
        assert hand.isEmpty()


# A narrow range of cards makes copies, and deletes that hit, common.
NAMES = st.sampled_from(ASCENDING[30:42]) | st.sampled_from(ASCENDING)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    st.lists(NAMES, min_size=8, max_size=30),
    st.lists(st.tuples(st.booleans(), NAMES), min_size=15, max_size=40),
)
def test_the_hand_behaves_like_a_sorted_counter(start, changes):
    hand, counter = hand_of(" ".join(start)), Counter(start)
    for is_put, name in changes:
        if is_put:
            hand.put(*split(name))
            counter += Counter([name])
        else:
            assert hand.delete(*split(name)) is (name in counter)
            counter -= Counter([name])

        held = sorted(counter, key=ASCENDING.index)
        assert hand.inOrder() == "".join(f"{n[0]} {n[1:]} | {counter[n]}\n" for n in held)
        assert hand.getTotalCards() == counter.total()
        assert name_of(hand.getMin()) == (held[0] if held else None)
        assert name_of(hand.getMax()) == (held[-1] if held else None)
        assert_parent_links(hand.root)

    for name, successor in pairwise([*held, None]):
        assert name_of(hand.getSuccessor(*split(name))) == successor
