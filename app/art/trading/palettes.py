"""The colours of a card that has no portrait: by its type or set, and by its rarity."""

import re
from typing import NamedTuple
from zlib import crc32

from app.art.trading.colours import TYPE_COLOURS, TYPE_SHADES
from model.values.text import fold


class Palette(NamedTuple):
    """`shade` carries white text, and reads as text on ivory."""

    colour: str
    shade: str


_OWN = {name.casefold(): Palette(TYPE_COLOURS[name], TYPE_SHADES[name]) for name in TYPE_COLOURS}
_AMBER = Palette("#f2c53d", "#6e4a06")
_COPPER = Palette("#dd9560", "#64300f")
_EMERALD = Palette("#52c48a", "#124a33")
_ROSE = Palette("#f283ab", "#7a1a45")
_STEEL = Palette("#a3b6cc", "#2f4058")
_SAND = Palette("#d6c7a1", "#574c35")
_NIGHT = Palette("#8a84a6", "#221e33")
_OF_SETS = (*_OWN.values(), _AMBER, _COPPER, _EMERALD, _ROSE, _STEEL)
_OF_TYPES = _OWN | {
    word: palette
    for words, palette in (
        ("lightning electric light yellow", _AMBER),
        ("fighting ground rock dragon", _COPPER),
        ("grass bug plant green", _EMERALD),
        ("fairy pink", _ROSE),
        ("metal steel artifact", _STEEL),
        ("colorless colourless normal white", _SAND),
        ("darkness dark ghost black", _NIGHT),
        ("psychic poison purple", _OWN["magi"]),
        ("ice wind flying", _OWN["air"]),
        ("blue", _OWN["water"]),
        ("red", _OWN["fire"]),
    )
    for word in words.split()
}
# The first that fits counts, as Uncommon holds Common and Mythic Rare holds Rare.
_RARITIES = (
    ("mythic|secret|ultra|hyper|special|legend|illustration|^m$", "#e0561f"),
    ("uncommon|^u$", "#8496ab"),
    ("rare|holo|^r$", "#d9a521"),
    ("common|^c$", "#30364d"),
)


def palette_of(type: str, set_name: str) -> Palette:
    """That of a type which suggests a colour, or else one that all the cards of a set share."""
    group = fold(set_name or type).encode(errors="replace")
    return _OF_TYPES.get(fold(type)) or _OF_SETS[crc32(group) % len(_OF_SETS)]


def rarity_colour(rarity: str) -> str:
    """Black, silver, gold or orange as the rarity rises, and violet for any other."""
    return next((ink for words, ink in _RARITIES if re.search(words, fold(rarity))), "#8a5cc7")
