"""Heads, drawn around the point between the eyes, which come later at x = ±44."""

from tools.creature_art.brush import (
    ACCENT,
    DARK_FUR,
    FLAME,
    FUR,
    INK,
    LEAF,
    PALE,
    WHITE,
    limb,
    patch,
    pen,
    solid,
)
from tools.creature_art.svg import at, dot, fan, line, oval, pair, path, puff, sparkle, symmetric

ROUND = symmetric("0,-84 62,-84 102,-44 104,10 106,60 60,82 0,82")
WIDE = symmetric("0,-72 70,-72 116,-38 116,14 116,62 64,80 0,80")
PEAR = symmetric("0,-88 52,-88 82,-56 90,-12 118,44 76,84 0,84")
TUFTED = symmetric(
    "0,-80 52,-80 88,-52 96,-10 102,4 114,14 126,20 120,26 112,29 104,30 "
    "108,36 112,41 116,45 84,72 44,82 0,82"
)
BLOCK = "M-62-80L48-84L96-50L106 30L76 78L-70 80L-106 36L-98-44Z"

SMILE = pen("M-15 36Q0 52 15 36")
GRIN = solid("M-19 33Q0 39 19 33C18 64-18 64-19 33Z", INK, patch(0, 58, 13, 11, ACCENT), depth=0)
FANGS = pair(path("M12 44L18 58L25 41Z", WHITE, stroke=INK, stroke_width=3)) + pen(
    "M-32 36Q0 54 32 36"
)
NOSE = path("M-9 21Q0 17 9 21Q7 30 0 31Q-7 30-9 21Z", INK, stroke=INK, stroke_width=2)
SNOUT = NOSE + pair(pen("M0 30V36C3 47 16 47 21 38", 4))
BUCK_TEETH = path("M-8 42V55H8V42L0 37Z", WHITE, stroke=INK, stroke_width=3) + SNOUT
BEAK = solid(
    "M-19 24Q0 6 19 24Q12 44 0 52Q-12 44-19 24Z", ACCENT, pen("M-18 26Q0 37 18 26", 3), depth=5
)
WHISKERS = pair(pen("M84 30L128 22M84 42L124 48", 3))
MUZZLE = patch(0, 44, 40, 32, PALE)
CHEEKS = pair(path("M0 22C20 24 24-16 56-14C84-12 96 14 140 14V100H-1Z", PALE))
MASK = pair(patch(42, 6, 46, 52, PALE)) + patch(0, 56, 76, 44, PALE)
BROW_SPOTS = pair(patch(36, -38, 12, 8, PALE))
STRIPES = path("M-10-90L0-42L10-90Z", DARK_FUR) + pair(
    path("M22-90L25-54L42-86ZM112-22L76-8L112-2ZM116 6L82 16L116 24Z", DARK_FUR)
)


def _pointed_ears(reach: float, lining: str = PALE, tip: str = FUR) -> str:
    x, y = 62 + reach * 0.36, -62 - reach
    outline = f"M20-70Q44 {y + 22} {x} {y}Q{x + 20} {y + 50} 90-24Z"
    inner = f"M42-62Q56 {y + 44} {x - 8} {y + 26}Q{x + 2} {y + 58} 78-34Z"
    return pair(solid(outline, FUR, dot(x, y, 34, tip), path(inner, lining), depth=5))


def _round_ears(x: float, y: float, radius: float, lining: str = PALE) -> str:
    return pair(solid(oval(x, y, radius), FUR, dot(x - 2, y + 3, radius * 0.6, lining), depth=5))


def _leaf_ears(x: float, y: float, turn: float, length: float, lining: str = PALE) -> str:
    outline = symmetric(f"0,0 38,{-length * 0.3} 28,{-length * 0.85} 0,{-length}")
    inner = patch(0, -length * 0.48, 11, length * 0.33, lining)
    return pair(at(x, y, solid(outline, FUR, inner, depth=5), turn=turn))


def _plume(fill: str, *turns: float) -> str:
    return fan(solid(LEAF, fill, pen("M0 0V-44", 3), depth=4), *turns)


HORNS = pair(
    solid(
        "M34-68C44-104 66-128 96-140C86-112 84-84 74-50Z",
        PALE,
        pen("M44-94L82-78M60-116L88-102", 3),
        depth=5,
    )
)
CURLED_HORNS = pair(
    solid(
        "M44-66C66-118 150-104 152-36C153 10 112 26 96 0C116 4 126-12 122-34C116-62 92-62 82-40Z",
        ACCENT,
        pen("M84-100L90-54M126-88L108-54M152-46L122-34M142 0L120-12", 3),
        depth=6,
    )
)
ANTLERS = pair(line("M36-70C44-104 66-118 92-140M50-100L36-134M72-122L104-110", INK, 23)) + pair(
    line("M36-70C44-104 66-118 92-140M50-100L36-134M72-122L104-110", PALE, 12)
)
FIRE = solid(FLAME, ACCENT, at(0, 14, path(FLAME, PALE), scale=0.55), depth=3)
FIN = solid(
    "M0 0L30-58Q42-36 68-34Q58-14 74 4Q50 10 48 34Z", ACCENT, pen("M0 0L60-30M0 0L62 4", 3), depth=4
)
GILL = solid(puff(0, -52, 11, 32, 9), ACCENT, line("M0 0V-66", FUR, 8), depth=3)

HEADS = {
    "fox": _pointed_ears(82, tip=DARK_FUR) + solid(TUFTED, FUR, CHEEKS) + SNOUT,
    "cat": _pointed_ears(58, ACCENT)
    + solid(WIDE, FUR, MUZZLE, path("M0-30L22 40H-22Z", PALE))
    + SNOUT
    + WHISKERS,
    "tiger": _round_ears(72, -66, 29, ACCENT)
    + solid(TUFTED, FUR, STRIPES, patch(0, 56, 56, 42, PALE))
    + SNOUT,
    "wolf": _pointed_ears(70, ACCENT)
    + solid(TUFTED, FUR, MASK, path(sparkle(0, -46, 20), ACCENT))
    + SNOUT,
    "dragon": HORNS
    + pair(at(88, 0, FIN, scale=0.8))
    + solid(
        PEAR,
        FUR,
        patch(0, 58, 70, 38, PALE),
        dot(0, -58, 10, ACCENT),
        pair(dot(20, -46, 6, ACCENT)),
    )
    + pair(dot(11, 29, 3.5, INK))
    + FANGS,
    "lion": fan(at(0, -92, FIRE, scale=1.45), -125, 125, -94, 94, -63, 63, -31, 31, 0)
    + _round_ears(70, -62, 24)
    + solid(ROUND, FUR, MUZZLE, BROW_SPOTS)
    + SNOUT,
    "phoenix": at(0, -70, _plume(ACCENT, -62, 62, -31, 31), _plume(FUR, 0))
    + pair(at(84, 24, _plume(ACCENT, 100, 62), scale=0.8))
    + solid(ROUND, FUR, MASK)
    + BEAK,
    "ember": solid(
        "M8-156C14-118 46-110 58-84C68-90 74-102 74-114C98-80 108-40 106 10C104 60 60 82 0 82"
        "C-60 82-106 60-106 8C-106-30-92-58-84-96C-72-88-64-80-58-70C-52-110-22-126 8-156Z",
        FUR,
        at(0, 0, path(FLAME, ACCENT), scale=3.4),
        patch(0, 30, 72, 58, PALE),
    )
    + GRIN,
    "axolotl": pair(at(82, 0, fan(GILL, 104, 66, 28)))
    + solid(
        WIDE, FUR, patch(0, 78, 90, 40, PALE), dot(0, -46, 7, PALE), pair(dot(20, -38, 5, PALE))
    )
    + pen("M-26 32Q0 52 26 32"),
    "frog": solid(
        symmetric("0,-42 8,-42 12,-44 14,-48 34,-78 92,-66 92,-12 142,24 116,80 0,80"),
        FUR,
        path("M-130 30Q0 66 130 30V100H-130Z", PALE),
        pair(dot(46, -2, 33, PALE), dot(104, 18, 7, ACCENT), dot(60, -48, 6, ACCENT)),
    )
    + pair(dot(7, 24, 3, INK))
    + pen("M-46 42Q0 62 46 42"),
    "seal": solid(
        ROUND,
        FUR,
        BROW_SPOTS,
        dot(64, -52, 8, DARK_FUR),
        dot(80, -32, 5, DARK_FUR),
        dot(-66, -48, 6, DARK_FUR),
    )
    + patch(0, 54, 10, 10, INK)
    + pair(solid(oval(17, 39, 20, 15), PALE, dot(18, 38, 2, INK), dot(26, 42, 2, INK), depth=3))
    + NOSE
    + WHISKERS,
    "shark": solid(
        "M-34-66C-26-112 4-140 44-146C28-118 30-92 40-64Z", FUR, dot(44, -146, 34, ACCENT), depth=6
    )
    + solid(
        WIDE,
        FUR,
        path("M-130 40Q0 0 130 40V100H-130Z", PALE),
        pair(pen("M88-14Q94-4 90 8M100-16Q106-4 102 10", 3)),
    )
    + solid(
        "M-34 36Q0 42 34 36C26 72-26 72-34 36Z",
        INK,
        patch(0, 68, 18, 11, ACCENT),
        path("M-32 34L-22 51L-12 38L0 53L12 38L22 51L32 34Z", WHITE),
        depth=0,
    ),
    "penguin": pair(at(62, -42, _plume(ACCENT, 84, 52), scale=0.9))
    + solid(ROUND, FUR, MASK)
    + BEAK,
    "merling": at(
        0,
        -66,
        solid(puff(0, -18, 34, 42, 9), ACCENT, pen("M0 0V-50M0 0L-26-40M0 0L26-40", 3), depth=4),
    )
    + pair(at(86, 6, FIN, scale=1.05))
    + solid(
        PEAR,
        FUR,
        patch(0, 70, 72, 44, PALE),
        line("M-30-52q10 14 20 0q10 14 20 0q10 14 20 0M-20-38q10 14 20 0q10 14 20 0", PALE, 3.5),
    )
    + GRIN,
    "bear": _round_ears(74, -66, 33) + solid(ROUND, FUR, MUZZLE, BROW_SPOTS) + SNOUT,
    "badger": _round_ears(80, -54, 25, ACCENT)
    + solid(TUFTED, PALE, pair(path("M16-90C22-40 8 10 28 30C50 44 84 30 84-4L76-90Z", FUR)))
    + SNOUT,
    "deer": ANTLERS
    + _leaf_ears(72, -30, 68, 84)
    + solid(
        PEAR,
        FUR,
        CHEEKS,
        dot(0, -58, 7, PALE),
        pair(dot(22, -48, 5, PALE), dot(12, -34, 3.5, PALE)),
    )
    + NOSE
    + SMILE,
    "mushroom": solid(ROUND, PALE, patch(0, -36, 120, 16, "#00b400"))
    + solid(
        symmetric("0,-146 76,-146 138,-96 144,-48 146,-18 70,-38 0,-38"),
        FUR,
        *(
            patch(*spot, PALE)
            for spot in (
                (-62, -104, 26, 18),
                (28, -120, 20, 13),
                (92, -76, 22, 17),
                (-6, -72, 17, 12),
                (-116, -58, 14, 12),
            )
        ),
    )
    + GRIN,
    "boar": _pointed_ears(46, ACCENT)
    + at(0, -62, _plume(DARK_FUR, -30, 30, 0), scale=0.75)
    + solid(WIDE, FUR, patch(0, 76, 80, 40, PALE))
    + pair(solid("M30 60C52 62 62 44 62 26C52 40 44 42 32 42Z", WHITE, depth=0))
    + solid(oval(0, 40, 29, 21), ACCENT, pair(patch(10, 40, 4, 7, INK)), depth=5),
    "golem": at(8, -74, _plume(ACCENT, -48, 34), scale=0.8)
    + solid(
        BLOCK,
        FUR,
        path(puff(-30, -84, 80, 26, 12), ACCENT),
        pen("M100-24L78-28L70-44M-104 24L-86 30L-80 48M40 80L46 64L60 60", 3),
        path("M-70 80L-52 56H52L76 78Z", PALE, opacity=0.4),
    )
    + pen("M-20 38L-10 46H10L20 38"),
    "hedgehog": fan(
        at(0, -62, solid("M-30 0L0-76L30 0Z", DARK_FUR, dot(0, -76, 26, PALE), depth=4)),
        -112,
        112,
        -90,
        90,
        -67,
        67,
        -45,
        45,
        -22,
        22,
        0,
    )
    + _round_ears(80, -50, 20, ACCENT)
    + solid(ROUND, FUR, MASK)
    + NOSE
    + SMILE,
    "owl": pair(at(60, -54, _plume(FUR, 62, 34), scale=0.95))
    + solid(
        WIDE,
        FUR,
        pair(dot(46, 4, 51, DARK_FUR)),
        pair(dot(46, 4, 45, PALE)),
        line("M-14-56L0-44L14-56", ACCENT, 6),
    )
    + at(0, 6, BEAK, scale=0.85),
    "finch": at(0, -72, _plume(FUR, 58, 24, -14), scale=0.85)
    + solid(ROUND, FUR, patch(0, 78, 84, 54, PALE), pair(path("M50-6L112-26L110 12Z", ACCENT)))
    + BEAK,
    "lamb": solid(puff(0, -14, 104, 84, 13), PALE)
    + _leaf_ears(76, -8, 104, 76, ACCENT)
    + solid(oval(0, 12, 88, 70), FUR)
    + solid(puff(0, -64, 56, 20, 9), PALE, depth=6)
    + SNOUT,
    "rabbit": _leaf_ears(36, -52, 17, 112, ACCENT)
    + solid(PEAR, FUR, patch(0, 56, 54, 40, PALE))
    + BUCK_TEETH,
    "flutterpup": pair(at(78, -36, _plume(PALE, 122, 94, 66), scale=1.3))
    + solid(ROUND, FUR, MUZZLE, path("M-9-90H9L16 40H-16Z", PALE), dot(46, 0, 34, ACCENT))
    + path("M-9 42V52A9 9 0 0 0 9 52V42L0 36Z", ACCENT, stroke=INK, stroke_width=3.5)
    + SNOUT,
    "bat": pair(
        solid(
            "M22-66C44-116 96-136 140-132C150-86 128-36 92-8Z",
            FUR,
            path("M50-58C66-94 96-112 124-114C128-82 112-50 88-30Z", ACCENT),
            depth=5,
        )
    )
    + solid(TUFTED, FUR, patch(0, 56, 52, 40, PALE))
    + NOSE
    + FANGS,
    "unicorn": solid(puff(0, -4, 104, 78, 11), ACCENT)
    + _leaf_ears(56, -52, 36, 74)
    + solid(PEAR, FUR, patch(0, 60, 56, 38, PALE))
    + solid("M-72-50C-60-104 40-108 68-56C40-60 24-62 12-70C0-42-40-34-72-50Z", ACCENT, depth=6)
    + solid(
        "M-16-76L0-154L16-76Q0-68-16-76Z", PALE, pen("M-16-88L14-98M-12-110L10-120", 3), depth=4
    )
    + pair(dot(13, 36, 3.5, INK))
    + pen("M-14 52Q0 63 14 52"),
    "mouse": _round_ears(92, -66, 54, ACCENT) + solid(PEAR, FUR, CHEEKS) + BUCK_TEETH + WHISKERS,
    "goblin": pair(
        solid(
            "M84-34C116-50 150-58 182-60C170-10 134 28 92 34Z",
            FUR,
            path("M98-16L158-40Q136 6 98 16Z", ACCENT),
            depth=6,
        )
    )
    + at(0, -66, _plume(PALE, -40, 36, -4), scale=0.65)
    + solid(WIDE, FUR, pair(dot(30, -42, 5, ACCENT)), path(sparkle(0, -42, 16), ACCENT))
    + pen("M-6 24Q0 18 6 24", 4)
    + FANGS,
    "raccoon": _pointed_ears(50)
    + solid(TUFTED, FUR, MASK, pair(path("M8 8C20-34 76-30 104 22C70 40 26 38 8 8Z", "#b40000")))
    + SNOUT,
    "moth": pair(
        limb("M22-70Q28-92 42-104", ACCENT, 4),
        at(36, -98, solid(puff(0, -34, 14, 32, 11), PALE, pen("M0 0V-54", 3), depth=3), turn=56),
    )
    + solid(puff(0, 2, 100, 74, 17), FUR, patch(0, 22, 82, 56, PALE))
    + SMILE,
    "starling": solid(
        symmetric(
            "0,-146 18,-146 34,-92 54,-74 80,-66 140,-72 144,-50 146,-30 106,0 96,22 "
            "98,48 116,92 98,102 80,110 34,82 0,82"
        ),
        FUR,
        patch(0, 14, 78, 56, PALE),
        path(sparkle(0, -82, 18), ACCENT),
    )
    + GRIN,
    "visitor": pair(
        limb("M34-70Q40-108 70-118", FUR, 8), solid(oval(76, -122, 17), ACCENT, depth=5)
    )
    + solid(
        symmetric("0,-86 74,-86 116,-52 112,-4 106,48 50,82 0,82"),
        FUR,
        dot(0, -54, 10, ACCENT),
        pair(dot(26, -48, 6, PALE), dot(92, -24, 7, PALE)),
    )
    + GRIN,
    "ram": solid(PEAR, FUR, patch(0, 56, 50, 40, PALE))
    + CURLED_HORNS
    + solid(puff(0, -74, 44, 20, 8), PALE, depth=6)
    + SNOUT,
}

#: Heads with no room on top for a hat.
CRESTED = (
    "lion",
    "phoenix",
    "ember",
    "shark",
    "merling",
    "mushroom",
    "golem",
    "unicorn",
    "starling",
    "finch",
    "hedgehog",
)
