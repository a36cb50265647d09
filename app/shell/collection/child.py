"""Call a function in a child process, in steps short enough for a window to stay alive.

A thread won't do: while it parses XML, every Tk call has to wait for the interpreter's lock.
"""

from __future__ import annotations

import io
import pickle
import signal
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from multiprocessing import get_context
from typing import Any

_BATCH = 1000
_SECONDS_BETWEEN_REPORTS = 0.05
_SECONDS_TO_LISTEN = 0.005


class Cancelled(Exception):
    """The user stopped the work, and nothing was changed."""


class ChildCall:
    """Calls `function(*arguments, progress=...)`, which must be importable by its name."""

    def __init__(self, function: Callable[..., Any], arguments: Sequence[object]) -> None:
        self.fraction = 0.0
        self._call = (function, arguments)
        self._cancelled = False

    def cancel(self) -> None:
        """Ask it to stop. Work that is past its last progress report still ends with a result."""
        self._cancelled = True

    def steps(self) -> Generator[bool, None, Any]:
        """Yield whether there is more to do at once; return the result or raise the error."""
        context = get_context("spawn")  # A fork would share the window's connection to X.
        pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        yield True
        process.start()
        far_end.close()
        try:
            yield from self._send(pipe)
            succeeded, outcome = yield from self._receive(pipe)
        except (EOFError, OSError):
            raise ChildProcessError("The work stopped unexpectedly") from None
        finally:
            pipe.close()  # Whatever the child is doing, this makes it clean up and leave.
        if not succeeded:
            raise outcome
        return outcome

    def _send(self, pipe: Any) -> Iterator[bool]:
        for message in _split(self._call):
            while not pipe.poll(_SECONDS_TO_LISTEN):  # Until the child asks, sending could block.
                self._stop_if_cancelled()
                yield True
            pipe.recv()
            self._stop_if_cancelled()
            pipe.send(message)
            yield True

    def _receive(self, pipe: Any) -> Generator[bool, None, Any]:
        lists: dict[int, list[object]] = {}
        asked_to_stop = False
        while True:
            if self._cancelled and not asked_to_stop:
                asked_to_stop = True
                with suppress(OSError):  # It may have sent its result and left.
                    pipe.send("stop")
            if not pipe.poll():
                yield False
            elif isinstance(message := pipe.recv(), float):
                self.fraction = message
            elif isinstance(message, bytes):
                if lists:
                    self._stop_if_cancelled()
                return _join(message, lists)
            else:
                self._stop_if_cancelled()
                _gather(message, lists)
                yield True

    def _stop_if_cancelled(self) -> None:
        if self._cancelled:
            raise Cancelled


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window.
    next_report = 0.0

    def progress(fraction: float) -> None:
        nonlocal next_report
        try:
            if pipe.poll():
                raise Cancelled
            if time.monotonic() >= next_report:
                next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
                pipe.send(float(fraction))
        except OSError:
            raise Cancelled from None

    with suppress(EOFError, OSError):  # The window has gone, or has stopped listening.
        lists: dict[int, list[object]] = {}
        pipe.send("ready")
        while not isinstance(message := pipe.recv(), bytes):
            pipe.send("ready")
            _gather(message, lists)
        function, arguments = _join(message, lists)
        try:
            outcome = True, function(*arguments, progress=progress)
        except Exception as error:
            outcome = False, error
        for message in _split(outcome):
            pipe.send(message)
        while True:  # Leaving with a "stop" unread could reset the connection and lose the result.
            pipe.recv()


def _split(value: object) -> Iterator[bytes | tuple[int, Sequence[object]]]:
    """Batches of the long sequences within `value`, and last the pickle of the rest."""
    long: list[Sequence[object]] = []

    class Pickler(pickle.Pickler):
        def persistent_id(self, item: object) -> int | None:
            if isinstance(item, list | tuple) and len(item) > _BATCH:
                long.append(item)
                return len(long) - 1
            return None

    rest = io.BytesIO()
    Pickler(rest).dump(value)
    # Pickler is part of a cycle, which must not keep the cards alive.
    sequences, long = long, []
    for number, items in enumerate(sequences):
        for start in range(0, len(items), _BATCH):
            yield number, items[start : start + _BATCH]
    yield rest.getvalue()


def _gather(batch: tuple[int, Sequence[object]], lists: dict[int, list[object]]) -> None:
    number, items = batch
    lists.setdefault(number, []).extend(items)


def _join(rest: bytes, lists: dict[int, list[object]]) -> Any:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, number: int) -> list[object]:
            return lists.pop(number)

    return Unpickler(io.BytesIO(rest)).load()
