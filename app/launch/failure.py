"""Tell the user why the set-up failed, wherever they will see it."""

import os
import subprocess
import sys
from contextlib import suppress

from app.launch import ROOT
from app.launch.processes import windowed_python

HEADING = "Card Parlor could not be set up"


def report_failure(reason: str) -> None:
    """Write the reason to standard error and, unless that is a terminal, show it in a window."""
    with suppress(OSError):
        print(f"{HEADING}. {reason}", file=sys.stderr)
    if not _has_terminal():
        # The window is a process of its own, so that a script gets its exit status at once.
        subprocess.Popen(
            [windowed_python(), "-m", "app.launch.dialogs", HEADING, reason],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )


def _has_terminal() -> bool:
    try:
        os.get_terminal_size(2)  # Unlike isatty, this doesn't take Windows' NUL for one.
    except (OSError, ValueError):
        return False
    return True
