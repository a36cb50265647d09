"""Hands freed memory back to the system."""

import ctypes
import sys


def release_freed_memory() -> None:
    """Thousands of short-lived pictures leave holes in glibc's heap, which it keeps until asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
