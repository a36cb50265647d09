"""The app menu of Windows: a link in the user's Start menu."""

import os
import sys
from pathlib import Path

from app import NAME, WINDOWS_APP_ID
from model.held_files import delete


def entry_path() -> Path:
    """Where the link is, or would be."""
    roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
    return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs", f"{NAME}.lnk")


def is_installed() -> bool:
    """Whether the link is there."""
    return entry_path().exists()


def add(command: list[str], icons: Path) -> None:
    """Have Windows write the link, whose format only it knows in full."""
    if sys.platform == "win32":
        from app.launch.shortcut.shell_link import write_link

        write_link(entry_path(), command, Path.home(), icons / "icon.ico", WINDOWS_APP_ID)


def remove() -> None:
    """Delete the link."""
    delete(entry_path())
