"""What a friendly dealer would tell a newcomer to try next."""

from app.craps import wording
from model.craps.bets import COME, ODDS_BEHIND, ORIGIN, PASS
from model.craps.money import BUY_IN, CHIPS, dollars
from model.craps.player import Player


def next_step(player: Player, point: int | None) -> str:
    """One tip that suits the player's bets, at a table with this point."""
    if player.is_broke:
        return f"Out of chips. Buy in for another {dollars(BUY_IN)}: it is only play money."
    if player.bankroll < CHIPS[0]:
        return "All your chips are on the table. Roll, or right-click a bet to take it back."
    for bet in player.bets:
        odds = ODDS_BEHIND.get(bet)
        if odds and odds not in player.bets and odds.is_working(point):
            return (
                f"Back your {ORIGIN[bet].name.lower()} bet with odds. They pay "
                f"{wording.pays(odds)} on this point, and the house has no edge on them."
            )
    if point is None and not player.bets:
        return "Pick a chip and click the pass line. It wins whenever the shooter does."
    if point is None:
        if idle := [bet for bet in player.bets if not bet.is_working(point)]:
            return f"{idle[0].name} is off: a come-out roll can neither win nor lose it."
        return "Roll when you are ready. Right-click a bet to take it back."
    if not player.bets:
        return f"The {PASS.name.lower()} is closed, but {COME.name} is the same bet, begun now."
    return "Point at any bet to see what it pays and how much the house keeps."
