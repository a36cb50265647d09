"""Card Parlor's entry in the system's app menu."""

import sys
from importlib import metadata
from pathlib import Path

from app.art.assets import ASSETS
from app.launch import ROOT
from app.launch.processes import windowed_python
from app.launch.shortcut import linux, macos, windows

__all__ = ["add", "is_installed", "remove"]

_SYSTEM = {"win32": windows, "darwin": macos}.get(sys.platform, linux)


def add() -> Path:
    """Add or renew the entry, for this user, and return its path. Raise OSError on failure."""
    entry: Path = _SYSTEM.entry_path()
    entry.parent.mkdir(parents=True, exist_ok=True)
    _SYSTEM.add(_start_command(), Path(ASSETS, "icon"))
    if not is_installed():
        raise FileNotFoundError(f"The system reported no error, but {entry} was not written.")
    return entry


def remove() -> bool:
    """Remove the entry. Return whether there was one."""
    if not is_installed():
        return False
    _SYSTEM.remove()
    return True


def is_installed() -> bool:
    """Whether the app menu has the entry."""
    return bool(_SYSTEM.is_installed())


def _start_command() -> list[str]:
    """The command that opens the window of this very copy, from any folder."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(ROOT, "main.py")
    if script.exists() and Path(ROOT, "requirements.txt").exists():
        return [windowed_python(), str(script)]
    for distribution in metadata.distributions(name="card-parlor", path=[ROOT]):
        for file in distribution.files or []:
            if file.stem == "card-parlor-gui":
                return [str(Path(ROOT, file).resolve())]
    raise FileNotFoundError("The program card-parlor-gui is missing. Install Card Parlor again.")
