"""Works out what an expression in a pasted test would give with a correct `PlayerHand`.

Python never runs the text. It is read as a syntax tree, of which only what is listed here has a
meaning: plain values, comparisons, and the specification's own methods and fields.
"""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from model.hand.card import Card
from model.hand.faces import face_of
from model.hand.listings import METHODS
from model.hand.source import LONGEST_TEXT
from model.hand.steps import Shape, shape_of
from model.hand.tree import PlayerHand
from model.hand.workbench import MOST_CARDS_AT_ONCE, Action, Operation, record
from model.words import shortened

_CHANGES = {"put": Action.ADD, "delete": Action.DELETE}
FUNCTIONS = {"PlayerHand", "Card", "str", "len", "range", "print", "isinstance"}
MOST_CHANGES, MOST_EXPRESSIONS = 1000, 20_000

_ORDERS = {method: order for order, method in METHODS.items()}
_QUESTIONS = {"getTotalCards", "isEmpty", "getMin", "getMax"}
_SEARCHES = {"get", "getSuccessor"}
_TEXT_METHODS = {"strip", "rstrip", "count", "startswith", "endswith"}
_HAND_FIELDS = {"root", "size"}
_LINK_TYPES = (Card, type(None))
_CARD_FIELDS: dict[str, tuple[type, ...]] = {
    "suit": (str,),
    "rank": (str, int),
    "count": (int,),
    "parent": _LINK_TYPES,
    "left": _LINK_TYPES,
    "right": _LINK_TYPES,
}
_GETTERS = {f"get{name.title()}": name for name in _CARD_FIELDS}
_SETTERS = {f"set{name.title()}": name for name in _CARD_FIELDS}
_OPERATORS: dict[type[ast.AST], Callable[[Any, Any], object]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, within: item in within,
    ast.NotIn: lambda item, within: item not in within,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
}


class Unreadable(Exception):
    """The expression cannot be evaluated. The message says why."""


class WouldRaise(Exception):
    """Python would stop at the expression with an error. The message says why."""


class TooMuchWork(ValueError):
    """The text's loops exceed the work limit."""


class BadCall(Exception):
    """The call names a card that doesn't exist, or no card at all."""


@dataclass(eq=False)
class TracedHand:
    """A hand in the pasted text, and the changes that have been made to it."""

    hand: PlayerHand = field(default_factory=PlayerHand)
    operations: list[Operation] = field(default_factory=list)

    @property
    def tree(self) -> Shape | None:
        """A snapshot of the hand as it is now."""
        return shape_of(self.hand.root)


_CLASSES = {"Card": Card, "PlayerHand": TracedHand, "str": str, "int": int, "bool": bool}


class Traversal(str):
    """The text that `inOrder()` or `preOrder()` gave, which knows where it came from."""

    order: Action
    tree: Shape | None


class Evaluator:
    """`names` holds the text's variables; one that can't be known holds an `Unreadable`.

    A hand that the text uses without making it is `given_hand`, which holds `tree`. But a test
    that begins by putting cards has only lost its `PlayerHand()`, and so starts with none.
    """

    def __init__(self, tree: Shape | None, is_test: bool) -> None:
        self.may_start_empty = is_test
        self.last_hand = TracedHand()
        self.last_hand.hand.restore(tree)
        self.given_hand: TracedHand | Unreadable = self.last_hand
        self.names: dict[str, object] = {"__name__": "__main__"}
        self._loose_cards: dict[int, Card] = {}
        self._expressions = self._changes = 0

    def spend(self) -> None:
        """Count a unit of work, and raise `TooMuchWork` past the limit."""
        self._expressions += 1
        if self._expressions > MOST_EXPRESSIONS or self._changes > MOST_CHANGES:
            raise TooMuchWork("That is too much to check at once. Paste one test at a time.")

    def value(self, node: ast.expr) -> Any:
        """Raises `Unreadable`, `WouldRaise`, or `BadCall`."""
        self.spend()
        match node:
            case ast.Constant(value=str() | int() | None):
                return node.value
            case ast.Name(id=name):
                return _known(self.names.get(name, Unreadable(f"{shortened(name)} has no value")))
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return _within_limits([self.value(item) for item in items], node)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return not self.value(operand)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() as number)):
                return -number
            case ast.BoolOp(op=op, values=[*firsts, last]):
                for answer in map(self.value, firsts):
                    if bool(answer) is isinstance(op, ast.Or):
                        return answer
                return self.value(last)
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as op, right=right):
                return _within_limits(apply(op, self.value(left), self.value(right), node), node)
            case ast.Compare():
                return self._compare(node)
            case ast.Attribute(attr=name):
                return self._field(self._owner(node, name in _HAND_FIELDS), name, node)
            case ast.Call():
                try:
                    return self._call(node)
                except TooMuchWork:
                    raise
                except ValueError as error:
                    raise BadCall(f"{quoted(node)}: {error}") from None
        raise unreadable(node)

    def _call(self, node: ast.Call) -> object:
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in FUNCTIONS:
                return self._function(name, node)
            case ast.Call(func=ast.Attribute(attr=name) as method):
                is_of_a_hand = name in {*_CHANGES, *_ORDERS, *_QUESTIONS, *_SEARCHES}
                owner = self._owner(method, is_of_a_hand)
                if isinstance(owner, TracedHand) and is_of_a_hand:
                    return self._hand_method(owner, name, node)
                if isinstance(owner, Card):
                    return self._card_method(owner, name, node)
                if isinstance(owner, str) and name in _TEXT_METHODS and not node.keywords:
                    texts = [self.value(each) for each in node.args]
                    if len(texts) <= 1 and all(isinstance(each, str) for each in texts):
                        with suppress(TypeError):  # One text too many or too few.
                            return getattr(owner, name)(*texts)
        raise unreadable(node)

    def _compare(self, node: ast.Compare) -> bool:
        left = self.value(node.left)
        for op, right in zip(node.ops, map(self.value, node.comparators), strict=True):
            if not apply(op, left, right, node):
                return False
            left = right
        return True

    def _owner(self, node: ast.Attribute, may_be_given: bool) -> object:
        if may_be_given and isinstance(node.value, ast.Name) and node.value.id not in self.names:
            owner = _known(self.given_hand)
            if self.may_start_empty and node.attr == "put" and isinstance(owner, TracedHand):
                owner = self.given_hand = TracedHand()
            self.may_start_empty = False
        elif (owner := self.value(node.value)) is None:
            raise WouldRaise(f"{quoted(node.value)} is None, which has no {shortened(node.attr)}.")
        if isinstance(owner, TracedHand):
            self.last_hand = owner
        return owner

    def _field(self, owner: object, name: str, node: ast.expr) -> object:
        if isinstance(owner, TracedHand) and name in _HAND_FIELDS:
            return getattr(owner.hand, name)
        if isinstance(owner, Card) and name in _CARD_FIELDS:
            return getattr(owner, name)
        raise unreadable(node)

    def _function(self, name: str, call: ast.Call) -> object:
        if name == "Card":
            card = Card(*self._suit_and_rank(call))
            self._loose_cards[id(card)] = card
            return card
        match name, call.args:
            case "isinstance", [subject, ast.Name(id=kind)] if kind in _CLASSES:
                return isinstance(self.value(subject), _CLASSES[kind])
        match name, [self.value(each) for each in call.args]:
            case "print", _:
                return None
            case "PlayerHand", []:
                self.last_hand = TracedHand()
                return self.last_hand
            case "str", [str() | int() | Card() | None as value]:
                return str(value)
            case "len", [str() | list() as value]:
                return len(value)
            case "range", [_, *rest] as limits if len(rest) < 3 and {*map(type, limits)} == {int}:
                return _within_limits(list(range(*limits)[: MOST_CARDS_AT_ONCE + 1]), call)
        raise unreadable(call)

    def _hand_method(self, traced: TracedHand, name: str, call: ast.Call) -> object:
        if name in _CHANGES or name in _SEARCHES:
            suit, rank = self._suit_and_rank(call)
            if name in _SEARCHES:
                return getattr(traced.hand, name)(suit, rank)
            return self._change(traced, _CHANGES[name], suit, rank)
        if call.args or call.keywords:
            raise unreadable(call)
        answer = getattr(traced.hand, name)()
        if name in _ORDERS:
            answer = Traversal(answer)
            answer.order, answer.tree = _ORDERS[name], traced.tree
        return answer

    def _change(self, traced: TracedHand, action: Action, suit: str, rank: str) -> bool | None:
        was_held = traced.hand.get(suit, rank) is not None
        try:
            face = face_of(suit, rank)
        except ValueError:
            if action is Action.ADD:
                raise
        else:
            self._changes += 1
            traced.operations.append(record(traced.hand, action, face))
        return was_held if action is Action.DELETE else None

    def _card_method(self, card: Card, name: str, call: ast.Call) -> object:
        match [self.value(each) for each in call.args]:
            case [] if name in _GETTERS:
                return getattr(card, _GETTERS[name])
            case [] if name == "__str__":
                return str(card)
            # Setting a field of a card in a hand could make the tree something that no tree is.
            case [value] if name in _SETTERS and id(card) in self._loose_cards:
                if isinstance(value, _CARD_FIELDS[_SETTERS[name]]):
                    return getattr(card, name)(value)
        raise unreadable(call)

    def _suit_and_rank(self, call: ast.Call) -> tuple[str, str]:
        given = dict(zip(("suit", "rank"), map(self.value, call.args), strict=False))
        given |= {str(each.arg): self.value(each.value) for each in call.keywords}
        is_whole = given.keys() == {"suit", "rank"} and len(call.args) + len(call.keywords) == 2
        if not is_whole or not all(isinstance(each, str | int) for each in given.values()):
            raise ValueError("give a suit and a rank")
        return str(given["suit"])[:8], str(given["rank"])[:8]


def apply(op: ast.AST, left: object, right: object, node: ast.expr) -> object:
    """`left` and `right` under an operator of `node`."""
    try:
        return _OPERATORS[type(op)](left, right)
    except TypeError:
        raise WouldRaise(f"{quoted(node)} has {described(left)} and {described(right)}.") from None


def quoted(node: ast.AST) -> str:
    """A piece of the code, short enough for a sentence."""
    return shortened(ast.unparse(node).partition("\n")[0], 40)


def described(value: object) -> str:
    """A value, short enough for a sentence."""
    if isinstance(value, Card):
        return f"the {value.face}"
    if isinstance(value, list | TracedHand):
        return "a list" if isinstance(value, list) else "a hand"
    return shortened(repr(value))


def unreadable(node: ast.AST) -> Unreadable:
    """The error for a piece of code that cannot be evaluated."""
    return Unreadable(f"Check can't follow {quoted(node)}")


def _known(value: object) -> object:
    if isinstance(value, Unreadable):
        raise Unreadable(*value.args)
    return value


def _within_limits(value: object, node: ast.expr) -> object:
    """Refuses a text or a list that a loop could go on doubling."""
    if isinstance(value, list):
        inner = (item for row in value if isinstance(row, list) for item in row)
        if len(value) > MOST_CARDS_AT_ONCE or any(isinstance(item, list) for item in inner):
            raise unreadable(node)
    elif isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise unreadable(node)
    return value
