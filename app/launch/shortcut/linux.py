"""The app menu of Linux desktops: a freedesktop.org desktop entry."""

import re
from pathlib import Path

from app import NAME
from app.launch.environment import xdg_folder
from app.launch.processes import output_of
from model.atomic import replacing
from model.held_files import delete

ENTRY_NAME = "card-parlor.desktop"
WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# Tk spells a window class with one capital, whatever it is given.
_ENTRY = """\
[Desktop Entry]
Type=Application
Name={name}
GenericName=Card Games
Comment=Play War and Craps, and keep a trading-card collection
Keywords=cards;war;craps;dice;collection;
Categories=Game;CardGame;
Exec={command} %f
Icon={icon}
Terminal=false
StartupWMClass=Cardparlor
MimeType={workbook_type};
InitialPreference=0
"""


def entry_path() -> Path:
    """Where the entry is, or would be."""
    return Path(xdg_folder("XDG_DATA_HOME", "~/.local/share"), "applications", ENTRY_NAME)


def is_installed() -> bool:
    """Whether the entry is there."""
    return entry_path().exists()


def add(command: list[str], icons: Path) -> None:
    """Write the entry, leaving workbooks to open in whatever they opened in before."""
    text = _ENTRY.format(
        name=NAME,
        command=_escaped(_command_line(command)),
        icon=_escaped(str(icons / "icon.png")),
        workbook_type=WORKBOOK_TYPE,
    )
    default = _default_application()
    with replacing(entry_path()) as file:
        file.write(text.encode())
    _refresh_database()
    # Where nobody has chosen a default, an entry in the user's own folder outranks the system's.
    if default not in (None, ENTRY_NAME) and _default_application() == ENTRY_NAME:
        _choose_default(str(default))


def remove() -> None:
    """Delete the entry."""
    delete(entry_path())
    _refresh_database()


def _command_line(command: list[str]) -> str:
    if "%" in command[0] or "=" in command[0]:  # Desktops can't find a program with such a name.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    quoted = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") for word in command)
    return " ".join(f'"{word}"' for word in quoted)


def _escaped(value: str) -> str:
    """Every value is unescaped once when the file is read, before Exec's quotes are undone."""
    return value.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"}))


def _refresh_database() -> None:
    output_of(["update-desktop-database", str(entry_path().parent)])


def _default_application() -> str | None:
    answer = output_of(["gio", "mime", WORKBOOK_TYPE])
    if answer is None:
        answer = output_of(["xdg-mime", "query", "default", WORKBOOK_TYPE]) or ""
    found = re.search(r"\S+\.desktop", answer.partition("\n")[0])
    return found[0] if found else None


def _choose_default(application: str) -> None:
    if output_of(["gio", "mime", WORKBOOK_TYPE, application]) is None:
        output_of(["xdg-mime", "default", application, WORKBOOK_TYPE])
