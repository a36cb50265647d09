from random import Random

import pytest

from model.cards import Card, Deck


def test_a_card_tells_its_name_code_and_colour():
    described = [
        (str(card), card.code, card.color)
        for card in (Card(1, "Spades"), Card(10, "Hearts"), Card(12, "Diamonds"), Card(13, "Clubs"))
    ]
    assert described == [
        ("Ace of Spades", "1s", "black"),
        ("10 of Hearts", "10h", "red"),
        ("Queen of Diamonds", "12d", "red"),
        ("King of Clubs", "13c", "black"),
    ]


@pytest.mark.parametrize("rank", [0, 14, -1, 1.0, "1", True, None])
def test_a_rank_that_does_not_exist_is_refused(rank):
    with pytest.raises(ValueError, match="rank"):
        Card(rank, "Spades")


def test_a_suit_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="suit"):
        Card(1, "Cups")


def test_cards_sort_by_rank_then_from_clubs_up_to_spades():
    assert [card.code for card in sorted(Deck())][:5] == ["1c", "1d", "1h", "1s", "2c"]
    assert max(Deck()) == Card(13, "Spades")


def test_cards_are_immutable_values():
    assert len({Card(5, "Clubs"), Card(5, "Clubs"), Card(5, "Hearts")}) == 2
    assert Card(5, "Clubs") != "5 of Clubs"
    with pytest.raises(AttributeError):
        Card(5, "Clubs").rank = 6


def test_a_new_deck_runs_suit_by_suit_from_ace_to_king():
    deck = Deck()
    dealt = [deck.deal().code for _ in range(len(deck))]
    assert dealt == [f"{rank}{suit}" for suit in "shdc" for rank in range(1, 14)]
    assert deck.isEmpty()
    assert deck.deal() is None


def test_a_deck_holds_a_copy_of_the_given_cards_top_first():
    cards = [Card(2, "Hearts"), Card(11, "Clubs")]
    deck = Deck(cards)
    assert str(deck) == "2 of Hearts\nJack of Clubs"
    assert deck.deal() is cards[0]
    assert len(cards) == 2
    assert Deck([]).isEmpty()


def test_a_deck_holds_only_cards():
    with pytest.raises(TypeError, match="'1s'"):
        Deck(["1s"])


def test_shuffling_reorders_only_the_cards_that_are_left():
    deck = Deck()
    deck.deal()
    before = list(deck)
    deck.shuffle()
    assert list(deck) != before
    assert sorted(deck) == sorted(before)


def test_a_seeded_shuffle_repeats():
    first, second = Deck(), Deck()
    first.shuffle(Random(3))
    second.shuffle(Random(3))
    assert list(first) == list(second)


def test_a_card_taken_back_is_on_top_again():
    deck = Deck()
    assert deck.take_back() is None
    card = deck.deal()
    assert (deck.take_back(), deck.dealt, list(deck)) == (card, (), list(Deck()))
