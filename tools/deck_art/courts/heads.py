"""Faces in three views, all looking left or ahead. The origin lies between the eyes."""

from dataclasses import dataclass

from tools.deck_art.inks import BLUE, BLUSH, INK, RED, SKIN, WHITE
from tools.deck_art.motifs import pen
from tools.deck_art.svg import (
    box,
    circle,
    clipped,
    element,
    ellipse,
    fill,
    flipped,
    line,
    mirrored,
    place,
    shaded,
    shape,
)

SHADE = "#efcba8"
CREASE = "#b5805e"
PALE_LIPS = "#d9806e"


@dataclass(frozen=True)
class Features:
    """What makes one face differ from the next. The numbers are small nudges from the average."""

    lady: bool = False
    aged: bool = False
    iris: str = BLUE
    gaze: float = -1
    frown: float = 0
    smile: float = 0
    nose: float = 0
    jaw: float = 0
    lids: float = 0

    @property
    def lips(self) -> str:
        """The colour of the lips."""
        return RED if self.lady else PALE_LIPS


def _brow(features: Features) -> str:
    if features.lady:
        return pen(f"M-13 {features.frown - 10}C-6-17 7-19 16-9", 2.6)
    return pen(f"M-14 {features.frown - 11}C-4-14 7-19 17-8", 5 if features.aged else 4)


def _eye(features: Features, gaze: float) -> str:
    """Return an eye and its brow, with the nose to the left."""
    lid = f"C-7 {features.lids - 6.5} 5 {features.lids - 8}"
    opening = f"M-11 2{lid} 12 0C6 6-4 6-11 2Z"
    iris = fill(circle(gaze, -1, 5.2), features.iris) + fill(circle(gaze, -1, 2.8), INK)
    parts = [
        fill("M-12 1C-10-11 7-13 14-1Z", SHADE),
        fill(opening, WHITE),
        clipped(opening, iris, fill(circle(gaze + 1.8, -2.2, 1.2), WHITE)),
        line(opening, INK, 0.9),
        pen(f"M-12 3{lid} 14 1", 3),
        pen("M-10-4C-4-11 6-11 13-4", 1.1, CREASE),
        _brow(features),
    ]
    if features.lady:
        parts.append(pen("M4-5Q11 0 17-4", 2.6))
    if features.aged:
        parts.append(pen("M-7 8Q3 12 12 6", 1.3, CREASE) + pen("M14 2L20 5", 1.2, CREASE))
    return "".join(parts)


def _mouth(features: Features, left: float, right: float) -> str:
    corner, full = -features.smile, 8.5 if features.lady else 6.5
    parting = f"M{left} {corner}Q-4 0 0 1Q4 0 {right} {corner}"
    bow = f"M{left} {corner}Q-5-3-3-4L0-2.6 3-4Q5-3 {right} {corner}"
    lips = f"{bow}C6 {full}-6 {full} {left} {corner}Z"
    chin = pen("M-5 12Q0 10 6 12", 1.5, CREASE)
    return fill(lips, features.lips) + line(parting, INK, 1.4) + chin


def _cheek(features: Features, x: float, y: float) -> str:
    strength = "ff" if features.lady else "a0"
    return shaded(ellipse(x, y, 17, 15), "radial", {0: BLUSH + strength, 1: BLUSH + "00"})


def _skin(outline: str, *shading: str) -> str:
    return fill(outline, SKIN) + clipped(outline, *shading) + line(outline, INK, 1.9)


def neck(half_width: float) -> str:
    """Return a man's neck, whose lower end a collar hides."""
    outline = box(-half_width, 20, 2 * half_width, 56, 12)
    return _skin(outline, fill("M-30 20H30V52Q10 78-30 72Z", SHADE))


def bust(half_width: float = 66) -> str:
    """Return a lady's neck and bare shoulders, measured from the centre of the card."""
    right = f"17-180V-142C17-124 30-122 {half_width}-114"
    left = f"{-half_width}-114C-30-122-17-124-17-142V-180"
    outline = f"M{right}L{0.6 * half_width}-50H{-0.6 * half_width}L{left}Z"
    collarbone = pen("M12-105Q24-110 38-108", 1.4, CREASE)
    return _skin(outline, fill("M-30-180H30V-142Q0-114-30-142Z", SHADE), mirrored(collarbone))


def ear() -> str:
    """Return an ear whose opening faces left."""
    outline = shape("M-4-6C0-15 11-13 10-2C10 6 5 10 3 14C0 18-5 16-5 11", SKIN, 1.6)
    return outline + pen("M0-5C5-10 8-2 2 7", 1.8, CREASE)


def full_face(features: Features) -> str:
    """Return a face that looks straight out of the card."""
    jaw, tip = 28 + features.jaw, 27 + features.nose
    outline = (
        f"M-40-46C-42-10-43 22-{jaw} 45C-20 57-11 64 0 64C11 64 20 57 {jaw} 45C43 22 42-10 40-46Z"
    )
    nostril = pen(f"M6 {tip - 7}C11 {tip - 3} 9 {tip + 1} 4 {tip}", 1.7)
    return "".join(
        (
            _skin(
                outline,
                fill("M34-46C38 10 32 42 4 66H50V-46Z", SHADE),
                mirrored(_cheek(features, 24, 23)),
                fill(f"M7-9C3 2 5 14 9 {tip - 3}L2 {tip}C5 14 0 0 7-9Z", SHADE),
            ),
            place(19, 0, _eye(features, features.gaze), scale=0.94),
            flipped(place(19, 0, _eye(features, -features.gaze), scale=0.94)),
            pen(f"M7-9C3 0 4 10 6 {tip - 7}", 1.4),
            mirrored(nostril),
            pen(f"M-6 {tip - 1}Q0 {tip + 5} 6 {tip - 1}", 2),
            place(0, 42, _mouth(features, -12, 12)),
        )
    )


def three_quarter_face(features: Features) -> str:
    """Return a face that is half turned to the left."""
    jaw, nose = features.jaw, features.nose
    outline = (
        f"M-35-46C-39-26-40-14-38-6C-37-2-37 2-39 11C-40 26 {-34 - jaw} 42 {-25 - jaw} 55"
        f"C-19 65-8 66 2 63C{20 + jaw} 57 {36 + jaw} 42 41 20L44-46Z"
    )
    tip = f"{-19 - nose} {23 + nose}"
    underside = f"C{-21 - nose} {28 + nose} -14 {30 + nose} -9 {29 + nose}"
    bridge = f"M-14-10C-8-4 {-13 - nose} 10 {tip}{underside}"
    nose_tip = f"M{-17 - nose} {19 + nose}L{tip}{underside}"
    far_eye = element(
        "g", _eye(features, -features.gaze), transform="translate(-24 0) scale(-.72 .94)"
    )
    return "".join(
        (
            _skin(
                outline,
                fill("M33-46C38 8 28 44-8 66H50V-46Z", SHADE),
                _cheek(features, 17, 23),
                _cheek(features, -34, 23),
                fill(f"M-1-9C-7 2-5 14 0 {24 + nose}L-8 {27 + nose}C-6 14-9 0-1-9Z", SHADE),
            ),
            far_eye,
            place(13, 0, _eye(features, features.gaze)),
            pen(bridge, 1.6 if features.lady else 2.4) + pen(nose_tip, 1.9),
            place(0, nose, pen("M-11 29C-7 24-4 29-1 28C3 26 1 21-3 19", 1.8)),
            place(-9, 42 + nose / 2, _mouth(features, -11, 14)),
        )
    )


def profile_face(features: Features) -> str:
    """Return a face that is seen from the side."""
    nose, chin, corner = features.nose, -36 - features.jaw, 42 - features.smile
    outline = (
        "M-29-46C-35-30-38-16-37-9C-36-5-35-3-36 0"
        f"C{-39 - 2 * nose} 8 {-45 - nose} 16 {-49 - nose} 22"
        f"C{-51 - nose} 27-45 29-39 30C-39 33-41 36-42 38C-41 40-39 41-38 42C-40 43-41 45-40 47"
        f"C-39 49-35 50-35 52C{chin} 57 {chin - 1} 65-27 65C-12 64 12 54 22 34L44 10V-46Z"
    )
    lid = features.lids - 4.5
    opening = f"M-27 {lid}Q-19 {lid - 2}-10 1Q-18 5-26 4Q-28 0-27 {lid}Z"
    iris = fill(ellipse(-24, -0.5, 4, 5.2), features.iris) + fill(ellipse(-25, -0.5, 2.2, 3), INK)
    return "".join(
        (
            _skin(
                outline,
                fill("M12-46C20 10 10 48-24 67H50V-46Z", SHADE),
                fill("M-30-3C-26-12-14-11-8 0Z", SHADE),
                _cheek(features, -10, 23),
                fill(f"M-44 34L-28 {corner} -36 48.5H-44Z", features.lips),
            ),
            fill(opening, WHITE) + clipped(opening, iris) + line(opening, INK, 0.9),
            pen(f"M-31 {lid}Q-20 {lid - 3}-8 2", 3),
            pen("M-27-8Q-18-11-9-4", 1.1, CREASE),
            place(-19, -1, _brow(features)),
            pen("M-43 26C-39 23-36 28-33 26C-30 24-32 19-36 18", 1.8),
            line(f"M-38 42Q-32 43-27 {corner}", INK, 1.4),
            pen("M-24 8Q-16 11-9 6", 1.3, CREASE) if features.aged else "",
        )
    )
