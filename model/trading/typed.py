"""Values as people type them, in a form or a cell. A parser raises `CardError` or succeeds."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time

from model.trading import fields
from model.trading.errors import CardError
from model.trading.fields import CellValue, tidy

_YES = "1 y yes yep yeah t true x shiny foil holo on checked ja j oui si sí sì sim"
_TICKS = "*√✓✔☑☒✅★⭐✨"
_NO = "0 n no nope not f false none normal plain regular off unchecked - – — ☐ nein non nee nej não"
# Spreadsheets write TRUE and FALSE to a CSV file in their own language.
_TRUE = "wahr vrai verdadero vero waar verdadeiro sant sand prawda истина"
_FALSE = "falsch faux falso onwaar falskt falsk fałsz ложь"
_SHINY_BY_WORD = {
    **dict.fromkeys([*_YES.split(), *_TICKS, *_TRUE.split(), "1.0", "1,0", "1.00", "1,00"], True),
    **dict.fromkeys([*_NO.split(), *_FALSE.split(), "0.0", "0,0", "0.00", "0,00"], False),
    **dict.fromkeys(["", "not shiny", "non-shiny", "non shiny", "nonshiny", "✗", "✘", "❌"], False),
}

_WHOLE_NUMBER = re.compile(
    r"""\+?(?P<digits> [0-9]{1,30}
                     | [1-9][0-9]{0,2} (?P<group>[,.'’ ]) [0-9]{3} (?:(?P=group)[0-9]{3}){0,9}
                     | [1-9][0-9]? (?:,[0-9]{2}){1,9} ,[0-9]{3} )
        (?P<zeros>[.,](?:0{0,2}|0{4,}))?""",
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"[0-9](\.[0-9]{1,15})?[eE]\+?[0-9]{1,2}")
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2}:[0-9]{2})?")


def parse_name(value: object) -> str:
    """A card's name. A spreadsheet turns the name 151 into a number; this turns it back."""
    return fields.check_name(_as_label(value))


def parse_move_name(value: object) -> str:
    """A move's name."""
    return fields.check_move_name(_as_label(value))


def parse_type(value: object) -> str:
    """One of the six types, in any letter case."""
    return fields.check_type(value)


def parse_hp(value: object, decimal_mark: str = ".") -> int:
    """HP, as a number or as text such as "120", "1,200" or "120.0"."""
    return _parse_number(value, decimal_mark, fields.check_hp)


def parse_damage(value: object, decimal_mark: str = ".") -> int:
    """A move's damage, typed like HP."""
    return _parse_number(value, decimal_mark, fields.check_damage)


def parse_shiny(value: object) -> bool:
    """Any usual yes or no. Nothing at all is no."""
    if isinstance(value, str):
        word = tidy(value).casefold()
        value = _SHINY_BY_WORD.get(word.rstrip(".!\ufe0f") or word, value)
    return value is not None and fields.check_shiny(value)


def parse_extra(text: str) -> CellValue:
    """Text typed in one of the owner's columns, as a number or ISO date where it is one.

    "007" and "1-2" stay text.
    """
    text = tidy(text)
    if match := _PLAIN_NUMBER.fullmatch(text):
        return float(text) if match[2] else int(text)
    if _ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    return fields.check_extra(text)


def format_extra(value: CellValue) -> str:
    """The text that shows a cell's value."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    return str(value)


def _as_label(value: object) -> object:
    if isinstance(value, bool | date | time):
        raise CardError("A name must be text. Type it again after an apostrophe, as in '1-2.")
    return format_extra(value) if isinstance(value, int | float) else value


def _parse_number(value: object, decimal_mark: str, check: Callable[[object], int]) -> int:
    if isinstance(value, float):  # A formula's 119.99999999999999 shows as 120.
        return check(float(format_extra(value)))
    if not isinstance(value, str):
        return check(value)
    if value.isascii() and value.isdigit() and len(value) < 30:
        return check(int(value))
    # NFKC would make 10² into 102.
    text = "".join(str(unicodedata.decimal(c, " " if c.isspace() else c)) for c in tidy(value))
    text = text.removeprefix("'")
    if _SCIENTIFIC.fullmatch(text):
        return check(float(text))
    match = _WHOLE_NUMBER.fullmatch(text)
    if match is None or (match["zeros"] or "")[:1] == match["group"]:
        return check(value)
    digits = re.sub("[^0-9]", "", match["digits"])
    if match["group"] == decimal_mark and len(digits) <= 6 and not match["zeros"]:
        raise CardError(f"{text} could be a fraction or {digits}. Type it without the separator.")
    return check(int(digits))
