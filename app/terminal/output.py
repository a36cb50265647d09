"""What the commands print with, be it to a terminal, a file or a pipe that may close."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

# Windows reports a closed pipe as an invalid argument.
_READER_HAS_LEFT = (errno.EPIPE, errno.EINVAL)


def print_json(value: object) -> None:
    print(json.dumps(value))


def on_one_line(text: str) -> str:
    """Neither a line break nor a terminal's control code gets out of a card."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@contextmanager
def collecting_output() -> Iterator[None]:
    """Write what the block prints at its end, so that a closed pipe is told from its own errors."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file in a code page, and a terminal too may lack a letter.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        _write(printed.getvalue())


def _write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would try the rest again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _READER_HAS_LEFT:
            raise
