"""Running other programs without a console window flashing up on Windows."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence

from app.launch import ROOT

NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_TIMEOUT = 120


def output_of(command: Sequence[str]) -> str | None:
    """What a command prints, or None if it is missing or fails."""
    try:
        return run_checked(command)
    except OSError:
        return None


def run_checked(command: Sequence[str], variables: Mapping[str, str] | None = None) -> str:
    """Run a short command and return what it prints. Raise OSError, saying why, if it fails."""
    environment = {**os.environ, **(variables or {})}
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
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"{command[0]} did not answer") from None
    if finished.returncode != 0:
        raise OSError(f"{command[0]} failed: {finished.stderr.strip()}")
    return finished.stdout


def windowed_python() -> str:
    """The running Python; on Windows its twin that opens no console."""
    return _twin(sys.executable, "pythonw.exe")


def base_python() -> str:
    """The running Python outside any virtual environment; on Windows its console twin."""
    return _twin(getattr(sys, "_base_executable", sys.executable), "python.exe")


def _twin(python: str, name: str) -> str:
    twin = os.path.join(os.path.dirname(python), name)
    return twin if sys.platform == "win32" and os.path.exists(twin) else python
