"""What the table shows at one point of a game, worked out from the game's records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from app.art.cards import BACK
from model.war import WarGame
from model.war.commentary import describe_rules, headline, reason
from model.war.records import Pair, Piles, Round
from model.war.rules import CLASSIC, SEATS, strength

WAR, RESULT = "war", "result"

_TROPHY_CARDS = 5


class Scene(NamedTuple):
    """The cards on the felt, by their codes. Pairs are by seat."""

    unplayed: tuple[int, ...]
    winnings: tuple[int, ...] = (0, 0)
    tops: tuple[str, ...] = (BACK, BACK)
    """The card on top of each winnings pile."""
    duel: tuple[str, ...] = ()
    """The two cards just turned, until they are swept away."""
    stake: tuple[str, ...] = ()
    taker: int | None = None
    """Who is about to get the duel and the stake."""
    banner: str = ""
    """WAR or RESULT, behind the headline."""
    trophy: tuple[str, ...] = ()
    """The winner's best cards, held up at the end."""
    champion: int | None = None
    in_flight: int = 0
    """How many of the last cards of the trophy, or else of the stake, have yet to land."""


class Moment(NamedTuple):
    names: tuple[str, str]
    is_classic: bool
    piles: Piles
    progress: str
    headline: str
    detail: str
    lying: Scene
    """With the round's cards still in the middle."""
    settled: Scene
    """Once they have been swept to their taker."""
    played: Round | None = None

    @property
    def is_end(self) -> bool:
        return self.settled.banner == RESULT


def present(game: WarGame) -> Moment:
    """The game as it stands."""
    moment = _after(game, len(game.rounds))
    if game.outcome is None:
        return moment
    winner = game.outcome.winner
    settled = moment.settled._replace(banner=RESULT, trophy=_trophy(game, winner), champion=winner)
    # Bare, "Ace beats Queen" would read as the reason for the result, whoever took that round.
    was_taken = moment.played is not None and moment.played.taker is not None
    detail = f"Last round: {moment.detail}" if was_taken else moment.detail
    result = game.outcome.describe(game.names)
    return moment._replace(headline=result, detail=detail, settled=settled)


def looking_back(game: WarGame, rounds: int) -> Moment:
    """The game as it stood after that many rounds."""
    moment = _after(game, rounds)
    return moment._replace(progress=f"Looking back at round {rounds}", settled=moment.lying)


def _after(game: WarGame, rounds: int) -> Moment:
    piles, is_classic = game.piles_after(rounds), game.rules == CLASSIC
    if not rounds:
        scene = Scene(piles.unplayed)
        words = describe_rules(game), "Ready for War?", "Click your pile, or press Space"
        return Moment(game.names, is_classic, piles, *words, scene, scene)
    history = game.rounds[:rounds]
    played = history[-1]
    of_all = "" if is_classic else f" of {min(game.piles_after(0).unplayed)}"
    words = f"Round {rounds}{of_all}", headline(game, played), reason(game, played)
    settled = _piled(piles, history, is_classic)
    if piles.war:
        lying = settled = settled._replace(stake=_codes(played.stake), banner=WAR)
    else:
        # A tie that leaves nothing lying has ended a classic game, and the winner takes it.
        taker = game.outcome.winner if played.taker is None and game.outcome else played.taker
        before = game.piles_after(rounds - 1)
        lying = _piled(before, history[:-1], is_classic)._replace(
            unplayed=tuple(count - 1 for count in before.unplayed),
            duel=_codes(played.stake[-1:]),
            stake=_codes(played.stake[:-1]),
            taker=taker,
        )
    return Moment(game.names, is_classic, piles, *words, lying, settled, played)


def _piled(piles: Piles, history: Sequence[Round], is_classic: bool) -> Scene:
    if is_classic:
        return Scene(tuple(piles.held(seat) for seat in SEATS))
    tops = {past.taker: past.cards[past.taker].code for past in history if past.taker is not None}
    return Scene(piles.unplayed, piles.winnings, tuple(tops.get(seat, BACK) for seat in SEATS))


def _codes(pairs: Sequence[Pair]) -> tuple[str, ...]:
    return tuple(card.code if pair.face_up else BACK for pair in pairs for card in pair.cards)


def _trophy(game: WarGame, winner: int | None) -> tuple[str, ...]:
    """The strongest cards that the winner turned; after a tie, each player's strongest."""

    def best(seat: int, count: int) -> list[str]:
        turned = sorted({played.cards[seat] for played in game.rounds})
        turned.sort(key=lambda card: strength(card, game.ace))
        return [card.code for card in turned[-count:]]

    return tuple(best(0, 1) + best(1, 1) if winner is None else best(winner, _TROPHY_CARDS))
