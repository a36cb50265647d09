"""What F1 says about the War screen."""

from functools import partial

from app.art.rows import card_row

RULES = (
    (
        "The higher card takes both",
        "Click your pile or press Space, and both players turn a card. Suits don't count. By the "
        "Quick rules, whoever has won more cards after 26 rounds wins the game.",
        partial(card_row, ("13h", "7s"), marked=0),
    ),
    (
        "Equal cards mean war",
        "They go to the war pile, and whoever takes the next round takes them too. Cards left by a "
        "last tie count for nobody.",
        partial(card_row, ("12d", "12c")),
    ),
    (
        "Classic rules",
        "Won cards go under your pile, until one player has all 52. In a war each lays three cards "
        "face down, and the next decides. Whoever has too few loses.",
        partial(card_row, ("9c", "b", "b", "b", "1s"), marked=4),
    ),
    (
        "Two players, and a match",
        "You sit on the left, against the computer. Before the first card, the line on the felt "
        "offers a second player, the rules, and a match to 2, 3 or 5 wins. Of two players, the "
        "left turns their card with F, the right with J.",
    ),
)
