"""Build the self-contained app for this system into `dist/`: `python -m tools.build_app`."""

import argparse
import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

from app import NAME, __version__
from app.launch import ROOT
from app.launch.bootstrap import python_with
from app.launch.shortcut.macos import DOCUMENT_TYPES

PROJECT = Path(ROOT)
PROGRAM = NAME if sys.platform in ("win32", "darwin") else "card-parlor"
LICENSED = (
    *("chardet", "defusedxml", "formualizer", "msgspec", "openpyxl"),
    *("pillow", "platformdirs", "reportlab"),
)
# openpyxl and Pillow import these where they find them; the app has no use for them.
UNWANTED = ("numpy", "pandas", "lxml", "setuptools", "PIL._avif", "PIL.AvifImagePlugin")


def own_modules() -> list[str]:
    """Every module of ours: screens and commands are imported by name, unseen by PyInstaller."""
    files = sorted(file for top in ("app", "model") for file in (PROJECT / top).rglob("*.py"))
    names = (".".join(file.relative_to(PROJECT).with_suffix("").parts) for file in files)
    return [name.removesuffix(".__init__") for name in names]


def pyinstaller_arguments(output: Path, scratch: Path) -> list[str]:
    """What PyInstaller needs to know."""
    arguments = [
        str(PROJECT / "main.py"),
        f"--name={PROGRAM}",
        f"--distpath={output}",
        f"--workpath={scratch}",
        f"--specpath={scratch}",
        "--noconfirm",
        "--log-level=WARN",
        f"--add-data={PROJECT / 'assets'}:app/assets",
        f"--add-data={PROJECT / 'LICENSE'}:.",
        f"--add-data={PROJECT / 'NOTICE.md'}:.",
        "--collect-all=font_source_sans_pro",
        "--collect-all=chardet",  # Its models are data files.
        "--collect-submodules=reportlab.pdfbase",  # It imports its font tables by name.
        # The metadata holds each package's licence.
        *(f"--recursive-copy-metadata={name}" for name in LICENSED),
        *(f"--hidden-import={name}" for name in ("PIL._tkinter_finder", *own_modules())),
        *(f"--exclude-module={name}" for name in UNWANTED),
    ]
    icon = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
    if icon is not None:
        arguments += ["--windowed", f"--icon={PROJECT / 'assets' / 'icon' / icon}"]
    return arguments


def declare_documents(bundle: Path) -> None:
    """Say which files the macOS app opens. PyInstaller's command line has no option for it."""
    file = bundle / "Contents" / "Info.plist"
    description = plistlib.loads(file.read_bytes()) | {"CFBundleDocumentTypes": DOCUMENT_TYPES}
    file.write_bytes(plistlib.dumps(description))
    # The signature covers that file, and Apple silicon runs nothing whose signature is broken.
    subprocess.run(["codesign", "--force", "--sign", "-", bundle], check=True)


def pack(built: Path) -> str:
    """Pack the app for download, in a format that keeps this system's links and permissions."""
    name = f"card-parlor-{__version__}-{platform.system()}-{platform.machine()}".lower()
    form = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(built.parent / name), form, built.parent, built.name)


def main() -> int:
    """Build the app and say where it is."""
    parser = argparse.ArgumentParser(prog="python -m tools.build_app", description=__doc__)
    parser.add_argument("--archive", action="store_true", help="also pack it into one file")
    options = parser.parse_args()
    output = PROJECT / "dist"
    command = [python_with("requirements-dev.txt"), "-m", "PyInstaller"]
    status = subprocess.call(command + pyinstaller_arguments(output, PROJECT / "build"))
    if status == 0:
        built = output / (f"{PROGRAM}.app" if sys.platform == "darwin" else PROGRAM)
        if sys.platform == "darwin":
            declare_documents(built)
        print(f"Built {built}")
        if options.archive:
            print(f"Packed {pack(built)}")
    return status


if __name__ == "__main__":
    sys.exit(main())
