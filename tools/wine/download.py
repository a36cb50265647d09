"""This checkout as a user's download: unpacked on `C:`, started, typed at and looked at."""

import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PIL import Image

from app import NAME
from app.launch import ROOT
from tools.wine.desktop import Desktop
from tools.wine.failure import expect, wait_for
from tools.wine.prefix import Prefix

T = TypeVar("T")

_MAIN_WINDOW = f"{NAME}$"
_SECONDS_BETWEEN_LOOKS = 1
_MOST_LOOKS = 15


class Download:
    """`folder` holds the program, `documents` the user's files and `home` the settings."""

    def __init__(self, prefix: Prefix, desktop: Desktop, screenshots: Path) -> None:
        self.prefix, self.desktop, self._screenshots = prefix, desktop, screenshots
        user = prefix.drive / "Zoë à Łódź"
        self.folder = user / "Mes jeux (é)"
        self.documents = user / "Mes cartes"
        self.home = user / "Réglages"
        prefix.variables["CARD_PARLOR_HOME"] = prefix.windows_path(self.home)

    def unpack(self) -> None:
        """Copy the checkout as it stands. The packages and pytest's list of failures are kept."""
        for old in self.folder.glob("*"):
            if old.name not in (".venv", ".pytest_cache"):
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0"):
            if Path(ROOT, name).is_file():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(Path(ROOT, name), self.folder / name)

    def start_afresh(self) -> None:
        """End what is running, and forget the settings and the user's files."""
        self.prefix.stop()
        for folder in (self.home, self.documents):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)

    def path_of(self, name: str) -> str:
        """Where Windows finds one of the program's files."""
        return self.prefix.windows_path(self.folder / name)

    def launch(self, *arguments: str) -> None:
        """Run the `.bat` launcher, from another folder."""
        launcher = self.path_of(f"{NAME}.bat")
        self.prefix.run("cmd", "/c", "call", launcher, *arguments, folder=self.documents)

    def wait_for(self, what: str, find: Callable[[], T | None]) -> T:
        """Wait, but fail at once if the program logs an error."""

        def find_unless_failed() -> T | None:
            self._expect_no_error()
            return find()

        return wait_for(what, find_unless_failed)

    def window(self, title: str) -> str:
        """Wait for a window whose title matches this regular expression."""
        return self.wait_for(f"the window {title}", lambda: self.desktop.find(title))

    def main_window(self, subtitle: str = "") -> str:
        return self.window(f"^{subtitle}.+{_MAIN_WINDOW}")

    def wait_until_closed(self, title: str) -> None:
        self.wait_for(f"the window {title} to close", lambda: not self.desktop.find(title))

    def quit(self) -> None:
        self.desktop.press(self.main_window(), "ctrl+q")
        self.wait_until_closed(_MAIN_WINDOW)
        self._expect_no_error()

    def screenshot(self, name: str, when_still: bool = True) -> Image.Image:
        picture = self.desktop.picture()
        for _ in range(_MOST_LOOKS if when_still else 0):
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            before, picture = picture, self.desktop.picture()
            if picture == before:
                break
        self._screenshots.mkdir(exist_ok=True)
        picture.save(self._screenshots / f"{name}.png")
        return picture

    def _expect_no_error(self) -> None:
        log = self.home / "card-parlor.log"
        expect(not log.exists(), log.read_text(encoding="utf-8") if log.exists() else "")
