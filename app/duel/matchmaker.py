"""The ways to a new duel: a deal, the person's own team, a friend's file, the ladder."""

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from app.duel.photos import FindPhoto
from app.duel.picker import pick_team
from app.duel.state import DuelState
from app.shell.collection import OpenCollection, opening
from app.widgets.commands import Action
from app.widgets.dialogs import ask_text, choose_file_to_open, confirm, tell
from app.widgets.jobs import BackgroundJob, Cancelled, Work, run_job
from model.deal_numbers import draw_number, parse_deal_number
from model.duel import Duel, deal
from model.duel.dealing import rival_for
from model.duel.ladder import RIVALS, ladder_duel
from model.duel.match import Match, Side
from model.duel.rules import TEAM_SIZE, Team
from model.duel.teams import as_one_team, closest_team, owned, playable, team_from, without
from model.progress import Progress
from model.trading import Card, picture_folder
from model.trading.pictures import find_picture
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
        self._team_source: Sequence[Card] | None = None

    @property
    def source(self) -> str:
        """What the cards are taken from."""
        return (
            shortened(self._open.title, 40) if len(self._open.collection) else "the starter cards"
        )

    def update_team(self) -> None:
        """Keep the team to cards that are owned now."""
        if (cards := self._cards()) is not self._team_source:
            self._find_team(cards, self._state.last_team)

    def draw_team(self) -> None:
        self._find_team(self._cards(), ())

    def pick_team(self, among: Sequence[Card] | None = None) -> None:
        """Let the person pick from the collection, or from some of its cards."""
        self._team_source = everything = self._cards()
        cards = playable(everything) if among is None else owned(among)
        if not cards:
            tell(self._parent, "No team", "You own no copy of these cards.")
            team = None
        elif among is not None and len(cards) <= TEAM_SIZE:
            team = tuple(cards)
        else:
            team = pick_team(self._parent, "Pick your team", cards, self._open.picture_path)
        if team:
            self._team_job.cancel()
            self._state.keep_team(team)
            self._on_change()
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

    def against_equals(self) -> None:
        if self._may_leave():
            cards, team = self._cards(), self._state.team

            def work(_: object) -> Duel:
                return Duel(team, rival_for(team, without(playable(cards), team), draw_number()))

            self._start("Finding a team of equal strength…", work, self._state.sides)

    def against_picked(self) -> None:
        if self._may_leave():
            cards = without(playable(self._cards()), self._state.team)
            self._against(cards, "Pick the other team", self._open.picture_path)

    def against_file(self) -> None:
        """Read a friend's cards. The open collection stays as it is."""
        if not self._may_leave():
            return
        path = choose_file_to_open(self._parent, "A friend's cards", opening.FILE_TYPES)
        reading = opening.read_or_explain(self._parent, path) if path else None
        if path is None or reading is None:
            return
        if not opening.accepts_problems(self._parent, reading, merging=False):
            return
        folders = [picture_folder(path)]
        if cards := owned(reading.contents.cards):
            title = f"Pick a team from {shortened(path.name)}"
            self._against(cards, title, lambda card: find_picture(card.picture, folders))
        else:
            tell(self._parent, "No team", f"{path.name} has no card of which a copy is owned.")

    def challenge(self, rung: int) -> None:
        """Play a rival on the ladder, with the team."""
        if not self._may_leave():
            return
        state, rival, cards = self._state, RIVALS[rung], self._cards()
        earlier = state.last_team

        def work(progress: Progress) -> Duel:
            return ladder_duel(team_from(cards, earlier, Random()), rung, progress)

        sides = state.people[0].id, rival.level
        self._start(f"{rival.name} is sizing up your team…", work, sides, rung)

    def again(self, match: Match) -> None:
        """Begin a match whose cards are those of the present one."""
        if self._may_leave():
            self.cancel()
            self._begin(match)

    def cancel(self) -> None:
        self._match_job.cancel()
        self._state.waiting_for = ""

    def _cards(self) -> Sequence[Card]:
        self._open.reopen_last()
        return self._open.collection.cards

    def _find_team(self, cards: Sequence[Card], earlier: Team) -> None:
        def take(team: Team) -> None:
            self._state.keep_team(team)
            self._on_change()

        self._team_source = cards
        self._team_job.start(lambda _: team_from(cards, earlier, Random()), take)

    def _against(self, cards: Sequence[Card], title: str, find: FindPhoto) -> None:
        """Play three or fewer copies as they are; of more, suggest a fair team to pick from."""
        team, rival = self._state.team, as_one_team(cards)
        if rival is None:
            with suppress(Cancelled):
                fair = run_job(
                    self._parent, "Finding a fair team", lambda _: closest_team(team, cards)
                )
                rival = pick_team(self._parent, title, cards, find, fair)
        if rival:
            duel = Duel(team, rival)
            self._start(
                "Laying out the cards…", lambda _: duel, self._state.sides, find_theirs=find
            )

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
        message = f"It is unfinished, at turn {match.duel.position.turns + 1}, and will not count."
        return confirm(self._parent, "Leave this duel?", message, "Leave it", "Keep playing")
