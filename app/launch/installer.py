"""Make or mend a virtual environment and install the requirements in it."""

import importlib.util
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from app.launch import ROOT
from app.launch.advice import failed_install, missing_venv
from app.launch.bootstrap import Needs
from app.launch.environment import Environment, cached_environment, own_environment, python_kind
from app.launch.inventory import take_inventory
from app.launch.processes import NO_WINDOW, base_python, output_of
from app.launch.requirements import Requirement
from app.lock import try_lock

_LOCK_NAME = "set-up.lock"
_LOCK_POLL_SECONDS = 0.1
_VENV_FOLDERS = ("bin", "lib", "include", "Scripts", "Lib", "Include")
_PRINT_KIND = "from app.launch.environment import python_kind; print(python_kind())"
_PROGRESS_WORDS = ("Collecting", "Downloading", "Processing", "Building", "Installing")
# A second round mends a damaged package that only the first round showed to be needed.
_ROUNDS = 2


class SetupError(Exception):
    """The set-up failed; the text says why and what to do."""


class SetupCancelledError(Exception):
    """The user stopped the set-up."""


class Installer:
    """One set-up, which tells `on_progress` each step. `cancel` may come from any thread."""

    def __init__(self, needs: Needs, on_progress: Callable[[str], None]) -> None:
        self._needs = needs
        self._on_progress = on_progress
        self._cancelled = threading.Event()
        self._process: subprocess.Popen[str] | None = None

    def run(self) -> None:
        """Set up `.venv`, or where that can't be used, the environment in the cache folder."""
        problems = []
        for environment in (own_environment(), cached_environment()):
            try:
                with _open_lock(environment) as lock:
                    self._wait_for(lock)
                    self._set_up(environment, lock)
            except OSError as error:
                problems.append(f"{environment.folder}: {error.strerror or error}")
            else:
                return
        raise SetupError("\n".join(["There is no folder to keep its packages in.", *problems]))

    def cancel(self) -> None:
        """Make `run` raise SetupCancelledError soon."""
        self._cancelled.set()
        if self._process is not None:
            self._process.terminate()

    def _wait_for(self, lock: BinaryIO) -> None:
        if try_lock(lock):
            return
        self._on_progress("Waiting for another start of Card Parlor to finish the set-up")
        while not try_lock(lock):
            if self._cancelled.wait(_LOCK_POLL_SECONDS):
                raise SetupCancelledError

    def _set_up(self, environment: Environment, lock: BinaryIO) -> None:
        kind = output_of([environment.python, "-c", _PRINT_KIND])
        if kind is None:
            self._create(environment, lock)
        elif kind.strip() != python_kind():
            raise OSError("it belongs to another Python")
        everything = [each for group in self._needs.values() for each in group]
        self._complete(environment, everything, lock)
        for name, group in self._needs.items():
            if not environment.is_ready(name, group):
                files = take_inventory(environment.packages, group).files
                environment.mark_ready(name, group, files)

    def _complete(
        self, environment: Environment, requirements: list[Requirement], lock: BinaryIO
    ) -> None:
        """Install what is missing or damaged, and leave whatever else is there alone."""
        pip = [environment.python, "-I", "-X", "utf8", "-u", "-m", "pip"]
        install = [*pip, "install", "--no-input", "--no-user", "--disable-pip-version-check"]
        install += ["--progress-bar=off", "--prefer-binary", *(each.line for each in requirements)]
        rounds = 0
        while not (inventory := take_inventory(environment.packages, requirements)).is_complete:
            if rounds == _ROUNDS:
                raise SetupError(
                    f"pip ran, but packages are still missing from {environment.folder}.\n"
                    "Check that pip's settings don't send them elsewhere, and delete that folder."
                )
            rounds += 1
            for record in inventory.damaged:
                shutil.rmtree(record)  # Or pip would take the package for installed.
            if output_of([*pip, "install", "--help"]) is None:
                self._create(environment, lock)
            self._on_progress("Installing packages")
            if (output := self._failure_of(install, lock)) is not None:
                raise SetupError(failed_install(output))

    def _create(self, environment: Environment, lock: BinaryIO) -> None:
        if importlib.util.find_spec("ensurepip") is None:
            raise SetupError(missing_venv())
        self._on_progress(f"Making a place for the packages in {environment.folder}")
        for name in _VENV_FOLDERS:
            shutil.rmtree(Path(environment.folder, name), ignore_errors=True)
        command = [base_python(), "-I", "-X", "utf8", "-m", "venv", environment.folder]
        if (output := self._failure_of(command, lock)) is not None:
            raise OSError("\n".join(output))

    def _failure_of(self, command: list[str], lock: BinaryIO) -> list[str] | None:
        """Run a step, passing on its progress. Return its output if it failed, or else None."""
        output = []
        with subprocess.Popen(
            command,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=NO_WINDOW,
            # A step that outlives this process keeps the next set-up waiting.
            pass_fds=() if sys.platform == "win32" else (lock.fileno(),),
        ) as process:
            self._process = process
            if self._cancelled.is_set():
                process.terminate()
            for line in filter(None, map(str.strip, process.stdout or ())):
                output.append(line)
                if line.startswith(_PROGRESS_WORDS):
                    self._on_progress(line)
                elif "Retrying" in line:
                    self._on_progress("The package index does not answer; trying again")
        if self._cancelled.is_set():
            raise SetupCancelledError
        return output if process.returncode != 0 else None


def _open_lock(environment: Environment) -> BinaryIO:
    """Open the environment's lock file. Raise OSError if its folder can't be written to."""
    folder = Path(environment.folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Only a new entry shows that: os.access knows nothing of Windows' permissions.
    probe = folder / f"writable-{os.getpid()}"
    probe.touch()
    probe.unlink()
    return (folder / _LOCK_NAME).open("ab")
