"""The process that sets up: `python -m app.launch.first_run REQUIREMENTS_FILE...`."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from app.launch.bootstrap import INTERRUPTED, read_needs
from app.launch.failure import report_failure
from app.launch.installer import Installer, SetupCancelledError, SetupError


def main(requirement_files: list[str]) -> int:
    """Install, showing progress on standard error and in a window, and return the exit status."""
    steps: list[str] = []

    def on_progress(step: str) -> None:
        steps.append(step)
        _say(f"  {step}")

    installer = Installer(read_needs(requirement_files), on_progress)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: installer.cancel())
    _say("Setting up Card Parlor. This happens once.")
    with ThreadPoolExecutor(max_workers=1) as worker:
        work = worker.submit(installer.run)
        with suppress(ImportError):  # Without Tk, standard error has to do.
            from app.launch.dialogs import show_progress

            show_progress(steps, work.done, installer.cancel)
    try:
        work.result()
    except SetupCancelledError:
        _say("The set-up was cancelled. The next start will finish it.")
        return INTERRUPTED
    except SetupError as error:
        report_failure(str(error))
        return 1
    return 0


def _say(text: str) -> None:
    with suppress(OSError):  # The set-up goes on if whoever was reading has left.
        print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
