#!/usr/bin/env python3
"""Start Card Parlor: make sure that its packages are there, then run it.

Keep this file to syntax that Python 2.7 can read, so that an old Python gets advice and not a
SyntaxError.
"""

import sys

TOO_OLD = """Card Parlor needs Python 3.10 or later, and this is Python {}.{}.
Install a newer one from https://www.python.org/downloads/ and start Card Parlor again."""

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        advice = TOO_OLD.format(*sys.version_info)
        if sys.platform == "win32" and len(sys.argv) == 1:
            import ctypes

            # After a double-click the console closes before anyone can read it.
            ctypes.windll.user32.MessageBoxA(None, advice.encode(), b"Card Parlor", 0x10)
        sys.exit(advice)

    from app.launch.bootstrap import start

    sys.exit(start())
