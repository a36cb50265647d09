"""Eyes, hats and collars. These keep their own colours, and are drawn around the head's origin."""

from tools.creature_art.brush import (
    CRYSTAL,
    DROP,
    FLAME,
    GOLD,
    LEAF,
    OUTLINE,
    WHITE,
    limb,
    patch,
    trinket,
)
from tools.creature_art.svg import (
    at,
    crescent,
    dot,
    fan,
    group,
    inside,
    line,
    oval,
    pair,
    path,
    puff,
    sparkle,
    star,
)

_BLUSH = group(pair(patch(72, 32, 15, 9, "#ff6f91")), opacity=0.55)
_SHUT = line("M-17 6Q0-16 17 6", OUTLINE, 6.5)


def _eye(iris: str, glint: str = oval(-5, -8, 7)) -> str:
    ball = oval(0, 0, 18, 22)
    return (
        path(oval(0, 0, 21, 24.5), WHITE, opacity=0.85)
        + path(ball, OUTLINE)
        + inside(oval(0, 0, 15, 19), patch(0, 15, 17, 14, iris), patch(0, 0, 10, 12, OUTLINE))
        + path(glint, WHITE)
        + dot(7, 8, 3, WHITE)
    )


def _both(eye: str) -> str:
    """Two eyes lit from the same side."""
    return at(-44, 0, eye) + at(44, 0, eye) + _BLUSH


def _lidded(iris: str, lid: str) -> str:
    """Eyes cut off above the line ``lid``, which is given for the right one."""
    eye = inside(f"{lid}V40H-24Z", _eye(iris, oval(-5, -1, 5.5))) + line(lid, OUTLINE, 6)
    return pair(at(44, 0, eye)) + _BLUSH


_WIDE_EYE = path(oval(0, 0, 21, 23), WHITE, stroke=OUTLINE, stroke_width=4.5) + (
    dot(4, 1, 14, "#c9781e") + dot(4, 1, 9.5, OUTLINE) + dot(-1, -5, 5, WHITE)
)

EYES = {
    "bright": _both(_eye("#4fc3f7")),
    "amber": _both(_eye("#ffb03a")),
    "starry": _both(_eye("#c58bff", sparkle(-3, -6, 14))),
    "lashed": _both(_eye("#5fe0a8")) + pair(line("M57-14L69-22M61-5L73-9", OUTLINE, 4.5)),
    "merry": _both(_SHUT),
    "winking": at(-44, 0, _eye("#ff8fb1")) + line("M58-10L30 2L58 12", OUTLINE, 6.5) + _BLUSH,
    "fierce": _lidded("#ffc93a", "M-22-6L22-20"),
    "dreamy": _lidded("#8fa8ff", "M-21-9Q0-14 23-6"),
    "curious": _both(_WIDE_EYE) + line("M30-36Q44-44 58-35", OUTLINE, 4.5),
}


def _pointed_hat(cloth: str, badge: str) -> str:
    brim = trinket(oval(0, -66, 84, 17), cloth)
    band = line("M-56-82Q0-66 56-82", GOLD, 14)
    cone = (
        "M-50-70C-38-104-22-150 14-158C40-162 60-146 70-126"
        "C52-134 38-132 32-124C36-104 44-88 50-70Q0-54-50-70Z"
    )
    return brim + trinket(cone, cloth, band, path(badge, GOLD))


def _flower(petals: str) -> str:
    return trinket(puff(0, 0, 19, 19, 5), petals) + dot(0, 0, 8, GOLD)


def _circlet(jewel: str) -> str:
    return limb("M-74-58Q0-34 74-58", GOLD, 5, OUTLINE) + at(0, -56, jewel)


_LEAF = trinket(LEAF, "#7ed957", line("M0 0V-48", "#3d8f3a", 4))
_GEM = trinket(CRYSTAL, "#9be8ff", path("M0 0V-86L19-58L13 0Z", "#5fa8f0"))
_FIRE = trinket(FLAME, "#ff7a2f", at(0, 14, path(FLAME, "#ffe680"), scale=0.55))

HATS = {
    "wizard-hat": _pointed_hat("#4a3fb5", star(0, -112, 15)),
    "witch-hat": _pointed_hat("#8e2f7c", crescent(0, -112, 14)),
    "top-hat": trinket(oval(0, -72, 58, 12), "#3a3358")
    + trinket(
        "M-34-76L-42-138Q0-150 42-138L34-76Q0-66-34-76Z",
        "#3a3358",
        line("M-40-90Q0-80 40-90", "#f0527a", 14),
    ),
    "spectacles": pair(limb(oval(44, 0, 32), GOLD, 1.5, OUTLINE), line(oval(44, 0, 32), GOLD, 4))
    + line("M-11-6Q0-13 11-6", GOLD, 5),
    "crown": trinket(
        "M-36-70L-46-120L-20-100L0-132L20-100L46-120L36-70Q0-62-36-70Z",
        GOLD,
        dot(0, -86, 8, "#f0426a"),
        pair(dot(24, -84, 4.5, "#4fc3f7")),
    ),
    "ruby-circlet": _circlet(trinket("M0-20L15 0L0 20L-15 0Z", "#ff4d6d")),
    "moon-circlet": _circlet(at(0, -8, trinket(crescent(0, 0, 24), "#fff1b8"), turn=-45)),
    "dew-circlet": _circlet(at(0, -4, trinket(DROP, "#8fe6ff"), scale=0.7)),
    "flame": at(0, -106, _FIRE, scale=1.15),
    "goggles": limb("M-84-46Q0-70 84-46", "#8a5a3a", 10, OUTLINE)
    + pair(trinket(oval(27, -60, 24, 21), GOLD), trinket(oval(27, -60, 15, 13), "#a8ecff")),
    "sailor-cap": trinket("M-44-72C-44-124 44-124 44-72Z", WHITE)
    + trinket(
        "M-50-64L-60-94Q0-82 60-94L50-64Q0-54-50-64Z",
        WHITE,
        line("M-60-78Q0-66 60-78", "#2f6fd0", 7),
    ),
    "starfish": at(
        62,
        -56,
        trinket(
            star(0, 0, 32, waist=0.52),
            "#ff8a70",
            fan(dot(0, -14, 2.5, WHITE), 0, 72, 144, 216, 288),
        ),
        turn=18,
    ),
    "lily": trinket(oval(0, -72, 58, 15), "#5cc46a")
    + at(0, -74, fan(trinket(LEAF, "#ffc2dc"), -62, 62, -30, 30, 0), scale=0.62),
    "sprout": limb("M0-74Q-4-92 2-104", "#7ed957", 5, OUTLINE)
    + at(2, -100, fan(_LEAF, -64, 52), scale=0.7),
    "garland": pair(at(54, -58, _LEAF, scale=0.55, turn=100))
    + at(-46, -62, _flower("#ffb3d1"))
    + at(46, -62, _flower("#b9d8ff"))
    + at(0, -72, _flower(WHITE)),
    "blossom": at(
        62, -56, at(0, 0, fan(_LEAF, -70, 130), scale=0.6), at(0, 0, _flower("#ff9cc2"), scale=1.2)
    ),
    "acorn-cap": limb("M0-108Q0-124 12-130", "#7a4a26", 7, OUTLINE)
    + trinket(
        "M-58-66C-58-124 58-124 58-66Q0-52-58-66Z",
        "#b0743c",
        line(
            "M-44-78" + "q11 12 22 0" * 4 + "M-33-94" + "q11 12 22 0" * 3,
            "#7a4a26",
            3.5,
        ),
    ),
    "geode": at(0, -66, at(0, 0, fan(_GEM, -36, 36), scale=0.6), at(0, 2, _GEM, scale=0.8)),
    "halo": limb(oval(0, -116, 50, 13), "#fff1a0", 7, "#d99a2b"),
    "propeller": limb("M0-104V-126", GOLD, 4, OUTLINE)
    + trinket("M-48-68C-48-120 48-120 48-68Q0-56-48-68Z", "#ff7a6b", patch(0, -76, 18, 40, WHITE))
    + pair(trinket(oval(25, -130, 23, 8), "#4fc3f7"))
    + trinket(oval(0, -130, 7), GOLD),
    "star-crown": at(0, -8, fan(trinket(star(0, -104, 18, waist=0.55), GOLD), -26, 0, 26)),
    "planet": at(
        0,
        -114,
        trinket(oval(0, 0, 24), "#ffab7a"),
        limb("M-25-6C-70 8-30 20 8 11C50 2 58-16 23-12", "#fff1b8", 3, OUTLINE),
    ),
}


def _scarf(cloth: str) -> str:
    stripes = line("M20 130L76 116M24 146L80 132", WHITE, 6, opacity=0.8)
    end = trinket("M22 92L52 88L72 140L38 150Z", cloth, stripes)
    return end + trinket("M-60 66H60Q70 84 56 94Q0 114-56 94Q-70 84-60 66Z", cloth)


def _pendant(charm: str) -> str:
    return limb("M-50 72Q0 124 50 72", GOLD, 3, OUTLINE) + at(0, 112, charm)


COLLARS = {
    "red-scarf": _scarf("#e8465a"),
    "teal-scarf": _scarf("#2bb5b0"),
    "bandana": trinket(
        "M-58 68H58Q44 108 0 130Q-44 108-58 68Z",
        "#ffc23d",
        dot(0, 108, 5, WHITE),
        pair(dot(24, 94, 5, WHITE)),
    ),
    "bow": pair(trinket("M0 96L36 78Q44 98 36 116Z", "#f0527a"))
    + trinket(oval(0, 96, 10), "#f0527a"),
    "amulet": _pendant(trinket(oval(0, 0, 17), GOLD, dot(0, 0, 10, "#9b4dff"))),
    "star-pendant": _pendant(trinket(star(0, 0, 22, waist=0.55), GOLD)),
    "pearls": at(0, 10, fan(trinket(oval(0, 86, 9), "#fff4f8"), -39, 39, -26, 26, -13, 13, 0)),
    "leaf-ruff": at(0, 62, fan(_LEAF, 118, 242, 150, 210, 180), scale=0.85),
}
