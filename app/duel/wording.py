"""What the table says: figures, moves, prompts and results."""

from typing import NamedTuple

from app.art.trading.lettering import short_number
from model.duel.game import Duel, Record
from model.duel.ladder import RIVALS
from model.duel.match import Match, Result
from model.duel.rules import ATTACK, NOBODY, SEND, SWAP, Action, beats
from model.words import counted, shortened


class Choice(NamedTuple):
    """A numbered button. `details` say the same ever more briefly. `mark` names its look."""

    action: Action
    name: str
    type: str
    details: tuple[str, ...]
    mark: str = ""


def figure(number: int) -> str:
    """HP or damage in at most seven characters.

    >>> figure(1200), figure(999_999_999_999_999)
    ('1,200', '999T')
    """
    return f"{number:,}" if number < 10**6 else short_number(number, 10**6)


def choices(duel: Duel, seat: int) -> list[Choice]:
    """The moves of a seat's fighting card, or its team while it has none."""
    position, team, foe_seat = duel.position, duel.teams[seat], 1 - seat
    fighting, target = position.fighting[seat], position.fighting[foe_seat]
    foe = None if target == NOBODY else duel.teams[foe_seat][target]
    found = []
    if fighting == NOBODY:
        for at, (card, hp) in enumerate(zip(team, position.hp[seat], strict=True)):
            left = f"{figure(hp)} HP" if hp else "fallen"
            is_strong = bool(hp and foe and beats(card.type, foe.type))
            is_weak = bool(hp and foe and beats(foe.type, card.type))
            note = " · deals double" * is_strong + " · takes double" * is_weak
            details = left + note, left
            found.append(
                Choice(Action(SEND, at), card.name, card.type, details, "Doubled" * is_strong)
            )
        return found
    card = team[fighting]
    for at, (name, plain) in enumerate(card.moves):
        damage = plain if foe is None else duel.rules.damages_now(position, seat)[at]
        hit, is_doubled = figure(damage), damage > plain
        is_fatal = foe is not None and damage >= position.hp[foe_seat][target]
        brief = hit + " ×2" * is_doubled + " KO" * is_fatal
        marks = " · doubled" * is_doubled + " · knocks out" * is_fatal
        texts: tuple[str, ...] = (f"{hit} damage{marks}", hit + marks, brief)
        mark = "Knockout" if is_fatal else "Doubled" * is_doubled
        if position.spent[seat] >> at & 1:
            texts, mark = (f"{hit} damage · spent", f"{hit} · spent", "spent"), ""
        found.append(Choice(Action(ATTACK, at), name, card.type, texts, mark))
    return found


def outcome(record: Record) -> str:
    """What an action did, with names short enough to leave room for the end of the line."""
    card, target = (
        each and each.replace(name=shortened(each.name, 20))
        for each in (record.card, record.target)
    )
    return str(record._replace(card=card or record.card, target=target))


def announcement(record: Record) -> str:
    """An action as it begins, without its outcome."""
    if record.action.kind != ATTACK:
        return outcome(record)
    return f"{shortened(record.card.name, 20)} uses {record.card.moves[record.action.index][0]}…"


def prompt(duel: Duel, name: str, is_newcomer: bool) -> str:
    """What a person is to do now. A newcomer is told each rule as it comes to matter."""
    position, seat = duel.position, duel.seat
    if position.fighting[seat] == NOBODY:
        if is_newcomer and not position.turns:
            return f"{name}, click a card to send it out. Knock out all of theirs to win."
        return f"{name}, send out {'your next' if position.turns else 'a'} card."
    if position.must_attack[seat]:
        return f"{name}, your card has just come in, so it must attack."
    can_swap = any(action.kind == SWAP for action in duel.legal_actions())
    if not is_newcomer:
        return f"{name}, attack{' or swap' * can_swap}."
    card, foe = (duel.teams[each][position.fighting[each]] for each in (seat, 1 - seat))
    if position.turns < 2:
        return "Choose a move below, or press its number. Its damage comes off their HP."
    if can_swap and beats(foe.type, card.type):
        return f"{foe.type} does double damage to {card.type}. Click a reserve to swap it in."
    if position.spent[seat]:
        return "A used move is spent until the card has used all its moves, or is swapped out."
    if beats(card.type, foe.type):
        return f"{card.type} beats {foe.type} on the ring, so your damage is doubled."
    return "Attack, or spend the turn on a swap. If in doubt, ask for a hint."


def matchup(first: str | None, second: str | None) -> str:
    """The line under the ring, for the types of the fighting cards."""
    if first is None or second is None:
        return "Each type does double damage to the next"
    for one, other in (first, second), (second, first):
        if beats(one, other):
            return f"{one} does double damage to {other}"
    return "Neither type beats the other"


def banner(match: Match, names: list[str], result: Result | None) -> tuple[str, str]:
    """The headline of a finished duel, and the lines below it."""
    duel = match.duel
    lines = [f"in {counted(duel.position.turns, 'turn')}"]
    if all(map(any, duel.position.hp)):
        share = "equal shares" if duel.winner is None else "the larger share"
        lines = [f"with {share} of HP after {duel.position.turns} turns"]
    if match.rung is not None and duel.winner == 0:
        above = RIVALS[match.rung + 1 :]
        lines.append(f"Next: {above[0].name}" if above else "You have climbed the ladder!")
    if result is not None and not result.is_scored:
        lines.append("Played with help, so not scored")
    return "A tie" if duel.winner is None else f"{names[duel.winner]} wins!", "\n".join(lines)
