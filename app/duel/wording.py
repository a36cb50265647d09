"""What the board says: figures, moves, prompts and results."""

from typing import NamedTuple

from app.art.trading.lettering import figure
from app.shell.players.record_words import record_now
from model.cardlist.row import Row
from model.duel.game import Duel, Record
from model.duel.ladder import RIVALS
from model.duel.match import GAME, Match, Result
from model.duel.rules import ATTACK, SEND, SWAP, Action, beats
from model.players import Roster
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


def choices(duel: Duel, seat: int) -> list[Choice]:
    """The moves of a seat's fighting card, or its team while it has none."""
    cards = range(len(duel.teams[seat]))
    return move_choices(duel, seat) or [_card_choice(duel, seat, at) for at in cards]


def move_choices(duel: Duel, seat: int) -> list[Choice]:
    """The moves of a seat's fighting card, if it has one."""
    if (card := duel.fighter(seat)) is None:
        return []
    return [_move_choice(duel, seat, card, at) for at in range(len(card.moves))]


def description(card: Row) -> str:
    """A card in words.

    >>> from model.trading import Card
    >>> description(Card("Newt", "Water", 60, {"Jet": 20, "Wave": 1500}, False))
    'Newt, Water, 60 HP: Jet 20 · Wave 1,500'
    """
    copies = f", {counted(card.quantity, 'copy', 'copies')}" if card.quantity > 1 else ""
    moves = " · ".join(f"{name} {figure(damage)}" for name, damage in card.moves)
    type = card.type and f", {shortened(card.type)}"
    return f"{shortened(card.name, 40)}{type}, {figure(card.hp)} HP{copies}: {moves}"


def _card_choice(duel: Duel, seat: int, at: int) -> Choice:
    card, hp, foe = duel.teams[seat][at], duel.position.hp[seat][at], duel.fighter(1 - seat)
    left = f"{figure(hp)} HP" if hp else "fallen"
    choice = Choice(Action(SEND, at), card.name, card.type, (left,))
    if hp and foe and beats(card.type, foe.type):
        return choice._replace(details=(f"{left} · deals double", left), mark=DOUBLED)
    if hp and foe and beats(foe.type, card.type):
        return choice._replace(details=(f"{left} · takes double", left))
    return choice


def _move_choice(duel: Duel, seat: int, card: Row, at: int) -> Choice:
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


def task(duel: Duel, is_newcomer: bool) -> str:
    """The prompt for a person's turn. For a newcomer it explains each rule when it applies."""
    position, seat = duel.position, duel.seat
    card, foe = duel.fighter(seat), duel.fighter(1 - seat)
    if card is None or foe is None:
        if is_newcomer and not position.turns:
            return "click a card to send it out. Knock out all of theirs to win."
        return f"send out {'your next' if position.turns else 'a'} card."
    if position.must_attack[seat]:
        return "your card has just come in, so it must attack."
    can_swap = any(action.kind == SWAP for action in duel.legal_actions())
    if not is_newcomer:
        return "attack or swap." if can_swap else "attack."
    if position.turns < 2:
        return "click a move, on your card or below. Its damage comes off their HP."
    if can_swap and beats(foe.type, card.type):
        return "your card takes double damage. Click a reserve to swap it in."
    if position.spent[seat]:
        return "a used move is spent until the card has used all, or is swapped out."
    if beats(card.type, foe.type):
        return f"{card.type} beats {foe.type} on the ring, so your damage is doubled."
    return "attack, or spend the turn on a swap." if can_swap else "attack."


def matchup(first: str | None, second: str | None) -> str:
    """The line under the ring, for the types of the fighting cards."""
    if first is None or second is None:
        return "Each type does double damage to the next"
    for one, other in (first, second), (second, first):
        if beats(one, other):
            return f"{one} does double damage to {other}"
    return "Neither type beats the other"


def help_warning(match: Match) -> str:
    """What a hint or an undo would cost, or has cost."""
    if match.would_help_cost_score:
        return "After a hint or an undo, a win won't be scored."
    if match.has_ended:
        return "A replay is not scored."
    return "" if match.lone_seat is None else "You have had help, so a win won't be scored."


def leaving_warning(match: Match) -> str:
    """The warning shown before leaving an unfinished duel."""
    turn = match.duel.position.turns + 1
    if match.has_ended:
        return f"You are replaying it, at turn {turn}. Its first result stands."
    return f"It is unfinished, at turn {turn}, and will not count."


def score(match: Match) -> str:
    """The score of a finished duel. A lone person's figure comes first, or else the winner's."""
    duel = match.duel
    first = match.lone_seat if match.lone_seat is not None else duel.winner or 0
    seats, hp, turns = (first, 1 - first), duel.position.hp, counted(duel.position.turns, "turn")
    if all(map(any, hp)):
        own, other = (sum(hp[seat]) / sum(duel.rules.start.hp[seat]) for seat in seats)
        return f"{own:.1%} of HP to {other:.1%}, after {turns}"
    lost, won = (hp[seat].count(0) for seat in seats)
    return f"{counted(won, 'knockout')} to {lost}, in {turns}"


def record_notes(roster: Roster, result: Result | None) -> list[str]:
    """Lines that say how a finished duel changed the player's record."""
    if result is None or result.person not in roster.people:
        return []
    if result.is_replay:
        return ["A replay is not scored: the first result stands"]
    if result.is_practice:
        return ["Played with help, so not scored"]
    if isinstance(result.opponent, str):
        return [record_now(roster.score(GAME, result.person, result.opponent), result.opponent)]
    if result.opponent not in roster.people:
        return []
    pair = [roster.people[each] for each in (result.person, result.opponent)]
    winner, loser = reversed(pair) if result.won is False else pair
    return [record_now(roster.score(GAME, winner.id, loser.id), loser.name, winner.name)]


def honours(match: Match) -> list[str]:
    """Lines that announce a finished duel's progress on the ladder."""
    if match.is_ladder_won:
        return ["You have beaten every rival on the ladder"]
    if match.rung is not None and match.is_rival_beaten:
        return [f"Rival {match.rung + 1} of {len(RIVALS)} is beaten"]
    return []
