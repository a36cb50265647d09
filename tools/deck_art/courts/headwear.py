"""Crowns and hats, drawn to sit on the faces of ``heads``."""

from itertools import pairwise

from tools.deck_art.courts.cloth import braid, jewelled, panel, pearls, pleats, zigzag
from tools.deck_art.curves import along, ribbon, swelling, trace
from tools.deck_art.fabrics import ermine
from tools.deck_art.inks import DARK_GOLD, GOLD, INK, PALE_GOLD, STEEL, WHITE
from tools.deck_art.motifs import CROSS, FLEUR, bead, jewel, lozenge, pen, star
from tools.deck_art.suits import SUIT_PATHS
from tools.deck_art.svg import clipped, fill, line, mirrored, place, polyline, shape

BROW = "M-46-31Q0-41 46-31"

LILY_FINIAL = place(0, -7, shape(FLEUR, GOLD, 1.2), scale=1.1)
PEARL_FINIAL = bead(4.6, y=-2)


def suit_finial(suit: str, colour: str) -> str:
    """Return a suit sign to top a crown's point."""
    return place(0, -7, shape(SUIT_PATHS[suit], colour, 7), scale=0.2)


def _points(count: int, height: float, dip: float, finial: str, stone: str) -> str:
    """Return a crown's flaring rim of points, ``dip`` units high between them."""
    shares = [2 * step / (count - 1) - 1 for step in range(count)]
    tips = [(58 * share, -38 - height + 9 * share**2) for share in shares]
    rim = f"M-45-34Q-47-48 {tips[0][0]} {tips[0][1]}"
    for (before, _), (x, y) in pairwise(tips):
        valley = 0.44 * (before + x)
        rim += f"C{valley - 3} {-38 - dip} {valley + 3} {-38 - dip} {x} {y}"
    rim += "Q47-48 45-34Z"
    facets = []
    for share, (x, y) in zip(shares, tips, strict=True):
        facet = polyline([(x, y), (42 * share, -36), (42 * share + 46 / count, -36)])
        facets.append(fill(facet, DARK_GOLD + "90"))
    parts = [fill(rim, GOLD), clipped(rim, *facets), line(rim, INK, 1.8)]
    for share, (x, y) in zip(shares, tips, strict=True):
        parts.append(place(x, y, finial, turn=22 * share))
        if abs(share) < 1 and stone:
            parts.append(jewel(3.4, stone, 48 * share, -52 + 2 * share**2))
    return "".join(parts)


def open_crown(finial: str, velvet: str, stone: str) -> str:
    """Return a king's crown of five points around a velvet cap."""
    cap = shape("M-46-40C-60-92 60-92 46-40Z", velvet)
    return cap + _points(5, 40, 4, finial, stone) + jewelled(BROW, velvet, stone)


def radiant_crown(velvet: str, stone: str) -> str:
    """Return a crown of tall rays."""
    cap = shape("M-46-40C-52-80 52-80 46-40Z", velvet)
    return cap + _points(7, 52, -2, bead(3.4, GOLD), "") + zigzag(BROW, stone, 20)


def imperial_crown(velvet: str, stone: str) -> str:
    """Return a closed crown: pearled arches over a cap, on a band of ermine."""
    arch = "M42-42C72-72 36-90 0-76"
    half = shape(arch + "V-36Z", velvet) + braid(arch, 8) + pearls("M56-56C64-80 34-92 8-83", 3.2)
    lily = place(32, -52, shape(FLEUR, GOLD, 1.1), turn=14)
    top = place(0, -90, shape(CROSS, GOLD, 1.5), scale=0.8)
    middle = jewelled("M0-40L0-82", stone, stone, 13)
    band = "M-47-4Q0-13 47-4Q54 4 47 13Q0 4-47 13Q-54 4-47-4Z"
    fur = place(0, -39, panel(band, ermine(), 0.7))
    return mirrored(half, lily) + top + middle + fur


def coronet(count: int, finial: str, first: str, second: str) -> str:
    """Return a queen's lighter crown, worn higher on the head."""
    crown = _points(count, 36, 2, finial, first) + jewelled(BROW, first, second, 13)
    return place(0, -13, crown, scale=0.88)


def diadem(velvet: str, stone: str) -> str:
    """Return a tall, pearl-edged crescent of rays."""
    edge = "M-50-34C-60-66-24-74 0-90C24-74 60-66 50-34"
    ray = shape(lozenge(4, 13), GOLD, 1) + bead(2.2, y=-16)
    rays = (place(0, -18, place(0, -38, ray), turn=turn) for turn in range(-54, 55, 18))
    centre = place(0, -62, shape(lozenge(11, 17), GOLD, 1.4), shape(lozenge(6, 10), stone, 1.1))
    rim = braid(edge, 6) + pearls("M-54-34C-66-68-24-78 0-94C24-78 66-68 54-34", 3.4)
    return shape(edge + "Q0-40-50-34Z", velvet) + "".join(rays) + rim + centre


def plume(path: str, colour: str, width: float = 24) -> str:
    """Return an ostrich feather."""
    quill = trace(path)
    barb = shape("M0 7C3 0 6-7 13-10C13-2 8 4 0 7Z", colour, 1.1)
    vane = place(0, 0, mirrored(barb), turn=90)
    parts = [shape(ribbon(quill, width * 0.6), colour, 1.2)]
    for position in range(len(quill) - 4, 6, -4):
        size = width / 24 * swelling(0.08 + 0.8 * position / len(quill))
        parts.append(along(quill[position : position + 3], 99, place(0, 0, vane, scale=size)))
    return "".join(parts) + shape(ribbon(quill, 3), GOLD, 0.9)


def badge(stone: str) -> str:
    """Return a brooch."""
    return shape(star(10, 11, 8), GOLD, 1.3) + jewel(5, stone)


def beret(main: str, second: str) -> str:
    """Return a wide slashed beret with a white plume."""
    puff = pleats("M-44-36C-84-46-70-76-10-78", "M44-36C80-40 72-74-6-78", 9, main, main, GOLD)
    feather = plume("M-26-44C-10-92 50-100 84-52", WHITE, 27)
    return puff + feather + zigzag(BROW, second, 20) + place(-27, -40, badge(main))


def helmet(feather: str) -> str:
    """Return a crested steel helmet with an upswept brim."""
    bowl = "M-44-32C-46-88 50-88 48-30Z"
    crest = shape("M-34-56C-30-100 40-100 42-52Z", GOLD) + pearls("M-26-68C-12-90 22-90 34-66", 2.2)
    shine = pen("M-32-46C-30-60-18-68-4-69", 6, WHITE)
    shade = clipped(bowl, fill("M14-80C36-62 34-44 30-24H60V-80Z", "#93a2bf"))
    brim = shape("M-70-46C-44-30 44-30 76-40C56-12-42-16-70-46Z", STEEL)
    return "".join(
        (
            plume("M30-56C54-104 104-84 88-14", feather, 30),
            crest,
            fill(bowl, STEEL) + shade + shine + line(bowl, INK, 2),
            braid("M-44-40Q2-35 48-39", 8),
            brim + along(trace("M-52-33C-22-24 36-24 60-31"), 11, bead(2, GOLD)),
            place(6, -56, badge(feather), scale=0.85),
        )
    )


def hunting_cap(main: str, second: str) -> str:
    """Return a peaked cap with its brim turned up and a pheasant's feather."""
    quill = trace("M16-44C34-74 58-90 92-92")
    bars = along(quill[14:58], 8, line("M3-4L-1 0 3 4", INK, 1.3))
    feather = shape(ribbon(quill, 17), PALE_GOLD, 1.5) + bars
    cap = shape("M-52-32C-36-58-6-86 18-84C36-80 46-56 48-30Z", main)
    seam = pen("M16-82C2-70-6-56-10-40", 2, GOLD) + pen("M18-80C26-68 28-58 28-48", 2, GOLD)
    brim = shape("M-74-24C-36-40 14-50 56-66C62-48 58-30 50-18C14-32-34-30-74-24Z", second)
    edging = braid("M-70-26C-36-40 14-50 56-66", 7)
    return cap + seam + feather + brim + edging + place(36, -41, badge(main))


def page_cap(main: str, second: str) -> str:
    """Return a flat-topped cap that flares above a battlemented brim."""
    body = pleats("M-44-36Q-46-62-60-78", "M44-36Q46-62 60-78", 7, main)
    lid = shape("M-62-78Q0-98 62-78Q0-68-62-78Z", second) + braid("M-62-78Q0-68 62-78", 7)
    tab = shape("M-7 0V-15Q0-24 7-15V0Z", GOLD, 1.4) + jewel(3, second, 0, -13)
    return body + lid + along(trace(BROW), 18.5, tab) + jewelled(BROW, main, second, 13)
