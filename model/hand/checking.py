"""Follows a pasted test from line to line, and judges each `assert` by the tree at that line."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import takewhile
from typing import NamedTuple

from model.hand import listings, source
from model.hand.card import Card
from model.hand.expressions import (
    FUNCTIONS,
    BadCall,
    Evaluator,
    Traversal,
    Unreadable,
    WouldRaise,
    apply,
    described,
    quoted,
    unreadable,
)
from model.hand.faces import Face
from model.hand.listings import METHODS, Comparison
from model.hand.steps import Shape
from model.hand.workbench import Operation

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_JUMPS = (ast.Break, ast.Continue, ast.Return)
_READING_FUNCTIONS = {*FUNCTIONS, "bool", "hasattr", "int", "list", "repr", "type"}
_READING_PREFIXES = ("get", "is", *METHODS.values())


class Outcome(IntEnum):
    """The result of an `assert`, ordered from best to worst."""

    HOLDS = auto()
    NOT_JUDGED = auto()
    FAILS = auto()


class Failure(NamedTuple):
    """Why an `assert` fails, with the listing or the cards that it was wrong about."""

    reason: str
    comparison: Comparison | None = None
    right_card: Face | None = None
    wrong_card: Face | None = None


class Verdict(NamedTuple):
    """One `assert`, or another line at which Python would stop with an error.

    In a loop, an `assert` holds only if it holds every time.
    """

    line: int
    claim: str
    outcome: Outcome
    reason: str = ""
    is_assert: bool = True


@dataclass(frozen=True)
class Report:
    """The hand at the first `assert` that fails, or else at the end, and the changes up to it."""

    tree: Shape | None
    operations: Sequence[Operation] = ()
    verdicts: Sequence[Verdict] = ()
    failure: Failure | None = None
    failed_line: int = 0


def check(text: str, tree: Shape | None) -> Report:
    """Check code or a listing, given the hand that is on show. A `ValueError` names a bad line.

    A listing by itself is compared with that hand, or becomes it if it is empty.

    >>> report = check("hand.put('D', 'A'); assert hand.getTotalCards() == 2", None)
    >>> report.failure.reason
    'hand.getTotalCards() is 1, not 2.'
    """
    text = source.plain_text(text)
    if source.is_code(text):
        code, output = source.split_off_output(text)
    elif "|" not in text:
        raise ValueError("There is no put, delete or assert here, and no listing such as S K | 2.")
    elif tree is None:
        return Report(listings.tree_from_listing(listings.listing_lines(text)))
    else:
        code, output = "", listings.listing_lines(text)
    checker = _Checker(Evaluator(tree, is_test=bool(output) or source.has_assert(code)))
    try:
        checker.follow_block(source.parse(code))
    except RecursionError:
        raise ValueError("The code is nested too deeply.") from None
    if output:
        checker.judge_output(output, line=code.count("\n") + 2 if code else 1)
    return checker.report()


class _Checker:
    """Marks whatever an unsupported line might change as unknown, rather than guessing."""

    def __init__(self, code: Evaluator) -> None:
        self._code = code
        self._verdicts: dict[object, Verdict] = {}
        self._at_failure: Report | None = None
        self._first_problem = ""

    def report(self) -> Report:
        if self._first_problem and not self._verdicts:
            raise ValueError(self._first_problem)
        return replace(self._at_failure or self._snapshot(), verdicts=[*self._verdicts.values()])

    def follow_block(self, statements: Sequence[ast.stmt]) -> None:
        """Follow a block's statements first and its functions afterwards, as pytest does."""
        reached = takewhile(lambda each: not isinstance(each, ast.Return), statements)
        for statement in sorted(reached, key=lambda each: isinstance(each, _DEFINITIONS)):
            self._code.spend()
            try:
                self._follow(statement)
            except (Unreadable, WouldRaise) as problem:
                if isinstance(problem, WouldRaise):
                    line, failure = statement.lineno, Failure(str(problem))
                    self._conclude(statement, line, quoted(statement), failure, is_assert=False)
                self._pass_over(statement, str(problem).removesuffix("."))
            except BadCall as error:
                raise ValueError(f"Line {statement.lineno}, {error}.") from None

    def judge_output(self, lines: Sequence[str], line: int) -> None:
        """Judge a printed listing as the traversal of the last hand that it is most like."""
        if self._first_problem:
            self._note(line, Verdict(line, "The listing", Outcome.NOT_JUDGED, self._first_problem))
            return
        compared = listings.compare_with_closest(self._code.last_hand.tree, lines)
        failure = Failure(compared.difference.explain(), compared) if compared.difference else None
        self._conclude(line, line, f"The listing is {METHODS[compared.order]}()", failure)

    def _follow(self, statement: ast.stmt) -> None:
        value = self._code.value
        match statement:
            case ast.Assert(test=test):
                self._conclude(statement, statement.lineno, quoted(test), self._failure_of(test))
            case ast.Expr(value=expression):
                value(expression)
            case (
                ast.Assign(targets=[target], value=given)
                | ast.AnnAssign(target=target, value=ast.expr() as given)
            ):
                self._assign(target, value(given))
            case ast.AugAssign(target=ast.Name() as target, op=op, value=given):
                self._assign(target, value(ast.BinOp(target, op, given)))
            case ast.For(target=target, iter=items, body=body, orelse=[]) if not _jumps(statement):
                for item in _items(value(items), items):
                    self._assign(target, item)
                    self.follow_block(body)
            case ast.If(test=test, body=body, orelse=otherwise) if not _jumps(statement):
                self.follow_block(body if value(test) else otherwise)
            case ast.FunctionDef() | ast.ClassDef():
                self._follow_definition(statement)
            case ast.With(items=[item], body=body) if quoted(item).startswith("pytest.raises"):
                with suppress(BadCall, WouldRaise):
                    for each in body[:-1]:  # If none of these is refused, the last line is.
                        self._follow(each)
            case ast.Import() | ast.ImportFrom() | ast.Pass():
                pass
            case _:
                raise unreadable(statement)

    def _follow_definition(self, definition: ast.FunctionDef | ast.ClassDef) -> None:
        """Follow a test with variables of its own. A helper without an `assert` is left alone."""
        code, inside = self._code, list(ast.walk(definition))
        is_helper = any(isinstance(each, ast.Return) for each in inside)
        if is_helper and not any(isinstance(each, ast.Assert) for each in inside):
            return
        outer, may_start_empty = code.names, code.may_start_empty
        parameters = (each.arg for each in inside if isinstance(each, ast.arg))
        code.names = outer | {name: Unreadable(f"{name} is a parameter") for name in parameters}
        self.follow_block(definition.body)
        code.names, code.may_start_empty = outer, may_start_empty

    def _assign(self, target: ast.expr, value: object) -> None:
        if isinstance(target, ast.Name):
            self._code.names[target.id] = value
        elif isinstance(target, ast.Tuple) and len(_items(value, target)) == len(target.elts):
            for each, item in zip(target.elts, _items(value, target), strict=True):
                self._assign(each, item)
        else:
            raise unreadable(target)

    def _failure_of(self, test: ast.expr) -> Failure | None:
        value = self._code.value
        try:
            match test:
                case ast.BoolOp(op=ast.And(), values=parts):
                    return next(filter(None, map(self._failure_of, parts)), None)
                case ast.Compare(left=left, ops=[ast.Eq() | ast.Is() as op], comparators=[right]):
                    actual, claimed = value(left), value(right)
                    if apply(op, actual, claimed, test):
                        return None
                    if actual == claimed:
                        return Failure("The two sides are equal, but not one object: use ==.")
                    if isinstance(left, ast.Constant) or isinstance(claimed, Traversal):
                        left, actual, claimed = right, claimed, actual
                    return self._inequality(left, actual, claimed)
                case ast.UnaryOp(op=ast.Not(), operand=subject):
                    holds = not (answer := value(subject))
                case subject:
                    holds = bool(answer := value(subject))
        except WouldRaise as error:
            return Failure(str(error))
        return None if holds else Failure(f"{quoted(subject)} is {described(answer)}.")

    def _inequality(self, subject: ast.expr, actual: object, claimed: object) -> Failure:
        if isinstance(actual, Traversal) and isinstance(claimed, str):
            compared = listings.compare(actual.tree, actual.order, claimed)
            if compared.difference:
                is_on_show = actual.tree == self._code.last_hand.tree
                return Failure(compared.difference.explain(), compared if is_on_show else None)
        right, wrong = (each.face if isinstance(each, Card) else None for each in (actual, claimed))
        reason = f"{quoted(subject)} is {described(actual)}, not {described(claimed)}."
        return Failure(reason, None, right, wrong)

    def _conclude(
        self, key: object, line: int, claim: str, failure: Failure | None, is_assert: bool = True
    ) -> None:
        if failure is None:
            self._note(key, Verdict(line, claim, Outcome.HOLDS))
            return
        self._note(key, Verdict(line, claim, Outcome.FAILS, failure.reason, is_assert))
        if self._at_failure is None:
            self._at_failure = replace(self._snapshot(), failure=failure, failed_line=line)

    def _note(self, key: object, verdict: Verdict) -> None:
        if key not in self._verdicts or verdict.outcome > self._verdicts[key].outcome:
            self._verdicts[key] = verdict

    def _snapshot(self) -> Report:
        traced = self._code.last_hand
        return Report(traced.tree, tuple(traced.operations))

    def _pass_over(self, statement: ast.stmt, why: str) -> None:
        code, inside = self._code, list(ast.walk(statement))
        for each in inside:
            if isinstance(each, ast.Assert):
                verdict = Verdict(each.lineno, quoted(each.test), Outcome.NOT_JUDGED, f"{why}.")
                self._note(each, verdict)
        unknown = Unreadable(f"It depends on line {statement.lineno}, which Check can't follow")
        stored = [each for each in inside if isinstance(getattr(each, "ctx", None), ast.Store)]
        code.names |= {each.id: unknown for each in stored if isinstance(each, ast.Name)}
        if any(map(_may_change_a_hand, inside)):
            self._first_problem = self._first_problem or f"Line {statement.lineno}: {why}."
            code.given_hand = unknown
            for name, value in code.names.items():
                if not isinstance(value, str | int | Unreadable | None):
                    code.names[name] = unknown


def _items(value: object, node: ast.expr) -> Sequence[object]:
    if not isinstance(value, str | list):
        raise unreadable(node)
    return value


def _jumps(statement: ast.stmt) -> bool:
    return any(isinstance(each, _JUMPS) for each in ast.walk(statement))


def _may_change_a_hand(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name)):
            return name not in _READING_FUNCTIONS
        case ast.Call(func=ast.Attribute(attr=name)):
            return not (name.startswith(_READING_PREFIXES) or name in vars(str))
    return isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
