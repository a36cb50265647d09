"""Casino dice: polished red acetate with flush white pips."""

from tools.deck_art.svg import Point, box, circle, clipped, document, fill, place, shaded

SIZE = 256
_STEP = 64
_CENTRE: list[Point] = [(0, 0)]
_RISING: list[Point] = [(-_STEP, _STEP), (_STEP, -_STEP)]
_CORNERS: list[Point] = [*_RISING, (-_STEP, -_STEP), (_STEP, _STEP)]
PIPS: dict[int, list[Point]] = {
    1: _CENTRE,
    2: _RISING,
    3: _RISING + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: [*_CORNERS, (-_STEP, 0), (_STEP, 0)],
}


def _square(margin: float, radius: float) -> str:
    side = SIZE - 2 * margin
    return box(-side / 2, -side / 2, side, side, radius)


def _pip(x: float, y: float) -> str:
    rim = shaded(circle(x, y, 26), "linear", {0: "#6d0713", 1: "#f8606a"}, x2=0.7, y2=1)
    return rim + shaded(circle(x, y, 23.5), "linear", {0: "#ebe3dc", 0.45: "#fff"}, x2=0.7, y2=1)


def die(value: int) -> str:
    """Return the SVG document of one face."""
    top = _square(12, 26)
    # The pips of the opposite face show dimly through the body, which makes it look translucent.
    far_pips = (fill(circle(x * 0.8 + 7, y * 0.8 + 9, 19), "#ffb0a012") for x, y in PIPS[7 - value])
    bevel = {0: "#ff8f8c", 0.35: "#dc2736", 0.65: "#9c0e1e", 1: "#600612"}
    body = {0: "#f0343f", 0.6: "#cc172a", 1: "#9a0b1d"}
    artwork = (
        fill(_square(0, 36), "#5c0611"),
        shaded(_square(2, 34), "linear", bevel, x2=0.8, y2=1),
        shaded(top, "radial", body, cx=0.6, cy=0.64, r=0.8),
        clipped(
            top,
            fill(box(-92, -90, 198, 198, 20), "#ff6a5a14"),
            *far_pips,
            shaded(
                "M-128-128H128V-72C40-66-60-22-128 44Z",
                "linear",
                {0: "#ffffff48", 1: "#ffffff06"},
                x2=0.4,
                y2=1,
            ),
        ),
        fill("M-122-60V-92Q-122-122-92-122H-30L-92-118Q-117-117-118-92Z", "#ffffffb0"),
        *(_pip(x, y) for x, y in PIPS[value]),
    )
    return document(SIZE, SIZE, place(SIZE / 2, SIZE / 2, *artwork))
