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


# Each sound with its peak, as a share of full scale. Those heard most often are the quietest.
PEAKS: dict[Callable[[Random], Samples], float] = {
    deal: 0.16,
    flip: 0.18,
    shuffle: 0.2,
    dice: 0.26,
    chips: 0.2,
    tie: 0.26,
    win: 0.22,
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
