"""What `main.py`, `python -m tests` and the build do before they import any dependency."""

import os
import sys

from app.launch import ROOT
from app.launch.environment import Environment, cached_environment, own_environment
from app.launch.requirements import Requirement, are_met, read_requirements

Needs = dict[str, list[Requirement]]
"""The requirements of each requirements file, by the file's name."""

INTERRUPTED = 130
"""The exit status of a set-up that was cancelled, as shells report Ctrl+C."""


def prepare() -> None:
    """Make this process fit to run Card Parlor, or end it after saying why not."""
    _replace_missing_streams()
    if getattr(sys, "frozen", False):
        return
    if sys.platform == "win32":
        from app.launch.console import leave_own_console

        leave_own_console()
    environment = ensure_packages("requirements.txt")
    if environment is not None and not environment.is_running():
        environment.activate()


def python_with(*requirement_files: str) -> str:
    """The path of a Python that has these requirements, which are installed first if need be."""
    environment = ensure_packages(*requirement_files)
    if environment is None:
        return sys.executable
    if not environment.runs():
        environment = _set_up(read_needs(requirement_files))
    return environment.python


def ensure_packages(*requirement_files: str) -> Environment | None:
    """The environment that has these requirements, or None if the running Python has them."""
    needs = read_needs(requirement_files)
    is_ours = own_environment().is_running() or cached_environment().is_running()
    if not is_ours and are_met([each for group in needs.values() for each in group], sys.path):
        return None
    return _ready_environment(needs) or _set_up(needs)


def read_needs(requirement_files: tuple[str, ...] | list[str]) -> Needs:
    """Read requirements files of the project, or end the process after saying why not."""
    try:
        return {name: read_requirements(os.path.join(ROOT, name)) for name in requirement_files}
    except (OSError, ValueError) as error:
        from app.launch.failure import report_failure

        report_failure(f"Its list of packages cannot be read: {error}\nDownload it again.")
        sys.exit(1)


def _ready_environment(needs: Needs) -> Environment | None:
    for environment in (own_environment(), cached_environment()):
        if all(environment.is_ready(name, group) for name, group in needs.items()):
            return environment
    return None


def _set_up(needs: Needs) -> Environment:
    """Install in a process of its own, so that its window and its imports leave no trace here."""
    import subprocess

    command = [sys.executable, "-m", "app.launch.first_run", *needs]
    try:
        status = subprocess.call(
            command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, stderr=sys.stderr
        )
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status in (1, INTERRUPTED):  # It has said why.
        sys.exit(status)
    environment = _ready_environment(needs)
    if environment is None:
        sys.exit(f"Card Parlor's set-up ended early (status {status}). Start it again to retry.")
    return environment


def _replace_missing_streams() -> None:
    """Under pythonw and in a windowed build the standard streams are None."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
