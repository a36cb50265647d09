"""What F1 says about the Deck screen."""

from functools import partial

from app.art.rows import card_row

RULES = (
    (
        "Dealing",
        "A new deck is in order: Spades, Hearts, Diamonds and Clubs, each from Ace to King. Deal, "
        "or click the deck. The cards spread out by suit, so you can see which are still to come.",
        partial(card_row, ("1s", "2s", "3s", "4s", "5s")),
    ),
    (
        "Shuffling",
        "Shuffle mixes only the cards that are still in the deck. New deck brings back all 52.",
        partial(card_row, ("9d", "12c", "3h", "b", "b")),
    ),
)
