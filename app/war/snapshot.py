"""What the felt shows at one point of a game, worked out from the game's records."""

from collections.abc import Sequence
from typing import NamedTuple

from app.art.cards import BACK
from model.war import WarGame
from model.war.commentary import describe_rules, headline, reason
from model.war.records import Pair, Piles, Round
from model.war.rules import CLASSIC, SEATS, strength

WAR, RESULT = "war", "result"

_BEST_CARDS = 5


class Scene(NamedTuple):
    """The cards on the felt, by their codes. Pairs are by seat."""

    unplayed: tuple[int, ...]
    winnings: tuple[int, ...] = (0, 0)
    tops: tuple[str, ...] = (BACK, BACK)
    """The card on top of each winnings pile."""
    pair: tuple[str, ...] = ()
    """The two cards just turned, until they are swept away."""
    stake: tuple[str, ...] = ()
    taker: int | None = None
    """Who is about to get the pair and the stake."""
    banner: str = ""
    """WAR or RESULT, behind the headline."""
    best_cards: tuple[str, ...] = ()
    """The winner's best cards, held up at the end."""
    winner: int | None = None
    in_flight: int = 0
    """How many of the last cards of `best_cards`, or else of the stake, have yet to land."""


class Snapshot(NamedTuple):
    """The words and the cards on the felt after one round."""

    names: tuple[str, str]
    is_classic: bool
    piles: Piles
    progress: str
    headline: str
    detail: str
    unswept: Scene
    """With the round's cards still in the middle."""
    swept: Scene
    """Once they have been swept to their taker."""
    played: Round | None = None

    @property
    def is_end(self) -> bool:
        return self.swept.banner == RESULT


def current_snapshot(game: WarGame) -> Snapshot:
    """The game as it stands."""
    snapshot = _after(game, len(game.rounds))
    if game.outcome is None:
        return snapshot
    winner = game.outcome.winner
    swept = snapshot.swept._replace(
        banner=RESULT, best_cards=_best_cards(game, winner), winner=winner
    )
    # Bare, "Ace beats Queen" would read as the reason for the result, whoever took that round.
    was_taken = snapshot.played is not None and snapshot.played.taker is not None
    detail = f"Last round: {snapshot.detail}" if was_taken else snapshot.detail
    result = game.outcome.describe(game.names)
    return snapshot._replace(headline=result, detail=detail, swept=swept)


def earlier_snapshot(game: WarGame, rounds: int) -> Snapshot:
    """The game as it stood after that many rounds."""
    snapshot = _after(game, rounds)
    return snapshot._replace(progress=f"Looking back at round {rounds}", swept=snapshot.unswept)


def _after(game: WarGame, rounds: int) -> Snapshot:
    piles, is_classic = game.piles_after(rounds), game.rules == CLASSIC
    if not rounds:
        scene = Scene(piles.unplayed)
        words = describe_rules(game), "Ready for War?", "Click your pile, or press Space"
        return Snapshot(game.names, is_classic, piles, *words, scene, scene)
    history = game.rounds[:rounds]
    played = history[-1]
    of_all = "" if is_classic else f" of {min(game.piles_after(0).unplayed)}"
    words = f"Round {rounds}{of_all}", headline(game, played), reason(game, played)
    swept = _piled(piles, history, is_classic)
    if piles.war:
        unswept = swept = swept._replace(stake=_codes(played.stake), banner=WAR)
    else:
        before = game.piles_after(rounds - 1)
        unswept = _piled(before, history[:-1], is_classic)._replace(
            unplayed=tuple(count - 1 for count in before.unplayed),
            pair=_codes(played.stake[-1:]),
            stake=_codes(played.stake[:-1]),
            taker=game.taker_of(played),
        )
    return Snapshot(game.names, is_classic, piles, *words, unswept, swept, played)


def _piled(piles: Piles, history: Sequence[Round], is_classic: bool) -> Scene:
    if is_classic:
        return Scene(tuple(piles.held(seat) for seat in SEATS))
    tops = {past.taker: past.cards[past.taker].code for past in history if past.taker is not None}
    return Scene(piles.unplayed, piles.winnings, tuple(tops.get(seat, BACK) for seat in SEATS))


def _codes(pairs: Sequence[Pair]) -> tuple[str, ...]:
    return tuple(card.code if pair.face_up else BACK for pair in pairs for card in pair.cards)


def _best_cards(game: WarGame, winner: int | None) -> tuple[str, ...]:
    """The strongest cards that the winner turned; after a tie, each player's strongest."""

    def best(seat: int, count: int) -> list[str]:
        turned = sorted({played.cards[seat] for played in game.rounds})
        turned.sort(key=lambda card: strength(card, game.ace))
        return [card.code for card in turned[-count:]]

    return tuple(best(0, 1) + best(1, 1) if winner is None else best(winner, _BEST_CARDS))
