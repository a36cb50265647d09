"""Bodies, and the tails and wings behind them. The neck is at y = -60 and the ground at 75."""

from tools.creature_art.brush import (
    ACCENT,
    CRYSTAL,
    DARK_FUR,
    FLAME,
    FUR,
    INK,
    LEAF,
    PALE,
    limb,
    patch,
    pen,
    solid,
)
from tools.creature_art.svg import (
    at,
    dot,
    fan,
    line,
    oval,
    pair,
    path,
    puff,
    sparkle,
    star,
    symmetric,
)

TORSO = symmetric("0,-74 40,-74 58,-36 64,6 70,50 40,64 0,64")
EGG = symmetric("0,-76 52,-76 80,-36 80,8 80,50 44,66 0,66")
BELLY = patch(0, 18, 42, 48, PALE)
CHIN_SHADOW = path(oval(4, -66, 80, 32), INK, opacity=0.22)
PLATES = BELLY + line("M-36-6Q0 4 36-6M-41 16Q0 28 41 16M-36 38Q0 50 36 38", "#00a000", 3.5)
FOOT = solid(oval(38, 63, 27, 15), FUR, pen("M38 66V78M51 64V76", 3), depth=5)
PAW = solid(
    "M10-8C8 20 8 40 6 60C4 80 48 80 46 60C44 40 48 10 48-14",
    FUR,
    patch(26, 72, 30, 22, PALE),
    pen("M20 64V76M33 64V76", 3),
    depth=4,
)
ARMS_UP = pair(limb("M48-22Q80-22 98-42", FUR, 23), dot(98, -42, 7, PALE))
WAVING = (
    limb("M48-22Q86-22 104-50", FUR, 23)
    + dot(104, -50, 7, PALE)
    + limb("M-48-26Q-80-8-80 16", FUR, 23)
)
FOLDED_ARMS = pair(solid("M58-30C40-28 14-12 18 2C24 18 54 10 66-4", FUR, depth=4))


def _hooves(*columns: int, fill: str) -> str:
    legs = (f"M{x - 15} 10V64Q{x - 15} 76 {x} 76Q{x + 15} 76 {x + 15} 64V10Z" for x in columns)
    return "".join(solid(leg, fill, path("M-99 58H199V90H-99Z", PALE), depth=5) for leg in legs)


BODIES = {
    "sitting": pair(solid(oval(56, 36, 32, 36), FUR), at(36, 0, FOOT))
    + solid(
        TORSO,
        FUR,
        path("M-40-60H40Q40-10 22-2L12-10L0 16L-12-10L-22-2Q-40-10-40-60Z", PALE),
        CHIN_SHADOW,
    )
    + pair(PAW),
    "waving": WAVING + pair(FOOT) + solid(TORSO, FUR, BELLY, CHIN_SHADOW),
    "cheering": ARMS_UP
    + at(0, 0, FOOT, turn=-24)
    + at(-74, 0, FOOT)
    + solid(TORSO, FUR, PLATES, CHIN_SHADOW),
    "plump": solid(EGG, FUR, patch(0, 22, 54, 52, PALE), CHIN_SHADOW)
    + FOLDED_ARMS
    + pair(
        at(
            60,
            50,
            solid(
                oval(0, 0, 23, 28),
                FUR,
                patch(0, 7, 11, 12, ACCENT),
                dot(-10, -12, 4, ACCENT),
                dot(0, -16, 4, ACCENT),
                dot(10, -12, 4, ACCENT),
                depth=4,
            ),
            turn=24,
        )
    ),
    "prowling": _hooves(4, 98, fill=DARK_FUR)
    + _hooves(-34, 66, fill=FUR)
    + solid(
        "M-56-60C-20-80 20-50 60-46C112-46 126-10 116 18C104 50 40 44 0 44C-56 46-68-10-56-60Z",
        FUR,
        patch(-28, -6, 34, 46, PALE),
        path("M40-50L52-12L62-50ZM72-50L82-14L94-44Z", ACCENT),
        CHIN_SHADOW,
    ),
    "feathered": pair(
        limb("M26 56V70M12 74L26 68L42 74", ACCENT, 7),
        at(56, -30, fan(solid(LEAF, FUR, dot(0, -76, 30, ACCENT), depth=4), 138, 110, 82)),
    )
    + solid(
        TORSO,
        FUR,
        BELLY,
        line("M-24 0q8 12 16 0M8 0q8 12 16 0M-8 20q8 12 16 0", FUR, 4),
        CHIN_SHADOW,
    ),
    "robed": pair(at(-8, 4, FOOT))
    + limb("M-128 74L-136-76", DARK_FUR, 8)
    + solid(star(-137, -92, 28, waist=0.55), PALE, depth=4)
    + limb("M-48-24Q-90-2-126-12", FUR, 21)
    + limb("M48-26Q76-10 82 14", FUR, 21)
    + solid(
        symmetric("0,-72 20,-72 34,-72 44,-66 62,-24 72,20 84,56 56,68 28,68 0,68"),
        ACCENT,
        line("M-90 50Q0 72 90 50M0-60V60", PALE, 9),
        pair(path(sparkle(40, 18, 15), PALE)),
        CHIN_SHADOW,
    ),
    "finned": at(112, 6, fan(solid(LEAF, ACCENT, pen("M0 0V-48", 3), depth=4), -14, 62))
    + pair(limb("M46-30Q72-22 82-4", FUR, 21))
    + solid(
        "M-44-66C-78-10-64 72 20 74C84 74 118 40 120 0C96 24 62 22 56-6C52-30 54-46 44-66Z",
        FUR,
        path("M-34-50C-54 10-26 58 40 62C-4 40 30-10 24-50Z", PALE),
        line("M48 36q8 12 18 2q10 10 18-4M60 52q10 10 18-2", ACCENT, 4),
        CHIN_SHADOW,
    ),
    "tentacled": pair(
        limb("M36-10C70 36 122 36 122 0C122-16 104-20 100-8", FUR, 21),
        limb("M28 0C40 70 84 78 98 54", FUR, 23),
        limb("M12 0C10 50 16 72 40 66", FUR, 23),
        dot(76, 62, 4.5, PALE),
        dot(58, 54, 4.5, PALE),
        dot(96, 27, 4.5, PALE),
        dot(113, 18, 4.5, PALE),
    )
    + solid(oval(0, -22, 60, 48), FUR, patch(0, -6, 34, 26, PALE), CHIN_SHADOW),
    "shelled": solid(
        oval(0, -2, 88, 68), ACCENT, pair(pen("M56-44L74-36M60 0H90M56 36L74 42", 3.5))
    )
    + ARMS_UP
    + pair(at(6, 0, FOOT))
    + solid(
        TORSO,
        PALE,
        line("M0-60V64M-60-14Q0 0 60-14M-64 24Q0 38 64 24", "#009000", 3.5),
        CHIN_SHADOW,
    ),
    "wisp": ARMS_UP
    + solid(
        "M-46-68C-80-10-56 50 6 62C46 70 84 58 100 28C70 40 52 26 54 0C58-24 58-44 46-68Z",
        FUR,
        dot(96, 56, 62, ACCENT),
        patch(-4, -10, 32, 36, PALE),
        path(sparkle(-4, -6, 17), ACCENT),
        CHIN_SHADOW,
    ),
    "cloudborne": WAVING
    + solid(TORSO, FUR, BELLY, CHIN_SHADOW)
    + solid(
        puff(0, 46, 104, 28, 10),
        PALE,
        line("M-62 52a12 12 0 1 1 14 10M44 50a11 11 0 1 1 13 10", "#00a800", 4),
    ),
    "boulder": pair(solid("M16 40H62L70 76H12Z", DARK_FUR, depth=5))
    + solid(
        "M-48-70H48L72-20L54 52H-54L-72-20Z",
        FUR,
        path("M0-22L24 6L0 36L-24 6Z", ACCENT, stroke=INK, stroke_width=4),
        CHIN_SHADOW,
    )
    + pair(
        solid("M62-40L94-36L108-4L72 2Z", FUR, depth=5),
        solid(
            "M70 2L112-6L126 32L106 54L72 46Z", FUR, pen("M92 34L94 50M108 30L112 44", 3), depth=7
        ),
    ),
}

_FEATHER = solid(
    "M0 0C-22-30-24-100 0-140C24-100 22-30 0 0Z", PALE, dot(0, -150, 44, ACCENT), depth=5
)

BACKS = {
    "brush-tail": solid(
        "M40 56C130 84 206 20 186-66C182-88 170-106 152-120C152-84 108-72 100-30C96-4 76 10 40 10Z",
        FUR,
        path("M100-60L128-42L136-62L158-36L168-58L200-34V-130H100Z", PALE),
    ),
    "ringed-tail": solid(
        "M40 58C140 84 196 20 190-46C186-96 126-96 124-48C122-4 92 18 40 14Z",
        FUR,
        line("M110-46L200-56M104-12L190 14M84 10L126 76", DARK_FUR, 19),
    ),
    "flame-tail": limb("M40 40C110 66 156 34 156-24", FUR, 19)
    + at(
        158,
        -60,
        solid(FLAME, ACCENT, at(0, 14, path(FLAME, PALE), scale=0.55), depth=3),
        scale=1.45,
    ),
    "curly-tail": limb("M40 44C120 70 176 30 170-24C166-62 122-56 132-26", FUR, 19),
    "star-tail": limb("M40 44C120 66 164 24 160-40", FUR, 13)
    + solid(star(162, -62, 38, waist=0.55), ACCENT, depth=6),
    "many-tails": pair(
        at(
            22,
            46,
            fan(
                solid(
                    "M0 0C-44-50-40-130 0-176C40-130 44-50 0 0Z",
                    FUR,
                    path("M-40-112L-16-124L0-104L16-124L40-112V-190H-40Z", PALE),
                    depth=7,
                ),
                88,
                64,
                40,
            ),
        )
    ),
    "leaf-tail": limb("M40 44C100 60 136 40 142 4", FUR, 15)
    + at(
        142,
        6,
        fan(solid(LEAF, ACCENT, pen("M0 0V-52M0-20L10-34M0-28L-9-40", 3), depth=4), 62, -30, 14),
        scale=1.15,
    ),
    "fluke": at(150, -14, fan(solid(LEAF, ACCENT, pen("M0 0V-48", 3), depth=4), -32, 52))
    + solid(
        "M40 62C120 72 166 36 160-22L140-22C128 12 90 16 40 6Z",
        FUR,
        line("M40 64C120 74 168 36 162-22", PALE, 22),
        depth=6,
    ),
    "crystals": pair(
        at(
            44,
            14,
            fan(
                at(
                    0,
                    -24,
                    solid(
                        CRYSTAL, ACCENT, path("M0 0V-86L19-58L13 0Z", PALE, opacity=0.5), depth=3
                    ),
                    scale=1.25,
                ),
                96,
                42,
                68,
            ),
        )
    ),
    "leathery-wings": pair(
        solid(
            "M40-24C80-70 130-118 192-120C212-84 216-44 208-6"
            "C192-28 168-26 160 4C142-16 118-10 112 16C92 0 66 4 46 16Z",
            ACCENT,
            line("M190-118Q176-60 160 4M190-118Q136-60 112 16", INK, 3.5),
            line("M40-24C80-70 130-118 192-120", FUR, 26),
            depth=7,
        )
    ),
    "feathered-wings": pair(
        at(
            52,
            -6,
            fan(_FEATHER, 100, 81),
            at(0, 0, fan(_FEATHER, 63, 46), scale=1.18),
            solid(puff(34, -20, 34, 26, 8), PALE, depth=5),
        )
    ),
    "butterfly-wings": pair(
        solid(
            "M40 0C100-20 170 0 164 42C156 84 80 70 40 0Z", ACCENT, dot(130, 36, 15, PALE), depth=7
        ),
        solid(
            "M40-10C80-110 170-150 200-110C226-64 170 10 40-10Z",
            ACCENT,
            dot(164, -78, 27, PALE),
            dot(164, -78, 13, FUR),
            dot(126, -36, 9, PALE),
            depth=8,
        ),
    ),
    "fins": pair(
        solid(
            "M40-20C90-60 140-76 190-70Q168-46 184-20Q156-12 162 18Q134 14 126 44L40 20Z",
            ACCENT,
            line("M50 0L180-22M50 0L158 16M50 0L180-66", PALE, 4),
            depth=7,
        )
    ),
}
