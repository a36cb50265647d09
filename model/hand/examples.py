"""Hands worth showing to a class, each as the order in which its cards are put."""

from collections.abc import Sequence

from model.hand.faces import FACES, Face, parse_faces


def middle_first(faces: Sequence[Face]) -> list[Face]:
    """Sorted cards in the order that grows the shallowest tree."""
    if not faces:
        return []
    middle = len(faces) // 2
    return [faces[middle], *middle_first(faces[:middle]), *middle_first(faces[middle + 1 :])]


# It has a leaf, an only child, a pair of copies, and a successor with a child of its own.
SAMPLE = tuple(parse_faces("H7 S3 CQ DA D5 S9 SK H10 SK"))
BALANCED_DECK = tuple(middle_first(FACES))
SORTED_DECK = FACES
