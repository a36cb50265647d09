"""One card's moves against another's HP."""

from math import inf
from typing import NamedTuple

from model.cardlist.row import Row


class Attack(NamedTuple):
    """A move, and how many hits of it the other card would take; None if it never falls."""

    move: str
    damage: int
    hits: int | None


def hits_to_defeat(hp: int, damage: int) -> int | None:
    """The hits of `damage` that bring `hp` to zero or below, or None for a harmless move."""
    return -(-hp // damage) if damage else None


def attacks(attacker: Row, defender: Row) -> list[Attack]:
    """Each of the attacker's moves, in order, against the defender's HP."""
    return [
        Attack(move, damage, hits_to_defeat(defender.hp, damage)) for move, damage in attacker.moves
    ]


def best_damage(card: Row) -> int:
    """The damage of the card's hardest move."""
    return max(damage for _, damage in card.moves)


def fewest_hits(attacker: Row, defender: Row) -> int | None:
    """The hits that the attacker's best move needs, or None if all its moves are harmless."""
    return hits_to_defeat(defender.hp, best_damage(attacker))


def favourite(first: Row, second: Row) -> Row | None:
    """The card that needs fewer hits to defeat the other, or None if they are evenly matched."""
    ours, theirs = fewest_hits(first, second) or inf, fewest_hits(second, first) or inf
    if ours == theirs:
        return None
    return first if ours < theirs else second
