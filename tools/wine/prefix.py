"""A Wine prefix, which is one imitated Windows machine, and the programs that run in it."""

import os
import select
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from tools.wine.failure import PATIENCE_SECONDS, expect

_INHERITED = ("PATH", "HOME", "USER", "PYTEST_ADDOPTS")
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


class Prefix:
    """`drive` is `C:`. Programs get none of the host's settings for pip or Python."""

    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder
        self.drive = folder / "drive_c"
        self.variables = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **_SETTINGS,
            "WINEPREFIX": str(folder),
            "DISPLAY": display,
        }

    def windows_path(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self.drive)))

    def start(self, *command: str, folder: Path | None = None) -> subprocess.Popen[bytes]:
        # Python can't start under Wine if its output is one of the host's files.
        return subprocess.Popen(
            ["wine", *command],
            cwd=folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: str, folder: Path | None = None, echo: bool = False) -> None:
        """Run a program that has to succeed. Without `echo`, its output shows only if it fails."""
        process, printed = self.start(*command, folder=folder), b""
        for chunk in _output_of(process):
            if echo:
                sys.stdout.buffer.write(chunk)
                sys.stdout.flush()
            else:
                printed += chunk
        failure = f"{' '.join(command)} ended with status {process.returncode}."
        expect(process.returncode == 0, f"{failure}\n{printed.decode(errors='replace')}".strip())

    def stop(self) -> None:
        """End every program in this prefix, and in no other."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.variables, capture_output=True)


def _output_of(process: subprocess.Popen[bytes]) -> Iterator[bytes]:
    """Read until the program ends. Its pipe may not: Wine's own services inherit it."""
    assert process.stdout is not None
    pipe, last_heard = process.stdout.fileno(), time.monotonic()
    while True:
        has_ended = process.poll() is not None
        if select.select([pipe], [], [], 0)[0] and (chunk := os.read(pipe, 65536)):
            last_heard = time.monotonic()
            yield chunk
        elif has_ended:
            return
        else:
            expect(time.monotonic() - last_heard < PATIENCE_SECONDS, f"{process.args!r} hangs.")
            time.sleep(0.05)
