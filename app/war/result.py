"""What the ending says about a finished game of War."""

from collections.abc import Iterator

from app.shell.players.record_words import record_now
from app.war.sides import Sides
from app.widgets.canvas.ending import LOSE, Ending, ending_for
from model.players import Score
from model.war.commentary import reason
from model.war.contest import Contest
from model.war.naming import YOU, whose
from model.war.standings import LONGEST_WAR, Entry, Honour


def ending_of(contest: Contest, sides: Sides, head_to_head: Score, entry: Entry | None) -> Ending:
    """`entry` is what the game added to the records, if it counted."""
    outcome = contest.game.outcome
    assert outcome is not None
    notes = list(_notes(contest, sides))
    if entry is None:
        notes.append("This deal has been played before, so its first result stands")
    elif contest.lone_seat is not None:
        notes.append(record_now(head_to_head, sides.names[1]))
    elif outcome.winner == 1:
        notes.append(record_now(head_to_head.mirrored(), sides.names[0], sides.names[1]))
    else:
        notes.append(record_now(head_to_head, sides.names[1], sides.names[0]))
    score = outcome.describe(sides.names)
    ending = ending_for(outcome.winner, contest.lone_seat, sides.names, sides.inks, score, notes)
    if contest.decided_match is not None:
        ending = ending._replace(headline=f"{ending.headline} the match")
    feats = tuple(_praise(honour, sides) for honour in (entry.honours if entry else ()))
    if ending.mood == LOSE:
        return ending._replace(notes=ending.notes + feats)
    return ending._replace(honours=feats)


def _notes(contest: Contest, sides: Sides) -> Iterator[str]:
    game, match = contest.game, contest.match
    if game.rounds and game.rounds[-1].taker is None:  # The score alone would not add up.
        yield reason(game, game.rounds[-1], sides.called)
    if match.first_to > 1 and match.played:
        yield match.describe(sides.called)


def _praise(honour: Honour, sides: Sides) -> str:
    owner = whose(sides.called[honour.seats[0]] if len(honour.seats) == 1 else YOU)
    if honour.feat == LONGEST_WAR:
        return f"{owner} longest war yet: {honour.figure} ties in a row"
    return f"{owner} biggest comeback: from {honour.figure} cards down"
