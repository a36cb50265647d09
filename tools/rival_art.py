"""Draws the portraits of the duel's opponents, and its trophy: ``python -m tools.rival_art``."""

from io import BytesIO
from typing import NamedTuple

import resvg_py
from PIL import Image

from app.art.assets import ASSETS
from tools.creature_art.brush import DROP, FLAME, GOLD, LEAF, OUTLINE, limb, patch, trinket
from tools.creature_art.scenes import SCENES
from tools.creature_art.svg import (
    at,
    crescent,
    document,
    dot,
    glow,
    line,
    oval,
    pair,
    path,
    puff,
    sparkle,
    star,
)

_SIDE = 480
_WHITE = "#fdfaf2"
_SHOULDERS = "M-150 230C-150 120-90 96 0 96C90 96 150 120 150 230Z"
_HEAD = "M0-92C56-92 82-52 82 0C82 56 44 90 0 90C-44 90-82 56-82 0C-82-52-56-92 0-92Z"
_SMILE = line("M-22 50Q0 68 22 50", OUTLINE, 5)
_GRIN = path(
    "M-28 44Q0 52 28 44Q22 74 0 74Q-22 74-28 44Z", "#7c2434", stroke=OUTLINE, stroke_width=5
)
_SMIRK = line("M-18 56Q8 64 26 46", OUTLINE, 5)
_EYE = patch(34, 6, 11, 14, OUTLINE) + dot(30, 0, 4.5, _WHITE)
_NARROW_EYE = path("M18 4Q36-8 52 0Q48 18 34 18Q22 18 18 4Z", OUTLINE) + dot(31, 4, 3.5, _WHITE)
_FROWN = line("M-20 64Q0 46 20 64", OUTLINE, 5)
_WAIL = path(
    "M-26 72Q-22 44 0 44Q22 44 26 72Q0 64-26 72Z", "#7c2434", stroke=OUTLINE, stroke_width=5
)
_GASP = path(oval(0, 68, 10, 11), "#7c2434", stroke=OUTLINE, stroke_width=4)
_SCREWED_EYE = line("M50-4L22 8L50 18", OUTLINE, 6)
_CLOSED_EYE = line("M19 4Q34 20 50 6", OUTLINE, 6)
_DAZED_EYE = line("M35 7q5-4 0-8q-11-2-10 9q3 13 16 8q12-7 6-20", OUTLINE, 4)
_WORRIED_BROW = "M16-28Q34-24 52-12"


class _Look(NamedTuple):
    """One side's eye and brow, and the mouth."""

    eye: str
    brow: str
    mouth: str


def _drop(x: float, y: float, scale: float) -> str:
    return at(x, y, trinket(DROP, "#a8e4ff"), scale=scale)


def _plaster(x: float, y: float, turn: float) -> str:
    strip = trinket("M-26-9H26Q34 0 26 9H-26Q-34 0-26-9Z", "#f6dcae")
    return at(x, y, strip, path("M-8-6H8V6H-8Z", _WHITE), scale=0.8, turn=turn)


def _body(coat: str, skin: str, *details: str) -> str:
    return trinket(_SHOULDERS, coat, *details) + trinket("M-26 70V104Q0 130 26 104V70Z", skin)


def _head(skin: str, look: _Look, hair: str, *features: str) -> str:
    side = look.eye + line(look.brow, hair, 8) + path(oval(54, 36, 15, 10), "#f0605a", 0.3)
    nose = line("M-7 30Q0 37 7 30", OUTLINE, 4)
    ears = pair(trinket(oval(82, 12, 14, 19), skin))
    return ears + trinket(_HEAD, skin) + pair(side) + nose + "".join(features) + look.mouth


def _pip(is_beaten: bool) -> str:
    skin, hair, oilskin = "#ffd9b8", "#d9692c", "#ffcf3d"
    freckles = pair(*(dot(x, y, 2.5, hair) for x, y in ((44, 32), (54, 39), (62, 30))))
    look = _Look(_EYE, "M22-20Q34-27 46-21", _GRIN)
    if is_beaten:
        look = _Look(_SCREWED_EYE, _WORRIED_BROW, _WAIL + pair(_drop(60, 44, 0.45)))
    return (
        _body(oilskin, skin, line("M0 110V230", OUTLINE, 4), dot(18, 150, 7, OUTLINE))
        + trinket(puff(0, -14, 96, 66, 12), hair)
        + _head(skin, look, hair, freckles)
        + trinket("M-76-60C-76-160 76-160 76-60Z", oilskin)
        + trinket("M-128-22Q-100-84 0-84Q100-84 128-22Q60-50 0-50Q-60-50-128-22Z", oilskin)
        + at(0, -108, trinket(DROP, "#4aa3ee"), scale=0.55)
    )


def _bram(is_beaten: bool) -> str:
    skin, hair = "#e8a878", "#d8401f"
    apron = path("M-62 130H62L74 230H-74Z", "#6b4430") + pair(line("M54 134L66 100", "#6b4430", 16))
    beard = (
        "M-82 14Q-60 50-34 40Q0 30 34 40Q60 50 82 14"
        "Q92 100 36 126L22 116L0 146L-22 116L-36 126Q-92 100-82 14Z"
    )
    look, flame = _Look(_EYE, "M18-14L52-25", at(0, 10, _GRIN)), trinket(FLAME, "#ff8f2e")
    if is_beaten:
        look = _Look(_DAZED_EYE, _WORRIED_BROW, at(0, 10, _WAIL))
        flame = trinket(puff(0, 0, 22, 20, 6), "#8d8a99")
    flames = (at(x, y, flame, scale=1.5, turn=x / 2) for x, y in ((-52, -92), (52, -92), (0, -116)))
    goggle = trinket(oval(30, -62, 25), "#b98a3a") + trinket(oval(30, -62, 14), "#ffe9a8")
    return (
        _body("#efe2cc", skin, apron)
        + "".join(flames)
        + _head(skin, look, hair, trinket(beard, hair))
        + limb("M-74-52Q0-76 74-52", "#4a3028", 12, OUTLINE)
        + pair(goggle)
    )


def _vane(is_beaten: bool) -> str:
    skin, hair, leather = "#b9794e", "#2c2030", "#8a5a36"
    cap = "M-92 56C-118-150 118-150 92 56Q74 60 70 30Q72-44 0-44Q-72-44-70 30Q-74 60-92 56Z"
    goggle = trinket(oval(34, -74, 30, 24), GOLD) + trinket(oval(34, -74, 19, 14), "#a8f0ec")
    look = _Look(_NARROW_EYE, "M18-18Q36-30 52-20", _SMIRK)
    if is_beaten:
        look = _Look(_SCREWED_EYE, _WORRIED_BROW, _FROWN + _plaster(46, 42, -25))
    return (
        _body("#2f7f8a", skin, pair(dot(34, 170, 8, GOLD)))
        + trinket("M40 100Q120 50 200 76L176 96L196 122Q120 96 50 128Z", _WHITE)
        + trinket("M-58 84Q0 112 58 84L64 116Q0 150-64 116Z", _WHITE)
        + _head(skin, look, hair)
        + pair(at(86, -40, trinket(LEAF, _WHITE), turn=125 if is_beaten else 32))
        + trinket(cap, leather)
        + at(0, 0, pair(goggle), turn=14 if is_beaten else 0)
    )


def _flint(is_beaten: bool) -> str:
    skin, hair = "#8a5a3c", "#dcdce4"
    eye = line("M20 10Q34-4 48 10", OUTLINE, 6) + line("M54 12L62 16", OUTLINE, 3)
    look = _Look(eye, "M20-20Q34-27 48-18", _SMILE)
    if is_beaten:
        wide = patch(34, 6, 14, 16, _WHITE) + dot(32, 7, 7, OUTLINE)
        look = _Look(wide, "M18-30Q36-34 50-20", at(0, -8, _GASP) + _plaster(-48, 44, 25))
    beads = (trinket(oval(x, 152 - x * x / 130, 13), "#a8aab4") for x in (-56, -30, 0, 30, 56))
    leaves = (
        at(x, -84 + abs(x) / 3, trinket(LEAF, "#84b84f"), scale=0.6, turn=x * 1.3)
        for x in (-66, 66, -44, 44)
    )
    return (
        _body("#5f8a3c", skin, pair(line("M120 130L0 230", "#d9b85a", 14)))
        + "".join(beads)
        + trinket(oval(0, -118, 42, 34), hair)
        + _head(skin, look, hair, pair(line("M30 42Q36 52 32 62", OUTLINE, 3)))
        + pair(trinket("M0-100Q96-104 88 4Q70-44 0-58Z", hair), trinket(oval(86, 42, 10), GOLD))
        + "".join(leaves)
    )


def _cipher(is_beaten: bool) -> str:
    skin, hair, velvet = "#f2d2c0", "#3a2a4c", "#6c2c8c"
    moustache_half = trinket("M0 40Q26 32 44 46Q56 48 60 36Q62 66 30 60Q10 58 0 50Z", hair)
    moustache = pair(moustache_half)
    monocle = line(oval(34, 6, 25), GOLD, 6) + line("M58 14Q84 70 60 130", GOLD, 3)
    look = _Look(_NARROW_EYE, "M16-16L40-30L54-22", "")
    if is_beaten:
        look = _Look(_DAZED_EYE, _WORRIED_BROW, _drop(-70, -8, 0.45))
        moustache = pair(at(0, 44, at(0, -44, moustache_half), turn=32))
        monocle = line(oval(84, 128, 25), GOLD, 6) + line("M80 30Q96 70 86 103", GOLD, 3)
    return (
        pair(trinket("M20 130L136 20L126 150Z", "#b04cc8"))
        + _body(velvet, skin, path("M-40 100L0 200L40 100Z", _WHITE))
        + pair(trinket("M0 134L36 118V150Z", "#e04f8f"))
        + _head(skin, look, hair, moustache, monocle)
        + trinket("M-16 74H16L0 110Z", hair)
        + at(
            0,
            -56,
            trinket(
                "M-66 0L-76-104Q0-120 76-104L66 0Z", velvet, path("M-80-40H80V-14H-80Z", "#e04f8f")
            ),
            trinket(oval(0, 0, 112, 17), velvet),
            path(star(0, -70, 24), GOLD),
            turn=16 if is_beaten else -6,
        )
    )


def _aphelia(is_beaten: bool) -> str:
    skin, hair = "#d9c4f5", "#2f2a80"
    specks = pair(*(path(star(x, y, 8), "#ffe9a8") for x, y in ((108, 30), (112, 92), (96, -40))))
    lips = path("M-18 54Q-6 46 0 51Q6 46 18 54Q0 72-18 54Z", "#8c2c6c")
    crown = "M-64-72L-84-140L-42-108L0-128L42-108L84-140L64-72Q0-92-64-72Z"
    look = _Look(_NARROW_EYE + line("M50 1L60-7", OUTLINE, 4), "M20-20Q38-32 52-24", lips)
    if is_beaten:
        look = _Look(_CLOSED_EYE, _WORRIED_BROW, at(0, 114, lips, turn=180) + _drop(44, 36, 0.36))
    regalia = trinket(crown, GOLD) + trinket(crescent(0, -128, 30), _WHITE)
    return (
        trinket(
            "M0-112C120-112 120-10 136 70Q156 150 90 170"
            "H-90Q-156 150-136 70C-120-10-120-112 0-112Z",
            hair,
            specks,
        )
        + _body("#e8e6ff", skin, line("M-90 110Q0 200 90 110", GOLD, 12))
        + trinket(star(0, 156, 24), "#9390f7")
        + _head(skin, look, hair)
        + pair(trinket("M0-98Q104-100 88 30Q72-40 0-62Z", hair))
        + at(0, 0, regalia, turn=-24 if is_beaten else 0)
    )


def _computer(is_beaten: bool) -> str:
    """A tin automaton."""
    tin, dark, lamp = "#c3cbe0", "#2a3358", "#ff9c94" if is_beaten else "#8df0d0"
    eye, mouth, aerial = patch(30, -12, 12, 17, lamp), "M-24 26Q0 44 24 26", "M0-84V-128"
    if is_beaten:
        eye = line("M18-24L42 0M42-24L18 0", lamp, 8)
        mouth, aerial = "M-28 32l14-8 14 8 14-8 14 8", "M0-84V-112L34-122"
    return (
        _body("#7f8bb3", dark, path(star(0, 168, 24), GOLD), pair(dot(84, 160, 7, dark)))
        + limb(aerial, tin, 7, OUTLINE)
        + trinket(oval(44, -124, 15) if is_beaten else oval(0, -136, 15), lamp)
        + pair(trinket("M84-30H104Q116 0 104 30H84Z", GOLD))
        + trinket("M-56-88H56Q92-88 92-52V48Q92 84 56 84H-56Q-92 84-92 48V-52Q-92-88-56-88Z", tin)
        + trinket("M-46-56H46Q68-56 68-34V34Q68 56 46 56H-46Q-68 56-68 34V-34Q-68-56-46-56Z", dark)
        + pair(eye)
        + line(mouth, lamp, 7)
    )


def _trophy() -> str:
    sparkles = ((-128, 40, 16), (124, 60, 20), (-96, -128, 13), (104, -124, 16))
    return (
        glow(0, -10, 190, GOLD, 0.7)
        + pair(limb("M66-84C136-96 130-4 52 6", GOLD, 13, OUTLINE))
        + trinket("M-15 30H15Q14 78 46 92H-46Q-14 78-15 30Z", GOLD)
        + trinket("M-78-104H78C80-10 50 44 0 44C-50 44-80-10-78-104Z", GOLD)
        + trinket("M-86-120H86V-98H-86Z", "#ffe9a8")
        + trinket(star(0, -38, 40), _WHITE)
        + trinket("M-64 92H64L72 138H-72Z", "#6b4430", path("M-34 106H34V124H-34Z", GOLD))
        + "".join(path(sparkle(*each), _WHITE) for each in sparkles)
    )


PORTRAITS = {
    "Water": _pip,
    "Fire": _bram,
    "Air": _vane,
    "Earth": _flint,
    "Magi": _cipher,
    "Astral": _aphelia,
}


def main() -> None:
    """Write each opponent, also as they look when beaten; a rival before their type's landscape."""
    landscapes = {type: at(-60, 0, *next(iter(SCENES[type].values()))) for type in PORTRAITS}
    room = dot(_SIDE / 2, _SIDE / 2, _SIDE, "#28325a") + glow(_SIDE / 2, 220, 280, "#8db8ff", 0.8)
    for is_beaten, ending in (False, ""), (True, "-beaten"):
        for type, draw in PORTRAITS.items():
            _write(type.lower() + ending, landscapes[type], draw(is_beaten))
        _write("computer" + ending, room, _computer(is_beaten))
    _write("trophy", landscapes["Astral"], _trophy())


def _write(name: str, background: str, figure: str) -> None:
    drawing = document(_SIDE, _SIDE, background, at(_SIDE / 2, 244, figure, scale=1.24))
    png = resvg_py.svg_to_bytes(drawing, skip_system_fonts=True)
    file = ASSETS / "rivals" / f"{name}.jpg"
    file.parent.mkdir(exist_ok=True)
    Image.open(BytesIO(bytes(png))).convert("RGB").save(file, quality=88, subsampling="4:4:4")


if __name__ == "__main__":
    main()
