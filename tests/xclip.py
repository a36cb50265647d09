"""xclip as the other program that copies and pastes."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager

import pytest

from app.widgets.input.clipboard import put_text

needs_xclip = pytest.mark.skipif(not shutil.which("xclip"), reason="install the package xclip")

_XCLIP = ("xclip", "-selection", "clipboard")


def pasted_elsewhere(driver, *options):
    driver.settle()
    with (
        tempfile.TemporaryFile() as output,
        subprocess.Popen([*_XCLIP, "-o", *options], stdout=output) as xclip,
    ):
        driver.wait_until(lambda: xclip.poll() is not None)
        output.seek(0)
        return output.read().decode()


@contextmanager
def copied_elsewhere(driver, text):
    window = driver.window
    put_text(window, "é")
    driver.settle()  # Otherwise our claim could reach the display after xclip's.
    with subprocess.Popen([*_XCLIP, "-quiet"], stdin=subprocess.PIPE) as xclip:
        try:
            xclip.stdin.write(text.encode())
            xclip.stdin.close()
            driver.wait_until(lambda: "PARLOR" not in window.clipboard_get(type="TARGETS"))
            yield
        finally:
            xclip.kill()
