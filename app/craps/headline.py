"""How the game stands, in the words that are written on the felt."""

from typing import NamedTuple

from app.craps import wording
from app.craps.state import CrapsState
from model.craps.money import dollars
from model.craps.player import Player
from model.craps.records import Throw
from model.craps.rules import Call

_CALLS = {
    Call.NATURAL: "A natural",
    Call.CRAPS: "Craps",
    Call.POINT_MADE: "The point is made",
    Call.SEVEN_OUT: "Seven out",
}


class Headline(NamedTuple):
    text: str
    story: str
    luck: int = 0  # Above 0 for a win and below 0 for a loss.
    whose: Player | None = None  # To be named beside a text that says only "You".


def headline(state: CrapsState, invitation: str) -> Headline:
    """Without chips, the shooter's outcome. With chips, the betting player's own result."""
    table, game = state.table, state.table.game
    if not game.rolls or not table.history:
        return Headline(f"{table.shooter.name} to roll", invitation)
    throw = table.history[-1]
    story = wording.rolled(throw)
    if throw.shooter != table.shooter.name:
        story += f" The dice pass to {table.shooter.name}."
    if table.with_chips:
        return _bettors_result(state, throw, story)
    if game.outcome is None:
        return Headline(f"The point is {game.point}", story)
    shooter = next((each for each in table.everyone if each.name == throw.shooter), None)
    return Headline(game.outcome, story, 1 if game.won else -1, shooter)


def _bettors_result(state: CrapsState, throw: Throw, story: str) -> Headline:
    name, gain = state.player.name, state.last_gain(state.player)
    if gain is None:
        return Headline(_CALLS.get(throw.call, f"The point is {state.table.point}"), story)
    if gain == 0:
        return Headline(f"{name} breaks even", story)
    return Headline(f"{name} {'wins' if gain > 0 else 'loses'} {dollars(abs(gain))}", story, gain)
