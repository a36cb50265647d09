"""The program's entry: reads the arguments, then opens the window or runs a terminal command."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import Namespace
    from pathlib import Path

INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    """Run Card Parlor and return its exit status."""
    words = sys.argv[1:] if words is None else words
    try:
        if not words:  # A double-click shouldn't wait for argparse.
            return _open_window()
        from app.terminal.parser import parse

        arguments = parse(words)
        if arguments.run:
            return _run_command(arguments)
        return _open_window(arguments.screen, arguments.deal, arguments.file)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run_command(arguments: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A card's name may hold letters that the console's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = arguments.run(arguments)
        print(end="", flush=True)
    except BrokenPipeError:
        # The reader (`| head`) has had enough; keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return _fail(str(error))
    return status


def _open_window(
    screen: str | None = None, deal: int | None = None, file: Path | None = None
) -> int:
    try:
        from tkinter import TclError
    except ImportError:
        from app.launch.advice import missing_tk

        return _fail(missing_tk())
    try:
        from app.shell.window import MainWindow

        window = MainWindow()
    except TclError as error:
        from app.launch.advice import no_display

        return _fail(no_display() if "display" in str(error) else f"Tk could not start: {error}")
    window.start(screen, deal, file)
    window.mainloop()
    return 0


def _fail(message: str) -> int:
    if sys.stderr is not None:
        print(message, file=sys.stderr)
    return 1
