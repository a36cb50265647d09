"""Values as people type them, in a form or a cell. A parser raises `CardError` or succeeds."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time

from model.trading import fields
from model.trading.errors import CardError
from model.trading.fields import CellValue, Waiting, tidy

# Each word for shiny with its opposite. Spreadsheets write TRUE and FALSE in their own language.
_PAIRS = """
    yes/no y/n 1/0 true/false t/f on/off yep/nope yeah/no checked/unchecked x/ shiny/normal
    shiny/plain foil/nonfoil foil/regular holo/normal ja/nein ja/nee ja/nej j/n oui/non si/no
    sí/no sì/no sim/não wahr/falsch vrai/faux verdadero/falso vero/falso waar/onwaar
    verdadeiro/falso sant/falskt sand/falsk prawda/fałsz истина/ложь ☑/☐ ☒/☐ ✓/✗ ✔/✘ ✅/❌
    1.0/0.0 1,0/0,0 1.00/0.00 1,00/0,00 */ √/ ★/ ⭐/ ✨/ x/- x/– x/— yes/not yes/none
"""
_OPPOSITES = [pair.split("/") for pair in _PAIRS.split()]
_SHINY_BY_WORD = {word: not side for pair in _OPPOSITES for side, word in enumerate(pair)}
# The words of collectors and their programs for a card's finish.
_FINISH = (
    r"shiny|shining|foil(?:ed)?|holo(?:foil|graphic)?|etched|gilded|prismatic|refractor|chrome"
    r"|glitter|sparkle|metallic|(?:reverse|rev|rainbow|cosmos|galaxy|surge|cold|gold|textured"
    r"|cracked ice|etched|traditional|1st edition|unlimited) ?(?:foil|holo(?:foil)?)|foil etched"
    r"|reverse|rh|\*[fe]\*"
)
_SHINY_FINISH = re.compile(_FINISH)
_PLAIN_FINISH = re.compile(rf"(?:non|not|no|un) ?(?:{_FINISH})|nf|matte?|standard|base|basic")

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
    """Any usual yes or no, or a finish such as "reverse holo". Nothing at all is no."""
    if isinstance(value, str):
        word = tidy(value).casefold()
        word, finish = word.rstrip(".!\ufe0f") or word, re.sub(r"[-_\s]+", " ", word.strip("()[]"))
        if word in _SHINY_BY_WORD:
            return _SHINY_BY_WORD[word]
        if _SHINY_FINISH.fullmatch(finish) or _PLAIN_FINISH.fullmatch(finish):
            return not _PLAIN_FINISH.fullmatch(finish)
    return value is not None and fields.check_shiny(value)


def spelled_like(example: object, answer: bool) -> CellValue:
    """Yes or no as it is written by someone who writes `example` for the opposite."""
    if isinstance(example, bool):
        return answer
    if not isinstance(example, str | None):
        return int(answer)
    text = tidy(example or "")
    pairs = (pair for pair in _OPPOSITES if pair[answer] == text.casefold())
    word = next(pairs, ("foil", "normal"))[not answer]
    return (word.upper() if text.isupper() else word.title() if text.istitle() else word) or None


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
    if isinstance(value, Waiting):
        return "Waits for the spreadsheet"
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
