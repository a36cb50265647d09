"""The card backs. Each has its own ornament, and looks the same either way up."""

import math

from tools.deck_art.curves import along, polar, ribbon, spiral, tapering, trace
from tools.deck_art.fabrics import Fabric
from tools.deck_art.filigree import Scroll, filigree
from tools.deck_art.inks import GOLD, IVORY, PALE_GOLD
from tools.deck_art.motifs import FLEUR, floret, lozenge, pen, petal, star
from tools.deck_art.stock import inset
from tools.deck_art.suits import pip
from tools.deck_art.svg import (
    around,
    box,
    circle,
    clipped,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    polyline,
    shape,
)

_FIELD = inset(54, 2)


def _quartered(*quarter: str) -> str:
    return around(2, mirrored(*quarter))


def _ground(colour: str) -> str:
    return fill(inset(20, 14), colour)


def _border(spacing: float, motif: str, corner: str) -> str:
    """Return two gold rules with a row of motifs between them."""
    rows = along(trace("M0-308L196-308"), spacing, motif)
    rows += along(trace("M208-296L208 0"), spacing, motif)
    rules = line(inset(30, 7), GOLD, 2.4) + line(_FIELD, GOLD, 2)
    return rules + _quartered(rows, place(208, -308, corner))


def _either_way_up(fabric: Fabric) -> str:
    return around(2, fabric.cut(box(-196, -296, 392, 296)))


def _guilloche(radius: float, depth: float, lobes: int, threads: int, colour: str) -> str:
    """Return a ring of interwoven waves, as a banknote has."""
    thread = polyline(
        polar(radius + depth * math.cos(math.radians(lobes * degrees)), degrees)
        for degrees in range(361)
    )
    turns = (360 / lobes * step / threads for step in range(threads))
    return "".join(place(0, 0, line(thread, colour, 1), turn=turn) for turn in turns)


def navy() -> str:
    """Gold filigree around an engine-turned medallion."""
    deep = "#131d42"
    walls = trace("M-1-296L196-296") + trace("M196-296L196 1") + trace("M-1-296L-1-110")
    walls += trace("M110 1L196 1") + [polar(120, degrees) for degrees in range(0, 91, 2)]
    scrolls = filigree([Scroll((58, -186), 54, 215, -1)], walls, (44, 6), GOLD, IVORY)
    wave = line("M-8 0Q-4-9 0 0T8 0M-8 0Q-4 9 0 0T8 0", GOLD, 1.3)
    medallion = (
        shape(circle(0, 0, 118), deep, 3, GOLD),
        around(56, fill(circle(0, -110, 2.8), IVORY)),
        line(circle(0, 0, 102), GOLD, 1.6),
        _guilloche(79, 20, 12, 5, "#a9bce8"),
        fill(star(32, 60, 52), GOLD),
        fill(circle(0, 0, 48), deep),
        around(4, pip("s", IVORY, 0, -26, 34)),
        place(0, 0, floret(20, GOLD), around(4, fill(circle(0, -35, 3.4), GOLD)), turn=45),
    )
    border = _border(16, wave, floret(9, IVORY))
    return _ground("#1b2c60") + border + _quartered(scrolls) + "".join(medallion)


def crimson() -> str:
    """Ogee damask behind a rose in a cartouche."""
    deep, thread = "#6f101d", "#e08a62"
    ogee = line("M0-37C2-20 28-18 28 0C28 18 2 20 0 37", thread, 1.6)
    motif = mirrored(ogee) + place(0, 0, fill(FLEUR, GOLD), scale=1.25)
    damask = _either_way_up(Fabric("none", 56, 74, motif))
    frame = "M0-206C14-170 70-176 84-126C92-98 136-84 136 0"
    cartouche = _quartered(fill(frame + "V1H-1Z", deep)) + _quartered(line(frame, GOLD, 5))
    beads = along(
        trace("M0-184C18-158 60-162 71-120C80-90 122-76 122 0"), 10, fill(circle(0, 0, 2.3), IVORY)
    )

    def whorl(scale: float, colour: str, turn: float) -> str:
        leaf = shape(
            "M0 0L-25.6-62C-34-84-12-94 0-86C12-94 34-84 25.6-62Z", colour, 2.4 / scale, deep
        )
        vein = pen("M-20-73Q0-84 20-73", 3, deep)
        return place(0, 0, around(8, leaf, vein), scale=scale, turn=turn)

    rose = (
        place(0, 0, around(8, fill(petal(108, 36), thread)), turn=22.5),
        whorl(1, GOLD, 0) + whorl(0.72, IVORY, 22.5) + whorl(0.46, GOLD, 0),
        shape(circle(0, 0, 17), deep, 2, IVORY) + floret(13, GOLD, 8),
        around(2, place(0, -128, fill(FLEUR, GOLD), scale=2.6)),
    )
    border = _border(14, fill(lozenge(6, 6), GOLD), floret(10, IVORY, 8))
    return _ground("#971a29") + damask + border + cartouche + _quartered(beads) + "".join(rose)


def emerald() -> str:
    """Art Deco fans behind a stepped sunburst."""
    deep, thread = "#07332a", "#5fb08a"
    ribs = "".join(f"M0 28Q{x * 0.15} 0 {x} {-math.sqrt(28**2 - x**2):.1f}" for x in (0, 10, 19))
    fan = mirrored(line(ribs, thread, 1.2)) + line("M-28 0A28 28 0 0 1 28 0", GOLD, 2)
    fans = _either_way_up(Fabric("none", 56, 56, fan))
    diamond = lozenge(146, 224)
    rays = around(24, fill("M0 0L-9-230H9Z", GOLD))
    panel = (
        shape(lozenge(176, 270), deep, 4, GOLD),
        line(lozenge(162, 248), IVORY, 1.5),
        clipped(diamond, fill(diamond, "#0f5a43"), rays),
        line(diamond, GOLD, 3),
        shape(star(8, 92, 70.4), deep, 4, GOLD),
        line(star(8, 78, 59.7), IVORY, 1.5),
        around(8, fill("M0 0L-11-27 0-62Z", PALE_GOLD), fill("M0 0L11-27 0-62Z", "#c08c32")),
        shape(circle(0, 0, 10), deep, 2, IVORY),
    )
    key = line("M-10 6H-6V-6H6V2H0V-1M-6 6H10", GOLD, 1.5)
    border = _border(20, key, fill(lozenge(8, 8), IVORY))
    return _ground("#0d4d3b") + fans + border + "".join(panel)


def plum() -> str:
    """A sun between two moons, on a chart of the stars."""
    deep, thread = "#2b1240", "#a67cc4"
    twinkle = fill(star(4, 6, 1.5), PALE_GOLD)
    sky = _either_way_up(Fabric("none", 56, 74, twinkle, fill(circle(0, 0, 1.4), thread)))
    orbits = clipped(
        _FIELD, *(line(ellipse(0, 0, r, r), thread, 1.2) for r in (178, 218, 258, 318))
    )
    flame = fill(ribbon(trace("M0-52C-14-72 12-84 0-112"), 17, tapering), GOLD)
    sun = (
        shape(circle(0, 0, 152), deep, 3, GOLD),
        line(circle(0, 0, 124), GOLD, 1.5),
        around(72, line("M0-146V-152", GOLD, 1.3)),
        around(12, place(0, -136, fill(star(5, 8, 3.4), IVORY))),
        place(
            0,
            0,
            around(12, fill(circle(0, -136, 2.6), GOLD), fill("M-7-54L0-118 7-54Z", IVORY)),
            turn=15,
        ),
        around(12, flame),
        shape(circle(0, 0, 56), GOLD, 3, deep),
        line(circle(0, 0, 48), deep, 1.5),
        around(6, place(0, -28, line(polyline(spiral(13, 2)), deep, 2.2))),
        fill(star(6, 13, 5), deep),
    )
    moon = (
        shape(circle(0, 0, 52), deep, 2.4, GOLD),
        around(32, fill(circle(0, -45, 1.5), GOLD)),
        fill("M-28-25A37.5 37.5 0 1 0 28-25A30 30 0 1 1-28-25Z", IVORY),
        place(0, -14, fill(star(8, 19, 6), GOLD)),
    )
    comet = place(146, -244, shape(circle(0, 0, 22), deep, 1.5, GOLD), fill(star(8, 34, 8), GOLD))
    border = _border(24, twinkle + fill(circle(12, 0, 1.6), GOLD), fill(star(8, 10, 4), IVORY))
    heavens = sky + orbits + _quartered(comet) + around(2, place(0, -218, *moon))
    return _ground("#461f5b") + heavens + border + "".join(sun)


BACKS = {back.__name__: back for back in (navy, crimson, emerald, plum)}
