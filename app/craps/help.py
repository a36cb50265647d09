"""The rules under F1. The list of payouts is read from the bets."""

from app.craps import wording
from model.craps.bets import BETS, ORIGIN
from model.craps.money import BUY_IN, dollars
from model.craps.rules import win_chance

_LISTED = [bet for bet in BETS.values() if not bet.backs and bet not in ORIGIN]

RULES = (
    (
        "The game",
        "The player with the dice is the shooter. On the first roll, the come-out, 7 or 11 wins "
        "and 2, 3 or 12 loses. Any other total becomes the point, and the puck marks it. Then the "
        "shooter rolls on: the point again wins, and a 7 loses. "
        f"The shooter wins {win_chance()} of all games.",
    ),
    (
        "Turns",
        "Up to four can play. Without chips the dice pass after each game. With chips the shooter "
        "keeps them until a seven-out: a 7 while there is a point.",
    ),
    (
        "Playing with chips",
        f"Everyone starts with {dollars(BUY_IN)} of play money, and can buy in again when it is "
        "gone. Pick a chip and click a bet to put it there; right-click to take the bet back. "
        "Or move the gold mark with the arrow keys, and press Enter or Backspace. Click a player "
        "to bet for them. Point at any bet to see what it pays or, if it is dimmed, why. "
        "A bet marked OFF sits out the next roll.",
    ),
    (
        "Pass and come",
        "The pass line wins when the shooter does. A come bet is the same game begun on a later "
        "roll: its chips travel to the box under their own point. Neither can be taken back once "
        "it has a point. Don't pass and don't come are their opposites, except that a first roll "
        "of 12 returns the stake.",
    ),
    (
        "Odds",
        "Once one of those four bets has a point, you can back it at true odds, with no house "
        "edge. Click Take odds, Lay odds, or the box to which a come or don't come bet has "
        "travelled. You may take 3× the bet on 4 or 10, 4× on 5 or 9 and 5× on 6 or 8, and lay 6×. "
        "Come odds are off on a come-out roll: if it decides their bet, they are returned.",
    ),
    (
        "The other bets",
        "Click a large number to place it: it wins each time it comes before a 7, stays up, and is "
        "off on a come-out roll. A hardway needs its pair before a 7 or any other way of making "
        "the total; it always works, and comes down when it wins. The field and the one-roll bets "
        "are decided by the next roll. Payouts round down to the cent.",
    ),
    (
        "Payouts",
        "\n".join(f"{bet.name}: {wording.pays(bet)}, {wording.house_edge(bet)}" for bet in _LISTED),
    ),
)
