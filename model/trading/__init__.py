"""Trading cards, decks of them, and the files they are kept in."""

from model.trading.card import Card
from model.trading.clipboard import cards_to_text
from model.trading.damage import (
    average_damage,
    cut_to_tenths,
    exact_average_damage,
    most_powerful,
    power,
)
from model.trading.deck import Deck
from model.trading.errors import CardError, Problem, WorkbookError
from model.trading.fields import MAX_MOVES, TYPES, Move
from model.trading.pictures import picture_folder
from model.trading.row import PICTURE_COLUMN
from model.trading.typed import (
    parse_damage,
    parse_hp,
    parse_move_name,
    parse_name,
    parse_shiny,
    parse_type,
)

__all__ = [
    "MAX_MOVES",
    "PICTURE_COLUMN",
    "TYPES",
    "Card",
    "CardError",
    "Deck",
    "Move",
    "Problem",
    "WorkbookError",
    "average_damage",
    "cards_to_text",
    "cut_to_tenths",
    "exact_average_damage",
    "most_powerful",
    "parse_damage",
    "parse_hp",
    "parse_move_name",
    "parse_name",
    "parse_shiny",
    "parse_type",
    "picture_folder",
    "power",
]
