"""The virtual environments that Card Parlor keeps its packages in."""

import os
import sys

from app.launch import PACKAGES, ROOT
from model.held_files import delete

Names = tuple[str, ...]


class Environment:
    """A virtual environment, seen from the running Python.

    A set-up ends by writing a stamp: the kind of Python and the text of the requirements. So one
    that was interrupted or is out of date is not ready. It holds no path, so the folder may move.
    """

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._broken = os.path.join(folder, "broken")
        if sys.platform == "win32":
            self.python = os.path.join(folder, "Scripts", "python.exe")
            self.packages = os.path.join(folder, "Lib", "site-packages")
        else:
            threading = "t" if "t" in sys.abiflags else ""
            library = f"python{sys.version_info.major}.{sys.version_info.minor}{threading}"
            self.python = os.path.join(folder, "bin", "python")
            self.packages = os.path.join(folder, "lib", library, "site-packages")

    def is_ready(self, requirement_files: Names) -> bool:
        """Whether these were installed as they now stand, and nothing has broken since."""
        stamps = {_read(self._stamp_path(name)) for name in requirement_files}
        return stamps == {_stamp()} and not self.is_broken()

    def mark_ready(self, requirement_files: Names) -> None:
        for name in requirement_files:
            with open(self._stamp_path(name), "wb") as file:
                file.write(_stamp())
        if os.path.exists(self._broken):
            delete(self._broken)

    def is_broken(self) -> bool:
        """Whether an import has failed or a package is missing, which pip would not notice."""
        return os.path.exists(self._broken) or not has_packages([self.packages])

    def mark_broken(self) -> None:
        """Have the next set-up install every package again."""
        try:
            open(self._broken, "wb").close()
        except OSError:
            return  # The set-up can't write here either, and will use the cache folder.

    def activate(self) -> None:
        """Import from here ahead of other installed packages, which saves starting Python again."""
        installed = (i for i, folder in enumerate(sys.path) if folder.endswith("-packages"))
        sys.path.insert(next(installed, len(sys.path)), self.packages)
        sys.path_importer_cache.pop(self.packages, None)  # It may be from before the set-up.

    def _stamp_path(self, name: str) -> str:
        return os.path.join(self.folder, f"{name}.stamp")


def has_packages(folders: list[str]) -> bool:
    """Whether each of Card Parlor's packages is in one of these folders."""
    return all(
        any(os.path.isdir(os.path.join(each, name)) for each in folders) for name in PACKAGES
    )


def environments() -> list[Environment]:
    """`.venv` beside `main.py`, then one in the user's cache folder for this kind of Python."""
    if sys.platform == "win32":
        cache = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
    elif sys.platform == "darwin":
        cache = os.path.expanduser("~/Library/Caches")
    else:
        cache = xdg_folder("XDG_CACHE_HOME", "~/.cache")
    cached = os.path.join(cache, "card-parlor", f"venv-{python_kind()}")
    return [Environment(os.path.join(ROOT, ".venv")), Environment(cached)]


def note_failure(error: BaseException) -> bool:
    """Whether a package failed to import. If so, the environment in use is marked as broken."""
    if isinstance(error, ImportError):
        package = (error.name or "").partition(".")[0]
        has_failed = package not in {"app", "model", *sys.stdlib_module_names}
    else:
        has_failed = isinstance(error, SyntaxError) and "-packages" in str(error.filename)
    for environment in environments():
        if has_failed and environment.packages in sys.path:
            environment.mark_broken()
    return has_failed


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


def _stamp() -> bytes:
    # Every requirements file, since one may include another.
    names = sorted(name for name in os.listdir(ROOT) if name.startswith("requirements"))
    return b"\n".join([python_kind().encode(), *(_read(os.path.join(ROOT, n)) for n in names)])


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""
