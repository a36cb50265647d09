"""Each type's attack, and the bursts of a hit and of a win, as flying shapes."""

import cmath
import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from app.widgets import theme
from app.widgets.canvas.animation import Motion, Point, call, linear, sequence, tween
from app.widgets.canvas.felt import Felt

Shape = Sequence[complex]
Course = Callable[[complex, float, float, float], complex]
"""Where a piece is, given where the attacker is, its two chances from -1 to 1, and its progress.

Points are complex numbers, in widths of a card from the target, with the imaginary axis downwards.
"""


def _star(points: int, waist: float) -> Shape:
    return [cmath.rect(waist if at % 2 else 1, math.pi * at / points) for at in range(2 * points)]


# Each points along the real axis.
_DROP = (-1.9, -1.9, 0.1 - 0.75j, 0.9 - 0.4j, 0.9 + 0.4j, 0.1 + 0.75j)
_FLAME = (
    -2.2,
    -2.2,
    -0.6 - 0.4j,
    -1.2 - 0.9j,
    0.5 - 0.9j,
    1.1,
    0.5 + 0.9j,
    -1.5 + 0.7j,
    -0.7 + 0.3j,
)
_GUST = (-2.6 + 0.9j, -2.6 + 0.9j, -1j * 0.5, 2.6 + 0.9j, 2.6 + 0.9j, 0.15j)
_ROCK = (1, 0.6 + 0.7j, -0.2 + 0.95j, -0.9 + 0.4j, -0.85 - 0.5j, 0.1 - 0.9j, 0.7 - 0.65j)
_COMET = (*_star(5, 0.5)[:5], -4.5, *_star(5, 0.5)[6:])


def _jet(source: complex, a: float, b: float, time: float) -> complex:
    return source * (1 - time) + 0.2 * a * time + 1j * (0.2 * b - 2.4 * (1 - time)) * time


def _blaze(source: complex, a: float, b: float, time: float) -> complex:
    return source * (1 - time) + (0.2 * a + 0.45j * b + 0.07j * math.sin(9 * time + 3 * a)) * time


def _whirl(source: complex, a: float, b: float, time: float) -> complex:
    height = 0.6 * b
    return (
        source * (1 - time) ** 2
        + (0.35 - 0.3 * height) * math.sin(11 * time + 3 * a)
        + 1j * height * time
    )


def _rockfall(_: complex, a: float, b: float, time: float) -> complex:
    return 0.42 * a + 1j * (-1.1 + (1.25 + 0.35 * b) * time * time)


def _spell(_: complex, a: float, b: float, time: float) -> complex:
    return cmath.rect((0.8 + 0.06 * b) * (1 - time**3), math.pi * a + 4 * time)


def _starfall(source: complex, a: float, b: float, time: float) -> complex:
    return (0.6 * source - 1.1j) * (1 - time) + 0.4 * a + 0.4j * b


def _scatter(_: complex, a: float, b: float, time: float) -> complex:
    return cmath.rect((0.6 + 0.2 * b) * (1 - (1 - time) ** 3), math.pi * a) + 0.15j * time * time


def _fountain(_: complex, a: float, b: float, time: float) -> complex:
    return 0.9 * a * time + 1j * (2.6 * time - 2.3 - 0.6 * b) * time


class Effect(NamedTuple):
    """`size` is one piece's, in card widths. With no `spin`, a piece points along its path."""

    course: Course
    shape: Shape
    colours: tuple[str, ...]
    pieces: int
    size: float
    spin: float = 0
    is_round: bool = False


ATTACKS = {
    "Water": Effect(_jet, _DROP, ("#4aa3ee", "#8fd4ff", "#e2f6ff"), 22, 0.06, is_round=True),
    "Fire": Effect(_blaze, _FLAME, ("#f0452b", "#ff8f2e", "#ffd95a"), 22, 0.085, is_round=True),
    "Air": Effect(_whirl, _GUST, ("#ffffff", "#c9f7f2", "#6fd3cf"), 18, 0.08, is_round=True),
    "Earth": Effect(_rockfall, _ROCK, ("#8a6a48", "#b39468", "#6f7a55"), 11, 0.12, spin=3),
    "Magi": Effect(_spell, _star(4, 0.3), ("#d07ae0", "#ffb8f2", "#ffffff"), 24, 0.1, spin=6),
    "Astral": Effect(_starfall, _COMET, ("#ffe27a", "#b9b6ff", "#ffffff"), 10, 0.085),
}
PLAIN_ATTACK = Effect(_jet, _star(4, 0.4), (theme.IVORY, theme.GOLD, theme.MUTED), 14, 0.09, spin=5)
"""That of a type outside the ring."""
CELEBRATION = Effect(_fountain, _star(5, 0.5), (theme.GOLD, theme.IVORY, theme.GOOD), 10, 0.1, 7)


def burst(attack: Effect) -> Effect:
    """An attack's pieces, thrown back by the hit."""
    return attack._replace(course=_scatter, pieces=12, size=attack.size * 0.6)


def flight(
    felt: Felt,
    effect: Effect,
    source: Point,
    target: Point,
    card: int,
    seconds: float,
    spread: float,
) -> Motion:
    """The pieces set off one after another, over the share `spread` of the time."""
    random, aim = Random(), complex(*target)
    start = (complex(*source) - aim) / card
    chances = [(random.uniform(-1, 1), random.uniform(-1, 1)) for _ in range(effect.pieces)]
    items: dict[int, int] = {}

    def move(progress: float) -> None:
        for piece, (a, b) in enumerate(chances):
            time = (progress - spread * piece / effect.pieces) / (1 - spread)
            if not 0 < time < 1:
                if piece in items:
                    felt.delete(items.pop(piece))
                continue
            here, ahead = (effect.course(start, a, b, time + step) for step in (0, 0.01))
            angle = effect.spin * (time + a) if effect.spin else cmath.phase(ahead - here)
            size = effect.size * (1 + 0.3 * a * b) * min(1, 0.4 + 3 * time, 6 * (1.05 - time))
            corners = [aim + card * (here + cmath.rect(size, angle) * at) for at in effect.shape]
            points = [round(part) for corner in corners for part in (corner.real, corner.imag)]
            if piece in items:
                felt.tk.call(felt, "coords", items[piece], points)  # `coords` parses its answer.
            else:
                fill = effect.colours[piece % len(effect.colours)]
                smooth = {"smooth": effect.is_round, "splinesteps": 4}
                items[piece] = felt.create_polygon(points, fill=fill, outline=theme.INK, **smooth)  # type: ignore[call-overload]

    return sequence(tween(seconds, move, linear), call(lambda: felt.delete(*items.values())))
