"""The pieces that scenes are made of. Scattered things are seeded, so every run draws the same."""

from collections.abc import Callable
from random import Random

from app.art.trading.layout import ART_HEIGHT, ART_WIDTH
from tools.creature_art.brush import CRYSTAL, LEAF, WHITE, patch
from tools.creature_art.svg import (
    at,
    dot,
    fade,
    fan,
    glow,
    group,
    line,
    oval,
    path,
    polygon,
    puff,
    sparkle,
)

_FOOT = f"V{ART_HEIGHT}H0Z"


def sky(*colours: str) -> str:
    """The whole backdrop, from top to bottom."""
    return fade(f"M0 0H{ART_WIDTH}{_FOOT}", *colours)


def sun(x: float, y: float, radius: float, colour: str) -> str:
    """A disc in its own halo."""
    return glow(x, y, radius * 3, colour, 0.7) + dot(x, y, radius, colour)


def rays(x: float, y: float, opacity: float = 0.12) -> str:
    """Beams that spread from a point."""
    beam = path("M0 0L-70-800H70Z", WHITE, opacity=opacity)
    return at(x, y, fan(beam, *range(0, 360, 24)))


def hills(y: float, swell: float, count: int, *colours: str) -> str:
    """Rolling land, or with many crests a sea."""
    step = ART_WIDTH / count
    crests = f"M0 {y}q{step / 2} {-swell} {step} 0" + f"t{step} 0" * (count - 1)
    return fade(crests + _FOOT, colours[0], colours[-1])


def peak(x: float, y: float, half_width: float, rock: str, cap: str) -> str:
    """A mountain with its summit at ``x, y``."""
    slope = path("M0 0L-38 44L-52 52L-130 160H130L62 70L44 58Z", rock)
    top = path("M0 0L-31 36L-16 32L-8 46L4 33L18 44L27 36Z", cap)
    shade = path("M0 0L8 40L-4 70L24 160H130L62 70L44 58Z", "#1a1040", opacity=0.18)
    return at(x, y, slope, top, shade, scale=half_width / 130)


def ground(top: str, bottom: str) -> str:
    """The rise that the creature stands on, with its shadow."""
    rise = fade(f"M0 425Q300 365 {ART_WIDTH} 425{_FOOT}", top, bottom)
    edge = line(f"M0 427Q300 367 {ART_WIDTH} 427", WHITE, 4, opacity=0.2)
    pebbles = scatter(7, 16, 435, 525, lambda s: path(oval(0, 0, 14 * s, 4 * s), top, opacity=0.6))
    return rise + edge + pebbles + path(oval(305, 444, 130, 17), "#120a28", opacity=0.28)


def scatter(seed: int, count: int, top: float, bottom: float, draw: Callable[[float], str]) -> str:
    """``count`` things across a band; ``draw`` is given a size from 0.4 to 1."""
    chance = Random(seed).random
    return "".join(
        at(
            (index + chance()) * ART_WIDTH / count,
            top + chance() * (bottom - top),
            draw(0.4 + 0.6 * chance()),
        )
        for index in range(count)
    )


def stars(seed: int, colour: str = WHITE) -> str:
    """A night sky's dust and glints."""
    dust = scatter(seed, 70, 0, 380, lambda size: dot(0, 0, 2.2 * size, colour, size))
    return dust + scatter(
        seed + 1, 12, 10, 340, lambda size: path(sparkle(0, 0, 13 * size), colour)
    )


def motes(seed: int, colour: str) -> str:
    """Fireflies or sparks."""
    return scatter(
        seed, 22, 30, 420, lambda s: glow(0, 0, 15 * s, colour, 0.6) + dot(0, 0, 3.5 * s, colour)
    )


def bubbles(seed: int) -> str:
    """Rising air."""
    bubble = (
        dot(0, 0, 14, WHITE, 0.15)
        + line(oval(0, 0, 14), WHITE, 2, opacity=0.6)
        + dot(-5, -5, 3, WHITE)
    )
    return scatter(seed, 18, 20, 380, lambda size: at(0, 0, bubble, scale=size))


def cloud(x: float, y: float, scale: float, colour: str = WHITE) -> str:
    """A flat-bottomed cloud."""
    outline = "M-70 20A20 20 0 0 1-58-18A32 32 0 0 1 0-32A26 26 0 0 1 44-14A19 19 0 1 1 62 20Z"
    return at(x, y, path(outline, colour, opacity=0.9), scale=scale)


def cloudbank(y: float, colour: str) -> str:
    """Billows right across the scene."""
    return scatter(int(y), 11, y, y + 40, lambda size: dot(0, 0, 34 + 34 * size, colour)) + path(
        f"M0 {y + 30}H{ART_WIDTH}{_FOOT}", colour
    )


def pines(y: float, colour: str) -> str:
    """A line of conifers."""
    pine = path("M0-150L26-100H14L40-52H24L54 0H6V60H-6V0H-54L-24-52H-40L-14-100H-26Z", colour)
    return scatter(int(y), 11, y, y + 20, lambda size: at(0, 0, pine, scale=0.4 + size * 0.7))


def tree(x: float, y: float, trunk: str, leaves: str) -> str:
    """A broad tree with its crown at ``x, y``."""
    crown = path(puff(0, 0, 92, 66, 11), leaves) + path(
        puff(-14, -16, 56, 36, 8), WHITE, opacity=0.14
    )
    return at(
        x, y, path("M-12 0L-16 230L-34 330H34L16 230L14 110L54 40L44 34L12 76Z", trunk), crown
    )


def fronds(x: float, y: float, scale: float, colour: str) -> str:
    """A tuft of leaves."""
    leaf = path(LEAF, colour) + line("M0 0V-56", WHITE, 2, opacity=0.25)
    return at(x, y, fan(leaf, -62, 62, -30, 30, 0), scale=scale)


def crystals(x: float, y: float, scale: float, colour: str) -> str:
    """A glowing cluster."""
    shard = path(CRYSTAL, colour) + path("M0 0V-86L-19-58L-13 0Z", WHITE, opacity=0.4)
    cluster = glow(0, -40, 90, colour, 0.5) + at(0, 0, fan(shard, -34, 30), scale=0.7) + shard
    return at(x, y, cluster, scale=scale)


def toadstool(x: float, y: float, scale: float, colour: str) -> str:
    """A spotted mushroom."""
    spots = patch(-18, -72, 9, 6, WHITE) + patch(14, -80, 7, 5, WHITE) + patch(28, -62, 6, 4, WHITE)
    stalk = path("M-8-56L-13 0Q0 6 13 0L8-56Z", "#f3e6d4")
    cap = path("M-46-54C-44-106 44-106 46-54Q0-44-46-54Z", colour)
    return at(
        x, y, glow(0, -64, 80, colour, 0.4), stalk, cap, group(spots, opacity=0.8), scale=scale
    )


def kelp(x: float, height: float, colour: str) -> str:
    """A swaying weed."""
    step = height / 4
    return line(f"M{x} 440q-22 {-step / 2} 0 {-step}" + f"t0 {-step}" * 3, colour, 15)


def coral(x: float, y: float, scale: float, colour: str) -> str:
    """A branching coral."""
    branches = "M0 0V-90M0-24Q-36-28-36-70M0-40Q32-44 32-84M-34-52L-54-62M30-62L50-70"
    return at(x, y, line(branches, colour, 14), scale=scale)


def tower(x: float, y: float, stone: str, roof: str) -> str:
    """A turret with lit windows and its eaves at ``x, y``."""
    windows = "".join(path(f"M-7 {top + 24}v-16a7 7 0 0 1 14 0v16Z", "#ffe08a") for top in (18, 76))
    return at(
        x,
        y,
        path("M-26 0H26L32 300H-32Z", stone),
        path("M-38 2Q-12-34 0-84Q12-34 38 2Z", roof),
        windows,
    )


def cave(colour: str) -> str:
    """Stalactites along the top and down the sides."""
    chance = Random(3).random
    teeth = [
        (x, 20 + (index % 2) * (30 + abs(x - 300) * (0.3 + 0.35 * chance())) + abs(x - 300) * 0.2)
        for index, x in enumerate(range(-30, 660, 30))
    ]
    return path(polygon([(-30, 0), *teeth, (630, 0)]), colour)


def planet(x: float, y: float, scale: float, colour: str) -> str:
    """A ringed planet."""
    globe = fade(oval(0, 0, 40), colour, "#6a4ab8")
    ring = line("M-38-12C-110 4-60 30 8 18C80 6 96-24 36-18", "#ffe9c4", 6)
    return at(x, y, globe, ring, scale=scale, turn=-14)


def island(x: float, y: float, scale: float) -> str:
    """A floating rock with a lawn."""
    rock = path("M-60 0L-36 40L-18 36L0 78L22 40L38 44L60 0Z", "#9a86a8")
    return at(
        x, y, rock, patch(0, 0, 64, 13, "#8fd68a"), fronds(16, -2, 0.5, "#4fae7a"), scale=scale
    )
