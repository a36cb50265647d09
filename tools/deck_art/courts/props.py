"""What the figures hold and wear. Each thing stands upright and is gripped at the origin."""

from tools.deck_art.courts.cloth import braid, pearls
from tools.deck_art.curves import along, ribbon, trace
from tools.deck_art.inks import DARK_GOLD, GOLD, INK, IVORY, PALE_GOLD, RED, STEEL, WHITE
from tools.deck_art.motifs import CROSS, FLEUR, bead, floret, jewel, lozenge, pen, petal, star
from tools.deck_art.suits import SUIT_PATHS, pip
from tools.deck_art.svg import (
    around,
    box,
    circle,
    clipped,
    fill,
    flipped,
    line,
    mirrored,
    place,
    shape,
)

LEAF = "#3f8a55"
WOOD = "#8d5632"


def _shaft(top: float, bottom: float, ground: str, winding: str) -> str:
    pole = box(-5, top, 10, bottom - top, 4)
    turns = "".join(f"M-6 {y + 7}L6 {y}" for y in range(round(top), round(bottom), 14))
    return fill(pole, ground) + clipped(pole, line(turns, winding, 3.5)) + line(pole, INK, 1.8)


def sword(length: float, stone: str) -> str:
    """Return a broadsword with an engraved blade."""
    edge = f"M0 {-length}Q12 {20 - length} 12 {40 - length}L13 0H0Z"
    blade = shape(edge, STEEL, 1.6) + flipped(shape(edge, WHITE, 1.6))
    etching = "".join(place(0, y, shape(lozenge(5, 7), GOLD, 1.1)) for y in (-24, -40, -56))
    quillon = shape("M0-7C14-7 24-3 34-12L38-4C26 7 14 4 0 6Z", GOLD, 1.7) + bead(6, GOLD, 37, -9)
    boss = shape(star(8, 13, 10), GOLD, 1.5) + jewel(6, stone)
    hilt = _shaft(-36, 34, stone, GOLD) + bead(10, GOLD, 0, 38) + jewel(4.5, stone, 0, 38)
    return hilt + place(0, -43, blade, etching, mirrored(quillon), boss)


def sceptre(height: float, stone: str) -> str:
    """Return a gold rod with a jewelled lily at its head."""
    knop = shape(box(-10, -4, 20, 8, 4), GOLD, 1.5)
    cup = shape("M-5 30C-6 18-19 14-19 0C-19-20 19-20 19 0C19 14 6 18 5 30Z", GOLD, 1.8)
    lily = place(0, -34, shape(FLEUR, GOLD, 0.9), scale=2)
    head = lily + cup + jewel(8, stone) + mirrored(bead(3.6, x=20)) + place(0, 30, knop)
    rod = _shaft(-height, 48, GOLD, stone) + place(0, -height / 2 + 6, knop) + bead(7, GOLD, 0, 50)
    return rod + place(0, -height, head)


def spade_sceptre(stone: str) -> str:
    """Return a slender sceptre whose head is a jewelled spade."""
    blade = place(0, 0, shape(SUIT_PATHS["s"], GOLD, 3), scale=0.62) + pip("s", INK, 0, -2, 42)
    top = blade + jewel(5.5, stone, 0, -1) + bead(4.5, y=-36)
    knops = "".join(bead(8, GOLD, 0, y) + jewel(4, stone, 0, y) for y in (-146, -90, 46))
    return _shaft(-160, 44, GOLD, DARK_GOLD) + place(0, -188, top) + knops


def roundel(suit: str, colour: str) -> str:
    """Return a jewel that shows the suit."""
    setting = shape(star(16, 29, 24), GOLD, 1.5) + bead(20, IVORY)
    return setting + pip(suit, colour, size=27)


def shield(suit: str, colour: str) -> str:
    """Return a shield that shows the suit."""
    outline = "M0-42Q18-32 36-36C40 6 28 32 0 46C-28 32-40 6-36-36Q-18-32 0-42Z"
    field = place(0, 0, shape(outline, IVORY, 1.6), scale=0.82)
    return line(outline, INK + "30", 9) + shape(outline, GOLD) + field + pip(suit, colour, size=44)


def orb(colour: str) -> str:
    """Return an orb with its cross."""
    globe = shape(circle(0, 0, 27), colour) + pen("M-20-8Q-17-18-8-21", 4, WHITE)
    cross = place(0, -38, shape(CROSS, GOLD, 1.1), jewel(2.4, RED), scale=1.45)
    bands = braid("M0-27L0 2") + braid("M-27 0Q0 10 27 0", 10) + pearls("M-24 1Q0 10 24 1", 2.8)
    return cross + globe + bands


def _axe_head(outline: str, edge: str) -> str:
    return fill(outline, STEEL) + clipped(outline, line(edge, WHITE, 17)) + line(outline, INK, 2)


def battle_axe(colour: str) -> str:
    """Return an axe with a crescent blade."""
    edge = "M40-48C66-22 66 22 40 48"
    head = _axe_head(edge + "C40 24 24 12 0 12V-12C24-12 40-24 40-48Z", edge)
    beak = shape("M0-9C-14-9-26-4-34 10C-22 4-12 6 0 9Z", STEEL, 1.8)
    socket = shape(box(-9, -19, 18, 38, 4), GOLD, 1.8) + jewel(5, colour)
    spike = place(0, -18, shape(petal(40, 15), GOLD, 1.8))
    inlay = place(34, 0, floret(13, DARK_GOLD, 6), bead(3, colour))
    return _shaft(-170, 70, colour, GOLD) + place(0, -176, spike, head, beak, inlay, socket)


def _tassel(colour: str) -> str:
    fringe = shape("M-6 0C-14 8-14 20-15 28Q0 33 15 28C14 20 14 8 6 0Z", colour, 1.6)
    threads = line("M-4 6Q-8 16-8 27M0 6V28M4 6Q8 16 8 27", GOLD, 1.2)
    return fringe + threads + shape(box(-9, -4, 18, 8, 4), GOLD, 1.5)


def halberd(colour: str) -> str:
    """Return a halberd: spear, pierced blade and hook."""
    edge = "M56-36C42-14 42 14 56 36"
    head = _axe_head(edge + "C36 30 30 12 0 12V-12C30-12 36-30 56-36Z", edge)
    hook = shape("M0-9C-14-8-26-12-36-26C-38-4-22 10 0 10Z", STEEL, 1.8)
    point = place(0, -12, shape(petal(58, 20), WHITE, 1.8), line("M0-4V-54", INK, 1))
    socket = shape(box(-7, -16, 14, 46, 3), GOLD, 1.7) + bead(2.2, y=-7) + bead(2.2, y=7)
    top = (
        point + head + hook + place(26, 0, floret(9, INK)) + socket + place(0, 32, _tassel(colour))
    )
    return _shaft(-160, 90, WOOD, GOLD) + place(0, -172, top)


def lance(colour: str, second: str) -> str:
    """Return a lance with a swallow-tailed pennon."""
    flag = "M4 0C26-10 44 10 72 0L50 26 72 48C44 60 26 38 4 50Z"
    stripe = line("M0 26C26 14 36 30 56 27", GOLD, 13) + line("M0 26C26 14 36 30 56 27", second, 7)
    pennon = fill(flag, colour) + clipped(flag, stripe) + line(flag, INK, 1.8)
    point = shape(petal(54, 24), WHITE, 1.8) + shape("M0 0Q24-32 0-54Z", STEEL, 1.2)
    collar = shape(box(-9, -4, 18, 9, 4), GOLD, 1.5)
    return place(0, -176, pennon) + _shaft(-184, 90, GOLD, second) + place(0, -184, point, collar)


def arrow(colour: str) -> str:
    """Return an arrow as it stands in a quiver, feathers upwards."""
    vane = shape("M2-150L13-164V-206L2-194Z", colour, 1.6)
    bars = line("M3-162L12-173M3-173L12-184M3-184L12-195", GOLD)
    return mirrored(vane, bars) + shape(box(-2.5, -206, 5, 206, 2), PALE_GOLD, 1.5)


def longbow(colour: str) -> str:
    """Return a strung bow with curled tips."""
    limb = trace("M-2 110C-2 60 0 30 0 0C0-60-14-120 30-176C48-198 62-212 50-234")
    stave = ribbon(limb, 15, lambda share: 1 - 0.6 * share**2)
    bindings = along(limb[26:56], 34, shape(box(-4, -8, 8, 16, 2), colour, 1.3))
    string = line("M54-214L62 110", INK, 1.6)
    return string + shape(stave, GOLD, 1.8) + bindings + jewel(6, colour, 49, -234)


def leaf(length: float, x: float, y: float, turn: float) -> str:
    """Return a veined leaf that grows from a point."""
    veins = "".join(
        f"M-4 {-length * at - 5}L0 {-length * at} 4 {-length * at - 5}" for at in (0.3, 0.5, 0.68)
    )
    ribs = line(f"M0 0V{-0.85 * length}" + veins, PALE_GOLD, 1)
    return place(x, y, shape(petal(length, length * 0.46), LEAF, 1.5), ribs, turn=turn)


def _stem(path: str) -> str:
    return line(path, INK, 6) + line(path, LEAF, 3.2)


def rose() -> str:
    """Return a double heraldic rose on its stem."""

    def whorl(colour: str) -> str:
        blade = shape("M0 0L-16-19C-22-32-8-37 0-32C8-37 22-32 16-19Z", colour, 1.7)
        return around(5, blade, pen("M-12-27Q0-31 12-27", 2, INK + "60"))

    sepals = place(0, 0, around(5, shape(petal(42, 18), LEAF, 1.4)), turn=36)
    heart = bead(8, GOLD) + around(6, fill(circle(0, 4.2, 1.1), INK))
    bloom = sepals + whorl(RED) + place(0, 0, whorl(WHITE), scale=0.6, turn=36) + heart
    leaves = leaf(46, 2, -50, 52) + leaf(44, 4, -72, -52)
    return _stem("M0 44C-4 0 6-50 6-130") + leaves + place(6, -152, bloom, scale=1.2)


def daisies() -> str:
    """Return a spray of three daisies."""
    daisy = around(14, shape("M0 0C-7-14-6-24 0-24C6-24 7-14 0 0Z", WHITE, 1.2)) + jewel(8, GOLD)
    stems = _stem("M0 44C-2-20 8-90 8-160M0 0C0-50-14-80-24-110M0 0C2-40 22-70 32-96")
    leaves = leaf(42, 1, -32, -42) + leaf(40, 2, -30, 58) + leaf(34, 7, -118, 40)
    blooms = ((8, -170, 1.15), (-24, -116, 0.92), (32, -98, 0.85))
    return stems + leaves + "".join(place(x, y, daisy, scale=size) for x, y, size in blooms)


def fan(colour: str) -> str:
    """Return an open folding fan."""
    sticks = []
    for step in range(-4, 5):
        ground, thread = (PALE_GOLD, colour) if step % 2 else (colour, GOLD)
        fold = shape("M0 0L-9-88Q0-98 9-88Z", ground, 1.3) + place(0, -79, floret(6, thread))
        rib = shape("M0 0L-4.5-44Q0-49 4.5-44Z", WHITE, 1.1)
        sticks.append(place(0, -16, bead(8.5, y=-93), fold, rib, turn=11.5 * step))
    return (
        _shaft(-18, 36, GOLD, colour) + "".join(sticks) + place(0, 38, _tassel(colour), scale=0.7)
    )


def laurel() -> str:
    """Return a branch of laurel in berry."""
    stem = "M0 44C-4-20 12-90 6-170"
    parts = [_stem(stem), leaf(44, 6, -166, -6)]
    for x, y in trace(stem)[60:22:-9]:
        parts += [leaf(44, x, y, 44), leaf(42, x, y + 8, -44), jewel(4.2, RED, x + 1, y + 2)]
    return "".join(parts)
