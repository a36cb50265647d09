"""A team while it is being picked."""

from model.cardlist.row import Row
from model.duel.rules import TEAM_SIZE, Team
from model.duel.teams import copies_left


class Lineup:
    """Each of `places` holds a card or None. A pick goes to `next_place`.

    That is the first empty place. In a full team each place has its turn, so that three picks
    make a new team.
    """

    def __init__(self, team: Team = ()) -> None:
        self.places: list[Row | None] = [*team, *[None] * (TEAM_SIZE - len(team))]
        self._turn = 0

    @property
    def team(self) -> Team:
        return tuple(card for card in self.places if card is not None)

    @property
    def next_place(self) -> int:
        return next((at for at, card in enumerate(self.places) if card is None), self._turn)

    def places_of(self, card: Row) -> list[int]:
        """Where the copies of this very row are."""
        return [at for at, each in enumerate(self.places) if each is card]

    def add(self, card: Row) -> bool:
        """Add a copy of a row. False if it has no free copy, or already fills the team."""
        held = self.places_of(card)
        if copies_left(card, self.team) <= 0 or len(held) == TEAM_SIZE:
            return False
        at = self.next_place
        while at in held:
            at = (at + 1) % TEAM_SIZE
        self.places[at], self._turn = card, (at + 1) % TEAM_SIZE
        return True

    def pick(self, card: Row) -> None:
        """Add a copy of a row, or if that is impossible, remove one."""
        if not self.add(card) and (held := self.places_of(card)):
            self.take_out(held[-1])

    def take_out(self, at: int) -> None:
        self.places[at] = None
