"""What can be learnt from a duel: a hint, and afterwards its turning point."""

from operator import attrgetter
from typing import NamedTuple

from model.duel.computer import best_actions
from model.duel.game import Duel, Record
from model.duel.rules import ATTACK, SEND, Action, beats
from model.duel.search import Search

_REVIEW_BUDGET = 1500
_MOST_REVIEWED = 60
_damage = attrgetter("damage")


class Advice(NamedTuple):
    """A recommended action, with a one-line reason."""

    action: Action
    reason: str


class TurningPoint(NamedTuple):
    """The index of the record at which `seat` lost the duel, and the better action."""

    place: int
    seat: int
    better: Action
    when: str
    text: str


def hint(duel: Duel) -> Advice:
    """An action that the hard computer thinks best, and why.

    Of several, it is the weakest move that knocks out, or else the strongest move.
    """
    records = [duel.preview(*action) for action in best_actions(duel, "hard")]
    if knockouts := [record for record in records if record.is_knockout]:
        record = min(knockouts, key=_damage)
    else:
        record = max(records, key=_damage)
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
            is_opening = record.action.kind == SEND and not record.before.turns
            when = "The start" if is_opening else f"Turn {record.before.turns + 1}"
            played, instead = (_named(duel, record, each) for each in (record.action, better))
            text = f"{instead[:1].upper()}{instead[1:]} would have done better than {played}."
            return TurningPoint(place, record.seat, better, when, text)
    return None


def _named(duel: Duel, record: Record, action: Action) -> str:
    """Describe an alternative to the action in `record`."""
    team = duel.teams[record.seat]
    if action.kind == ATTACK:
        return team[record.before.fighting[record.seat]].moves[action.index][0]
    return f"bringing in {team[action.index].name}"


def _why_attack(duel: Duel, record: Record) -> str:
    attacks = [duel.preview(*each) for each in duel.legal_actions() if each.kind == ATTACK]
    if record.is_knockout:
        return _why_knock_out(record, [each for each in attacks if each.is_knockout])
    move, strongest = record.move, max(attacks, key=_damage)
    if len(attacks) == 1:
        frees = ", and using it frees the others" if len(record.card.moves) > 1 else ""
        return f"{move} is the only move that is ready{frees}."
    if strongest.damage > record.damage:
        return f"Use {move} now, and keep {strongest.move} for when it counts."
    if record.is_doubled and record.target:
        types = f"{record.card.type} beats {record.target.type}"
        return f"{move} hits hardest, and is doubled, as {types}."
    return f"{move} does the most damage."


def _why_knock_out(record: Record, knockouts: list[Record]) -> str:
    assert record.target is not None
    move, target = record.move, record.target.name
    weakest, strongest = min(knockouts, key=_damage), max(knockouts, key=_damage)
    if record.after.is_over:
        return f"{move} knocks out {target} and wins."
    if strongest.damage > record.damage:
        return f"{move} is enough to knock out {target}, and keeps {strongest.move} ready."
    if weakest.damage < record.damage:
        return f"{move} knocks out {target}, and works out better later than {weakest.move}."
    return f"{move} knocks out {target}."


def _why_bring_in(duel: Duel, record: Record) -> str:
    """Explain a swap. The opposing card is called "their", as both may have the same name."""
    card, leaving = record.card, record.target
    if (foe := duel.fighter(1 - record.seat)) is None:
        return f"{card.name} fares best against whichever card they answer with."
    action = f"Swap to {card.name}" if leaving else f"Send out {card.name}"
    if beats(card.type, foe.type):
        return f"{action}, which does double damage to their {foe.name}."
    if leaving and beats(foe.type, leaving.type):
        return f"{action}, as their {foe.name} does double damage to {leaving.name}."
    if leaving:
        return f"{action}, and keep {leaving.name} for later with its moves ready."
    return f"{action}, which holds up best against their {foe.name} and what comes after."
