"""Fill a prefix with a Windows Python and the wheels to install. What is there already is kept."""

import shutil
import subprocess
import sys
from pathlib import Path

from app.launch import ROOT
from tools.wine.failure import expect
from tools.wine.prefix import Prefix

PYTHON = "3.11"
"""Later ones call parts of Windows that Wine 8 lacks: CopyFile2, PssCaptureSnapshot and WMI."""

_PROGRAMS = {
    "wine": "sudo apt install wine wine64",
    "wineserver": "sudo apt install wine wine64",
    "Xvfb": "sudo apt install xvfb",
    "openbox": "sudo apt install openbox",
    "xdotool": "sudo apt install xdotool",
    "git": "sudo apt install git",
    "micromamba": "see https://mamba.readthedocs.io, under Micromamba Installation",
}
_REQUIREMENTS = [Path(ROOT, name) for name in ("requirements.txt", "requirements-test.txt")]


def require_programs() -> None:
    missing = [f"  {name}: {how}" for name, how in _PROGRAMS.items() if not shutil.which(name)]
    expect(not missing, "\n".join(["Install these first:", *missing]))


def set_up(prefix: Prefix) -> None:
    requirements = "".join(file.read_text(encoding="utf-8") for file in _REQUIREMENTS)
    for name, make, made_from in (
        ("Wine", _boot, "Windows 10"),
        ("Python", _install_python, PYTHON),
        ("wheels", _download_wheels, PYTHON + requirements),
    ):
        stamp = prefix.folder / f"{name}.stamp"
        if not stamp.exists() or stamp.read_text(encoding="utf-8") != made_from:
            print(f"Setting up {name}", flush=True)
            make(prefix)
            stamp.write_text(made_from, encoding="utf-8")


def _boot(prefix: Prefix) -> None:
    prefix.run("wineboot", "--init")
    prefix.run("winecfg", "-v", "win10")
    # Wine then draws the title bars and borders itself, and they count as they do on Windows.
    key = r"HKCU\Software\Wine\X11 Driver"
    prefix.run("reg", "add", key, "/v", "Decorated", "/d", "N", "/f")
    prefix.run("wineboot", "--shutdown")  # This saves the registry.
    prefix.stop()


def _install_python(prefix: Prefix) -> None:
    folder = prefix.drive / "py"
    shutil.rmtree(folder, ignore_errors=True)
    _run(
        *("micromamba", "create", "--yes", "--platform", "win-64", "--prefix", str(folder)),
        *("--relocate-prefix", "C:/py"),  # Some files have their own place written into them.
        *("--override-channels", "--channel", "conda-forge", f"python={PYTHON}", "tk"),
    )
    for name in ("lib", "bin"):  # Laid out for Linux, and `lib` would hide `Lib`.
        shutil.rmtree(folder / name, ignore_errors=True)


def _download_wheels(prefix: Prefix) -> None:
    folder = prefix.drive / "wheels"
    shutil.rmtree(folder, ignore_errors=True)
    _run(
        *(sys.executable, "-m", "pip", "download", "--dest", str(folder), "--only-binary=:all:"),
        *("--platform", "win_amd64", "--python-version", PYTHON),
        *(f"--requirement={file}" for file in _REQUIREMENTS),
        "colorama",  # pytest needs it only on Windows, and pip judges that by the host.
    )


def _run(*command: str) -> None:
    ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    expect(ended.returncode == 0, f"{' '.join(command)} failed:\n{ended.stdout}{ended.stderr}")
