"""The program's entry: reads the arguments, then opens the window or runs a terminal command."""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.launch import INTERRUPTED

if TYPE_CHECKING:
    from pathlib import Path

YOUNG_OBJECTS = 20_000  # Most objects here last, so frequent collections are wasted.


def main(words: Sequence[str] | None = None) -> int:
    """Run Card Parlor and return its exit status."""
    words = sys.argv[1:] if words is None else words
    try:
        return _obey(words) if words else _open_window()  # A double-click skips argparse.
    except KeyboardInterrupt:
        return INTERRUPTED


def _obey(words: Sequence[str]) -> int:
    from app.terminal.output import collecting_output
    from app.terminal.parser import parse

    try:
        with collecting_output():
            arguments = parse(words)
            if arguments.run:
                status: int = arguments.run(arguments)
                return status
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return _fail(str(error))
    return _open_window(arguments.screen, arguments.deal, arguments.file)


def _open_window(
    screen: str | None = None, deal: int | None = None, file: Path | None = None
) -> int:
    try:
        from tkinter import TclError
    except ImportError:
        from app.launch.advice import missing_tk

        return _fail_to_open(missing_tk())
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        from app.shell.window import MainWindow

        window = MainWindow()
    except TclError as error:
        from app.launch.advice import no_display

        has_no_display = "display" in str(error)
        return _fail_to_open(no_display() if has_no_display else f"Tk could not start: {error}")
    window.start(screen, deal, file)
    window.mainloop()
    return 0


def _fail_to_open(message: str) -> int:
    from app.launch.console import show_if_no_console

    show_if_no_console(message)
    return _fail(message)


def _fail(message: str) -> int:
    if sys.stderr is not None:
        print(message, file=sys.stderr)
    return 1
