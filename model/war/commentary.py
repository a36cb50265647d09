"""A round in words, for the terminal and the window."""

from collections.abc import Sequence

from model.war.game import WarGame
from model.war.naming import doing
from model.war.records import Round

_WARS = {1: "War!", 2: "Double war!", 3: "Triple war!"}


def describe_rules(game: WarGame) -> str:
    """The rules in play, such as "Quick rules, Ace high"."""
    return f"{game.rules.capitalize()} rules, Ace {game.ace}"


def headline(played: Round, names: Sequence[str]) -> str:
    """Who took the round, or that it is war."""
    if played.taker is None:
        return _WARS.get(played.wars, f"{played.wars} wars in a row!")
    return f"{doing(names[played.taker], 'take')} the {'war' if played.wars else 'round'}"


def ranks(played: Round) -> str:
    """How the two cards compare, such as "Queen beats 10" or "Two 5s"."""
    if played.taker is None:
        return f"Two {played.cards[0].rank_name}s"
    higher, lower = played.cards[played.taker], played.cards[1 - played.taker]
    return f"{higher.rank_name} beats {lower.rank_name}"


def reason(game: WarGame, played: Round, names: Sequence[str]) -> str:
    """Why the round went as it did, and after a tie what is at stake."""
    if played.taker is not None:
        return ranks(played) + (f", for {played.cards_at_stake} cards" if played.wars else "")
    tie = ranks(played)
    if game.outcome is None or played.number < len(game.rounds):
        return f"{tie}: {played.cards_at_stake} cards at stake"
    if (taker := game.taker_of(played)) is None:
        return f"{tie}: the last {played.cards_at_stake} cards go to nobody"
    return f"{tie}: {doing(names[1 - taker], 'have', 'has')} too few cards for a war"
