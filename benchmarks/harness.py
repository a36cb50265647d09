"""What the benchmarks share: results, clocks, and a real window to measure."""

from __future__ import annotations

import gc
import os
import tempfile
import time
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from unittest.mock import patch

from app.cli import YOUNG_OBJECTS
from app.widgets.tasks.timer import Timer
from tests.display import virtual_display

if TYPE_CHECKING:
    from app.shell.window import MainWindow
    from app.widgets.canvas.animation import Animator

ROOT = Path(__file__).parent.parent

T = TypeVar("T")


class Result(NamedTuple):
    """One figure beside its target, which is an upper limit unless `at_least`."""

    name: str
    value: float
    unit: str
    target: float
    at_least: bool = False
    detail: str = ""
    """The raw figures behind a ratio, such as `1.2 s against 3.4 s`."""

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def cpu_seconds(action: Callable[[], object]) -> float:
    """Unlike the time on the clock, this doesn't count other programs against either side."""
    start = time.process_time()
    action()
    return time.process_time() - start


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def memory_mb(field: str = "VmRSS", process: int | str = "self") -> float:
    """Resident memory on Linux: now, or with `VmHWM` at its peak."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


@contextmanager
def fresh_desktop(width: int = 1280, height: int = 800) -> Iterator[None]:
    """A display of this size and empty settings, for this process and its children."""
    with (
        virtual_display(width, height) as display,
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, DISPLAY=display, CARD_PARLOR_HOME=home),
    ):
        yield


@contextmanager
def open_window(screen: str, width: int = 1280, height: int = 800) -> Iterator[MainWindow]:
    """The real window, filling a fresh desktop and showing `screen`.

    Tk ends the process if a display that it has used goes away, so call this `in_own_process`.
    """
    gc.set_threshold(YOUNG_OBJECTS)  # As the program does.
    from app.shell.window import MainWindow

    with fresh_desktop(width, height):
        window = MainWindow()
        window.geometry(f"{width}x{height}+0+0")
        window.show(screen)
        window.update()
        window.geometry(f"{width}x{height - window.winfo_rooty()}")  # Less the menu bar.
        run_for(window, 0.4)
        yield window
        window.destroy()


def isolated(measure: Callable[..., Iterator[Result]], *arguments: object) -> list[Result]:
    """Run a module-level measuring function in a process of its own."""
    return in_own_process(_collect, measure, *arguments)


def in_own_process(function: Callable[..., T], *arguments: object) -> T:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _collect(measure: Callable[..., Iterator[Result]], *arguments: object) -> list[Result]:
    return list(measure(*arguments))


def run_for(window: tk.Misc, duration: float) -> None:
    """Run the event loop for a number of seconds."""
    window.after(round(duration * 1000), window.quit)
    window.mainloop()


def idle_cpu(name: str, window: tk.Misc) -> Result:
    """The share of a core that the window uses when left alone."""
    duration = 2
    return Result(name, 100 * cpu_seconds(lambda: run_for(window, duration)) / duration, "%", 0.1)


def growth(
    screen: str, games: int, before: Sequence[float], after: Sequence[float]
) -> Iterator[Result]:
    """Compare two samples of megabytes, canvas items and Tk images."""
    # The image cache is bounded in pixels, so its count varies with the sizes that are in it.
    kinds = (("memory", "MB", 5), ("canvas items", "items", 0), ("Tk images", "images", 10))
    for (kind, unit, target), start, end in zip(kinds, before, after, strict=True):
        name = f"{screen} {kind}, growth over {games} games"
        yield Result(name, end - start, unit, target, detail=f"{start:.0f} to {end:.0f}")


def paint(widget: tk.Misc) -> None:
    """Draw what is pending, and wait until the display server has drawn it too."""
    widget.update_idletasks()
    widget.winfo_pointerxy()  # A question that the server answers only after the drawing.


@contextmanager
def stalls(widget: tk.Misc, counts: Callable[[], bool] = lambda: True) -> Iterator[list[float]]:
    """Collects the milliseconds between the beats of a timer that end while `counts()`."""
    gaps: list[float] = []
    last = time.perf_counter()

    def beat() -> None:
        nonlocal last
        before, last = last, time.perf_counter()
        if counts():
            gaps.append(1000 * (last - before))
        timer.start(1)

    timer = Timer(widget, beat)
    timer.start(1)
    yield gaps
    timer.cancel()


@contextmanager
def frame_times(animator: Animator, widget: tk.Misc) -> Iterator[list[float]]:
    """Collects the milliseconds of each frame, from the animator's update to the pixels."""
    times: list[float] = []
    advance = animator.advance

    def timed_frame() -> None:
        times.append(1000 * (seconds(advance) + seconds(lambda: paint(widget))))

    with patch.object(animator, "advance", timed_frame):
        yield times
