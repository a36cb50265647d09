"""What the board says: figures, moves, prompts and results."""

from typing import NamedTuple

from app.art.trading.lettering import short_number
from model.duel.game import Duel, Record
from model.duel.ladder import RIVALS
from model.duel.match import Match, Result
from model.duel.rules import ATTACK, SEND, SWAP, Action, beats
from model.trading import Card
from model.words import counted, shortened

DOUBLED, KNOCKOUT = "Doubled", "Knockout"


class Choice(NamedTuple):
    """A numbered button. `details` are its second line, from the longest form to the shortest.

    `mark` is DOUBLED, KNOCKOUT or empty, and gives it its colour.
    """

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
    if (card := duel.fighter(seat)) is None:
        return [_card_choice(duel, seat, at) for at in range(len(duel.teams[seat]))]
    return [_move_choice(duel, seat, card, at) for at in range(len(card.moves))]


def _card_choice(duel: Duel, seat: int, at: int) -> Choice:
    card, hp, foe = duel.teams[seat][at], duel.position.hp[seat][at], duel.fighter(1 - seat)
    left = f"{figure(hp)} HP" if hp else "fallen"
    choice = Choice(Action(SEND, at), card.name, card.type, (left,))
    if hp and foe and beats(card.type, foe.type):
        return choice._replace(details=(f"{left} · deals double", left), mark=DOUBLED)
    if hp and foe and beats(foe.type, card.type):
        return choice._replace(details=(f"{left} · takes double", left))
    return choice


def _move_choice(duel: Duel, seat: int, card: Card, at: int) -> Choice:
    (name, plain), position = card.moves[at], duel.position
    has_target = duel.fighter(1 - seat) is not None
    damage = duel.rules.damages_now(position, seat)[at] if has_target else plain
    hit, mark, notes, signs = figure(damage), "", "", ""
    if position.is_spent(seat, at):
        details = f"{hit} damage · spent", f"{hit} · spent", "spent"
        return Choice(Action(ATTACK, at), name, card.type, details)
    if damage > plain:
        mark, notes, signs = DOUBLED, " · doubled", " ×2"
    if has_target and damage >= position.fighters_hp(1 - seat):
        mark, notes, signs = KNOCKOUT, f"{notes} · knocks out", f"{signs} KO"
    details = f"{hit} damage{notes}", hit + notes, hit + signs
    return Choice(Action(ATTACK, at), name, card.type, details, mark)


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
    return f"{shortened(record.card.name, 20)} uses {record.move}…"


def prompt(duel: Duel, name: str, is_newcomer: bool) -> str:
    """What a person is to do now. A newcomer is told each rule as it comes to matter."""
    position, seat = duel.position, duel.seat
    card, foe = duel.fighter(seat), duel.fighter(1 - seat)
    if card is None or foe is None:
        if is_newcomer and not position.turns:
            return f"{name}, click a card to send it out. Knock out all of theirs to win."
        return f"{name}, send out {'your next' if position.turns else 'a'} card."
    if position.must_attack[seat]:
        return f"{name}, your card has just come in, so it must attack."
    can_swap = any(action.kind == SWAP for action in duel.legal_actions())
    if not is_newcomer:
        return f"{name}, attack or swap." if can_swap else f"{name}, attack."
    if position.turns < 2:
        return f"{name}, choose a move below. Its damage comes off their HP."
    if can_swap and beats(foe.type, card.type):
        return f"{name}, your card takes double damage. Click a reserve to swap it in."
    if position.spent[seat]:
        return f"{name}, a used move is spent until the card has used all, or is swapped out."
    if beats(card.type, foe.type):
        return f"{name}, {card.type} beats {foe.type} on the ring, so your damage is doubled."
    swap = ", or spend the turn on a swap" if can_swap else ""
    return f"{name}, attack{swap}. If in doubt, ask for a hint."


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
    if match.rung is not None and match.is_rival_beaten:
        above = RIVALS[match.rung + 1 :]
        lines.append(f"Next: {above[0].name}" if above else "You have climbed the ladder!")
    if result is not None and not result.is_scored:
        lines.append("Played with help, so not scored")
    return "A tie" if duel.winner is None else f"{names[duel.winner]} wins!", "\n".join(lines)
