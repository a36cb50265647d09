"""A copy of the launch code, with a stand-in program and local wheels in place of a network."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from app.launch import ROOT
from app.launch.environment import Environment

TIMEOUT = 180
STAND_IN = """
import json, multiprocessing, os, sys

def felt_version():
    import parlor_felt
    return parlor_felt.VERSION

def main():
    import parlor_felt
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        in_child = pool.apply(felt_version)
    print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "child": in_child,
                      "version": felt_version(), "file": parlor_felt.__file__}))
    return int(os.environ.get("EXIT_STATUS", 0))
"""


def build_wheel(folder, name, version, needs=None):
    source = f"import {needs}\n" if needs else ""
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    record = f"{name}-{version}.dist-info"
    files = {
        f"{name}/__init__.py": f"{source}VERSION = {version!r}\n",
        f"{record}/METADATA": metadata + (f"Requires-Dist: {needs}\n" if needs else ""),
        f"{record}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    listing = "".join(f"{path},,{len(text)}\n" for path, text in files.items())
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in {**files, f"{record}/RECORD": f"{listing}{record}/RECORD,,\n"}.items():
            wheel.writestr(path, text)


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (found := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return found


class Project:
    def __init__(self, base, copy_of=None):
        self.base = base
        self.folder = base / "Mes jeux é"
        self.wheels = base / "wheels"
        self.venv = Environment(str(self.folder / ".venv"))
        self.packages = Path(self.venv.packages)
        self.wheels.mkdir()
        build_wheel(self.wheels, "parlor_wool", "1.0")
        for version in ("1.0", "2.0"):
            build_wheel(self.wheels, "parlor_felt", version, needs="parlor_wool")
        self.variables = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "DISPLAY"))},
            **dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(base / "user")),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
        }
        if copy_of is not None:
            shutil.copytree(copy_of.folder, self.folder, symlinks=True)
            return
        shutil.copytree(Path(ROOT, "app", "launch"), self.folder / "app" / "launch")
        for package in ("widgets", "art"):
            shutil.copytree(Path(ROOT, "app", package), self.folder / "app" / package)
        (self.folder / "model").mkdir()
        for name in (
            "main.py",
            "app/__init__.py",
            "app/lock.py",
            "model/__init__.py",
            "model/held_files.py",
            "Card Parlor.sh",
            "Card Parlor.command",
        ):
            shutil.copy(Path(ROOT, name), self.folder / name)
        with (self.folder / "app/launch/__init__.py").open("a") as file:
            file.write("PACKAGES = ('parlor_felt',)\n")
        self.write("app/cli.py", STAND_IN)
        self.write("requirements.txt", "parlor-felt>=1,<2\n")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def go_offline(self):
        for wheel in self.wheels.iterdir():
            wheel.unlink()

    def start(self, *command, folder=None, **variables):
        return subprocess.Popen(
            command or [sys.executable, self.folder / "main.py"],
            cwd=folder or self.base,
            env={**self.variables, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
        )

    def run(self, *command, **options):
        return finish(self.start(*command, **options))

    def run_main_after(self, code):
        script = str(self.folder / "main.py")
        run = f"runpy.run_path({script!r}, run_name='__main__')"
        return self.run(
            sys.executable, "-c", f"import runpy, sys\n{code}\n{run}", folder=self.folder
        )


def finish(process):
    try:
        stdout, stderr = process.communicate(timeout=TIMEOUT)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def answer(finished):
    """What the stand-in printed. Anything else on standard output fails the test."""
    assert finished.stdout, finished.stderr
    return json.loads(finished.stdout)
