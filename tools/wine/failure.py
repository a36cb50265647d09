"""How a check fails."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 600


class Failure(Exception):
    """The set-up or a check failed; the text says how."""


def expect(is_so: object, otherwise: str) -> None:
    if not is_so:
        raise Failure(otherwise)


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    """The first true value that `find` returns."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        expect(time.monotonic() < deadline, f"Waited in vain for {what}.")
        time.sleep(0.1)
    return found
