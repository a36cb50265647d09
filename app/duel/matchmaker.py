"""Starts a duel from a deal, the person's own team, a friend's file or the ladder."""

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from app.document import opening
from app.document.open_collection import OpenCollection
from app.duel.photos import FindPhoto
from app.duel.picker import pick_team
from app.duel.state import DuelState, OtherTeam
from app.duel.wording import leaving_warning
from app.widgets.dialogs.dialog import ask_text, choose_file_to_open, confirm, tell
from app.widgets.input.commands import Action
from app.widgets.tasks.jobs import BackgroundJob, Cancelled, Work, run_job
from model.cardlist.pictures import picture_folder, picture_of
from model.cardlist.row import Row
from model.deal_numbers import draw_number, parse_deal_number
from model.duel import Duel, deal
from model.duel.dealing import rival_for
from model.duel.fighters import can_fight, fighters
from model.duel.ladder import RIVALS, ladder_duel
from model.duel.match import Match, Side
from model.duel.rules import TEAM_SIZE, Team
from model.duel.teams import (
    as_one_team,
    closest_team,
    is_left_for_opponent,
    owned,
    playable,
    team_from,
    without,
)
from model.progress import Progress
from model.words import shortened


class Matchmaker:
    """Works teams out in the background, and hands each new match to `begin`.

    `on_change` hears that the team, or what is being waited for, is another.
    """

    def __init__(
        self,
        parent: tk.Misc,
        state: DuelState,
        open_collection: OpenCollection,
        begin: Callable[[Match], None],
        on_change: Action,
    ) -> None:
        self._parent, self._state, self._open = parent, state, open_collection
        self._begin, self._on_change = begin, on_change
        self._match_job, self._team_job = BackgroundJob(parent), BackgroundJob(parent)
        self._team_source: Sequence[Row] | None = None
        self._rows: Sequence[Row] | None = None
        self._fighters: Sequence[Row] = ()

    @property
    def source(self) -> str:
        """What the cards are taken from."""
        return (
            shortened(self._open.title, 40) if len(self._open.collection) else "the starter cards"
        )

    @property
    def lacks_fighters(self) -> bool:
        """Whether the collection has rows, but owns no card with HP and a move."""
        rows = self._open.collection.cards
        cards = self._fighters if rows is self._rows else filter(can_fight, rows)
        return bool(rows) and not any(card.quantity for card in cards)

    def update_team(self) -> None:
        """Limit the team to cards that are still owned."""
        if (cards := self._cards()) is not self._team_source:
            self._find_team(cards, self._state.last_team)

    def draw_team(self) -> None:
        self._find_team(self._cards(), ())

    def pick_team(self, among: Sequence[Row] | None = None) -> None:
        """Let the person pick from the collection, or from some of its cards."""
        self._team_source = everything = self._cards()
        cards = playable(everything) if among is None else owned(among)
        if not cards:
            tell(self._parent, "No team", "A duel needs cards that you own, with HP and a move.")
            team = None
        elif among is not None and len(cards) <= TEAM_SIZE:
            team = tuple(cards)
        else:
            find_photo = self._open.picture_path
            team = pick_team(
                self._parent, "Pick your team", cards, find_photo, self._state.last_team
            )
        if team:
            self._team_job.cancel()
            self._take_team(everything, team)
        elif not self._state.team:
            self._find_team(everything, self._state.last_team)

    def deal(self, number: int | None = None) -> None:
        if self._may_leave():
            cards = self._cards()
            self._start("Dealing…", lambda _: deal(cards, number), self._state.sides)

    def choose_deal(self) -> None:
        match = self._state.match
        prompt = "The same number deals the same teams from the same cards."
        last = "" if match is None or match.duel.number is None else str(match.duel.number)
        number = ask_text(self._parent, "Play a deal", prompt, parse_deal_number, last, "Play")
        if number is not None:
            self.deal(number)

    def play(self) -> None:
        """Play the team against the opponent, as the lobby shows them."""
        state = self._state
        if state.rung is not None:
            self.challenge(state.rung)
        elif self._may_leave():
            cards, team, other = self._cards(), state.team, state.other_team

            def work(_: object) -> Duel:
                if other is not None:
                    return Duel(team, other.cards)
                return Duel(team, rival_for(team, without(playable(cards), team), draw_number()))

            waiting_for = "Laying out the cards…" if other else "Finding a team of equal strength…"
            self._start(
                waiting_for, work, state.sides, find_theirs=other.find_photo if other else None
            )

    def pick_other_team(self) -> None:
        """Let the person pick the opponent's team from the copies not in their own."""
        cards = without(playable(self._cards()), self._state.team)
        self._pick_other(cards, self._open.picture_path)

    def pick_from_file(self) -> None:
        """Read a friend's cards. The open collection stays as it is."""
        path = choose_file_to_open(self._parent, "A friend's cards", opening.FILE_TYPES)
        reading = opening.read_or_explain(self._parent, path) if path else None
        if path is None or reading is None:
            return
        if not opening.accepts_problems(self._parent, reading, merging=False):
            return
        folders = [picture_folder(path)]
        if cards := owned(reading.contents.cards):
            name = shortened(path.name)
            self._pick_other(cards, lambda card: picture_of(card, folders), name)
        else:
            tell(self._parent, "No team", f"{path.name} has no owned card with HP and a move.")

    def challenge(self, rung: int) -> None:
        """Play a rival on the ladder, with the team."""
        if not self._may_leave():
            return
        state, rival, cards = self._state, RIVALS[rung], self._cards()
        earlier = state.last_team
        state.choose_rival(rung)

        def work(progress: Progress) -> Duel:
            return ladder_duel(team_from(cards, earlier, Random()), rung, progress)

        sides = state.people[0].id, rival.level
        self._start(f"{rival.name} is sizing up your team…", work, sides, rung)

    def again(self, derive: Callable[[Match], Match]) -> None:
        """Begin the match that `derive` makes of the present one."""
        if self._state.match is not None and self._may_leave():
            self.cancel()
            self._begin(derive(self._state.match))

    def cancel(self) -> None:
        self._match_job.cancel()
        self._state.waiting_for = ""

    def _cards(self) -> Sequence[Row]:
        self._open.reopen_last()
        rows = self._open.collection.cards
        if rows is not self._rows:  # Its callers tell a change by the identity of the cards.
            self._rows, self._fighters = rows, fighters(rows)
        return self._fighters

    def _find_team(self, cards: Sequence[Row], earlier: Team) -> None:
        self._team_source = cards
        self._team_job.start(
            lambda _: team_from(cards, earlier, Random()), partial(self._take_team, cards)
        )

    def _take_team(self, cards: Sequence[Row], team: Team) -> None:
        """Store the team, and drop the opponent's picked team if it needs the same copies."""
        state, other = self._state, self._state.other_team
        state.keep_team(team)
        if other and not other.file_name and not is_left_for_opponent(other.cards, cards, team):
            state.other_team = None
        self._on_change()

    def _pick_other(self, cards: Sequence[Row], find: FindPhoto, file_name: str = "") -> None:
        """Use up to three copies as they are. With more, open the picker with a team preset."""
        team, shown, picked = self._state.team, self._state.other_team, as_one_team(cards)
        if picked is None:
            title = f"Pick a team from {file_name}" if file_name else "Pick the other team"
            with suppress(Cancelled):
                if shown is not None and shown.file_name == file_name:
                    first = shown.cards
                else:
                    first = run_job(
                        self._parent, "Finding a fair team", lambda _: closest_team(team, cards)
                    )
                picked = pick_team(self._parent, title, cards, find, first)
        if picked:
            self._state.choose_other_team(OtherTeam(picked, find, file_name))
            self._on_change()

    def _start(
        self,
        waiting_for: str,
        make: Work[Duel],
        sides: tuple[Side, Side],
        rung: int | None = None,
        find_theirs: FindPhoto | None = None,
    ) -> None:
        keep, find = self._state.photos.keep, self._open.picture_path

        def work(progress: Progress) -> Match:
            duel = make(progress)
            teams = keep(duel.teams[0], find), keep(duel.teams[1], find_theirs or find)
            return Match(Duel(*teams, duel.number), sides, rung)

        def begin(match: Match) -> None:
            self._state.waiting_for = ""
            self._begin(match)

        self._state.waiting_for = waiting_for
        self._on_change()
        self._match_job.start(work, begin)

    def _may_leave(self) -> bool:
        match = self._state.match
        if match is None or not match.is_under_way:
            return True
        message = leaving_warning(match)
        return confirm(self._parent, "Leave this duel?", message, "Leave it", "Keep playing")
