"""What the felt shows at one point of a game, worked out from the game's records."""

from collections.abc import Sequence
from typing import NamedTuple

from app.art.cards import BACK
from app.war.sides import Sides
from app.widgets.canvas.ending import Ending
from model.war.commentary import headline, ranks, reason
from model.war.contest import Contest
from model.war.match import Match
from model.war.records import Pair, Piles
from model.war.rules import CLASSIC, QUICK, SEATS

SEAT_KEYS = ("F", "J")
_IN_BRIEF = {
    QUICK: "26 rounds, once through the deck.",
    CLASSIC: "Won cards return, until one has all 52.",
}

Codes = tuple[str, ...]
"""A card for each seat, or "" where its place is empty."""
NO_CARDS: Codes = ("", "")


class Scene(NamedTuple):
    """The cards and the words on the felt. Pairs of values are indexed by seat."""

    plates: tuple[str, str]
    inks: tuple[str, str]
    is_classic: bool
    two_players: bool
    match: Match
    counts: Piles
    """The figures that are written. They include a prize that still lies in the middle."""
    piles: Piles
    """How high the piles are drawn."""
    progress: str = ""
    headline: str = ""
    detail: str = ""
    is_war: bool = False
    """Whether a tie has yet to be settled."""
    pair: Codes = NO_CARDS
    """The two cards just turned, until the next round sweeps them away."""
    stake: tuple[Codes, ...] = ()
    """The war pile, with an empty place for a tied pair that is still on show."""
    taker: int | None = None
    winner: int | None = None
    ending: Ending | None = None
    """The result. Beside it, the last pair lies small in the war pile's place."""
    rules_in_brief: str = ""
    """What stands under the choices, which are offered only while there is such a line."""
    in_flight: tuple[int, ...] = ()
    """The seats whose card of the pair has yet to land."""
    is_fresh: bool = False
    """Whether no card of this game has been turned."""

    @property
    def has_choices(self) -> bool:
        return bool(self.rules_in_brief)

    @property
    def prize(self) -> int:
        """How many cards the round's winner gets."""
        return 2 + 2 * len(self.stake)


class Scenes:
    """Builds scenes from the current state of one contest."""

    def __init__(self, contest: Contest, sides: Sides) -> None:
        self._contest = contest
        self._game = game = contest.game
        self._rounds = game.rounds
        self._names = sides.called
        dealt, two_players = game.piles_after(0), contest.lone_seat is None
        self._blank = Scene(
            sides.plates,
            sides.inks,
            game.rules == CLASSIC,
            two_players,
            contest.earlier,
            dealt,
            dealt,
        )

    def current(self) -> Scene:
        """The felt of a game that is not over."""
        if self._contest.turned is not None:
            return self.cleared()
        return self.after(len(self._rounds)) if self._rounds else self._first()

    def earlier(self, rounds: int) -> Scene:
        return self.after(rounds)._replace(progress=f"Looking back at round {rounds}")

    def after(self, rounds: int) -> Scene:
        """A round's two cards, and the verdict on them."""
        game, played = self._game, self._rounds[rounds - 1]
        scene = self._blank._replace(
            counts=played.piles,
            piles=played.piles,
            progress=self._progress(rounds),
            headline=headline(played, self._names),
            detail=reason(game, played, self._names),
            pair=tuple(card.code for card in played.cards),
        )
        if played.taker is None:
            stake = (NO_CARDS if p.cards == played.cards else _codes(p) for p in played.stake)
            return scene._replace(stake=tuple(stake), is_war=True)
        return scene._replace(
            piles=less_a_card(game.piles_after(rounds - 1), SEATS),
            stake=tuple(_codes(pair._replace(face_up=True)) for pair in played.stake[:-1]),
            taker=played.taker,
        )

    def cleared(self) -> Scene:
        """The scene after the last pair is swept away, with any card turned since."""
        rounds = len(self._rounds)
        piles = self._game.piles_after(rounds)
        scene = self._blank._replace(counts=piles, piles=piles, progress=self._progress(rounds + 1))
        if piles.war:
            played = self._rounds[-1]
            scene = scene._replace(
                headline=headline(played, self._names),
                detail=f"{piles.war} cards at stake",
                is_war=True,
                stake=tuple(map(_codes, played.stake)),
            )
        turned, card = self._contest.turned, self._contest.card_up
        if turned is None or card is None:
            return scene
        piles, whose = less_a_card(piles, [turned]), f"{self._names[1 - turned]}'s turn"
        how = f"Press {SEAT_KEYS[1 - turned]}, or click your pile"
        return scene._replace(
            counts=piles,
            piles=piles,
            pair=tuple(card.code if seat == turned else "" for seat in SEATS),
            headline=scene.headline or whose,
            detail=f"{scene.detail} · {whose}" if scene.is_war else how,
        )

    def end(self, ending: Ending) -> Scene:
        """The result, over each player's winnings and the last pair."""
        game = self._game
        assert game.outcome is not None
        piles = game.piles_after(len(self._rounds))
        scene = self._blank._replace(
            match=self._contest.match,
            counts=piles,
            piles=piles,
            progress="Game over",
            winner=game.outcome.winner,
            ending=ending,
        )
        if not self._rounds:
            return scene
        last = self._rounds[-1]
        return scene._replace(stake=(_codes(Pair(last.cards, face_up=True)),), detail=ranks(last))

    def _first(self) -> Scene:
        scene, contest, (left, right) = self._blank, self._contest, self._names
        keys = f"{left} presses {SEAT_KEYS[0]}, {right} presses {SEAT_KEYS[1]}"
        if contest.is_repeat:
            title = "This deal again, not scored"
        elif scene.match.played:
            title = f"Game {scene.match.played + 1} of the match"
        else:
            title = f"{left} against {right}"
        rules = f"{_IN_BRIEF[self._game.rules]} Ace {self._game.ace}."
        return scene._replace(
            progress="Win every card" if scene.is_classic else "Win the most cards",
            headline=title,
            detail=keys if scene.two_players else "Click your pile, or press Space",
            rules_in_brief="" if contest.has_begun else rules,
            is_fresh=True,
        )

    def _progress(self, rounds: int) -> str:
        of_all = "" if self._blank.is_classic else f" of {min(self._blank.piles.unplayed)}"
        return f"Round {rounds}{of_all}"


def less_a_card(piles: Piles, seats: Sequence[int]) -> Piles:
    """The piles once these players have each drawn a card."""
    first, second = (piles.unplayed[seat] - (seat in seats) for seat in SEATS)
    return piles._replace(unplayed=(first, second))


def _codes(pair: Pair) -> Codes:
    return tuple(card.code if pair.face_up else BACK for card in pair.cards)
