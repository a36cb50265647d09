"""Running other programs without a console window flashing up on Windows."""

import os
import subprocess
import sys
from collections.abc import Sequence

from app.launch import ROOT

NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
DETACHED: int = getattr(subprocess, "DETACHED_PROCESS", 0)
_TIMEOUT = 120


def output_of(command: Sequence[str]) -> str | None:
    """What a short command prints, or None if it is missing or fails."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # PyInstaller points this at its own libraries, which the system's programs must not load.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        finished = subprocess.run(
            command,
            cwd=ROOT,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_TIMEOUT,
            creationflags=NO_WINDOW,
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return finished.stdout if finished.returncode == 0 else None


def windowed_python() -> str:
    """The running Python; on Windows its twin that opens no console."""
    return _twin(sys.executable, "pythonw.exe")


def base_python() -> str:
    """The running Python outside any virtual environment; on Windows its console twin."""
    return _twin(getattr(sys, "_base_executable", sys.executable), "python.exe")


def _twin(python: str, name: str) -> str:
    twin = os.path.join(os.path.dirname(python), name)
    return twin if sys.platform == "win32" and os.path.exists(twin) else python
