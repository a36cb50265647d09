"""Yes and no, as people and spreadsheets write them."""

import re

from model.values.cells import CellValue
from model.values.text import fold, tidy

# Each yes with its no. Spreadsheets write TRUE and FALSE in their own language.
_WORDS = """
    yes/no y/n true/false x/ ✓/✗ ✔/✘ ☑/☐ ☒/☐ ✅/❌ ja/nein ja/nee ja/nej ja/nei oui/non si/no sí/no
    sì/no sim/não ano/ne tak/nie да/нет так/ні kyllä/ei igen/nem evet/hayır ναι/όχι はい/いいえ
    是/否 예/아니요 wahr/falsch vrai/faux verdadero/falso vero/falso waar/onwaar verdadeiro/falso
    sant/falskt sand/falsk sann/usann prawda/fałsz pravda/nepravda истина/ложь істина/хибність
    tosi/epätosi igaz/hamis doğru/yanlış αληθές/ψευδές αληθής/ψευδής adevărat/fals cert/fals
    tõene/väär
"""
# These answer only where an answer is expected: elsewhere they are numbers, finishes or blanks.
_MARKS = """
    1/0 t/f on/off yep/nope yeah/no checked/unchecked shiny/normal shiny/plain foil/nonfoil
    foil/regular holo/normal j/n 1.0/0.0 1,0/0,0 1.00/0.00 1,00/0,00 */ √/ ★/ ⭐/ ✨/ x/- x/– x/—
    yes/not yes/none
"""
# The words of collectors and their programs for a card's finish.
_FINISH = (
    r"shiny|shining|foil(?:ed)?|holo(?:foil|graphic)?|etched|gilded|prismatic|refractor|chrome"
    r"|glitter|sparkle|metallic|(?:reverse|rev|rainbow|cosmos|galaxy|surge|cold|gold|textured"
    r"|cracked ice|etched|traditional|1st edition|unlimited) ?(?:foil|holo(?:foil)?)|foil etched"
    r"|reverse|rh|\*[fe]\*"
)
_SHINY_FINISH = re.compile(_FINISH)
_PLAIN_FINISH = re.compile(rf"(?:non|not|no|un) ?(?:{_FINISH})|nf|matte?|standard|base|basic")


def _answers(pairs: str) -> dict[str, bool]:
    words = (enumerate(pair.split("/")) for pair in pairs.split())
    return {fold(word): not side for pair in words for side, word in pair}


_OPPOSITES = [pair.split("/") for pair in (_WORDS + _MARKS).split()]
_BY_WORD, _BY_MARK = _answers(_WORDS), _answers(_MARKS)


def yes_or_no(value: CellValue) -> bool | None:
    """The answer in a cell that can mean nothing else, or None.

    >>> [yes_or_no(value) for value in ("Yes", "FAUX", True, 1, "foil")]
    [True, False, True, None, None]
    """
    if isinstance(value, str):
        return _BY_WORD.get(_bare(value))
    return value if isinstance(value, bool) else None


def answer_in(value: object) -> bool | None:
    """The answer in a column of answers, or None. A blank is no, and a shiny finish is yes.

    >>> [answer_in(value) for value in (None, 1, "Reverse holo", "non-foil", "maybe")]
    [False, True, True, False, None]
    """
    if not isinstance(value, str):
        return bool(value) if value in (None, 0, 1) else None
    word = _bare(value)
    if (answer := _BY_WORD.get(word, _BY_MARK.get(word))) is not None:
        return answer
    finish = re.sub(r"[-_\s]+", " ", fold(tidy(value)).strip("()[]"))
    if _PLAIN_FINISH.fullmatch(finish):
        return False
    return True if _SHINY_FINISH.fullmatch(finish) else None


def spelled_like(example: object, answer: bool) -> CellValue:
    """Yes or no as it is written by someone who writes `example` for the opposite."""
    if isinstance(example, bool):
        return answer
    if not isinstance(example, str | None):
        return int(answer)
    text = tidy(example or "")
    pairs = [pair for pair in _OPPOSITES if fold(pair[answer]) == fold(text)]
    exact = (pair for pair in pairs if pair[answer] == text.casefold())
    word = next(exact, pairs[0] if pairs else ("foil", "normal"))[not answer]
    return (word.upper() if text.isupper() else word.title() if text.istitle() else word) or None


def _bare(text: str) -> str:
    word = fold(tidy(text))
    return word.rstrip(".!\ufe0f") or word
