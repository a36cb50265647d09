"""Have the Windows shell write a link, through its COM interfaces.

The scripting object for links would be shorter, but it cannot give one an AppUserModelID.
"""

import ctypes
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID

assert sys.platform == "win32"

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046")
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046")
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046")
_I_PROPERTY_STORE = UUID("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99")
_APP_ID_KEY = UUID("9f4c2855-9f79-4b39-a8d0-e1d42de1d5f3").bytes_le + (5).to_bytes(4, "little")
_IN_THIS_PROCESS = 1
_WIDE_TEXT = 31

# A method is called by its place in its interface.
_QUERY_INTERFACE, _RELEASE = 0, 2
_SET_WORKING_DIRECTORY, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 9, 11, 17, 20
_SET_VALUE, _COMMIT = 6, 7
_SAVE = 6


class _TextValue(ctypes.Structure):
    """A PROPVARIANT that holds text."""

    _fields_ = (
        ("kind", ctypes.c_ushort),
        ("reserved", ctypes.c_ushort * 3),
        ("text", ctypes.c_wchar_p),
        ("unused", ctypes.c_void_p),
    )


def write_link(path: Path, command: Sequence[str], folder: Path, icon: Path, app_id: str) -> None:
    """Write a link that runs `command` in `folder`. Raise OSError on failure."""
    with _new_link() as link:
        _call(link, _SET_PATH, command[0])
        _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
        _call(link, _SET_WORKING_DIRECTORY, str(folder))
        _call(link, _SET_ICON_LOCATION, str(icon), 0)
        with _interface(link, _I_PROPERTY_STORE) as properties:
            value = _TextValue(kind=_WIDE_TEXT, text=app_id)
            _call(properties, _SET_VALUE, _APP_ID_KEY, ctypes.byref(value))
            _call(properties, _COMMIT)
        with _interface(link, _I_PERSIST_FILE) as file:
            _call(file, _SAVE, str(path), True)


@contextmanager
def _new_link() -> Iterator[ctypes.c_void_p]:
    ole, link = ctypes.oledll.ole32, ctypes.c_void_p()
    ole.CoInitialize(None)
    try:
        kind, interface = _SHELL_LINK.bytes_le, _I_SHELL_LINK_W.bytes_le
        ole.CoCreateInstance(kind, None, _IN_THIS_PROCESS, interface, ctypes.byref(link))
        with _released(link):
            yield link
    finally:
        ctypes.windll.ole32.CoUninitialize()


@contextmanager
def _interface(link: ctypes.c_void_p, interface: UUID) -> Iterator[ctypes.c_void_p]:
    found = ctypes.c_void_p()
    _call(link, _QUERY_INTERFACE, interface.bytes_le, ctypes.byref(found))
    with _released(found):
        yield found


@contextmanager
def _released(instance: ctypes.c_void_p) -> Iterator[None]:
    try:
        yield
    finally:
        _call(instance, _RELEASE)


def _call(instance: ctypes.c_void_p, method: int, *arguments: object) -> None:
    """Every argument is passed as one machine word. ctypes raises a failure as OSError."""
    signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * len(arguments))
    signature(method, f"method {method}")(instance, *arguments)
