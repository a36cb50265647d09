"""The table's players as people of the shared roster, which has their names and records."""

from itertools import chain, count

from model.craps.money import BUY_IN
from model.craps.player import Player
from model.craps.records import RollRecord
from model.craps.rules import WIN
from model.craps.table import Table
from model.players import LONGEST_NAME, Person, Roster, Score

GAME, HOUSE = "craps", "The house"
FEATS = LONGEST_HAND, BIGGEST_WIN, HIGHEST_WORTH = "longest_hand", "biggest_win", "highest_worth"
SHORTEST_NOTED_HAND = 5


def new_table(roster: Roster) -> Table:
    """A table for one person, who is added to the roster if it is empty."""
    (person,) = roster.seated(GAME, [None])
    table = Table([person.name])
    table.shooter.person = person.id
    return table


def matches(table: Table, roster: Roster) -> bool:
    """Whether every player is in the roster, under the same name."""
    names = {person.id: person.name for person in roster.people.values()}
    return all(names.get(player.person) == player.name for player in table.everyone)


def match_roster(table: Table, roster: Roster) -> None:
    """Apply the roster's renames and removals to the table, and add missing players to it."""
    strangers = [player for player in table.everyone if not roster.has_known(player.person)]
    for player in strangers:
        player.person = 0
    for player in strangers:
        _enrol(player, roster, taken={each.person for each in table.everyone})
    for player in table.everyone:
        if player.person not in roster.people:
            if table.players == [player]:
                (person,) = roster.seated(GAME, [None])
                table.sit(person.id, person.name)
            table.expel(player)
    table.rename({player: roster.people[player.person].name for player in table.everyone})


def _enrol(player: Player, roster: Roster, taken: set[int]) -> None:
    """Link a player to the roster's person of that name, and add any games not yet counted."""
    person = _namesake(player.name, roster, taken)
    player.person = person.id
    known = roster.score(GAME, person.id, HOUSE)
    missing = Score(max(0, player.wins - known.won), max(0, player.losses - known.lost))
    if missing.played:
        roster.add_score(GAME, person.id, HOUSE, missing)


def _namesake(name: str, roster: Roster, taken: set[int]) -> Person:
    name = " ".join(name.split())  # So two names that differed only in spaces need a number.
    numbered = (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))
    return next(p for p in map(roster.named, chain([name], numbered)) if p.id not in taken)


def credit(roster: Roster, table: Table, record: RollRecord) -> list[tuple[Player, str, int]]:
    """Enter a roll in the records. Returns each player, feat and figure that beat an old best."""
    shooter = next(player for player in table.players if player.name == record.throw.shooter)
    if outcome := record.throw.call.outcome:
        roster.record(GAME, shooter.person, HOUSE, won=outcome == WIN)
    figures = []
    if record.hand_length >= SHORTEST_NOTED_HAND:
        figures.append((shooter, LONGEST_HAND, record.hand_length))
    for seat, player in enumerate(table.players):
        if (gain := record.gain(seat)) > 0:
            figures.append((player, BIGGEST_WIN, gain))
            if player.worth > BUY_IN:
                roster.note_best(player.person, HIGHEST_WORTH, player.worth)
    beaten = []
    for player, feat, figure in figures:
        had_one = feat in roster.bests(player.person)
        if roster.note_best(player.person, feat, figure) and had_one:
            beaten.append((player, feat, figure))
    return beaten
