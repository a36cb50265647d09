"""What the Duel screen shows, and what it keeps between runs."""

from collections.abc import Callable

from app.duel.photos import KeptPhotos
from app.own_store import OwnStore
from app.shell.players import Players
from app.storage import Json, Store
from model.duel.advice import Advice, TurningPoint
from model.duel.computer import DEFAULT_LEVEL, check_level
from model.duel.ladder import RIVALS
from model.duel.match import GAME, Match, Result, Side, rivals_beaten
from model.duel.rules import TEAM_SIZE, Team
from model.duel.saving import card_from_data, card_to_data
from model.players import Person

SECOND_PERSON = "person"
"""The opponent, in place of a level of the computer."""


class DuelState:
    """All windows share the options. Each has a match to itself, saved after every action."""

    def __init__(self, open_store: Callable[[str, int], Store], players: Players) -> None:
        self.players = players
        self._options_store = open_store("duel-options", 1)
        options = self._options_store.load(_checked_options) or {}
        self.opponent: str = options.get("opponent", DEFAULT_LEVEL)
        self.team: Team = ()
        self.last_team: Team = tuple(map(card_from_data, options.get("team", ())))
        """The team as it was last kept. `team` is empty until that is found in the collection."""
        self._own = OwnStore(open_store, "duel-game", 1)
        saved = self._own.claim(Match.from_data, lambda match: not match.duel.is_over)
        self.match = None if saved is None or saved.duel.is_over else saved
        file = self._own.store.path
        self.photos = KeptPhotos(file.with_name(f"{file.stem}-photos"))
        self.is_in_lobby = self.match is None
        self.advice: Advice | None = None
        self.is_hint_coming = False
        self.turning_point: TurningPoint | None = None
        self.is_reviewed = False
        """Whether the search for a turning point is done."""
        self.result: Result | None = None
        self.waiting_for = ""
        """What is being worked out for the user just now, such as "Dealing…"."""
        self.people: list[Person] = []
        self.seat_people()

    @property
    def shown_match(self) -> Match | None:
        """The match, or None while the lobby is shown."""
        return None if self.is_in_lobby else self.match

    @property
    def sides(self) -> tuple[Side, Side]:
        """Who plays the next duel."""
        return self.people[0].id, self.people[1].id if self.people[1:] else self.opponent

    @property
    def rivals_beaten(self) -> int:
        return rivals_beaten(self.players.roster, self.people[0].id)

    @property
    def next_rung(self) -> int:
        return min(self.rivals_beaten, len(RIVALS) - 1)

    def seat_people(self) -> None:
        with self.players.changing() as roster:
            self.people = roster.seated(GAME, [None] * (1 + (self.opponent == SECOND_PERSON)))

    def seat(self, seat: int, person: Person) -> None:
        if seat:
            self.choose_opponent(SECOND_PERSON)
        with self.players.changing() as roster:
            roster.seat(GAME, seat, person.id)
        self.seat_people()

    def choose_opponent(self, opponent: str) -> None:
        self.opponent = opponent
        self._options_store.update({"opponent": opponent}, _checked_options)
        self.seat_people()

    def keep_team(self, team: Team) -> None:
        self.team = self.last_team = team
        self._options_store.update({"team": list(map(card_to_data, team))}, _checked_options)

    def begin(self, match: Match) -> None:
        self.match, self.is_in_lobby = match, False
        self.note_change()
        self.photos.drop_all_but(card for team in match.duel.teams for card in team)

    def note_change(self) -> None:
        """Save the match, and enter its result if it has one."""
        assert self.match is not None
        self.advice, self.turning_point, self.is_reviewed = None, None, False
        self.result = self.match.take_result()
        self.save()  # First, so that no crash can make a duel count twice.
        if self.result is not None:
            with self.players.changing() as roster:
                self.result.enter_in(roster)

    def save(self) -> None:
        assert self.match is not None
        self._own.store.save(self.match.to_data())

    def close(self) -> None:
        self._own.close()


def _checked_options(data: Json) -> Json:
    opponent, team = data.get("opponent", DEFAULT_LEVEL), data.get("team", [])
    return {
        "opponent": opponent if opponent == SECOND_PERSON else check_level(opponent),
        "team": [card_to_data(card_from_data(card)) for card in team[:TEAM_SIZE]],
    }
