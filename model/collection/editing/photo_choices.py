"""Which photos the owner has ticked, and the cards that they have given photos to."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from model.cardlist.row import Row
from model.collection.editing.photo_matching import Match
from model.collection.editing.printings import printing_marks
from model.values.cells import format_extra
from model.values.text import fold
from model.words import shortened


class PhotoChoices:
    """`ticks` has one for each of the `matches`. No card is ever ticked for two photos."""

    def __init__(self, matches: Sequence[Match], cards: Sequence[Row]) -> None:
        self.matches, self.cards = list(matches), cards
        self.ticks = [match.verdict == "sure" for match in matches]

    def ticked(self) -> list[Match]:
        return [match for match, tick in zip(self.matches, self.ticks, strict=True) if tick]

    def toggle(self, index: int) -> None:
        if self.matches[index].place is not None:
            self.ticks[index] = not self.ticks[index]

    def tick_all(self, is_ticked: bool) -> None:
        self.ticks = [is_ticked and match.place is not None for match in self.matches]

    def give(self, index: int, place: int) -> None:
        """Tick a photo for the card at `place`, which no other photo then goes to."""
        for at, match in enumerate(self.matches):
            if match.place == place:
                self.matches[at], self.ticks[at] = Match(match.photo, None, "another photo"), False
        self.matches[index] = Match(self.matches[index].photo, place, "given")
        self.ticks[index] = True

    def next_without_card(self, index: int) -> int | None:
        """The first photo after `index` that has no card."""
        later = range(index + 1, len(self.matches))
        return next((at for at in later if self.matches[at].place is None), None)

    def find_cards(self, text: str) -> list[int]:
        """The places of the cards that have all these words, those still without a photo first."""
        words, taken = fold(text).split(), {match.place for match in self.ticked()}
        found = [at for at, each in enumerate(self._texts) if all(word in each for word in words)]
        return sorted(found, key=lambda at: at in taken or self.cards[at].has_picture)

    @cached_property
    def _texts(self) -> list[str]:
        return [fold(f"{card.name} {printing_text(card)}") for card in self.cards]


def printing_text(card: Row) -> str:
    """What tells a card from others of its name, as in `Base · 4 · Shiny · Mint`."""
    condition = shortened(format_extra(card.cells.get(card.roles.condition or "")), 40)
    return " · ".join(filter(None, (*printing_marks(card), condition)))
