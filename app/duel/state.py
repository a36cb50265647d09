"""What the Duel screen shows, and what it keeps between runs."""

from collections.abc import Callable
from typing import NamedTuple

from app.duel.options import LADDER, SECOND_PERSON, VERSION, DuelOptions
from app.duel.photos import FindPhoto, KeptPhotos
from app.own_store import OwnStore
from app.shell.players.shared import Players
from app.storage import Store
from model.duel.advice import Advice, TurningPoint
from model.duel.computer import DEFAULT_LEVEL
from model.duel.ladder import RIVALS
from model.duel.match import GAME, Match, Result, Side, level_name, rivals_beaten
from model.duel.rules import Team
from model.duel.saving import StoredCard
from model.players import Person


class OtherTeam(NamedTuple):
    """Cards that were picked for the opponent: from a friend's file, or else the collection."""

    cards: Team
    find_photo: FindPhoto
    file_name: str = ""


class DuelState:
    """All windows share the options. Each window has its own match, saved after every action."""

    def __init__(self, open_store: Callable[[str, int], Store], players: Players) -> None:
        self.players = players
        self.options = DuelOptions(open_store("duel-options", VERSION))
        self.other_team: OtherTeam | None = None
        """None for a team that is drawn to equal the person's."""
        self._chosen_rung: int | None = None
        self.team: Team = ()
        self.last_team: Team = tuple(card.to_card() for card in self.options.team)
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
    def opponent(self) -> str:
        """A level of the computer, `LADDER` or `SECOND_PERSON`."""
        return self.options.opponent

    @property
    def shown_match(self) -> Match | None:
        """The match, or None while the lobby is shown."""
        return None if self.is_in_lobby else self.match

    @property
    def sides(self) -> tuple[Side, Side]:
        """Who plays the next duel that is not on the ladder."""
        level = DEFAULT_LEVEL if self.opponent == LADDER else self.opponent
        return self.people[0].id, self.people[1].id if self.people[1:] else level

    @property
    def rung(self) -> int | None:
        """The opposing rival's rung: the next unbeaten, or a chosen one. None off the ladder."""
        if self.opponent != LADDER:
            return None
        return (
            self.next_rung if self._chosen_rung is None else min(self._chosen_rung, self.next_rung)
        )

    @property
    def opponent_name(self) -> str:
        if self.rung is not None:
            return RIVALS[self.rung].name
        return self.people[1].name if self.people[1:] else level_name(self.opponent)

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
        self.options.set(opponent=opponent)
        self.seat_people()

    def choose_rival(self, rung: int) -> None:
        self._chosen_rung, self.other_team = None if rung == self.next_rung else rung, None
        self.choose_opponent(LADDER)

    def choose_other_team(self, team: OtherTeam | None) -> None:
        """Set the opponent's team. A rival has fixed cards, so is replaced by the computer."""
        self.other_team = team
        if self.opponent == LADDER:
            self.choose_opponent(DEFAULT_LEVEL)

    def keep_team(self, team: Team) -> None:
        self.team = self.last_team = team
        self.options.set(team=tuple(map(StoredCard.of, team)))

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
        if self.match.is_rival_beaten:
            self._chosen_rung = None
        if self.result is not None:
            with self.players.changing() as roster:
                self.result.enter_in(roster)

    def save(self) -> None:
        assert self.match is not None
        self._own.store.save(self.match.to_data())

    def close(self) -> None:
        self._own.close()
