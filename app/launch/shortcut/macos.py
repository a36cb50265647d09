"""The app menu of macOS: a small application bundle in the user's Applications folder."""

import plistlib
import shlex
import shutil
from pathlib import Path

from app import NAME, __version__
from model.held_files import delete_folder

_SCRIPT_NAME = "start-card-parlor"
DOCUMENT_TYPES = [
    {
        "CFBundleTypeName": "Card collection",
        "CFBundleTypeExtensions": ["xlsx", "xlsm", "csv", "tsv", "txt"],
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",  # Offered under Open With; the spreadsheet stays the default.
    }
]
"""The files that the Finder and the Dock may hand to a bundle."""


def entry_path() -> Path:
    """Where the bundle is, or would be."""
    return Path.home() / "Applications" / f"{NAME}.app"


def is_installed() -> bool:
    """Whether our bundle is there. The self-contained app has the same name, but no script."""
    return _script_path().exists()


def add(command: list[str], icons: Path) -> None:
    """Write a bundle whose program runs the command."""
    if entry_path().exists() and not is_installed():
        raise FileExistsError(f"{entry_path()} is already an application")
    script = _script_path()
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"#!/bin/sh\nexec {shlex.join(command)}\n", encoding="utf-8")
    script.chmod(0o755)
    contents = entry_path() / "Contents"
    (contents / "Resources").mkdir(exist_ok=True)
    shutil.copyfile(icons / "icon.icns", contents / "Resources" / "icon.icns")
    description = {
        "CFBundleName": NAME,
        "CFBundleIdentifier": "card-parlor.shortcut",
        "CFBundleExecutable": _SCRIPT_NAME,
        "CFBundleDocumentTypes": DOCUMENT_TYPES,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        # Without this, Apple silicon runs a bundle whose program is a script under Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(description))


def remove() -> None:
    """Delete the bundle."""
    delete_folder(entry_path())


def _script_path() -> Path:
    return entry_path() / "Contents" / "MacOS" / _SCRIPT_NAME
