"""What collectors and their programs mean by their words for finishes, languages and conditions."""

import re
from functools import lru_cache

from model.spreadsheet.csv.dialect import ERROR_CODE
from model.values.answers import answer_in
from model.values.cells import CellValue, UncalculatedFormula, format_extra
from model.values.text import fold

ANY_SHINE = "shiny"
"""The finish of a card that is only said to be shiny."""

# In each line, words for one thing.
_FINISHES = """
    foil holo holofoil holographic foiled traditionalfoil unlimitedholofoil unlimitedholo *f*
    reverse reverseholo reverseholofoil reversefoil revholo revfoil rh
    etched etchedfoil foiletched *e*
    1stedition 1sted firstedition firsted 1steditionnormal
    1steditionholofoil 1steditionholo 1steditionfoil
"""
_LANGUAGES = """
    english en eng englisch anglais ingles
    german de deu ger deutsch allemand aleman
    french fr fra fre francais franzosisch frances
    italian it ita italiano italienisch
    spanish es sp spa espanol spanisch
    portuguese pt por portugues portuguesebrazil ptbr
    japanese ja jp jpn japanisch 日本語
    korean ko kr kor 한국어
    russian ru rus русскии
    simplifiedchinese zhs cs zhcn zhhans chinesesimplified chinese zh schinese 简体中文
    traditionalchinese zht ct zhtw zhhant chinesetraditional tchinese 繁體中文
    dutch nl nederlands
    polish pl polski
    phyrexian ph
"""
_CONDITIONS = """
    mint m mt gemmint
    nearmint nm nmm nmmt nmmint nearmintmint
    excellent ex exc
    lightlyplayed lightplayed lp slightlyplayed sp goodlightlyplayed lightplay
    good gd verygood vg
    moderatelyplayed mp played pl
    heavilyplayed hp heavyplay
    damaged dmg d poor po
"""
_UNGRADED = 1.5  # Between near mint and excellent, so that it is neither kept nor given up first.
_BLANKS = frozenset(["", "-", "–", "—", "?", "n/a"])


def _by_word(lines: str) -> dict[str, str]:
    return {word: words[0] for words in map(str.split, lines.splitlines()) for word in words}


_FINISH, _LANGUAGE, _CONDITION = map(_by_word, (_FINISHES, _LANGUAGES, _CONDITIONS))
_RANKS = {word: rank for rank, word in enumerate(dict.fromkeys(_CONDITION.values()))}


def is_given(cell: CellValue) -> bool:
    """Whether a cell says anything: it is not empty, a dash, an error or a result that waits."""
    if not isinstance(cell, str):
        return cell is not None
    text = cell.strip()
    is_error = ERROR_CODE.fullmatch(text) or isinstance(cell, UncalculatedFormula)
    return not (is_error or text.casefold() in _BLANKS)


@lru_cache(maxsize=8192, typed=True)
def squeezed(cell: CellValue) -> str:
    """A cell's text without case, accents or spaces; "" unless it `is_given`."""
    return "".join(fold(format_extra(cell)).replace("’", "'").split()) if is_given(cell) else ""


@lru_cache(maxsize=256, typed=True)
def finish_in(cell: CellValue, is_shiny: bool) -> str:
    """One word for each finish, and "" for the plain one."""
    if known := _FINISH.get(word := _letters(cell)):
        return known
    if not is_shiny:
        return ""
    is_tick = not isinstance(cell, str) or (answer_in(cell) and not re.search("foil|holo", word))
    return ANY_SHINE if is_tick and len(word) <= len("verdadeiro") else word


@lru_cache(maxsize=256, typed=True)
def language_in(cell: CellValue) -> str:
    """One word for each language: `en` and `English` give the same."""
    return _LANGUAGE.get(word := _letters(cell), word)


def is_language(cell: CellValue) -> bool:
    return _letters(cell) in _LANGUAGE


@lru_cache(maxsize=256, typed=True)
def condition_in(cell: CellValue) -> str:
    """One word for each condition: `NM`, `NearMint` and `near_mint` give the same."""
    return _CONDITION.get(word := re.sub("(?<=.)(holo)?foil$", "", _letters(cell)), word)


def is_condition(cell: CellValue) -> bool:
    return condition_in(cell) in _RANKS


def wear_of(cell: CellValue) -> float:
    """A number that is lower for a better condition. A grade such as PSA 9 counts down from 10."""
    if grade := re.search(r"(?<![\d.])(10|[1-9](?:\.5)?)\s*$", format_extra(cell)):
        return (10 - float(grade[1])) * 0.75 - 0.5
    return _RANKS.get(condition_in(cell), _UNGRADED)


def _letters(cell: CellValue) -> str:
    return re.sub(r"[-_./(),]", "", squeezed(cell))
