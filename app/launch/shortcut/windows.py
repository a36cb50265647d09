"""The app menu of Windows: a link in the user's Start menu."""

import os
import subprocess
from pathlib import Path

from app import NAME
from app.launch.processes import run_checked

# Paths arrive in variables, so PowerShell never reads them as code.
_WRITE_LINK = (
    "$ErrorActionPreference = 'Stop';"
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK_PATH);"
    "$link.TargetPath = $env:LINK_PROGRAM;"
    "$link.Arguments = [string]$env:LINK_ARGUMENTS;"
    "$link.IconLocation = $env:LINK_ICON + ',0';"
    "$link.WorkingDirectory = $env:USERPROFILE;"
    "$link.Save()"
)


def entry_path() -> Path:
    """Where the link is, or would be."""
    roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
    return Path(roaming, "Microsoft", "Windows", "Start Menu", "Programs", f"{NAME}.lnk")


def is_installed() -> bool:
    """Whether the link is there."""
    return entry_path().exists()


def add(command: list[str], icons: Path) -> None:
    """Have Windows write the link, whose format only it knows in full."""
    variables = {
        "LINK_PATH": str(entry_path()),
        "LINK_PROGRAM": command[0],
        "LINK_ARGUMENTS": subprocess.list2cmdline(command[1:]),
        "LINK_ICON": str(icons / "icon.ico"),
    }
    run_checked(["powershell", "-NoProfile", "-NonInteractive", "-Command", _WRITE_LINK], variables)


def remove() -> None:
    """Delete the link."""
    entry_path().unlink()
