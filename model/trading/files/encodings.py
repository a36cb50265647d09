"""Work out the encoding of a text file."""

import codecs
import re

from model.trading.files.limits import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets wrote before UTF-8, likeliest first, and the letters of their languages.
_LATIN = "a-zß-öø-ÿœš"
LEGACY_ENCODINGS = {
    "cp1252": f"[{_LATIN}ž]+",
    "mac_roman": f"[{_LATIN}]+",
    "cp850": f"[{_LATIN}]+",
    "cp1250": "[a-záâäăąćçčďđéëęěíîĺľłńňóôöőŕřśşšţťúüůűýźżžß]+",
    "cp1251": "[а-яёіїєґў]+",
    "cp932": "[a-z一-鿿]*[ぁ-ヿ][a-zぁ-ヿ一-鿿]*|[一-鿿]{1,3}",
}
_BETWEEN_WORDS = "\u00a0‘’´–—…•·×、。・　"
_BESIDE_WORDS = "“”„«»‹›€£¥¢©®™°ºª²³µ±÷½¼¾¿¡§№"
_WORD = re.compile(f"[^\\x00-\\x40\\x5b-\\x60\\x7b-\\x7f{_BETWEEN_WORDS}]+")
_FOREIGN_LINE = re.compile(rb"^[\x00-\x09\x0b-\x7f]*[\x80-\xff].*", re.MULTILINE)

UNKNOWN_ENCODING = (
    "is damaged, or in a text encoding that cannot be told for sure. Save it again as CSV UTF-8 "
    "or as .xlsx."
)


def detect_encoding(data: bytes) -> str:
    """The encoding that a file declares, or else the one in which its words read as words."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:4096]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy_encoding(data)
    return "utf-8"


def _legacy_encoding(data: bytes) -> str:
    lines = (line[0] for line in _FOREIGN_LINE.finditer(data))
    sample = b"\n".join(line for line, _ in zip(lines, range(2000), strict=False))[:1_000_000]
    as_utf8 = sample.decode("utf-8", "replace")
    if len(re.findall("[^\x00-\x7f\ufffd]", as_utf8)) >= max(1, as_utf8.count("\ufffd")):
        raise Refusal(UNKNOWN_ENCODING)  # Part of it is UTF-8, which any other would garble.
    shares = {}
    for encoding, letters in LEGACY_ENCODINGS.items():
        try:
            found = _WORD.findall(sample.decode(encoding))
        except UnicodeDecodeError:
            continue
        words = [word for each in found if not (word := each.strip(_BESIDE_WORDS)).isascii()]
        # Names begin with a capital, which settles a tie such as "Élan" against "êlan".
        odd = sum(_is_odd(word, letters) or word[0].islower() / 100 for word in words)
        # With no word to judge by, only the likeliest encoding has a claim.
        shares[encoding] = odd / len(words) if words else float(encoding != "cp1252")
    best = min(shares, key=lambda encoding: shares[encoding])
    if shares.get("cp1252", 1) <= 0.1:
        return "cp1252"
    if shares[best] > 0.25:
        raise Refusal(UNKNOWN_ENCODING)
    return best


def _is_odd(word: str, letters: str) -> bool:
    if not re.fullmatch(letters, word.lower()):
        return True
    if "a-z" in letters and len(word) > 2 and all("\x7f" < letter < "\u0250" for letter in word):
        return True
    capital_inside = any(letter.isupper() and not letter.isascii() for letter in word[1:])
    return capital_inside and not word.replace("ß", "").isupper()
