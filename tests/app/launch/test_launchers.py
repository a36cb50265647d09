import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from app.launch import PACKAGES, ROOT, advice
from app.launch.console import was_double_clicked
from tests.app.launch.project import answer

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
THIS_PYTHON = f'exec {shlex.quote(sys.executable)} "$@"'


def path_with(project, **scripts):
    """A folder for the PATH that has only these programs."""
    folder = project.base / "programs"
    folder.mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return str(folder)


@posix_only
@pytest.mark.slow
def test_the_launcher_passes_over_an_unfit_python(ready):
    path = path_with(ready, python3="exit 1", python=THIS_PYTHON)
    started = ready.run(ready.folder / "Card Parlor.sh", "my cards.xlsx", PATH=path)
    assert answer(started)["arguments"] == ["my cards.xlsx"]


@posix_only
def test_the_launcher_for_macos_hands_over_to_the_other(fresh):
    fresh.write("Card Parlor.sh", 'echo "$1"')
    assert fresh.run(fresh.folder / "Card Parlor.command", "a b").stdout == "a b\n"


@posix_only
def test_without_python_the_desktop_shows_what_to_install(fresh):
    path = path_with(fresh, zenity='echo "$@"')
    failed = fresh.run(fresh.folder / "Card Parlor.sh", PATH=path, DISPLAY="unused")
    assert failed.returncode == 1
    assert "needs Python 3.10 or later" in failed.stdout
    assert "apt install python3" in failed.stderr


@posix_only
@pytest.mark.slow
def test_without_tk_it_says_what_to_install_and_terminal_commands_work(ready):
    ready.write("site/sitecustomize.py", "import sys; sys.modules['_tkinter'] = None")
    options = {
        "PATH": path_with(ready, python3=THIS_PYTHON),
        "PYTHONPATH": str(ready.folder / "site"),
    }
    failed = ready.run(ready.folder / "Card Parlor.sh", **options)
    assert failed.returncode == 1
    assert "needs Tk" in failed.stderr
    assert "python main.py war" in failed.stderr
    assert answer(ready.run(ready.folder / "Card Parlor.sh", "war", **options))["version"] == "1.0"


def test_the_packages_that_are_looked_for_are_those_required():
    required = re.findall(r"^[\w-]+", Path(ROOT, "requirements.txt").read_text(), re.MULTILINE)
    assert set(PACKAGES) == {name.replace("-", "_").replace("Pillow", "PIL") for name in required}


def test_each_launcher_has_the_line_endings_of_its_system():
    batch = Path(ROOT, "Card Parlor.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
    for name in ("Card Parlor.sh", "Card Parlor.command", "main.py"):
        assert b"\r" not in Path(ROOT, name).read_bytes()


@pytest.mark.parametrize(
    ("arguments", "programs", "expected"),
    [
        ([], [r"C:\Python313\python.exe", r"C:\Windows\py.exe"], True),
        ([__file__], [r"C:\Python313\PYTHON.EXE"], True),
        ([], [r"C:\Python313\python.exe", r"C:\Windows\System32\cmd.exe"], False),
        (["war"], [r"C:\Python313\python.exe"], False),
        ([], [], False),
    ],
)
def test_a_double_click_is_told_from_a_command_in_a_shell(arguments, programs, expected):
    assert was_double_clicked(arguments, programs) is expected


@pytest.mark.parametrize(
    ("system", "manager", "expected"),
    [
        ("linux", "apt-get", "sudo apt install python3"),
        ("linux", "dnf", "python3-tkinter"),
        ("linux", None, "python3-tk"),
        ("darwin", None, "brew install python-tk@3."),
        ("win32", None, "tcl/tk"),
    ],
)
def test_advice_on_tk_fits_the_system(monkeypatch, system, manager, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(shutil, "which", lambda name: name == manager)
        text = advice.missing_tk()
    assert expected in text
