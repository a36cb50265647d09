"""What F1 says about the Deck screen."""

RULES = (
    (
        "Dealing",
        "A new deck holds 52 cards in order: Spades, Hearts, Diamonds and Clubs, each from Ace "
        "to King. Deal, or a click on the deck, turns over the top card. The cards dealt so "
        "far are spread out by suit, so you can see which are still to come.",
    ),
    (
        "Shuffling",
        "Shuffle mixes only the cards that are still in the deck. New deck brings back all 52, "
        "in order.",
    ),
    ("The look", "The Options menu sets the felt, the card back and a four-colour deck."),
)
