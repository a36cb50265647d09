"""Plays short sounds through the system's own player, without waiting for them."""

import contextlib
import shutil
import subprocess
import sys

from app.art.assets import ASSETS

_PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
_MOST_AT_ONCE = 4


class Speaker:
    """Silent where nothing can play."""

    def __init__(self) -> None:
        self._players = [path for name in _PLAYERS if (path := shutil.which(name))]
        self._running: list[subprocess.Popen[bytes]] = []

    def play(self, sound: str) -> None:
        path = str(ASSETS / "sounds" / f"{sound}.wav")
        if sys.platform == "win32":
            import winsound

            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            with contextlib.suppress(RuntimeError):
                winsound.PlaySound(path, flags)
            return
        self._collect_finished()
        if self._players and len(self._running) < _MOST_AT_ONCE:
            quiet = subprocess.DEVNULL
            with contextlib.suppress(OSError):
                command = [self._players[0], path]
                self._running.append(
                    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
                )

    def _collect_finished(self) -> None:
        finished = [process for process in self._running if process.poll() is not None]
        self._running = [process for process in self._running if process not in finished]
        if any(process.returncode for process in finished):
            # A player can be installed while its sound server isn't running: try the next one.
            self._players = self._players[1:] + self._players[:1]
