"""A duel as plain data: its cards, which need no workbook, and the actions played."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, convert

from model.cardlist.roles import PICTURE_COLUMN
from model.cardlist.row import Row
from model.duel.fighters import fighter
from model.duel.game import Duel
from model.stored import CellText, DealNumber


def card_to_data(card: Row) -> dict[str, Any]:
    """A card as `collection list` prints it."""
    moves = [list(move) for move in card.moves]
    return {
        "name": card.name,
        "type": card.type or None,
        "hp": card.hp,
        "shiny": card.shiny,
        "moves": moves,
    }


class StoredCard(Struct, frozen=True, omit_defaults=True):
    """What `card_to_data` wrote, with the name of a picture if there is one."""

    name: str
    type: CellText | None
    hp: int
    shiny: bool
    moves: tuple[tuple[str, int], ...]
    picture: str | None = None
    is_other_game: bool = False

    def __post_init__(self) -> None:
        self.to_card()  # Raises ValueError if there can be no such card.

    @classmethod
    def of(cls, card: Row) -> StoredCard:
        return cls(
            card.name, card.type, card.hp, card.shiny, card.moves, None, card.roles.is_other_game
        )

    def to_card(self) -> Row:
        card = fighter(
            self.name, self.type or "", self.hp, self.moves, self.shiny, self.is_other_game
        )
        return card.replace(extras={PICTURE_COLUMN: self.picture})


class _StoredAction(Struct, array_like=True):
    player: int
    kind: str
    index: int


class _StoredDuel(Struct):
    deal: DealNumber | None
    teams: tuple[list[StoredCard], list[StoredCard]]
    actions: list[_StoredAction]


def duel_to_data(duel: Duel, with_pictures: bool = False) -> dict[str, Any]:
    """The duel as JSON values. Players count from 1."""
    return {
        "deal": duel.number,
        "teams": [
            [card_to_data(card) | (_looks_of(card) if with_pictures else {}) for card in team]
            for team in duel.teams
        ],
        "actions": [record.to_data() for record in duel.records],
        "winner": None if duel.winner is None else duel.winner + 1,
    }


def _looks_of(card: Row) -> dict[str, Any]:
    return {"picture": card.picture} | ({"is_other_game": True} if card.roles.is_other_game else {})


def duel_from_data(data: Mapping[str, Any]) -> Duel:
    """Replay what `duel_to_data` wrote. Raises one of `stored.DAMAGE`."""
    stored = convert(data, _StoredDuel)
    first, second = ([card.to_card() for card in team] for team in stored.teams)
    duel = Duel(first, second, stored.deal)
    for action in stored.actions:
        duel.play(action.kind, action.index)
    return duel
