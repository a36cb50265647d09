"""Close the console that Windows opens when `main.py` itself is double-clicked."""

import ntpath
import os
import sys

_PYTHON_PROGRAMS = ("py.exe", "python", "pymanager")
_MOST_PROCESSES = 16
_LONGEST_PATH = 32768
_QUERY_LIMITED_INFORMATION = 0x1000


def leave_own_console() -> None:
    """If the console was opened just for us, start again without one and end this process."""
    if sys.platform != "win32" or not was_double_clicked(sys.argv[1:], _programs_on_console()):
        return
    import importlib.util
    import subprocess

    from app.launch.processes import windowed_python

    if importlib.util.find_spec("_tkinter") is None:
        from app.launch.advice import missing_tk

        input(f"{missing_tk()}\n\nPress Enter to close this window.")
        sys.exit(1)
    if windowed_python() != sys.executable:
        # A console stays open, empty, for as long as any process has it or one of its streams.
        subprocess.Popen(
            [windowed_python(), *sys.argv],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=subprocess.DETACHED_PROCESS,
        )
        sys.exit(0)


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
