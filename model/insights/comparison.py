"""One card's moves against another's HP."""

from typing import NamedTuple

from model.trading import Card


class Attack(NamedTuple):
    """A move, and how many hits of it the other card would take; None if it never falls."""

    move: str
    damage: int
    hits: int | None


def hits_to_defeat(hp: int, damage: int) -> int | None:
    """The hits of `damage` that bring `hp` to zero or below, or None for a harmless move."""
    return -(-hp // damage) if damage else None


def attacks(attacker: Card, defender: Card) -> list[Attack]:
    """Each of the attacker's moves, in order, against the defender's HP."""
    return [
        Attack(move, damage, hits_to_defeat(defender.hp, damage)) for move, damage in attacker.moves
    ]


def fewest_hits(attacker: Card, defender: Card) -> int | None:
    """The hits that the attacker's best move needs, or None if all its moves are harmless."""
    return hits_to_defeat(defender.hp, max(damage for _, damage in attacker.moves))
