"""A game as plain data: its deal number, its options, and how many rounds were played."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from model.players import LONGEST_NAME
from model.stored import PRINTABLE, Count, DealNumber, one_of
from model.war.game import WarGame
from model.war.rules import ACES, RULES

Name = Annotated[str, PRINTABLE, Meta(max_length=LONGEST_NAME)]


class GameOptions(Struct):
    """Everything about a game except its deal. Version 1 of `war-options` holds just this."""

    rules: Annotated[str, one_of(RULES)]
    ace: Annotated[str, one_of(ACES)]
    names: tuple[Name, Name]


class _StoredGame(GameOptions):
    deal: DealNumber
    steps: Count


def game_to_data(game: WarGame) -> dict[str, Any]:
    """A numbered game as JSON values. Its only action is `step()`, so a count lists them all."""
    options = {"rules": game.rules, "ace": game.ace, "names": list(game.names)}
    return {"deal": game.number, "steps": len(game.rounds), **options}


def game_from_data(data: Mapping[str, Any]) -> WarGame:
    """Replay what `game_to_data` wrote, or raise ValueError."""
    stored = convert(data, _StoredGame)
    game = WarGame(stored.deal, rules=stored.rules, ace=stored.ace)
    game.names = stored.names
    game.deal()
    game.go_to(stored.steps)
    return game
