"""The set-up: run venv and pip, and tell the user how it goes."""

import importlib.util
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from typing import BinaryIO

from app.launch import INTERRUPTED, ROOT, advice
from app.launch.environment import Environment, Names, environments, has_packages, python_kind
from app.launch.processes import NO_WINDOW, base_python, output_of, windowed_python
from app.lock import try_lock
from model.held_files import delete, delete_folder

_FAILED = "Card Parlor could not be set up"
_POLL_SECONDS = 0.1
_PRINT_KIND = "from app.launch.environment import python_kind; print(python_kind())"
_PIP_OPTIONS = ("--no-input", "--no-user", "--disable-pip-version-check", "--prefer-binary")


class SetupError(Exception):
    """The set-up failed; the text says why and what to do."""


def set_up(requirement_files: Names) -> Environment:
    """An environment with these requirements installed. On failure, say why and end the process."""
    _say("Setting up Card Parlor. This happens once.")
    window = _open_dialog()
    try:
        return _Installer(requirement_files, window).install()
    except KeyboardInterrupt:
        _say("The set-up was cancelled. The next start will finish it.")
        sys.exit(INTERRUPTED)
    except SetupError as error:
        _say(f"{_FAILED}. {error}")
        try:
            os.get_terminal_size(2)  # Unlike isatty, this doesn't take Windows' NUL for a terminal.
        except (OSError, ValueError):
            _open_dialog(_FAILED, str(error))
        sys.exit(1)
    finally:
        window.kill()
        window.wait()


class _Installer:
    """One set-up. Cancel in its `window` raises KeyboardInterrupt, as Ctrl+C does."""

    def __init__(self, requirement_files: Names, window: subprocess.Popen[bytes]) -> None:
        self._files = requirement_files
        self._window = window

    def install(self) -> Environment:
        """Set up `.venv`, or where that can't be used, the environment in the cache folder."""
        problems = []
        for environment in environments():
            try:
                os.makedirs(environment.folder, exist_ok=True)
                with Path(environment.folder, "set-up.lock").open("ab") as lock:
                    self._wait_for(lock)
                    self._install_in(environment, lock)
                return environment
            except OSError as error:
                problems.append(f"{environment.folder}: {error.strerror or error}")
        raise SetupError("\n".join(["There is no folder to keep its packages in.", *problems]))

    def _wait_for(self, lock: BinaryIO) -> None:
        if not try_lock(lock):
            _say("  Waiting for another start of Card Parlor to finish the set-up")
            while not try_lock(lock):
                self._check_for_cancel()
                time.sleep(_POLL_SECONDS)

    def _install_in(self, environment: Environment, lock: BinaryIO) -> None:
        # Only a new entry shows that a folder is writable: os.access ignores Windows' permissions.
        probe = Path(environment.folder, "writable")
        probe.touch()
        delete(probe)
        kind = output_of([environment.python, "-c", _PRINT_KIND])
        if kind is None:  # venv would leave a link to a Python that has gone.
            with suppress(OSError):
                delete_folder(os.path.dirname(environment.python))
        elif kind.strip() != python_kind():
            raise OSError("it belongs to another Python")
        pip = [environment.python, "-I", "-X", "utf8", "-m", "pip", "install", *_PIP_OPTIONS]
        if output_of([*pip, "--help"]) is None:
            if importlib.util.find_spec("ensurepip") is None:
                raise SetupError(advice.missing_venv())
            _say(f"  Making a place for the packages in {environment.folder}")
            venv = [base_python(), "-I", "-X", "utf8", "-m", "venv", environment.folder]
            if failure := self._failure_of(venv, lock):
                raise OSError(failure)
        if environment.is_ready(self._files):  # Another start has just done the work.
            return
        _say("  Installing packages")
        pip += ["--force-reinstall"] if environment.is_broken() else []
        if failure := self._failure_of([*pip, *(f"-r{name}" for name in self._files)], lock):
            raise SetupError(advice.failed_install(failure))
        if not has_packages([environment.packages]):
            raise SetupError(advice.missing_packages(environment.folder))
        environment.mark_ready(self._files)

    def _failure_of(self, command: list[str], lock: BinaryIO) -> str:
        """Run a step. Return what it printed if it failed, or else nothing."""
        with subprocess.Popen(
            command,
            cwd=ROOT,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=NO_WINDOW,
            # A step that outlives this process keeps the next set-up waiting.
            pass_fds=() if sys.platform == "win32" else (lock.fileno(),),
        ) as process:
            try:
                while True:
                    self._check_for_cancel()
                    with suppress(subprocess.TimeoutExpired):
                        output = process.communicate(timeout=_POLL_SECONDS)[0].strip()
                        return (output or "It was stopped.") if process.returncode else ""
            finally:
                process.terminate()

    def _check_for_cancel(self) -> None:
        if self._window.poll() == INTERRUPTED:
            raise KeyboardInterrupt


def _open_dialog(*notice: str) -> subprocess.Popen[bytes]:
    """A process of its own leaves no Tk in this one, and simply ends where there is no display."""
    command = [windowed_python(), "-m", "app.launch.dialog", *notice]
    return subprocess.Popen(command, cwd=ROOT, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL)


def _say(text: str) -> None:
    with suppress(OSError):  # The set-up goes on if whoever was reading has left.
        print(text, file=sys.stderr, flush=True)
