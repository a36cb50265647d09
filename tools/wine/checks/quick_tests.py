"""The quick tests, run by the Windows Python."""

from tools.wine.download import Download


def quick_tests(app: Download) -> None:
    """python -m tests -m "not slow" passes"""
    command = ["python", "-m", "tests", "-m", "not slow", "-q", "--tb=short"]
    app.prefix.run(*command, folder=app.folder, echo=True)
