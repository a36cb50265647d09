"""What the felt shows at one point of a game, worked out from the game's records."""

from collections.abc import Sequence
from typing import NamedTuple

from app.art.cards import BACK
from model.war.commentary import headline, reason
from model.war.contest import Contest
from model.war.match import Match
from model.war.records import Pair, Piles
from model.war.rules import CLASSIC, SEATS
from model.war.standings import LONGEST_WAR, Honour

WAR, RESULT = "war", "result"
SEAT_KEYS = ("F", "J")

Codes = tuple[str, ...]
"""A card for each seat, or "" where its place is empty."""
NO_CARDS: Codes = ("", "")


class Scene(NamedTuple):
    """The cards and the words on the felt. What comes in twos is by seat."""

    names: tuple[str, str]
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
    banner: str = ""
    """WAR or RESULT, behind the headline."""
    pair: Codes = NO_CARDS
    """The two cards just turned, until the next round sweeps them away."""
    stake: tuple[Codes, ...] = ()
    """The war pile, with an empty place for a tied pair that is still on show."""
    taker: int | None = None
    winner: int | None = None
    notes: tuple[str, ...] = ()
    """What there is to celebrate at the end, in place of the war pile."""
    in_flight: tuple[int, ...] = ()
    """The seats whose card of the pair has yet to land."""
    is_fresh: bool = False
    """Whether no card of this game has been turned."""

    @property
    def has_setup(self) -> bool:
        return self.is_fresh and not self.match.played

    @property
    def prize(self) -> int:
        """How many cards the taker gets."""
        return 2 + 2 * len(self.stake)


class Scenes:
    """Makes the scenes of one contest, as it stands when they are asked for."""

    def __init__(self, contest: Contest, inks: tuple[str, str], two_players: bool) -> None:
        self._contest = contest
        self._game = game = contest.game
        self._rounds = game.rounds
        dealt = game.piles_after(0)
        self._blank = Scene(
            game.names, inks, game.rules == CLASSIC, two_players, contest.earlier, dealt, dealt
        )

    def current(self, honours: Sequence[Honour] = ()) -> Scene:
        if self._game.is_over:
            return self._end(honours)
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
            headline=headline(game, played),
            detail=reason(game, played),
            pair=tuple(card.code for card in played.cards),
        )
        if played.taker is None:
            stake = (NO_CARDS if p.cards == played.cards else _codes(p) for p in played.stake)
            return scene._replace(stake=tuple(stake), banner=WAR)
        return scene._replace(
            piles=less_a_card(game.piles_after(rounds - 1), SEATS),
            stake=tuple(_codes(pair._replace(face_up=True)) for pair in played.stake[:-1]),
            taker=played.taker,
        )

    def cleared(self) -> Scene:
        """The felt once the last pair is swept away, with the card that waits, if one does."""
        rounds = len(self._rounds)
        piles = self._game.piles_after(rounds)
        scene = self._blank._replace(counts=piles, piles=piles, progress=self._progress(rounds + 1))
        if piles.war:
            played = self._rounds[-1]
            scene = scene._replace(
                headline=headline(self._game, played),
                detail=f"{piles.war} cards at stake",
                banner=WAR,
                stake=tuple(map(_codes, played.stake)),
            )
        turned, card = self._contest.turned, self._contest.card_up
        if turned is None or card is None:
            return scene
        piles, whose = less_a_card(piles, [turned]), f"{scene.names[1 - turned]}'s turn"
        how = f"Press {SEAT_KEYS[1 - turned] if scene.two_players else 'Space'}, or click your pile"
        return scene._replace(
            counts=piles,
            piles=piles,
            pair=tuple(card.code if seat == turned else "" for seat in SEATS),
            headline=scene.headline or whose,
            detail=f"{scene.detail} · {whose}" if scene.banner else how,
        )

    def _first(self) -> Scene:
        scene, match = self._blank, self._blank.match
        keys = (f"{name} presses {key}" for name, key in zip(scene.names, SEAT_KEYS, strict=True))
        return scene._replace(
            progress="Win every card" if scene.is_classic else "Win the most cards",
            headline=f"Game {match.played + 1} of the match" if match.played else "Ready for War?",
            detail=", ".join(keys) if scene.two_players else "Click your pile, or press Space",
            is_fresh=True,
        )

    def _end(self, honours: Sequence[Honour]) -> Scene:
        game, match = self._game, self._contest.match
        assert game.outcome is not None
        scene = self.after(len(self._rounds)) if self._rounds else self._blank
        notes = [match.describe(game.names)] if match.first_to > 1 else []
        notes += [_praise(honour, game.names) for honour in honours]
        return scene._replace(
            match=match,
            piles=scene.counts,
            headline=game.outcome.describe(game.names),
            # Bare, "Ace beats Queen" would read as the reason for the result.
            detail=scene.detail if scene.taker is None else f"Last round: {scene.detail}",
            banner=RESULT,
            winner=game.outcome.winner,
            notes=tuple(notes),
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


def _praise(honour: Honour, names: Sequence[str]) -> str:
    whose = f"{names[honour.seats[0]]}'s" if len(honour.seats) == 1 else "Your"
    if honour.feat == LONGEST_WAR:
        return f"{whose} longest war yet: {honour.figure} ties in a row"
    return f"{whose} biggest comeback: from {honour.figure} cards down"
