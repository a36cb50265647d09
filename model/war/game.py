"""A game of War, by the quick or the classic rules."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from itertools import cycle
from random import Random

from model.cards import Card, Deck, portable_shuffle
from model.war.player import Player
from model.war.records import Outcome, Pair, Piles, Round
from model.war.rules import (
    CLASSIC,
    DEFAULT_NAMES,
    FACE_DOWN_CARDS,
    QUICK,
    check_rules,
    draw_number,
    seat_with_more,
    strength,
    whole_number,
)


class GameOverError(ValueError):
    """A finished game was asked for another round."""


class WarGame:
    """Two players and a war pile. The same deal number always gives the same game.

    >>> game = WarGame(deck=Deck([Card(1, "Spades"), Card(13, "Clubs")]))
    >>> game.step()
    (Card(1, 'Spades'), Card(13, 'Clubs'))
    >>> game.winner()
    'Player 1 wins, 2 to 0!'
    """

    _dealt: bool

    def __init__(
        self,
        number: int | None = None,
        *,
        deck: Iterable[Card] | None = None,
        rules: str = QUICK,
        ace: str = "high",
    ) -> None:
        check_rules(rules, ace)
        self.number = draw_number() if number is None else whole_number(number, "deal number")
        self.rules = rules
        self.ace = ace
        self._given = None if deck is None else Deck(deck)
        self._start(DEFAULT_NAMES)

    @property
    def names(self) -> tuple[str, str]:
        """What the players are called, by seat."""
        return self.players[0].name, self.players[1].name

    @names.setter
    def names(self, names: tuple[str, str]) -> None:
        self.players[0].name, self.players[1].name = names

    @property
    def rounds(self) -> tuple[Round, ...]:
        """A record of every `step()` so far."""
        return tuple(self._rounds)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._outcome

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._outcome is not None

    @property
    def is_under_way(self) -> bool:
        """Whether a card has been turned and the game has not ended."""
        return bool(self._rounds) and not self.is_over

    @property
    def ranks(self) -> list[int]:
        """The ranks in the deck, sorted so that they don't reveal its order."""
        return sorted(card.rank for card in self._deck)

    def piles_after(self, rounds: int) -> Piles:
        """The counts after that many rounds; after none, as the deal leaves them."""
        if rounds:
            return self._rounds[rounds - 1].piles
        half, odd = divmod(len(self._deck), 2)
        return Piles((half + odd, half), (0, 0), 0)

    def taker_of(self, played: Round) -> int | None:
        """The seat that got a round's stake, or None if it stayed on the war pile.

        That is the round's `taker`, except that a tie which ends a classic game goes to the winner.
        """
        if played.taker is None and not played.piles.war and self._outcome is not None:
            return self._outcome.winner
        return played.taker

    def deal(self) -> None:
        """Deal the whole deck alternately, Player 1 first. A second call does nothing."""
        if self._dealt:
            return
        self._dealt = True
        for card, player in zip(self._deck, cycle(self.players)):
            player.addToUnplayedPile(card)
        self._end_if_short_of(1)

    def step(self) -> tuple[Card, Card]:
        """Turn one card each, settle the round, and return the two cards."""
        self.deal()
        if self.is_over:
            raise GameOverError("The game is over: there is no next card.")
        if not self._war_pile:
            self._turn += 1
        cards = self._lay(face_up=True)
        taker = seat_with_more(strength(cards[0], self.ace), strength(cards[1], self.ace))
        wars = sum(pair.face_up for pair in self._war_pile) - (taker is not None)
        stake = self._go_to_war() if taker is None else self._award(self.players[taker])
        number = len(self._rounds) + 1
        self._rounds.append(Round(number, self._turn, cards, taker, wars, stake, self._piles()))
        return cards

    def finish(self) -> Outcome:
        """Play every remaining round."""
        self.deal()
        while self._outcome is None:
            self.step()
        return self._outcome

    def go_to(self, rounds: int) -> None:
        """Replay the deal up to the end of that many rounds: undo, and loading a saved game."""
        whole_number(rounds, "number of rounds")
        self._start(self.names)
        self.deal()
        for _ in range(rounds):
            self.step()

    def winner(self) -> str | None:
        """The result in words, or None until the game is over."""
        return None if self._outcome is None else self._outcome.describe(self.names)

    def __str__(self) -> str:
        lines = [str(player) for player in self.players]
        if self._rounds:
            for seat, card in enumerate(self._rounds[-1].cards):
                lines[seat] += f", turned the {card}"
        return "\n".join([*lines, f"War pile: {self._piles().war} cards"])

    def __copy__(self) -> WarGame:
        """An independent copy, which shares no piles with this game."""
        return deepcopy(self)

    def _start(self, names: tuple[str, str]) -> None:
        self.players = (Player(names[0]), Player(names[1]))
        self._source = Random(self.number)
        self._deck = Deck(self._given)
        if self._given is None:
            self._deck.shuffle(self._source)
        self._dealt = False
        self._turn = 0
        self._war_pile: list[Pair] = []
        self._rounds: list[Round] = []
        self._outcome: Outcome | None = None

    def _piles(self) -> Piles:
        first, second = self.players
        return Piles(
            (first.unplayed_count(), second.unplayed_count()),
            (first.winningsCount(), second.winningsCount()),
            2 * len(self._war_pile),
        )

    def _lay(self, *, face_up: bool) -> tuple[Card, Card]:
        first, second = (player.getCard() for player in self.players)
        assert first is not None and second is not None, "the game ends before a pile runs out"
        self._war_pile.append(Pair((first, second), face_up))
        return first, second

    def _take_war_pile(self) -> list[Card]:
        cards = [card for pair in self._war_pile for card in pair.cards]
        self._war_pile.clear()
        return cards

    def _award(self, taker: Player) -> tuple[Pair, ...]:
        """Give the war pile to `taker`, and return it as it lay."""
        stake = tuple(self._war_pile)
        cards = self._take_war_pile()
        if self.rules == CLASSIC:
            # In a fixed order some deals would go round for ever.
            portable_shuffle(cards, self._source)
        add = taker.addToUnplayedPile if self.rules == CLASSIC else taker.addToWinningsPile
        for card in cards:
            add(card)
        self._end_if_short_of(1)
        return stake

    def _go_to_war(self) -> tuple[Pair, ...]:
        """After a tie, lay the face-down cards if the players can, and return the stake."""
        stake = tuple(self._war_pile)
        face_down = FACE_DOWN_CARDS if self.rules == CLASSIC else 0
        self._end_if_short_of(face_down + 1)
        if self.is_over:
            return stake
        for _ in range(face_down):
            self._lay(face_up=False)
        return tuple(self._war_pile)

    def _end_if_short_of(self, needed: int) -> None:
        first, second = (player.unplayed_count() for player in self.players)
        if min(first, second) >= needed:
            return
        if self.rules == CLASSIC and (seat := seat_with_more(first, second)) is not None:
            self._give_every_card_to(self.players[seat])
        winnings = self._piles().winnings
        self._outcome = Outcome(seat_with_more(*winnings), winnings)

    def _give_every_card_to(self, winner: Player) -> None:
        for card in self._take_war_pile():
            winner.addToWinningsPile(card)
        for player in self.players:
            while (unplayed := player.getCard()) is not None:
                winner.addToWinningsPile(unplayed)
