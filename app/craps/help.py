"""The rules under F1. Each bet's payout is on its own card, under the pointer."""

from app.craps.art import illustrations
from model.craps.money import BUY_IN, dollars

RULES = (
    (
        "The first roll",
        "On the come-out, 7 or 11 wins at once and 2, 3 or 12 loses.",
        illustrations.come_out,
    ),
    (
        "The point",
        "Any other total becomes the point. Roll it again to win; a 7 loses. Then the dice pass "
        "on. With chips they pass only after that 7.",
        illustrations.point,
    ),
    (
        "Playing with chips",
        f"Everyone starts with {dollars(BUY_IN)} of play money. Pick a chip and click a bet; "
        "right-click takes it back. Point at any bet to see how it wins and what it pays.",
        illustrations.chips,
    ),
    (
        "The best bets",
        "The pass line wins when the shooter does, and don't pass when they don't. Once there is "
        "a point, add odds: the house has no edge on them.",
        illustrations.odds,
    ),
    (
        "Placing a number",
        "Click a large number: it pays each time it comes before a 7. A bet marked OFF sits out "
        "the come-out.",
        illustrations.place_bet,
    ),
)
