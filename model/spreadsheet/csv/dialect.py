"""How spreadsheets take delimited text, which our reader and our writer must agree on."""

import re

# How spreadsheets write an error to a text file, in their own language: #N/A, #BEZUG!, Err:502.
ERROR_CODE = re.compile(r"#[¡¿]?[A-ZÀ-ÝА-Я/0]{3,12}[!?]|#(?:N/[ABD]|NV|Н/Д)|Err:[0-9]{3}")
# Text that already starts with apostrophes gets one more, so that reading takes off only ours.
_FORMULA_START = re.compile(r"['\s]*[-=+@＝＋－＠]|'*[\t\r]")


def is_plain(text: str) -> bool:
    """A quick test that most texts pass, and none that needs a guard."""
    return text[0].isalnum() and "Err:" not in text


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet would take the text for a formula or an error."""
    return bool(_FORMULA_START.match(text) or ERROR_CODE.fullmatch(text.lstrip("'")))


def decimal_mark_for(separator: str) -> str:
    """Spreadsheets separate with semicolons where the comma is the decimal mark."""
    return "," if separator == ";" else "."
