"""From process start to the first screen, beside a bare Tk window."""

from __future__ import annotations

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.harness import ROOT, Result, fresh_desktop, memory_mb

_RUNS = 21

# Stands in for mainloop in both programs: draws until `ready`, waits for the display server,
# says so, and stays alive to have its memory read.
_PROBE = """
import sys, tkinter

def mainloop(root, n=0):
    root.update()
    while not ({ready}):
        root.update()
    root.update()
    root.winfo_pointerxy()
    print("drawn", flush=True)
    sys.stdin.read()

tkinter.Misc.mainloop = mainloop
"""
_BARE = _PROBE.format(ready="root.winfo_viewable()") + "tkinter.Tk().mainloop()"
_PARLOR = (
    _PROBE.format(ready="root.screen and has_cards(root.screen)")
    + """
def has_cards(widget):
    if isinstance(widget, tkinter.Canvas) and len(widget.find_withtag("felt")) == 1:
        return sum(widget.type(item) == "image" for item in widget.find_all()) > 2
    return any(map(has_cards, widget.winfo_children()))

__file__ = sys.argv[0] = "main.py"
with open(__file__, "rb") as source:
    exec(compile(source.read(), __file__, "exec"))
"""
)


def _start(program: str) -> tuple[float, float]:
    """Milliseconds until the program has drawn, and its peak memory in MB."""
    with tempfile.TemporaryDirectory() as home:
        # The user's data folder is looked up as on a real start, and is empty.
        environment = {**os.environ, "XDG_DATA_HOME": home, "CARD_PARLOR_HOME": ""}
        started = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", program],
            cwd=ROOT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:
            if process.stdout is None or not process.stdout.readline():
                raise RuntimeError("the program ended before it drew anything")
            return 1000 * (time.perf_counter() - started), memory_mb("VmHWM", process.pid)


def measure() -> Iterator[Result]:
    for package in ("app", "model"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with fresh_desktop(1280, 800):
        pairs = [(_start(_BARE), _start(_PARLOR)) for _ in range(_RUNS)]
    bare = median(bare_ms for (bare_ms, _), _ in pairs)
    ours = median(our_ms for _, (our_ms, _) in pairs)
    detail = f"{ours:.0f} ms against {bare:.0f} ms"
    yield Result("War drawn, over a bare Tk window", ours / bare, "×", 3, detail=detail)
    yield Result("Peak memory by then", max(memory for _, (_, memory) in pairs), "MB", 90)
