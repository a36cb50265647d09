"""Draws the portraits of the duel's rivals: ``python -m tools.rival_art``."""

from io import BytesIO

import resvg_py
from PIL import Image

from app.art.assets import ASSETS
from tools.creature_art.brush import DROP, FLAME, GOLD, LEAF, OUTLINE, limb, patch, trinket
from tools.creature_art.scenes import SCENES
from tools.creature_art.svg import at, crescent, document, dot, line, oval, pair, path, puff, star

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


def _body(coat: str, skin: str, *details: str) -> str:
    return trinket(_SHOULDERS, coat, *details) + trinket("M-26 70V104Q0 130 26 104V70Z", skin)


def _head(skin: str, eye: str, brow: str, hair: str, *features: str) -> str:
    side = eye + line(brow, hair, 8) + path(oval(54, 36, 15, 10), "#f0605a", 0.3)
    nose = line("M-7 30Q0 37 7 30", OUTLINE, 4)
    ears = pair(trinket(oval(82, 12, 14, 19), skin))
    return ears + trinket(_HEAD, skin) + pair(side) + nose + "".join(features)


def _pip() -> str:
    skin, hair, oilskin = "#ffd9b8", "#d9692c", "#ffcf3d"
    freckles = pair(*(dot(x, y, 2.5, hair) for x, y in ((44, 32), (54, 39), (62, 30))))
    return (
        _body(oilskin, skin, line("M0 110V230", OUTLINE, 4), dot(18, 150, 7, OUTLINE))
        + trinket(puff(0, -14, 96, 66, 12), hair)
        + _head(skin, _EYE, "M22-20Q34-27 46-21", hair, _GRIN, freckles)
        + trinket("M-76-60C-76-160 76-160 76-60Z", oilskin)
        + trinket("M-128-22Q-100-84 0-84Q100-84 128-22Q60-50 0-50Q-60-50-128-22Z", oilskin)
        + at(0, -108, trinket(DROP, "#4aa3ee"), scale=0.55)
    )


def _bram() -> str:
    skin, hair = "#e8a878", "#d8401f"
    apron = path("M-62 130H62L74 230H-74Z", "#6b4430") + pair(line("M54 134L66 100", "#6b4430", 16))
    beard = (
        "M-82 14Q-60 50-34 40Q0 30 34 40Q60 50 82 14"
        "Q92 100 36 126L22 116L0 146L-22 116L-36 126Q-92 100-82 14Z"
    )
    flames = (
        at(x, y, trinket(FLAME, "#ff8f2e"), scale=1.5, turn=x / 2)
        for x, y in ((-52, -92), (52, -92), (0, -116))
    )
    goggle = trinket(oval(30, -62, 25), "#b98a3a") + trinket(oval(30, -62, 14), "#ffe9a8")
    return (
        _body("#efe2cc", skin, apron)
        + "".join(flames)
        + _head(skin, _EYE, "M18-14L52-25", hair, trinket(beard, hair), at(0, 10, _GRIN))
        + limb("M-74-52Q0-76 74-52", "#4a3028", 12, OUTLINE)
        + pair(goggle)
    )


def _vane() -> str:
    skin, hair, leather = "#b9794e", "#2c2030", "#8a5a36"
    cap = "M-92 56C-118-150 118-150 92 56Q74 60 70 30Q72-44 0-44Q-72-44-70 30Q-74 60-92 56Z"
    goggle = trinket(oval(34, -74, 30, 24), GOLD) + trinket(oval(34, -74, 19, 14), "#a8f0ec")
    return (
        _body("#2f7f8a", skin, pair(dot(34, 170, 8, GOLD)))
        + trinket("M40 100Q120 50 200 76L176 96L196 122Q120 96 50 128Z", _WHITE)
        + trinket("M-58 84Q0 112 58 84L64 116Q0 150-64 116Z", _WHITE)
        + _head(skin, _NARROW_EYE, "M18-18Q36-30 52-20", hair, _SMIRK)
        + pair(at(86, -40, trinket(LEAF, _WHITE), turn=32))
        + trinket(cap, leather)
        + pair(goggle)
    )


def _flint() -> str:
    skin, hair = "#8a5a3c", "#dcdce4"
    eye = line("M20 10Q34-4 48 10", OUTLINE, 6) + line("M54 12L62 16", OUTLINE, 3)
    beads = (trinket(oval(x, 152 - x * x / 130, 13), "#a8aab4") for x in (-56, -30, 0, 30, 56))
    leaves = (
        at(x, -84 + abs(x) / 3, trinket(LEAF, "#84b84f"), scale=0.6, turn=x * 1.3)
        for x in (-66, 66, -44, 44)
    )
    return (
        _body("#5f8a3c", skin, pair(line("M120 130L0 230", "#d9b85a", 14)))
        + "".join(beads)
        + trinket(oval(0, -118, 42, 34), hair)
        + _head(
            skin,
            eye,
            "M20-20Q34-27 48-18",
            hair,
            _SMILE,
            pair(line("M30 42Q36 52 32 62", OUTLINE, 3)),
        )
        + pair(trinket("M0-100Q96-104 88 4Q70-44 0-58Z", hair), trinket(oval(86, 42, 10), GOLD))
        + "".join(leaves)
    )


def _cipher() -> str:
    skin, hair, velvet = "#f2d2c0", "#3a2a4c", "#6c2c8c"
    moustache = pair(trinket("M0 40Q26 32 44 46Q56 48 60 36Q62 66 30 60Q10 58 0 50Z", hair))
    monocle = line(oval(34, 6, 25), GOLD, 6) + line("M58 14Q84 70 60 130", GOLD, 3)
    return (
        pair(trinket("M20 130L136 20L126 150Z", "#b04cc8"))
        + _body(velvet, skin, path("M-40 100L0 200L40 100Z", _WHITE))
        + pair(trinket("M0 134L36 118V150Z", "#e04f8f"))
        + _head(skin, _NARROW_EYE, "M16-16L40-30L54-22", hair, moustache, monocle)
        + trinket("M-16 74H16L0 110Z", hair)
        + at(
            0,
            -56,
            trinket(
                "M-66 0L-76-104Q0-120 76-104L66 0Z", velvet, path("M-80-40H80V-14H-80Z", "#e04f8f")
            ),
            trinket(oval(0, 0, 112, 17), velvet),
            path(star(0, -70, 24), GOLD),
            turn=-6,
        )
    )


def _aphelia() -> str:
    skin, hair = "#d9c4f5", "#2f2a80"
    specks = pair(*(path(star(x, y, 8), "#ffe9a8") for x, y in ((108, 30), (112, 92), (96, -40))))
    lips = path("M-18 54Q-6 46 0 51Q6 46 18 54Q0 72-18 54Z", "#8c2c6c")
    crown = "M-64-72L-84-140L-42-108L0-128L42-108L84-140L64-72Q0-92-64-72Z"
    return (
        trinket(
            "M0-112C120-112 120-10 136 70Q156 150 90 170"
            "H-90Q-156 150-136 70C-120-10-120-112 0-112Z",
            hair,
            specks,
        )
        + _body("#e8e6ff", skin, line("M-90 110Q0 200 90 110", GOLD, 12))
        + trinket(star(0, 156, 24), "#9390f7")
        + _head(
            skin, _NARROW_EYE + line("M50 1L60-7", OUTLINE, 4), "M20-20Q38-32 52-24", hair, lips
        )
        + pair(trinket("M0-98Q104-100 88 30Q72-40 0-62Z", hair))
        + trinket(crown, GOLD)
        + trinket(crescent(0, -128, 30), _WHITE)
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
    """Write each rival, in front of a landscape of their type."""
    folder = ASSETS / "rivals"
    folder.mkdir(exist_ok=True)
    for type, draw in PORTRAITS.items():
        landscape = at(-60, 0, *next(iter(SCENES[type].values())))
        drawing = document(_SIDE, _SIDE, landscape, at(_SIDE / 2, 244, draw(), scale=1.24))
        png = resvg_py.svg_to_bytes(drawing, skip_system_fonts=True)
        portrait = Image.open(BytesIO(bytes(png))).convert("RGB")
        portrait.save(folder / f"{type.lower()}.jpg", quality=88, subsampling="4:4:4")


if __name__ == "__main__":
    main()
