"""An exception in a callback is written to the log and shown, never swallowed."""

import logging
import tkinter as tk
from logging.handlers import RotatingFileHandler
from pathlib import Path

from app import __version__
from app.launch.environment import note_failure
from app.storage import home
from app.widgets.dialogs.dialog import tell
from model.held_files import rename

_LOG_BYTES = 1_000_000


def log_path() -> Path:
    return home() / "card-parlor.log"


class ErrorReporter:
    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._showing = False

    def report(self, error: BaseException) -> None:
        note_failure(error)
        try:
            _log(error)
            details = f"The details are in {log_path()}"
        except OSError as trouble:
            details = f"The details could not be written to {log_path()}: {trouble.strerror}."
        if self._showing:  # An error that repeats on every frame must not pile up dialogs.
            return
        self._showing = True
        try:
            message = f"{type(error).__name__}: {error}\n\nYou can carry on. {details}"
            tell(self._window, "Something went wrong", message)
        except tk.TclError:
            pass  # The window has closed, and the log has the error.
        finally:
            self._showing = False


def _log(error: BaseException) -> None:
    log_path().parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(log_path(), maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    handler.rotator = rename
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger = logging.Logger("card-parlor")
    logger.addHandler(handler)
    logger.error("Unexpected error in version %s", __version__, exc_info=error)
    handler.close()
