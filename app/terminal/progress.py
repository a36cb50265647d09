"""A progress bar on standard error."""

from __future__ import annotations

import sys
import time

_BAR_WIDTH = 30
_SECONDS_BETWEEN_DRAWS = 0.1


class ProgressBar:
    """A context manager that shows progress on a terminal, and nothing in a pipe or a file."""

    def __init__(self, total: int, unit: str = "games") -> None:
        self._total = max(total, 1)
        self._unit = unit
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._next_draw = 0.0
        self._line = ""

    def __enter__(self) -> ProgressBar:
        return self

    def update(self, done: int) -> None:
        """Say how many are done so far."""
        if not self._on_terminal or time.monotonic() < self._next_draw:
            return
        self._next_draw = time.monotonic() + _SECONDS_BETWEEN_DRAWS
        bar = "#" * (_BAR_WIDTH * done // self._total)
        self._line = f"[{bar:.<{_BAR_WIDTH}}] {done:,} of {self._total:,} {self._unit}"
        print(f"\r{self._line}", end="", file=sys.stderr, flush=True)

    def __exit__(self, *_: object) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)
