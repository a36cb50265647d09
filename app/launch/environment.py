"""The virtual environments that Card Parlor keeps its packages in."""

import os
import sys

from app.launch import ROOT
from app.launch.requirements import Requirement

_RECEIPT_VERSION = 1


class Environment:
    """A virtual environment, seen from the running Python.

    A finished set-up ends by writing a receipt for each requirements file: which Python it was
    for, what was required, and the files that this took. So one that was interrupted, is out of
    date, or has a file missing or cut short is not ready. A receipt holds no absolute path, so the
    folder may move.
    """

    def __init__(self, folder: str) -> None:
        self.folder = folder
        if sys.platform == "win32":
            self.python = os.path.join(folder, "Scripts", "python.exe")
            self.packages = os.path.join(folder, "Lib", "site-packages")
        else:
            threading = "t" if "t" in sys.abiflags else ""
            library = f"python{sys.version_info.major}.{sys.version_info.minor}{threading}"
            self.python = os.path.join(folder, "bin", "python")
            self.packages = os.path.join(folder, "lib", library, "site-packages")

    def is_running(self) -> bool:
        """Whether this is the environment of the running Python."""
        return os.path.normcase(sys.prefix) == os.path.normcase(self.folder)

    def is_ready(self, name: str, requirements: list[Requirement]) -> bool:
        """Whether the requirements file `name` was installed as it stands, and is still whole."""
        try:
            with open(self._receipt(name), encoding="utf-8") as file:
                heading, *listings, ending = file.read().splitlines()
        except (OSError, ValueError):
            return False
        if heading != _heading(requirements) or ending != "end":
            return False
        for listing in listings:
            folder, *files = listing.split("\t")
            if not _sized_names(os.path.join(self.packages, folder)).issuperset(files):
                return False
        return True

    def mark_ready(self, name: str, requirements: list[Requirement], files: list[str]) -> None:
        """Write the receipt; `files` are relative to `packages`."""
        folders: dict[str, list[str]] = {}
        for path in files:
            folder, file_name = os.path.split(path)
            size = os.path.getsize(os.path.join(self.packages, path))
            folders.setdefault(folder, []).append(f"{file_name}/{size}")
        listings = ["\t".join([folder, *names]) for folder, names in folders.items()]
        with open(self._receipt(name), "w", encoding="utf-8") as file:
            file.write("\n".join([_heading(requirements), *listings, "end"]))

    def runs(self) -> bool:
        """Whether its own Python starts. Importing from it works even if that one has gone."""
        from app.launch.processes import output_of

        return output_of([self.python, "-I", "-c", "pass"]) is not None

    def activate(self) -> None:
        """Import from here ahead of other installed packages, which saves starting Python again."""
        installed = (i for i, folder in enumerate(sys.path) if folder.endswith("-packages"))
        sys.path.insert(next(installed, len(sys.path)), self.packages)

    def _receipt(self, name: str) -> str:
        return os.path.join(self.folder, f"{name}.receipt")


def own_environment() -> Environment:
    """The first choice: `.venv` beside `main.py`."""
    return Environment(os.path.join(ROOT, ".venv"))


def cached_environment() -> Environment:
    """The second choice: in the user's cache folder, one for each kind of Python."""
    if sys.platform == "win32":
        cache = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    elif sys.platform == "darwin":
        cache = os.path.expanduser("~/Library/Caches")
    else:
        cache = xdg_folder("XDG_CACHE_HOME", "~/.cache")
    return Environment(os.path.join(cache, "card-parlor", f"venv-{python_kind()}"))


def xdg_folder(variable: str, default: str) -> str:
    """A freedesktop.org base folder; the standard says to ignore a relative one."""
    folder = os.environ.get(variable, "")
    return folder if os.path.isabs(folder) else os.path.expanduser(default)


def python_kind() -> str:
    """A name that two Pythons share when they can load the same compiled packages."""
    if sys.platform == "win32":
        build = f"-{sys.winver}"  # Such as 3.13, 3.13t, 3.13-32 or 3.13-arm64.
    else:
        build = f"{sys.abiflags}-{os.uname().machine}"
    return f"{sys.implementation.cache_tag}{build}-{sys.platform}"


def _heading(requirements: list[Requirement]) -> str:
    lines = " ".join(requirement.line for requirement in requirements)
    return f"receipt {_RECEIPT_VERSION} {python_kind()} {lines}"


def _sized_names(folder: str) -> set[str]:
    try:
        with os.scandir(folder) as entries:
            return {f"{entry.name}/{entry.stat().st_size}" for entry in entries}
    except OSError:
        return set()
