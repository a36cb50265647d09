"""The titles and wording of games and personal bests in a person's record."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.shell.catalogue import SCREENS
from model.craps.money import dollars
from model.players import Score
from model.words import counted

GAMES = {id: info.title for id, info in SCREENS.items() if info.records}
HEAD_TO_HEAD = {"war": GAMES["war"], "war_match": "War matches"} | GAMES


class Moment(NamedTuple):
    title: str
    figure: Callable[[int], str] = "{:,}".format


MOMENTS = {
    "longest_war": Moment("Longest war", partial(counted, noun="tie")),
    "biggest_comeback": Moment("Biggest comeback", lambda n: f"{counted(n)} down"),
    "longest_hand": Moment("Longest hand at Craps", partial(counted, noun="roll")),
    "biggest_win": Moment("Biggest win on one roll", dollars),
    "highest_worth": Moment("Most chips held", dollars),
    "rivals_beaten": Moment("Beaten on the duel's ladder", partial(counted, noun="rival")),
}


def moments(bests: dict[str, int]) -> list[tuple[str, str]]:
    """A title and a figure for each best. A feat that has no wording goes by its id.

    >>> moments({"most_sixes": 1200, "longest_hand": 9})
    [('Longest hand at Craps', '9 rolls'), ('Most sixes', '1,200')]
    """
    plain = {feat: Moment(feat.replace("_", " ").capitalize()) for feat in bests}
    worded = MOMENTS | {feat: moment for feat, moment in plain.items() if feat not in MOMENTS}
    return [(title, figure(bests[id])) for id, (title, figure) in worded.items() if id in bests]


def record_now(score: Score, opponent: str, name: str = "") -> str:
    """An ending's line with the updated record: "Your record", or that of `name`.

    >>> record_now(Score(3, 1), "Computer")
    'Your record against Computer is now 3 won, 1 lost'
    >>> record_now(Score(0, 2, 1), "Bo", "Ann")
    "Ann's record against Bo is now 0 won, 2 lost, 1 tied"
    """
    whose = f"{name}'s" if name else "Your"
    ties = f", {score.tied:,} tied" if score.tied else ""
    return f"{whose} record against {opponent} is now {score.won:,} won, {score.lost:,} lost{ties}"


def tally(score: Score) -> str:
    """Wins, losses and any ties.

    >>> tally(Score(3, 1)), tally(Score(3, 1, 2))
    ('3–1', '3–1–2')
    """
    return "–".join(f"{count:,}" for count in (score if score.tied else score[:2]))
