"""The display that Wine draws on: its windows, its keyboard and its picture."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import DEVNULL

from PIL import Image, ImageGrab

from tests.display import virtual_display
from tools.wine.failure import expect

WIDTH, HEIGHT = 1440, 960


class Desktop:
    def __init__(self, display: str) -> None:
        self.display = display

    def find(self, title: str) -> str | None:
        """The id of a window on show whose title matches this regular expression."""
        found = self._xdotool("search", "--onlyvisible", "--name", title).split()
        return found[0] if found else None

    def in_front_of(self, window: str) -> str | None:
        """The id of the window that has the keyboard, if that is another one."""
        active = self._xdotool("getactivewindow").strip()
        return active if active not in ("", window) else None

    def press(self, window: str, *keys: str) -> None:
        self._xdotool("windowactivate", "--sync", window, "key", "--delay", "200", *keys)

    def edges(self, window: str) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of a window's frame."""
        lines = self._xdotool("getwindowgeometry", "--shell", window).split()
        expect(lines, "A window closed too soon.")
        box = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return box["X"], box["Y"], box["X"] + box["WIDTH"], box["Y"] + box["HEIGHT"]

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    def _xdotool(self, *arguments: str) -> str:
        variables = {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=variables, capture_output=True, text=True).stdout


@contextmanager
def private_desktop() -> Iterator[Desktop]:
    """A virtual display with a window manager, without which no window would get the keys."""
    with (
        virtual_display(WIDTH, HEIGHT) as display,
        subprocess.Popen(
            ["openbox"], env={**os.environ, "DISPLAY": display}, stdout=DEVNULL, stderr=DEVNULL
        ) as manager,
    ):
        try:
            yield Desktop(display)
        finally:
            manager.terminate()
