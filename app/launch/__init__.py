"""Getting Card Parlor started: first-run set-up, advice, and the entry in the system's app menu.

This package runs before any dependency is installed, so neither it nor the few modules that it
imports from the rest of the project may need more than the standard library.
`bootstrap` and `environment` run at every start: they use `os.path`, because
importing `pathlib`, `re` or `typing` would cost more than all their work.
"""

import os

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
"""The folder that holds `app`; in a download of the repository, also `main.py`."""

PACKAGES = (
    "PIL",
    "chardet",
    "defusedxml",
    "font_source_sans_pro",
    "msgspec",
    "openpyxl",
    "platformdirs",
    "reportlab",
    # It has no wheel for Windows on Arm, which this variable tells even to an emulated Python.
    *(() if "ARM" in os.environ.get("PROCESSOR_IDENTIFIER", "") else ("formualizer",)),
)
"""What `requirements.txt` installs, by the names that are imported."""

INTERRUPTED = 130
"""The exit status after Ctrl+C, as shells report it, and of a set-up that was cancelled."""
