"""Synthesises the sound effects: ``python -m tools.make_sounds [FOLDER]``.

Paper is filtered noise; dice, chips and bells are sums of decaying sine waves. The noise is
seeded, so a run always gives the same files.
"""

import math
import struct
import wave
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

Samples = list[float]

SOUNDS_FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100
FADE_IN, FADE_OUT = 0.002, 0.025


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Add up sounds, each given as (start in seconds, gain, samples)."""
    total: Samples = []
    for start, gain, samples in parts:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(samples) - len(total))
        for position, sample in enumerate(samples, offset):
            total[position] += gain * sample
    return total


def rustle(random: Random, seconds: float, pitches: tuple[float, float], swell: float) -> Samples:
    """Return band-passed noise that glides between two pitches and peaks ``swell`` of the way."""
    count = round(seconds * RATE)
    low = band = 0.0
    samples = []
    for position in range(count):
        progress = position / count
        tuning = 2 * math.sin(math.pi * (pitches[0] + (pitches[1] - pitches[0]) * progress) / RATE)
        low += tuning * band
        band += tuning * (random.uniform(-1, 1) - low - band)
        level = progress / swell if progress < swell else (1 - progress) / (1 - swell)
        samples.append(band * level**2)
    return samples


def ring(pitch: float, seconds: float, partials: dict[float, float]) -> Samples:
    """Return a struck object; ``partials`` maps multiples of the pitch to their strengths."""
    samples = []
    for position in range(round(seconds * RATE)):
        time = position / RATE
        tone = sum(
            strength
            * math.sin(math.tau * pitch * multiple * time)
            * math.exp(-7 * math.sqrt(multiple) * time / seconds)
            for multiple, strength in partials.items()
        )
        samples.append(tone * min(1, time / (seconds * 0.006)))
    return samples


def thud(pitch: float) -> Samples:
    """Return something light landing on felt."""
    return ring(pitch, 0.07, {1: 1, 1.7: 0.5, 2.9: 0.2})


def clack(random: Random, pitch: float) -> Samples:
    """Return two small hard things meeting."""
    body = ring(pitch * random.uniform(0.9, 1.1), 0.04, {1: 1, 1.53: 0.7, 2.31: 0.4})
    return mix([(0, 0.6, body), (0, 1, rustle(random, 0.012, (pitch * 1.5, pitch), 0.1))])


def deal(random: Random) -> Samples:
    """A card slides off the deck and lands."""
    return mix([(0, 1, rustle(random, 0.13, (3800, 1500), 0.35)), (0.085, 0.14, thud(190))])


def flip(random: Random) -> Samples:
    """A card is lifted and snaps over."""
    lift = rustle(random, 0.06, (1400, 3200), 0.7)
    snap = rustle(random, 0.04, (3600, 1800), 0.06)
    return mix([(0, 0.35, lift), (0.05, 1, snap), (0.052, 0.2, thud(240))])


def shuffle(random: Random) -> Samples:
    """A riffle that quickens, and then the deck is squared."""
    riffle = [
        (
            0.48 * (card / 30) ** 0.8 + random.uniform(0, 0.005),
            random.uniform(0.5, 1),
            rustle(random, 0.022, (random.uniform(2400, 4000), 1600), 0.1),
        )
        for card in range(30)
    ]
    square = rustle(random, 0.2, (2600, 1100), 0.4)
    return mix([*riffle, (0.5, 0.5, square), (0.68, 0.3, thud(170))])


def dice(random: Random) -> Samples:
    """Two dice bounce, each bounce sooner and softer than the last."""
    parts = []
    for start, pitch in ((0.0, 1500), (0.047, 1850)):
        for bounce in range(7):
            gain = 0.74**bounce
            parts += [(start, gain, clack(random, pitch)), (start, 0.6 * gain, thud(pitch / 7))]
            start += 0.15 * gain * random.uniform(0.85, 1.15)
    return mix(parts)


def chips(random: Random) -> Samples:
    """A few clay chips drop onto a stack."""
    drops = {0: 1, 0.06: 0.7, 0.1: 0.8, 0.128: 0.4, 0.147: 0.2}
    return mix((start, gain, clack(random, 3100)) for start, gain in drops.items())


def tie(random: Random) -> Samples:
    """Two drum beats under an open fifth: a challenge."""
    drum = mix(
        [
            (0, 1, ring(147, 0.5, {1: 1, 1.5: 0.6, 2: 0.45, 2.5: 0.25, 3: 0.15})),
            (0, 1.2, rustle(random, 0.06, (1200, 500), 0.05)),
        ]
    )
    fifth = [(0.15, 0.4, ring(pitch, 0.7, {1: 1, 2: 0.5, 3: 0.25})) for pitch in (293.66, 440)]
    return mix([(0, 0.7, drum), (0.15, 1, drum), *fifth])


def win(random: Random) -> Samples:
    """Bells run up a major chord, struck a little unevenly."""
    notes = ((523.25, 0.7), (659.26, 0.7), (783.99, 0.8), (1046.5, 1.0))
    return mix(
        (0.1 * step, random.uniform(0.85, 1), ring(pitch, seconds, {1: 1, 2: 0.3, 4.01: 0.08}))
        for step, (pitch, seconds) in enumerate(notes)
    )


def glide(pitches: tuple[float, float], seconds: float) -> Samples:
    """Return a tone that slides between two pitches as it dies away."""
    count, phase, samples = round(seconds * RATE), 0.0, []
    for position in range(count):
        progress = position / count
        phase += math.tau * pitches[0] * (pitches[1] / pitches[0]) ** progress / RATE
        samples.append(math.sin(phase) * min(1, progress * 30) * (1 - progress) ** 2)
    return samples


def landing(random: Random, flight: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Return an attack's own sound, with the blow that ends it as the card is struck."""
    blow = [
        (0.45, 0.8, glide((170, 60), 0.2)),
        (0.45, 0.9, rustle(random, 0.07, (1500, 400), 0.05)),
    ]
    return mix([*flight, *blow])


def attack_water(random: Random) -> Samples:
    """Bubbles rise, and a wave breaks."""
    pitches = [random.uniform(350, 800) for _ in range(9)]
    bubbles = [(0.045 * at, 0.5, glide((low, 2 * low), 0.07)) for at, low in enumerate(pitches)]
    return landing(random, [*bubbles, (0.4, 0.7, rustle(random, 0.4, (3400, 1200), 0.15))])


def attack_fire(random: Random) -> Samples:
    """A roar, full of crackles."""
    crackles = [
        (
            random.uniform(0.05, 0.7),
            random.uniform(0.3, 0.8),
            rustle(random, 0.008, (4200, 3000), 0.1),
        )
        for _ in range(24)
    ]
    return landing(random, [(0, 2.4, rustle(random, 0.8, (250, 700), 0.5)), *crackles])


def attack_air(random: Random) -> Samples:
    """Gusts whistle past."""
    gusts = [(0.14 * at, 0.9, rustle(random, 0.36, (600, 2200 + 500 * at), 0.6)) for at in range(3)]
    return landing(random, [*gusts, (0.08, 0.12, glide((900, 1700), 0.5))])


def attack_earth(random: Random) -> Samples:
    """A rumble, and rocks come down."""
    rocks = [(0.3 + 0.055 * at, 0.5, thud(random.uniform(110, 260))) for at in range(8)]
    chips_off = [(0.34 + 0.08 * at, 0.3, clack(random, 700)) for at in range(5)]
    return landing(random, [(0, 4, rustle(random, 0.8, (90, 180), 0.5)), *rocks, *chips_off])


def attack_magi(random: Random) -> Samples:
    """Chimes run up a whole-tone scale."""
    chimes = (ring(740 * 2 ** (at / 6), 0.4, {1: 1, 2.76: 0.25}) for at in range(8))
    return landing(random, [(0.055 * at, 0.4, chime) for at, chime in enumerate(chimes)])


def attack_astral(random: Random) -> Samples:
    """Stars whistle down, and a far bell answers."""
    stars = [(0.1 * at, 0.3, glide((2400 - 300 * at, 500), 0.4)) for at in range(3)]
    return landing(random, [*stars, (0.45, 0.4, ring(440, 0.7, {1: 1, 1.5: 0.6, 3.01: 0.3}))])


def fall(random: Random) -> Samples:
    """A card sinks, and is laid aside."""
    slide = rustle(random, 0.2, (2200, 900), 0.4)
    return mix([(0, 1, glide((420, 90), 0.5)), (0.3, 0.6, slide), (0.52, 0.7, thud(130))])


def lose(random: Random) -> Samples:
    """Bells step down a minor chord."""
    return mix(
        (0.2 * step, random.uniform(0.85, 1), ring(pitch, 0.9, {1: 1, 2: 0.25}))
        for step, pitch in enumerate((392, 311.13, 261.63))
    )


# Each sound with its peak, as a share of full scale. Those heard most often are the quietest.
PEAKS: dict[Callable[[Random], Samples], float] = {
    deal: 0.16,
    flip: 0.18,
    shuffle: 0.2,
    dice: 0.26,
    chips: 0.2,
    tie: 0.26,
    win: 0.22,
    lose: 0.18,
    fall: 0.2,
    attack_water: 0.2,
    attack_fire: 0.2,
    attack_air: 0.2,
    attack_earth: 0.24,
    attack_magi: 0.2,
    attack_astral: 0.2,
}


def write_wav(samples: Samples, peak: float, path: Path) -> None:
    """Write 16-bit mono, faded at both ends so that it neither starts nor stops with a click."""
    last = len(samples) - 1
    faded = [
        sample * min(1, position / (FADE_IN * RATE), (last - position) / (FADE_OUT * RATE))
        for position, sample in enumerate(samples)
    ]
    gain = peak * 32767 / max(map(abs, faded))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(faded), "NONE", "not compressed"))
        file.writeframes(struct.pack(f"={len(faded)}h", *(round(each * gain) for each in faded)))


def main() -> None:
    """Write every sound."""
    parser = ArgumentParser(prog="python -m tools.make_sounds", description="Make the sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=SOUNDS_FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for sound, peak in PEAKS.items():
        write_wav(sound(Random(sound.__name__)), peak, folder / f"{sound.__name__}.wav")
    print(f"Made {len(PEAKS)} sounds in {folder}")


if __name__ == "__main__":
    main()
