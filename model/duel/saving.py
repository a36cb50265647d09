"""A duel as plain data: its cards, which need no workbook, and the actions played."""

from collections.abc import Mapping
from typing import Any

from model.deal_numbers import whole_number
from model.duel.game import Duel
from model.trading import PICTURE_COLUMN, Card


def card_to_data(card: Card) -> dict[str, Any]:
    """A card as `collection list` prints it."""
    moves = [list(move) for move in card.moves]
    return {
        "name": card.name,
        "type": card.type,
        "hp": card.hp,
        "shiny": card.shiny,
        "moves": moves,
    }


def card_from_data(data: Mapping[str, Any]) -> Card:
    """Read what `card_to_data` wrote, with the name of a `picture` if there is one."""
    fields = (data[name] for name in ("name", "type", "hp", "moves", "shiny"))
    return Card(*fields, extras={PICTURE_COLUMN: data.get("picture")})


def duel_to_data(duel: Duel, with_pictures: bool = False) -> dict[str, Any]:
    """The duel as JSON values. Players count from 1."""
    return {
        "deal": duel.number,
        "teams": [
            [
                card_to_data(card) | ({"picture": card.picture} if with_pictures else {})
                for card in team
            ]
            for team in duel.teams
        ],
        "actions": [record.to_data() for record in duel.records],
        "winner": None if duel.winner is None else duel.winner + 1,
    }


def duel_from_data(data: Mapping[str, Any]) -> Duel:
    """Replay what `duel_to_data` wrote. Raises one of `stored.DAMAGE`."""
    first, second = ([card_from_data(card) for card in team] for team in data["teams"])
    number = None if data["deal"] is None else whole_number(data["deal"], "deal number")
    duel = Duel(first, second, number)
    for _, kind, index, *_ in data["actions"]:
        duel.play(kind, index)
    return duel
