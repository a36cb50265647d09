"""One small time-based animator.

Describe a `Motion` with `tween`, `pause`, `call` and `cue`, combine motions with `sequence` and
`together`, and hand the result to `Animator.play`. Change the model first: the motion only catches
the picture up, so it can be finished at any moment.
"""

import time
import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from app.widgets.tasks.timer import Timer

Point = tuple[float, float]
Easing = Callable[[float], float]

_FRAME_SECONDS = 1 / 60


def linear(progress: float) -> float:
    return progress


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def between(start: Point, end: Point, progress: float) -> Point:
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress


class Track(NamedTuple):
    start: float
    seconds: float
    update: Callable[[float], object]
    is_cue: bool = False

    @property
    def end(self) -> float:
        return self.start + self.seconds


Motion = tuple[Track, ...]


def tween(seconds: float, update: Callable[[float], object], ease: Easing = ease_out) -> Motion:
    """Calls `update` on each frame with a progress up to 1, and always with 1 at the end."""
    return (Track(0, seconds, lambda progress: update(ease(progress))),)


def pause(seconds: float) -> Motion:
    return (Track(0, seconds, linear),)


def call(action: Callable[[], object]) -> Motion:
    """Runs `action` once, even if the motion is cut short."""
    return (Track(0, 0, lambda _: action()),)


def cue(action: Callable[[], object]) -> Motion:
    """Like `call`, but dropped if the motion is cut short: for sounds."""
    return (Track(0, 0, lambda _: action(), is_cue=True),)


def sequence(*motions: Motion) -> Motion:
    tracks: list[Track] = []
    start = 0.0
    for motion in motions:
        delayed = _delayed(motion, start)
        tracks += delayed
        start = max((track.end for track in delayed), default=start)
    return tuple(tracks)


def together(*motions: Motion, stagger: float = 0) -> Motion:
    """The motions at once, or each starting `stagger` seconds after the one before."""
    return tuple(
        track for place, motion in enumerate(motions) for track in _delayed(motion, place * stagger)
    )


def faster(motion: Motion, factor: float) -> Motion:
    return tuple(
        track._replace(start=track.start / factor, seconds=track.seconds / factor)
        for track in motion
    )


def _delayed(motion: Motion, seconds: float) -> list[Track]:
    return [track._replace(start=track.start + seconds) for track in motion]


class Animator:
    """Plays one motion at a time. While none plays, it has no timer."""

    def __init__(self, widget: tk.Misc, rate: Callable[[], float]) -> None:
        self._widget = widget
        self._rate = rate
        self._tracks: list[Track] = []
        self._then: Callable[[], object] | None = None
        self._timer = Timer(widget, lambda: self.advance())
        self._elapsed = 0.0
        self._last_frame = 0.0
        widget.bind("<Unmap>", lambda _: self.finish(), add=True)

    @property
    def is_playing(self) -> bool:
        return bool(self._tracks)

    def play(self, motion: Motion, then: Callable[[], object] | None = None) -> None:
        """Finish what is playing and start `motion`. `then` runs when it ends, however it ends."""
        self.finish()
        self._tracks = sorted(motion, key=lambda track: track.start)
        self._then = then
        if not self._rate():
            # Without motion all the sounds would fall together; the last one tells the outcome.
            for track in [track for track in self._tracks if track.is_cue][-1:]:
                track.update(1)
        if not self._rate() or not self._widget.winfo_viewable():
            self.finish()
            return
        # One frame in, so that the first picture after a click already shows movement.
        self._elapsed, self._last_frame = 0.0, time.perf_counter() - _FRAME_SECONDS
        self.advance()

    def finish(self) -> None:
        """Jump to the end of the motion, if one is playing."""
        self._timer.cancel()
        tracks, then = self._tracks, self._then
        self._tracks, self._then = [], None
        for track in tracks:
            if not track.is_cue:
                track.update(1)
        if then is not None:
            then()

    def advance(self) -> None:
        """Draw the frame for this moment."""
        self._timer.cancel()
        now = time.perf_counter()
        self._elapsed += (now - self._last_frame) * self._rate()
        self._last_frame = now
        playing = self._tracks
        for track in [track for track in playing if track.start <= self._elapsed]:
            if track.end <= self._elapsed:
                playing.remove(track)
                track.update(1)
            else:
                track.update((self._elapsed - track.start) / track.seconds)
            if self._tracks is not playing:  # That update finished this motion or began another.
                return
        if playing and self._rate():
            spare = _FRAME_SECONDS - (time.perf_counter() - now)
            self._timer.start(max(1, int(spare * 1000)))
        else:
            self.finish()
