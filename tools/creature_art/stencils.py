"""White-on-black masks: each type's emblem and frame pattern, and a shiny card's glitter."""

from collections.abc import Iterator

from tools.creature_art.brush import DROP, FLAME
from tools.creature_art.svg import (
    at,
    crescent,
    document,
    dot,
    line,
    path,
    sparkle,
    star,
)

ON, OFF = "#fff", "#000"

_EMBLEMS = {
    "magi": line("M-23 25L2-2", ON, 8)
    + at(9, -10, path(star(0, 0, 25, waist=0.5), ON), turn=40)
    + path(sparkle(-22, -14, 10) + sparkle(16, 24, 9), ON),
    "water": path(DROP, ON) + line("M-14 10A14 14 0 0 0-1 24", OFF, 4.5),
    "fire": path(FLAME, ON) + path("M1 5C4 13 11 15 11 22A11 9 0 0 1-11 22C-11 15-2 13 1 5Z", OFF),
    "earth": path("M-34 22L-8-29L7-2L15-13L34 22Z", ON, stroke=ON, stroke_width=3)
    + line("M-18-3L-12 3L-7-4L-1 3L7-2L14 12", OFF, 3.5),
    "air": line(
        "M-28-9H6A10 10 0 1 0-4-20M-32 3H22A9 9 0 1 0 14-10M-24 15H4A8 8 0 1 1-4 24", ON, 6
    ),
    "astral": path(crescent(-1, 1, 30), ON) + path(sparkle(12, -12, 16), ON),
}

# One tile of each frame's engraving, 30 units square.
_TILES = {
    "magi": line("M15 0L30 15L15 30L0 15Z", ON, 1.4) + path(sparkle(15, 15, 7), ON),
    "water": line("M0 4a15 12 0 0 0 30 0M-15 19a15 12 0 0 0 30 0a15 12 0 0 0 30 0", ON, 1.8),
    "fire": at(8, 8, path(FLAME, ON), scale=0.22) + at(23, 22, path(FLAME, ON), scale=0.22),
    "earth": line("M0 10L15 2L30 10M0 25L15 17L30 25", ON, 2.2),
    "air": line(
        "M0 22C10 22 22 24 23 14A7 7 0 0 0 9 13A4 4 0 0 0 17 14M18 26Q24 22 30 22", ON, 1.6
    ),
    "astral": path(sparkle(9, 9, 8) + sparkle(23, 23, 5), ON)
    + dot(24, 7, 1.3, ON)
    + dot(7, 24, 1, ON),
}

# Near the edges, where they leave the creature's face alone.
_GLINTS = (
    (48, 52, 34), (104, 112, 15), (36, 190, 18), (80, 330, 26), (150, 36, 12), (34, 400, 12),
    (508, 70, 28), (450, 34, 14), (530, 170, 15), (492, 290, 19), (520, 388, 32), (440, 410, 12),
)  # fmt: skip


def _frame(tile: str) -> str:
    return document(
        630,
        880,
        f'<pattern id="tile" width="30" height="30" patternUnits="userSpaceOnUse">{tile}</pattern>',
        path("M9 9H621V871H9Z", "url(#tile)", opacity=0.8),
        path("M28 28H602V852H28Z", OFF),
        f'<rect x="7" y="7" width="616" height="866" rx="24" fill="none" stroke="{ON}" '
        'stroke-width="2.5"/>',
    )


def stencils() -> Iterator[tuple[str, str, float]]:
    """Each mask's name, drawing and pixels per unit."""
    for type, emblem in _EMBLEMS.items():
        yield f"{type}/emblem", document(100, 100, at(50, 50, emblem)), 4
        yield f"{type}/frame", _frame(_TILES[type]), 1.5
    glints = "".join(path(sparkle(*glint), ON) for glint in _GLINTS)
    bands = line("M-40 250L250-40M330 500L620 210", ON, 70, opacity=0.2) + line(
        "M-40 340L340-40M270 480L620 130", ON, 18, opacity=0.2
    )
    yield "sparkles", document(560, 440, glints), 1.5
    yield (
        "hologram",
        document(560, 440, path("M0 0H560V440H0Z", ON, opacity=0.1), bands, glints),
        1.5,
    )
