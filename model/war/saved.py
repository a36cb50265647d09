"""A game as plain data: its deal number, its options, and how many rounds were played."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from model.deal_numbers import parse_deal_number as parse_deal_number
from model.stored import check_text
from model.war.game import WarGame
from model.war.rules import DEFAULT_NAMES, QUICK, check_rules, whole_number

LONGEST_NAME = 16


class Options(NamedTuple):
    """Everything about a game except its deal number."""

    rules: str = QUICK
    ace: str = "high"
    names: tuple[str, str] = DEFAULT_NAMES

    @classmethod
    def of(cls, game: WarGame) -> Options:
        """The options that a game is played with."""
        return cls(game.rules, game.ace, game.names)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Options:
        """Read what `to_data` wrote, or raise ValueError."""
        rules, ace = data.get("rules", ""), data.get("ace", "")
        check_rules(rules, ace)
        match data.get("names"):
            case [str(first), str(second)]:
                return cls(rules, ace, parse_names(first, second))
        raise ValueError("The players' names are missing.")

    def to_data(self) -> dict[str, Any]:
        """The options as JSON values."""
        return {"rules": self.rules, "ace": self.ace, "names": list(self.names)}

    def deal(self, number: int | None = None) -> WarGame:
        """A game with these options, dealt and ready for its first round."""
        game = WarGame(number, rules=self.rules, ace=self.ace)
        game.names = self.names
        game.deal()
        return game


def parse_names(first: str, second: str) -> tuple[str, str]:
    """Tidy two typed names, with the default for a blank one, or raise ValueError."""
    first = " ".join(first.split()) or DEFAULT_NAMES[0]
    second = " ".join(second.split()) or DEFAULT_NAMES[1]
    if max(len(first), len(second)) > LONGEST_NAME:
        raise ValueError(f"A name can have at most {LONGEST_NAME} characters.")
    if first.casefold() == second.casefold():
        raise ValueError("The two players need different names.")
    return check_text(first, "first name"), check_text(second, "second name")


def game_to_data(game: WarGame) -> dict[str, Any]:
    """A numbered game as JSON values. Its only action is `step()`, so a count lists them all."""
    return {"deal": game.number, "steps": len(game.rounds), **Options.of(game).to_data()}


def game_from_data(data: Mapping[str, Any]) -> WarGame:
    """Replay what `game_to_data` wrote, or raise ValueError."""
    game = Options.from_data(data).deal(whole_number(data.get("deal"), "deal number"))
    game.go_to(whole_number(data.get("steps"), "number of steps"))
    return game
