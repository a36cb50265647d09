"""Chooses the parts and colours of the creature that a name stands for."""

import json
import unicodedata
from functools import cache
from hashlib import blake2b
from typing import NamedTuple, TypedDict

from app.art.assets import ASSETS

FOLDER = ASSETS / "creatures"

# Fur, pale markings and accent, for each coat of a type.
_COATS = {
    "Fire": """
        ff7a33 fff1d6 ffcf40  e5433a ffe6c4 ffb02e  ffb63d fff6dc f0502e  5c4a66 ffdcb8 ff7a2e
        fff0e0 ffd9a8 ff5f3a  ff8f80 fff0e6 ffd24d  b5482f ffe2b8 ffd75e  c93c6a ffe4dc ff9f45
    """,
    "Water": """
        4fb0f5 eefaff ff9f80  ffaac4 fff2f2 f0609a  45d0c0 f0fff0 ffd45e  4a6fd0 e6f4ff 6fe8f0
        c4e2f5 ffffff 4f90e8  8fd86a fbffdc ff8f9c  9a90f0 f4f0ff 70e8d8  ff9a5c fff6e6 58c8f0
    """,
    "Earth": """
        b07848 fbe8c4 7cc850  86b84f f6f6cc f0a040  9a9ca6 f2efe4 78c85a  dca45a fff4d8 58a868
        d9604a fff0dc 9ad05a  7a5a48 f0dcb8 f0b848  e8d0a0 fffaec d9805a  5a9a78 ecf6d8 f5c95a
    """,
    "Air": """
        8fd4f5 ffffff ffb84d  ffe070 fffcec ff8f6a  f4f2fa dcecff 6ab8f0  7fdcc0 f8fff6 ffa0b4
        ffb8cc fff8f8 7fc8f5  b4a8f0 faf6ff ffd46a  d8a878 fff6e6 58c8c8  6a98e0 f0f8ff ffd060
    """,
    "Magi": """
        a870e0 f8ecff ffc84d  554a7c e8dcff f070b8  f590c8 fff0f8 7a58d8  f6eefc ffe0f0 b068e8
        6ac8a8 f0ffe8 9a50d0  8890b8 f6f2ff e04f8f  f0b060 fff4e0 7048c8  c04fa0 ffe8f4 58d8d0
    """,
    "Astral": """
        6a68d8 eeeaff ffd760  ffd860 fffae0 8a70f0  e4e4ff ffffff 8a8af5  3f4a9c d8e4ff 60e8e0
        c090f5 fcf0ff 70d8ff  70d8e0 f0ffff f58ad0  f5a0c8 fff4f8 ffe080  90e0a0 f8fff0 a078f0
    """,
}


class Layers(TypedDict):
    """The contents of `layers.json`, which `tools/creature_art` writes."""

    casts: dict[str, dict[str, list[str]]]
    crested: list[str]
    boxes: dict[str, list[float]]


class Creature(NamedTuple):
    """A recipe for a portrait. `parts` name layers, such as `head/fox`, from back to front."""

    scene: str
    parts: tuple[str, ...]
    coat: tuple[str, ...]
    mirrored: bool


@cache
def layers() -> Layers:
    """Each type's parts, the heads that take no hat, and where each part lies."""
    index: Layers = json.loads((FOLDER / "layers.json").read_bytes())
    return index


def creature_for(name: str, type: str) -> Creature:
    """The same creature for the same name and type, on every machine and in any letter case."""
    spelling = unicodedata.normalize("NFC", name.casefold()).encode(errors="replace")
    dice = iter(blake2b(spelling, person=type.encode()).digest())
    cast = layers()["casts"][type]
    chosen = {
        slot: cast[slot][next(dice) % len(cast[slot])]
        for slot in ("scene", "back", "body", "collar", "head", "eyes", "hat")
    }
    if chosen["head"] in layers()["crested"]:
        del chosen["hat"]
    scene, *parts = (f"{slot}/{part}" for slot, part in chosen.items() if part != "none")
    colours = _COATS[type].split()
    first = 3 * (next(dice) % (len(colours) // 3))
    coat = tuple(f"#{colour}" for colour in colours[first : first + 3])
    return Creature(scene, tuple(parts), coat, mirrored=next(dice) % 2 == 1)
