"""The window's own words need no letter from another font, which a system may lack."""

import ast
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFontFile

from app.art.assets import font_file
from app.launch import ROOT

# Their strings are patterns and probes, which nobody sees.
NOT_SHOWN = {"clipboard.py", "fonts.py", "text_editing.py"}


def test_the_typeface_has_every_letter_that_the_window_writes():
    known = TTFontFile(str(font_file("Regular"))).charToGlyph
    sources = {path: path.read_text("utf-8") for path in Path(ROOT, "app").rglob("*.py")}
    letters = {
        (path.name, letter)
        for path, source in sources.items()
        if path.name not in NOT_SHOWN and not source.isascii()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for letter in node.value
        if not letter.isascii()
    }
    assert letters
    assert {(name, letter) for name, letter in letters if ord(letter) not in known} == set()
