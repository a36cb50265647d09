"""Export as PNG: asks where to, and has the picture drawn while the window carries on."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from app.hand.poster import save_png
from app.hand.scene import Scene
from app.shell.screen import Screen
from app.widgets import dialogs
from app.widgets.timer import Timer

_MS_BETWEEN_POLLS = 40


class Exporter:
    """Pillow works outside Python's lock, so a thread is enough. Quitting waits for that thread."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list[tuple[Path, Future[None]]] = []
        self._timer = Timer(screen, self._poll)

    def export(self, scene: Scene) -> None:
        """Save a scene where the user chooses, and say so when it is done."""
        screen, types = self._screen, [("PNG images", "*.png")]
        if path := dialogs.choose_file_to_save(screen, "Export as PNG", types, "hand.png"):
            look = screen.shell.preferences
            job = self._worker.submit(save_png, scene, path, look.felt, look.card_style)
            self._jobs.append((path, job))
            screen.shell.notify(f"Saving {path.name}…")
            self._timer.ensure(_MS_BETWEEN_POLLS)

    def _poll(self) -> None:
        path, job = self._jobs[0]
        if is_done := job.done():
            del self._jobs[0]
        if self._jobs:
            self._timer.ensure(_MS_BETWEEN_POLLS)
        if is_done:
            self._report(path, job)

    def _report(self, path: Path, job: Future[None]) -> None:
        try:
            job.result()
        except OSError as error:
            self._screen.shell.notify(f"{path.name} was not saved.")
            cause = f"{path}: {error.strerror or error}."
            dialogs.tell(self._screen, "The picture was not saved", cause)
        else:
            self._screen.shell.notify(f"Saved {path.name}.")
