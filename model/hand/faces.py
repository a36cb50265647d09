"""The 52 faces that a card in the hand can show, and how they are written.

A *face* is a plain playing card: immutable, ordered, and without a place in any tree.
"""

import re

from model.cards import Card as Face

__all__ = ["FACES", "RANKS", "SUITS", "Face", "face_of", "notation", "parse_faces", "spell"]

SUITS = ("C", "D", "H", "S")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

_BY_SPELLING = {
    (suit[0], rank): Face(value, suit)
    for suit in Face.SUITS
    for value, rank in enumerate(RANKS, start=1)
}
FACES = tuple(sorted(_BY_SPELLING.values()))
"""Every face, from the lowest to the highest."""

_SUIT_SIGNS = str.maketrans("♣♦♥♠", "CDHS", "\N{VARIATION SELECTOR-16}")
_LONGEST_QUOTE = 8


def face_of(suit: str, rank: str | int) -> Face:
    """The face with this suit and rank, in any letter case; `ValueError` if there is none."""
    suit_letter, rank_text = str(suit).upper(), str(rank).upper()
    if suit_letter not in SUITS:
        raise ValueError(f"suit must be C, D, H or S, not {suit!r}")
    if rank_text not in RANKS:
        raise ValueError(f"rank must be A, 2 to 10, J, Q or K, not {rank!r}")
    return _BY_SPELLING[suit_letter, rank_text]


def spell(face: Face) -> tuple[str, str]:
    """The suit and the rank as the hand's methods take them, such as `("H", "10")`."""
    return face.suit[0], RANKS[face.rank - 1]


def notation(face: Face) -> str:
    """The face as one would type it, such as `H10`."""
    return "".join(spell(face))


def parse_faces(text: str) -> list[Face]:
    """Read cards such as `DA SK S2` or `10h, AS`. The first bad one is named in a `ValueError`."""
    return [_parse_face(token) for token in re.findall(r"[^\s,;]+", text)]


def _parse_face(token: str) -> Face:
    letters = token.translate(_SUIT_SIGNS).upper()
    for spelling in (letters[:1], letters[1:]), (letters[-1:], letters[:-1]):
        if spelling in _BY_SPELLING:
            return _BY_SPELLING[spelling]
    quote = token if len(token) <= _LONGEST_QUOTE else token[:_LONGEST_QUOTE] + "…"
    raise ValueError(f"“{quote}” is not a card. Give a suit and a rank, such as DA, SK or 10h.")
