"""Rename and delete files that another program may hold for a moment.

Windows refuses both while anyone has the file open, and virus scanners, indexers and sync
programs open every file that has just been written. So each is tried again for about a second.
"""

from __future__ import annotations

import errno
import os
import sys
import time
from contextlib import suppress

TYPE_CHECKING = False  # This module is on the start-up path, and importing typing is slow.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")
    AnyPath = str | os.PathLike[str]

PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3) if sys.platform == "win32" else ()
"""The seconds between tries. On other systems a refusal is final."""


def retrying(action: Callable[[], T]) -> T:
    """What `action` returns, once it is no longer refused. The last refusal is raised."""
    for pause in PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def rename(source: AnyPath, target: AnyPath, keeps_attributes: bool = False) -> None:
    """Move a file or folder. A file at `target` is replaced, unless its holder writes to it.

    If it `keeps_attributes`, on Windows that file hands on its access list and Mark of the Web.
    """
    before = _last_change(target)

    def attempt() -> None:
        if PAUSES and _last_change(target) != before:
            raise OSError(errno.EBUSY, "Another program is writing to it", os.fspath(target))
        if not (keeps_attributes and before and _replace_file(source, target)):
            os.replace(source, target)

    retrying(attempt)


def delete(file: AnyPath) -> None:
    """Delete a file."""
    retrying(lambda: os.unlink(file))


def delete_folder(folder: AnyPath) -> None:
    """Delete a folder with all that is in it."""
    import shutil

    retrying(lambda: shutil.rmtree(folder))


def _replace_file(source: AnyPath, target: AnyPath) -> bool:
    """False where there is no `ReplaceFileW`, or the file system has no such attributes."""
    if sys.platform != "win32":
        return False
    import ctypes

    # With a backup's name, no failure leaves the old content deleted.
    backup, ignore_merge_errors = f"{os.fspath(source)}.old", 2
    replace = ctypes.WinDLL("kernel32", use_last_error=True).ReplaceFileW
    if replace(os.fspath(target), os.fspath(source), backup, ignore_merge_errors, None, None):
        with suppress(OSError):
            delete(backup)
        return True
    error = ctypes.WinError(ctypes.get_last_error())
    if os.path.exists(backup) and not os.path.exists(target):
        retrying(lambda: os.replace(backup, target))
    if isinstance(error, PermissionError):
        raise error
    return False


def _last_change(path: AnyPath) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
