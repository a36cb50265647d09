"""The quick tests, run by the Windows Python."""

import sys

from tools.wine.download import Download
from tools.wine.failure import expect


def quick_tests(app: Download) -> None:
    """python -m tests -m "not slow" passes"""
    command = ["python", "-m", "tests", "-m", "not slow", "-q", "--tb=short"]
    tests = app.prefix.start(*command, output=sys.stdout.fileno(), folder=app.folder)
    expect(tests.wait() == 0, "See pytest's report above.")
