"""What to tell someone whose system lacks something that Card Parlor needs."""

import os
import shutil
import sys

_TERMINAL_COMMANDS = (
    "war",
    "craps",
    "duel",
    "collection stats FILE",
    "collection list FILE",
    "simulate war --games 1000",
    "--help",
)
_TK_INSTALL_COMMANDS = {
    "apt-get": "sudo apt install {python}-tk",
    "dnf": "sudo dnf install python3-tkinter",
    "pacman": "sudo pacman -S tk",
    "zypper": "sudo zypper install python3-tk",
    "apk": "sudo apk add python3-tkinter",
}
_QUOTED_LINES = 3
_LONGEST_QUOTE = 300
_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def missing_tk() -> str:
    """Say how to install Tk on this system, and what works without it."""
    return (
        "Card Parlor's window needs Tk (tkinter), which this Python does not have.\n"
        f"{_how_to_install_tk()}\n\n{_terminal_commands()}"
    )


def no_display() -> str:
    """Say that the window cannot open, and what works without it."""
    return f"There is no display to open Card Parlor's window on.\n\n{_terminal_commands()}"


def missing_venv() -> str:
    """Say how to get the part of Python that Debian and Ubuntu package separately."""
    return (
        "This Python cannot make a virtual environment, because it has no ensurepip.\n"
        f"On Debian and Ubuntu, install it with: sudo apt install {_debian_python()}-venv"
    )


def missing_packages(folder: str) -> str:
    """Say that pip reported success and yet the packages are not there."""
    return (
        f"pip ran, but packages are still missing from {folder}.\n"
        "Check that pip's settings don't send them elsewhere, and start Card Parlor again."
    )


def failed_install(text: str) -> str:
    """Say why pip failed, from what it printed, and what to do."""
    if "No space left" in text or "not enough space" in text:
        cause = "The disk is full. Free some space"
    elif "Retrying" in text or "from versions: none" in text:
        cause = "Its packages could not be downloaded. Check the internet connection"
    else:
        cause = "Its packages could not be installed. Mend what pip names below"
    last_words = "\n".join(line[:_LONGEST_QUOTE] for line in text.splitlines()[-_QUOTED_LINES:])
    return f"{cause}, then start Card Parlor again.\n\npip said:\n{last_words}"


def _how_to_install_tk() -> str:
    if sys.platform == "win32":
        return 'Run the Python installer again, choose Modify and tick "tcl/tk and IDLE".'
    if sys.platform == "darwin":
        return (
            "Install Python from https://www.python.org/downloads/, "
            f"or with Homebrew: brew install python-tk@{_VERSION}"
        )
    for manager, command in _TK_INSTALL_COMMANDS.items():
        if shutil.which(manager):
            return f"Install it with: {command.format(python=_debian_python())}"
    return "Install your system's Tk package for Python, often named python3-tk."


def _debian_python() -> str:
    """The name that this Python's Debian packages start with: only extra Pythons are numbered."""
    is_default = os.path.realpath(sys.executable) == os.path.realpath("/usr/bin/python3")
    is_extra = sys.base_prefix == "/usr" and not is_default
    return f"python{_VERSION}" if is_extra else "python3"


def _terminal_commands() -> str:
    program = "python main.py" if sys.argv[0].endswith("main.py") else "card-parlor"
    lines = [f"  {program} {command}" for command in _TERMINAL_COMMANDS]
    return "\n".join(["These commands work in a terminal:", *lines])
