"""Reads the specification's own forms: calls such as `hand.put('D', 'A')`, and listings.

The text is only searched for these. It is never run.
"""

import re
from itertools import zip_longest
from typing import NamedTuple

from model.hand.faces import Face, face_of, spell
from model.hand.steps import Shape, nodes, shape_of
from model.hand.tree import PlayerHand
from model.hand.workbench import Action, Call
from model.stored import check_count
from model.words import shortened

METHODS = {Action.IN_ORDER: "inOrder", Action.PRE_ORDER: "preOrder"}
LONGEST_TEXT = 100_000

_CHANGES = {"put": Action.ADD, "delete": Action.DELETE}
_CALL = re.compile(r"\b(put|delete)[ \t]*\(([^()]*)\)?")
_ARGUMENT = re.compile(r"""\s*(?:(suit|rank)\s*=\s*)?(?:'([^']*)'|"([^"]*)"|([0-9]+))\s*""")
_NEW_HAND = re.compile(r"\bPlayerHand\s*\(\s*\)")
_LISTED_CARD = re.compile(r"([CDHS]) ?(10|[2-9AJQK]) ?\| ?([0-9]{1,20})", re.IGNORECASE)
_PLAIN_LETTERS = str.maketrans("\u2018\u2019\u201c\u201d\xa0\r", "''\"\" \n")


class Script(NamedTuple):
    """The calls that change a hand, and whether the text makes a new `PlayerHand()` for them."""

    calls: list[Call]
    starts_empty: bool


class Difference(NamedTuple):
    """The first line, from 1, at which a listing is wrong. Past its end, a line is empty."""

    line: int
    expected: str
    given: str


def has_calls(text: str) -> bool:
    """Whether the text calls `put` or `delete`, well or badly."""
    return _CALL.search(_without_comments(text)) is not None


def read_script(text: str) -> Script:
    """The `put` and `delete` calls in a text. The first bad one is named in a `ValueError`.

    >>> len(read_script("hand.put('D', 'A')  # An ace.").calls)
    1
    """
    code = _without_comments(text)
    hands = len(_NEW_HAND.findall(code))
    if hands > 1:
        raise ValueError(f"The text makes {hands} hands. Paste one test at a time.")
    calls = []
    for call in _CALL.finditer(code):
        try:
            calls.append((_CHANGES[call[1]], _face_in(call[2])))
        except ValueError as error:
            line = code.count("\n", 0, call.start()) + 1
            raise ValueError(f"Line {line}, {shortened(call[0])}: {error}.") from None
    return Script(calls, starts_empty=hands == 1)


def listing_lines(text: str, order: Action) -> list[str]:
    """The lines of a listing, as printed or as a Python string, without the space around them.

    From code that calls the traversal, it takes the string that follows the last such call.
    """
    text = _without_comments(text)
    if calls := list(re.finditer(rf"\b{METHODS[order]}\s*\(\s*\)\)?", text)):
        text = re.split(r"\bassert\b|\b(?:in|pre)Order\b", text[calls[-1].end() :])[0]
    elif other := re.search(r"\b(?:in|pre)Order(?=\s*\()", text):
        raise ValueError(f"The text is about {other[0]}(), not {METHODS[order]}().")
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


def listed_face(line: str) -> Face | None:
    """The card on a line such as `S K | 2`, if it names one."""
    card = _LISTED_CARD.fullmatch(line)
    return face_of(card[1], card[2]) if card else None


def tree_from_listing(text: str) -> Shape | None:
    """The tree whose `preOrder()` a text is; `ValueError` if there is no such tree."""
    hand, faces = PlayerHand(), []
    for number, line in enumerate(listing_lines(text, Action.PRE_ORDER), start=1):
        face = listed_face(line)
        if face is None:
            raise ValueError(f"Line {number}, “{shortened(line)}”, is not a card such as S K | 2.")
        if face in faces:
            raise ValueError(f"Line {number} lists {face} again. Copies share one line.")
        faces.append(face)
        hand.put(*spell(face))
        if [node.face for node in nodes(shape_of(hand.root))] != faces:
            raise ValueError(f"In no tree's pre-order can {face} come at line {number}.")
        if card := hand.get(*spell(face)):
            card.count = check_count(int(line.rpartition("|")[2]), f"count on line {number}", 1)
    if not faces:
        raise ValueError("There is no put or delete call here, and no listing.")
    return shape_of(hand.root)


def first_difference(expected: list[str], given: list[str]) -> Difference | None:
    """Where two listings part, or `None` if they are the same."""
    pairs = enumerate(zip_longest(expected, given, fillvalue=""), start=1)
    return next((Difference(line, *pair) for line, pair in pairs if pair[0] != pair[1]), None)


def _without_comments(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise ValueError("That text is too long for one hand. Paste one test at a time.")
    return re.sub("#.*", "", text.replace("\r\n", "\n").translate(_PLAIN_LETTERS))


def _face_in(arguments: str) -> Face:
    values = {}
    parts = arguments.rstrip(", \n").split(",")
    for name, part in zip(("suit", "rank"), parts, strict=False):
        if argument := _ARGUMENT.fullmatch(part):
            values[argument[1] or name] = argument[2] or argument[3] or argument[4] or ""
    if len(parts) != 2 or len(values) != 2:
        raise ValueError("give a suit and a rank in quotes")
    return face_of(shortened(values["suit"], 8), shortened(values["rank"], 8))
