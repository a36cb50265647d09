"""`python -m tests [pytest's arguments]`: set up what the tests need, then run them."""

import os
import shutil
import subprocess
import sys

from app.launch import INTERRUPTED, ROOT
from app.launch.bootstrap import python_with
from tests.display import XVFB_PACKAGE, has_display


def install_xvfb_if_needed():
    """Where this can't be done, the tests' configuration names the package and reports skips."""
    if has_display() or shutil.which("Xvfb") or os.geteuid() != 0 or not shutil.which("apt-get"):
        return
    print(f"There is no display: installing {XVFB_PACKAGE}.", file=sys.stderr)
    for step in (["update"], ["install", "--yes", "--no-install-recommends", XVFB_PACKAGE]):
        subprocess.run(
            ["apt-get", "--quiet", *step],
            env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
        )


def main():
    python = python_with("requirements.txt", "requirements-test.txt")
    install_xvfb_if_needed()
    if sys.platform == "win32":
        # Capturing descriptors closes handles that Tcl holds, and it then fails to read its files.
        os.environ["PYTEST_ADDOPTS"] = f"--capture=sys {os.environ.get('PYTEST_ADDOPTS', '')}"
    with subprocess.Popen([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT) as pytest:
        try:
            return pytest.wait()
        except KeyboardInterrupt:  # It reached pytest too, which has a summary to print.
            pytest.wait()
            return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
