"""A Wine prefix, which is one imitated Windows machine, and the programs that run in it."""

import os
import subprocess
import tempfile
from pathlib import Path, PureWindowsPath
from typing import IO

from tools.wine.failure import expect

_SETTINGS = {
    "LANG": "C.UTF-8",
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    "WINEPATH": r"C:\py;C:\py\Library\bin",
    # No offer to download Mono or Gecko, no debugger, nothing in the host's app menu, and
    # Microsoft's own C library.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
}
_LONGEST_RUN_SECONDS = 900


class Prefix:
    """`drive` is `C:`. Programs get none of the host's settings for pip or Python."""

    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder
        self.drive = folder / "drive_c"
        self.variables = {
            **{name: os.environ[name] for name in ("PATH", "HOME", "USER") if name in os.environ},
            **_SETTINGS,
            "WINEPREFIX": str(folder),
            "DISPLAY": display,
        }

    def windows_path(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self.drive)))

    def start(
        self,
        *command: str,
        output: IO[bytes] | int = subprocess.DEVNULL,
        folder: Path | None = None,
    ) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            ["wine", *command],
            cwd=folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: str, folder: Path | None = None) -> str:
        """Run a program that has to succeed, and return what it prints."""
        # Not a pipe: Wine's own services inherit it, and would keep it open.
        with tempfile.TemporaryFile() as output:
            status = self.start(*command, output=output, folder=folder).wait(_LONGEST_RUN_SECONDS)
            output.seek(0)
            printed = output.read().decode(errors="replace")
        expect(status == 0, f"{' '.join(command)} ended with status {status}:\n{printed}")
        return printed

    def stop(self) -> None:
        """End every program in this prefix, and in no other."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.variables, capture_output=True)
