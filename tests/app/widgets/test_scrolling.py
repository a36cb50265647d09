import tkinter as tk

import pytest

from app.widgets.input.scrolling import bind_wheel


class TouchpadCanvas(tk.Canvas):
    """Tk 8.6 has no <TouchpadScroll>, so there a rare turn of the wheel stands in for it."""

    is_simulated = tk.TkVersion < 8.7

    def bind(self, sequence, *arguments, **options):
        return super().bind(self.named(sequence), *arguments, **options)

    def named(self, sequence):
        if not self.is_simulated:
            return sequence
        return sequence.replace("TouchpadScroll", "Lock-MouseWheel")

    def swipe(self, across, down, modifier=""):
        delta = across << 16 | down & 0xFFFF
        self.event_generate(self.named(f"<{modifier}TouchpadScroll>"), delta=delta)


@pytest.fixture
def canvas(launch, monkeypatch):
    app = launch("deck")
    canvas = TouchpadCanvas(app.window)
    canvas.place(x=0, y=0)
    canvas.focus_force()
    app.settle()
    if canvas.is_simulated:
        monkeypatch.setattr(tk, "TkVersion", 9.0)
        app.window.createcommand(
            "tk::PreciseScrollDeltas",
            lambda both: (int(both) >> 16, (int(both) + 0x8000) % 0x10000 - 0x8000),
        )
    return canvas


def test_a_swipe_scrolls_both_ways_and_with_shift_only_sideways(canvas):
    down, across = [], []
    bind_wheel(canvas, down.append)
    bind_wheel(canvas, across.append, "Shift")
    canvas.swipe(-3, 0)
    canvas.swipe(0, -5)
    canvas.swipe(2, 7)
    canvas.swipe(0, -11, "Shift-")
    assert (across, down) == ([3, -2, 11], [5, -7])
