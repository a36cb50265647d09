"""The kinds that a column has by its role, and that the owner cannot choose."""

import sys

from model.cardlist.quantity import parse_quantity
from model.cardlist.roles import Roles
from model.cardlist.typed import parse_hp, parse_name, parse_shiny, parse_type
from model.collection.columns.kinds import YES_NO, Choice, InUse, Kind, Notation, Number, YesNo
from model.trading import TYPES
from model.values.cells import CellError, CellValue, format_extra
from model.values.text import fold, natural_key


class _Name(Kind):
    label, is_required = "Name", True

    def sort_key(self, value: CellValue, notation: Notation) -> CellValue:
        return natural_key(str(value))

    def parse(self, text: str, notation: Notation, in_use: InUse) -> CellValue:
        return parse_name(text)


class _Quantity(Number):
    label = "Quantity"

    def parse(self, text: str, notation: Notation, in_use: InUse) -> CellValue:
        if (copies := parse_quantity(text)) is None:
            raise CellError("The quantity must be a whole number from 0 up.")
        return copies


class _Type(Choice):
    label, options, is_required = "Type", TYPES, True

    def parse(self, text: str, notation: Notation, in_use: InUse) -> CellValue:
        return parse_type(text)


class _Hp(Number):
    label, is_summed, descends_first, is_required = "HP", False, True, True

    def text(self, value: CellValue, notation: Notation) -> str:
        return f"{value:,}" if type(value) is int else format_extra(value)

    def parse(self, text: str, notation: Notation, in_use: InUse) -> CellValue:
        return parse_hp(text)


class _Shiny(YesNo):
    label, descends_first, is_required = "Shiny", True, True

    def text(self, value: CellValue, notation: Notation) -> str:
        return "Yes" if value == 1 else format_extra(value or None)

    def parse(self, text: str, notation: Notation, in_use: InUse) -> CellValue:
        return int(parse_shiny(text))


class _AverageDamage(Number):
    """It is sorted exactly, and shown and compared as cut to one decimal."""

    label, is_summed, descends_first = "Average damage", False, True

    def text(self, value: CellValue, notation: Notation) -> str:
        return "" if value is None else f"{self.figure(value, notation):,.1f}"

    def figure(self, value: CellValue, notation: Notation) -> CellValue:
        assert isinstance(value, float)
        return int(round(value * 10, 6)) / 10


class _Moves(Kind):
    label = "Moves"

    def sort_key(self, value: CellValue, notation: Notation) -> CellValue:
        return sys.intern(fold(str(value).partition(",")[0]))  # Many cards share a first move.


NAME, QUANTITY, CARD_TYPE, HP, SHINY = _Name(), _Quantity(), _Type(), _Hp(), _Shiny()
AVERAGE_DAMAGE, ALL_MOVES = _AverageDamage(), _Moves()
_STANDARD = {"Type": CARD_TYPE, "HP": HP, "Shiny": SHINY}


def kind_by_role(column: str, roles: Roles, inferred: Kind) -> Kind | None:
    """The kind that a column's role settles, if it does. A quantity may be a column of ticks."""
    if column == roles.quantity:
        return YES_NO if inferred is YES_NO else QUANTITY
    if column == roles.name:
        return NAME
    return _STANDARD.get(column) if roles.is_standard else None
