"""Replace a file so that a reader, a crash or a full disk sees the old content or the new."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import contextmanager, suppress

from model.held_files import delete, rename

TYPE_CHECKING = False  # This module is on the start-up path, and importing typing is slow.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Give a binary file that takes the place of `path` once the block ends without an error.

    The file is written beside the target and flushed to disk first. A symbolic link is
    followed, the target keeps its permissions and extended attributes, and a read-only target
    is refused.
    """
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    draft = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        old = _writable_status(target)
        with open(draft, "xb") as file:
            if old is not None:
                _copy_access(old, draft)
                _copy_attributes(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        rename(draft, target, keeps_attributes=True)
    except BaseException as error:
        with suppress(OSError):
            delete(draft)
        if isinstance(error, OSError) and error.errno and error.filename in (None, draft):
            # The caller has never heard of the draft.
            raise OSError(error.errno, error.strerror, os.fspath(path)) from error
        raise
    _flush_folder(folder)


def _writable_status(target: str) -> os.stat_result | None:
    try:
        status = os.stat(target)
    except FileNotFoundError:
        return None
    if os.path.isdir(target):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), target)
    # Renaming would get round the file's own write protection.
    if not os.path.isfile(target) or not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), target)
    return status


def _copy_access(old: os.stat_result, draft: str) -> None:
    """Do what the file system and the user's rights allow: FAT has no modes, for one."""
    if hasattr(os, "chown"):
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    with suppress(OSError):
        os.chmod(draft, old.st_mode & 0o7777)


def _copy_attributes(target: str, draft: str) -> None:
    """Tags, the note of where it was downloaded, and access lists. On Windows, `rename` does it."""
    if sys.platform == "linux":
        with suppress(OSError):
            for name in os.listxattr(target):
                with suppress(OSError):
                    os.setxattr(draft, name, os.getxattr(target, name))
    elif sys.platform == "darwin":
        import ctypes

        access_list, attributes = 1, 4  # COPYFILE_ACL and COPYFILE_XATTR.
        copy = ctypes.CDLL(None).copyfile
        copy(os.fsencode(target), os.fsencode(draft), None, access_list | attributes)


def _flush_folder(folder: str) -> None:
    """Make the rename survive a power cut, on systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
