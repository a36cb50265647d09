"""What `main.py`, `python -m tests` and the build do before they import any dependency."""

import os
import sys

from app.launch import ROOT
from app.launch.environment import Environment, environments, has_packages, note_failure

_REQUIREMENTS = "requirements.txt"
_RESTARTED = "CARD_PARLOR_RESTARTED"


def start() -> int:
    """Run Card Parlor with its packages. If one cannot be imported, set up afresh and restart."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Under pythonw and in a windowed build.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if getattr(sys, "frozen", False):
        return _run()
    if sys.platform == "win32":
        from app.launch.console import leave_own_console

        leave_own_console()
    environment = _ready_environment(_REQUIREMENTS)
    if environment is None and not _brings_own_packages():
        environment = _set_up(_REQUIREMENTS)
    if environment is not None:
        environment.activate()
    try:
        return _run()
    except (ImportError, SyntaxError) as error:
        if _RESTARTED in os.environ or not note_failure(error):
            raise
    import subprocess

    _set_up(_REQUIREMENTS)
    return subprocess.call([sys.executable, *sys.argv], env={**os.environ, _RESTARTED: "1"})


def python_with(*requirement_files: str) -> str:
    """The path of a Python that has these requirements, which are installed first if need be."""
    from app.launch.processes import output_of

    environment = _ready_environment(*requirement_files)
    if environment is not None and output_of([environment.python, "-c", "pass"]) is not None:
        return environment.python
    files = [f"--requirement={os.path.join(ROOT, name)}" for name in requirement_files]
    plan = output_of([sys.executable, "-m", "pip", "install", "--dry-run", "--no-index", *files])
    if plan is not None and "Would install" not in plan:
        return sys.executable
    return _set_up(*requirement_files).python


def _run() -> int:
    from app.cli import main

    return main()


def _brings_own_packages() -> bool:
    """Whether the running Python has every package, in a place that its user looks after."""
    is_ours = any(environment.packages in sys.path for environment in environments())
    return not is_ours and has_packages(sys.path)


def _ready_environment(*requirement_files: str) -> Environment | None:
    # The cached one first: it exists only where `.venv` could not be set up or mended.
    ready = (each for each in reversed(environments()) if each.is_ready(requirement_files))
    return next(ready, None)


def _set_up(*requirement_files: str) -> Environment:
    from app.launch.installer import set_up

    return set_up(requirement_files)
