"""The console on Windows: leave the one that a double-click opens, and manage without one."""

import ntpath
import os
import sys

from app import NAME

_ERROR_ICON = 0x10
_PYTHON_PROGRAMS = ("py.exe", "python", "pymanager")
_MOST_PROCESSES = 16
_LONGEST_PATH = 32768
_QUERY_LIMITED_INFORMATION = 0x1000


def leave_own_console() -> None:
    """If the console was opened just for us, start again without one and end this process."""
    if not was_double_clicked(sys.argv[1:], _programs_on_console()):
        return
    import importlib.util
    import subprocess

    from app.launch.processes import DETACHED, windowed_python

    if importlib.util.find_spec("_tkinter") is None:
        from app.launch.advice import missing_tk

        input(f"{missing_tk()}\n\nPress Enter to close this window.")
        sys.exit(1)
    if windowed_python() != sys.executable:
        # A child that is not detached shares the console, which would stay open and empty.
        subprocess.Popen([windowed_python(), *sys.argv], creationflags=DETACHED)
        sys.exit(0)


def show_if_no_console(message: str) -> None:
    """Show a message in the system's own box, where nobody would see it printed."""
    if sys.platform == "win32" and sys.__stderr__ is None:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, NAME, _ERROR_ICON)


def was_double_clicked(arguments: list[str], programs_on_console: list[str]) -> bool:
    """Whether the window was asked for (perhaps by dropping a file) with no shell to return to."""
    names = [ntpath.basename(program).lower() for program in programs_on_console]
    return (
        all(os.path.isfile(argument) for argument in arguments)
        and bool(names)
        and all(name.startswith(_PYTHON_PROGRAMS) for name in names)
    )


def _programs_on_console() -> list[str]:
    """The programs that share our console; none if we have none or our output is redirected."""
    if sys.platform != "win32" or sys.__stdout__ is None or not sys.__stdout__.isatty():
        return []
    import ctypes
    from ctypes import wintypes

    kernel = ctypes.WinDLL("kernel32")
    kernel.OpenProcess.restype = wintypes.HANDLE
    ids = (wintypes.DWORD * _MOST_PROCESSES)()
    count = kernel.GetConsoleProcessList(ids, _MOST_PROCESSES)
    programs = []
    for process_id in ids[:count]:
        process = wintypes.HANDLE(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process_id))
        path, size = ctypes.create_unicode_buffer(_LONGEST_PATH), wintypes.DWORD(_LONGEST_PATH)
        kernel.QueryFullProcessImageNameW(process, 0, path, ctypes.byref(size))
        kernel.CloseHandle(process)
        programs.append(path.value)
    return programs
