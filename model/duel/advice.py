"""What can be learnt from a duel: a hint, and afterwards its turning point."""

from typing import NamedTuple

from model.duel.computer import choose
from model.duel.game import Duel, Record
from model.duel.rules import ATTACK, NOBODY, Action, beats
from model.duel.search import Search

_REVIEW_BUDGET = 1500
_MOST_REVIEWED = 60


class Advice(NamedTuple):
    """An action, and one line on it."""

    action: Action
    reason: str


class TurningPoint(NamedTuple):
    """The place among the duel's records at which it was lost, and what would have done better."""

    place: int
    better: Action
    text: str


def hint(duel: Duel) -> Advice:
    """What the hard computer would do, and why."""
    record = duel.preview(*choose(duel, "hard"))
    is_attack = record.action.kind == ATTACK
    return Advice(
        record.action, _why_attack(duel, record) if is_attack else _why_bring_in(duel, record)
    )


def turning_point(duel: Duel) -> TurningPoint | None:
    """The loser's last action that gave up a win, as far as a search can tell; else None."""
    search = Search(duel.rules)
    for place, record in list(enumerate(duel.records))[::-1][:_MOST_REVIEWED]:
        if record.seat == duel.winner or len(duel.rules.legal_actions(record.before)) == 1:
            continue
        sign, values = -1 if record.seat else 1, search.values(record.before, _REVIEW_BUDGET)
        better = max(values, key=lambda action: sign * values[action])
        if sign * values[better] > 0 >= sign * values[record.action]:
            when = (
                f"Turn {record.before.turns + 1}"
                if record.before.turns or record.target
                else "The start"
            )
            played, instead = (_named(duel, record, each) for each in (record.action, better))
            return TurningPoint(
                place, better, f"{when}: {instead} would have done better than {played}."
            )
    return None


def _named(duel: Duel, record: Record, action: Action) -> str:
    team = duel.teams[record.seat]
    if action.kind == ATTACK:
        return team[record.before.fighting[record.seat]].moves[action.index][0]
    return f"bringing in {team[action.index].name}"


def _why_attack(duel: Duel, record: Record) -> str:
    move = record.card.moves[record.action.index][0]
    target = record.target.name if record.target else ""
    others = [duel.preview(*each) for each in duel.legal_actions() if each.kind == ATTACK]
    strongest = max(others, key=lambda each: each.damage)
    saved = record.card.moves[strongest.action.index][0]
    if record.is_knockout and strongest.damage > record.damage and not record.after.is_over:
        return f"{move} is enough to knock out {target}, and keeps {saved} ready."
    if record.is_knockout:
        return f"{move} knocks out {target}{' and wins' if record.after.is_over else ''}."
    if len(others) == 1:
        frees = ", and using it frees the others" if len(record.card.moves) > 1 else ""
        return f"{move} is the only move that is ready{frees}."
    if strongest.damage > record.damage:
        return f"Use {move} now, and keep {saved} for when it counts."
    if record.is_doubled and record.target:
        return (
            f"{move} hits hardest, and is doubled: {record.card.type} beats {record.target.type}."
        )
    return f"{move} does the most damage."


def _why_bring_in(duel: Duel, record: Record) -> str:
    card, leaving, foe_seat = record.card, record.target, 1 - record.seat
    if (fighting := record.before.fighting[foe_seat]) == NOBODY:
        return f"{card.name} fares best against whichever card they answer with."
    foe = duel.teams[foe_seat][fighting]
    if beats(card.type, foe.type):
        return f"Bring in {card.name}: {card.type} does double damage to {foe.name}."
    if leaving and beats(foe.type, leaving.type):
        return f"Swap to {card.name}: {foe.name} does double damage to {leaving.name}."
    if leaving:
        return f"Swap to {card.name}, and keep {leaving.name} for later with its moves ready."
    return f"{card.name} holds up best against {foe.name} and what comes after."
