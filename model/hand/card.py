"""A card that doubles as a node of the hand's tree."""

from __future__ import annotations

from functools import total_ordering

from model.hand.faces import Face, face_of, spell


@total_ordering
class Card:
    """A suit and a rank, the number of copies held, and the links to the cards around it.

    Cards compare by rank, Ace low, and then by suit: Clubs, Diamonds, Hearts, Spades.
    """

    def __init__(self, suit: str, rank: str | int) -> None:
        self.suit, self.rank = spell(face_of(suit, rank))
        self.count = 1
        self.parent: Card | None = None
        self.left: Card | None = None
        self.right: Card | None = None

    @property
    def face(self) -> Face:
        """The suit and rank as an immutable playing card."""
        return face_of(self.suit, self.rank)

    def getSuit(self) -> str:
        """`C`, `D`, `H` or `S`."""
        return self.suit

    def setSuit(self, suit: str) -> None:
        """Change the suit; `ValueError` if there is no such suit."""
        self.suit, self.rank = spell(face_of(suit, self.rank))

    def getRank(self) -> str:
        """`A`, `2` to `10`, `J`, `Q` or `K`."""
        return self.rank

    def setRank(self, rank: str | int) -> None:
        """Change the rank; `ValueError` if there is no such rank."""
        self.suit, self.rank = spell(face_of(self.suit, rank))

    def getCount(self) -> int:
        """How many copies of this card the hand holds."""
        return self.count

    def setCount(self, count: int) -> None:
        """Change the number of copies."""
        self.count = count

    def getParent(self) -> Card | None:
        """The card above this one, or `None` at the root."""
        return self.parent

    def setParent(self, parent: Card | None) -> None:
        """Change the link upwards, and only that link."""
        self.parent = parent

    def getLeft(self) -> Card | None:
        """The child that leads to the lower cards."""
        return self.left

    def setLeft(self, left: Card | None) -> None:
        """Change the link to the left, and only that link."""
        self.left = left

    def getRight(self) -> Card | None:
        """The child that leads to the higher cards."""
        return self.right

    def setRight(self, right: Card | None) -> None:
        """Change the link to the right, and only that link."""
        self.right = right

    def __str__(self) -> str:
        return f"{self.suit} {self.rank} | {self.count}\n"

    def __repr__(self) -> str:
        return f"Card({self.suit!r}, {self.rank!r})"

    def __eq__(self, other: object) -> bool:
        return self.face == other.face if isinstance(other, Card) else NotImplemented

    def __lt__(self, other: Card) -> bool:
        return self.face < other.face if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.face)
