"""The ladder: six rivals, one for each type, whose cards are scaled to the player's own."""

from collections.abc import Sequence
from typing import NamedTuple

from model.cardlist.row import Row
from model.duel.computer import choose
from model.duel.dealing import scaled_against
from model.duel.game import Duel
from model.progress import Progress, no_progress
from model.trading import Card

_EASIER_BY = 120
_TRIES = 3


class Lines(NamedTuple):
    """What a rival says."""

    before: str
    after_winning: str
    after_losing: str


class Rival(NamedTuple):
    """`edge` is the thousandths of their HP that a player who plays well should have left."""

    name: str
    type: str
    level: str
    edge: int
    lines: Lines
    cards: tuple[Row, ...]


def _rival(
    name: str, kind: str, level: str, edge: int, lines: Lines, **cards: tuple[int, dict[str, int]]
) -> Rival:
    team = (Card(card, kind, hp, moves, level == "hard") for card, (hp, moves) in cards.items())
    return Rival(name, kind, level, edge, lines, tuple(team))


RIVALS = (
    _rival(
        "Pip the Puddler", "Water", "easy", 420,
        Lines(
            "Mind the splash!",
            "I won? I won! Wait till I tell Bram!",
            "Aw, I'm soaked. Bram won't go so easy on you.",
        ),
        Dripling=(80, {"Drizzle": 25, "Splosh": 40}),
        Reedsnap=(100, {"Nip": 30, "Eddy": 45}),
        Weirback=(130, {"Sluice": 55, "Mist": 20}),
    ),
    _rival(
        "Bram Kindler", "Fire", "easy", 240,
        Lines(
            "I only know one way: straight ahead.",
            "Too hot for you? Come back when you've cooled off.",
            "Burnt out! Go and bother the Captain.",
        ),
        Tinderpup=(80, {"Spark": 30, "Flare Up": 60}),
        Coalhoof=(120, {"Stamp": 40, "Bellows": 55}),
        Beaconwing=(100, {"Signal Fire": 75, "Smoke": 20}),
    ),
    _rival(
        "Captain Vane", "Air", "normal", 300,
        Lines(
            "The wind changes, and so do I.",
            "You flew straight, and the wind did not.",
            "You took the wind out of my sails. Well flown.",
        ),
        Kitefin=(80, {"Swoop": 45, "Updraught": 25}),
        Galeherd=(110, {"Buffet": 35, "Stampede": 70}),
        Cirrowl=(100, {"Hush": 15, "Talon": 50, "High Dive": 80}),
    ),
    _rival(
        "Mother Flint", "Earth", "normal", 160,
        Lines(
            "Take your time. I have plenty.",
            "Hurry chips the stone, dear. Try again.",
            "Well, now. Even a mountain can be moved.",
        ),
        Pebbletoad=(110, {"Hop": 25, "Gravel": 40}),
        Loamstag=(140, {"Furrow": 45, "Antler": 60}),
        Granitusk=(170, {"Dig In": 10, "Quarry": 85}),
    ),
    _rival(
        "Doctor Cipher", "Magi", "hard", 200,
        Lines(
            "I have read how this ends.",
            "Just as it was written.",
            "That was not in the book. The Queen will see you.",
        ),
        Grimoth=(100, {"Riddle": 30, "Erratum": 55, "Last Word": 90}),
        Candlewisp=(80, {"Flicker": 35, "Vanish": 65}),
        Runehound=(120, {"Glyph": 45, "Unravel": 70}),
    ),
    _rival(
        "Queen Aphelia", "Astral", "hard", 40,
        Lines(
            "Few have climbed this high. Look up.",
            "The stars are still out of your reach.",
            "A new star has risen. The parlor is yours.",
        ),
        Zenithar=(150, {"Halo": 45, "Transit": 70, "Nova": 115}),
        Moonhare=(90, {"Wax": 30, "Wane": 60}),
        Pulsarch=(120, {"Beat": 50, "Beam": 85}),
    ),
)  # fmt: skip


def ladder_duel(team: Sequence[Row], rung: int, progress: Progress = no_progress) -> Duel:
    """The duel of `team`, as Player 1, against the rival on this rung, counted from 0.

    The rival is weakened until the hard computer would win in the player's place.
    """
    rival = RIVALS[rung]
    for attempt in range(_TRIES):
        cards = scaled_against(team, rival.cards[: len(team)], rival.edge + attempt * _EASIER_BY)
        trial = Duel(team, cards)
        while not trial.is_over:
            progress((attempt + min(0.99, trial.position.turns / 20)) / _TRIES)
            trial.play(*choose(trial, rival.level if trial.seat else "hard"))
        if trial.winner != 1:
            break
    return Duel(team, cards)
