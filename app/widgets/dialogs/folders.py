"""What a file chooser lists: what is in a folder, and the places that people keep files in."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_documents_path

# By their names in the desktop's settings, with the folder that each is by default.
_USUAL_FOLDERS = {
    "DESKTOP": "Desktop",
    "DOCUMENTS": "Documents",
    "DOWNLOAD": "Downloads",
    "PICTURES": "Pictures",
}


class FolderItem(NamedTuple):
    name: str
    is_folder: bool
    size: int
    modified: float


def items_in(folder: Path, patterns: Sequence[str], with_hidden: bool = False) -> list[FolderItem]:
    """The subfolders, then the files that match a pattern in any case. Raises `OSError`."""
    found = []
    with os.scandir(folder) as scan:
        for each in scan:
            if each.name.startswith(".") and not with_hidden:
                continue
            with suppress(OSError):  # A broken link, or a file that has just gone.
                name, is_folder = each.name.lower(), each.is_dir()
                if is_folder or any(fnmatchcase(name, pattern.lower()) for pattern in patterns):
                    status = each.stat()
                    found.append(FolderItem(each.name, is_folder, status.st_size, status.st_mtime))
    return sorted(found, key=lambda item: (not item.is_folder, _natural_key(item.name)))


def places() -> dict[str, Path]:
    """The home folder, the desktop's usual folders under their own names, and the root."""
    home, settings = Path.home(), ""
    with suppress(OSError):
        config = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
        settings = (config / "user-dirs.dirs").read_text("utf-8", "replace")
    named = dict(re.findall(r'^XDG_(\w+)_DIR="\$HOME/(.+)"', settings, re.MULTILINE))
    usual = (home / named.get(key, default) for key, default in _USUAL_FOLDERS.items())
    existing = {folder.name: folder for folder in usual if os.path.isdir(folder)}
    return {"Home": home, **existing, "Computer": Path(home.anchor)}


def documents_folder() -> Path:
    """The user's Documents folder, or the home folder where there is none."""
    documents = user_documents_path()
    return documents if os.path.isdir(documents) else Path.home()


def size_text(size: int) -> str:
    """A file's size, such as `12 KB` or `3.4 MB`."""
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} KB"


def _natural_key(name: str) -> str:
    """Puts `cards 2` before `cards 10`."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name.casefold())
