"""The text of `inOrder()` and `preOrder()`: a line such as `S K | 2` for each card."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from model.hand.faces import Face, face_of, spell
from model.hand.steps import Shape, nodes, shape_of
from model.hand.tree import PlayerHand
from model.hand.workbench import Action
from model.stored import MAX_COUNT
from model.words import shortened

METHODS = {Action.IN_ORDER: "inOrder", Action.PRE_ORDER: "preOrder"}

_LISTED_CARD = re.compile(r"\s*([CDHS]) *(10|[2-9AJQK]) *\| *([0-9]{1,20})\s*", re.IGNORECASE)


class Difference(NamedTuple):
    """The first line, from 1, at which a listing is wrong. Past its end, a line is `None`."""

    line: int
    expected: str | None
    given: str | None

    def explain(self) -> str:
        """What is wrong with the line."""
        expected, given = self.expected, self.given
        if given is None:
            return f"The pasted text ends too soon: “{expected}” should come next."
        if expected is None:
            return f"The tree has no more cards, but the text goes on with “{shortened(given)}”."
        if given == expected:
            return f"The pasted text lacks the \\n after its last line, “{given}”."
        if given.split() == expected.split():
            return f"The pasted line “{expected}” has a space too many."
        if listed_face(given) != listed_face(expected):
            fault = "Another card" if listed_face(given) else "Not a card's line"
        elif _listed_count(given) != _listed_count(expected):
            fault = "Another count"
        else:
            fault = "Written differently"
        return f"{fault}: the tree has “{expected}”, the pasted text “{shortened(given)}”."


class Comparison(NamedTuple):
    """A pasted listing compared with one of a tree's traversals."""

    order: Action
    given: Sequence[str]
    difference: Difference | None


def compare(tree: Shape | None, order: Action, text: str) -> Comparison:
    """Compare exactly, as Python's `==` does."""
    expected = listing_of(tree, order)
    given = text.removesuffix("\n").split("\n") if text else []
    for line, (due, listed) in enumerate(zip_longest(expected, given), start=1):
        if due != listed:
            return Comparison(order, given, Difference(line, due, listed))
    if given and not text.endswith("\n"):
        return Comparison(order, given, Difference(len(given), given[-1], given[-1]))
    return Comparison(order, given, None)


def compare_with_closest(tree: Shape | None, lines: Sequence[str]) -> Comparison:
    """Compare with the traversal that has more lines in common with these, place by place."""

    def lines_in_common(order: Action) -> int:
        return sum(a == b for a, b in zip(listing_of(tree, order), lines, strict=False))

    return compare(tree, max(METHODS, key=lines_in_common), "".join(f"{each}\n" for each in lines))


def listing_lines(text: str) -> list[str]:
    r"""The lines of a listing, as printed or as a Python string, without the space around them.

    >>> listing_lines(r"'H 7 | 1\nS K | 2\n'")
    ['H 7 | 1', 'S K | 2']
    """
    if strings := re.findall(r"\"([^\"]*)\"|'([^']*)'", text):
        text = "".join(double or single for double, single in strings)
    text = re.sub(r"\\n|\\[ \t]*\n", "\n", text)
    # From a web page, a listing comes as one line.
    text = re.sub(r"(\| ?[0-9]+)[ \t]+(?=\w)", "\\1\n", text)
    return [line.strip() for line in text.splitlines() if line.strip()]


def listing_of(tree: Shape | None, order: Action) -> list[str]:
    """The lines of a tree's `inOrder()` or `preOrder()`."""
    hand = PlayerHand()
    hand.restore(tree)
    return (hand.inOrder() if order is Action.IN_ORDER else hand.preOrder()).splitlines()


def listed_face(line: str | None) -> Face | None:
    """The card on a line such as `S K | 2`, if it names one."""
    card = _LISTED_CARD.fullmatch(line or "")
    return face_of(card[1], card[2]) if card else None


def tree_from_listing(lines: Sequence[str]) -> Shape | None:
    """The tree whose `preOrder()` has these lines; `ValueError` if there is no such tree."""
    hand, faces = PlayerHand(), []
    for number, line in enumerate(lines, start=1):
        face = listed_face(line)
        if face is None:
            raise ValueError(f"Line {number}, “{shortened(line)}”, is not a card such as S K | 2.")
        if face in faces:
            raise ValueError(f"Line {number} lists {face} again. Copies share one line.")
        faces.append(face)
        hand.put(*spell(face))
        if [node.face for node in nodes(shape_of(hand.root))] != faces:
            raise ValueError(f"In no tree's pre-order can {face} come at line {number}.")
        if not 1 <= (count := _listed_count(line) or 0) <= MAX_COUNT:
            raise ValueError(
                f"The count on line {number} must be a whole number from 1 to {MAX_COUNT:,}."
            )
        if card := hand.get(*spell(face)):
            card.count = count
    return shape_of(hand.root)


def _listed_count(line: str) -> int:
    return int(line.rpartition("|")[2])
