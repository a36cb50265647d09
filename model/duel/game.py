"""One duel, and the record of each action in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from model.cardlist.row import Row
from model.duel.rules import ATTACK, NOBODY, Action, Position, Rules, Team, beats


class Record(NamedTuple):
    """What one action did. The window, the terminal, undo and the saved duel all read these.

    `card` is the one that attacked or came in. `target` is the one that was attacked, or that left
    in a swap. `damage` is after doubling, even where less HP was left.
    """

    seat: int
    action: Action
    before: Position
    after: Position
    card: Row
    target: Row | None = None
    damage: int = 0

    @property
    def move(self) -> str:
        """The name of an attack's move; empty for any other action."""
        return self.card.moves[self.action.index][0] if self.action.kind == ATTACK else ""

    @property
    def is_doubled(self) -> bool:
        return bool(self.damage and self.target and beats(self.card.type, self.target.type))

    @property
    def is_knockout(self) -> bool:
        return self.action.kind == ATTACK and self.after.fighting[1 - self.seat] == NOBODY

    def to_data(self) -> list[int | str]:
        """As the terminal prints it: the player from 1, the kind, the index, an attack's damage."""
        damage = [self.damage] if self.action.kind == ATTACK else []
        return [self.seat + 1, *self.action, *damage]

    def __str__(self) -> str:
        if self.target is None:
            return f"{self.card.name} comes out."
        if self.action.kind != ATTACK:
            return f"{self.card.name} takes the place of {self.target.name}."
        left = self.after.hp[1 - self.seat][self.before.fighting[1 - self.seat]]
        outcome = f"has {left:,} HP left" if left else "falls"
        doubled = ", doubled" if self.is_doubled else ""
        attack = f"{self.card.name} uses {self.move} for {self.damage:,}{doubled}."
        return f"{attack} {self.target.name} {outcome}."


class Duel:
    """Two teams of one to three cards. `number` is that of the deal which they came from, if any.

    >>> from model.trading import Card
    >>> newt = Card("Newt", "Water", 9, {"Jet": 20}, False)
    >>> duel = Duel([newt], [Card("Lark", "Fire", 30, {"Nip": 9}, False)])
    >>> for action in [("send", 0), ("send", 0), ("attack", 0)]:
    ...     print(duel.play(*action))
    Newt comes out.
    Lark comes out.
    Newt uses Jet for 40, doubled. Lark falls.
    >>> duel.winner
    0
    """

    def __init__(
        self, first: Sequence[Row], second: Sequence[Row], number: int | None = None
    ) -> None:
        self.rules = Rules(first, second)
        self.number = number
        self.records: list[Record] = []

    @property
    def teams(self) -> tuple[Team, Team]:
        return self.rules.teams

    @property
    def position(self) -> Position:
        return self.records[-1].after if self.records else self.rules.start

    @property
    def seat(self) -> int:
        """Whose action is next: 0 for Player 1."""
        return self.position.seat

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def winner(self) -> int | None:
        """The winning seat, or None before the end and in a tie."""
        return self.rules.winner(self.position)

    def fighter(self, seat: int) -> Row | None:
        """A seat's fighting card, or None while it has to send one out."""
        at = self.position.fighting[seat]
        return None if at == NOBODY else self.teams[seat][at]

    def legal_actions(self) -> list[Action]:
        """What the player whose action is next may do; nothing once it is over."""
        return self.rules.legal_actions(self.position)

    def preview(self, kind: str, index: int) -> Record:
        """What `play` would do. Raises `IllegalActionError`."""
        action, before, seat = Action(kind, index), self.position, self.seat
        self.rules.check(before, action)
        after, team = self.rules.after(before, action), self.teams[seat]
        if kind != ATTACK:
            return Record(seat, action, before, after, team[index], self.fighter(seat))
        card, target = team[before.fighting[seat]], self.fighter(1 - seat)
        damage = self.rules.damages_now(before, seat)[index]
        return Record(seat, action, before, after, card, target, damage)

    def play(self, kind: str, index: int) -> Record:
        """Send out, attack or swap. An illegal action raises and changes nothing."""
        self.records.append(self.preview(kind, index))
        return self.records[-1]

    def undo(self, seat: int | None = None) -> None:
        """Take back the last action, or all from the last one of `seat` on."""
        own = [at for at, record in enumerate(self.records) if seat in (None, record.seat)]
        if not own:
            raise ValueError("There is nothing to undo.")
        del self.records[own[-1] :]
