"""What F1 says about the War screen."""

RULES = (
    (
        "Quick rules",
        "Each player is dealt 26 cards. In a round both turn their top card, and the higher rank "
        "takes the two for its winnings pile. Suits don't count. Equal ranks mean war: the cards "
        "stay on the war pile, and whoever takes the next round takes them too. After 26 rounds "
        "the larger winnings pile wins. Cards left by a last tie count for nobody.",
    ),
    (
        "Classic rules",
        "Won cards are mixed and go under your pile, and play goes on until one player has all "
        "52. In a war each player lays three cards face down, and the next pair decides. Whoever "
        "cannot lay those four, or has no card, loses. If both fall short, the one with more "
        "cards wins; with equally many it is a tie.",
    ),
    (
        "Playing",
        "You are Player 1, on the left. Click your pile, press Space or use Next card; you never "
        "have to wait for the cards to land. Click a round in the list to see it again. "
        "The Options menu sets the rules, Ace high or low, and the players' names.",
    ),
    (
        "The chance to win",
        "In a quick game the panel shows each player's exact chance, worked out from only the "
        "cards turned so far. It knows no more than you do.",
    ),
    (
        "Deals and statistics",
        "A deal number always gives the same game, so you can replay it or pass it on. An "
        "unfinished game is saved after every round. The statistics are Player 1's: a deal counts "
        "the first time it is finished, and an abandoned game doesn't count.",
    ),
)
