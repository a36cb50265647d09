"""Keeps a large collection's memory from stalling the window, and hands it back."""

from __future__ import annotations

import ctypes
import gc
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # A child process uses this module too, and needs no Tk.
    from app.collection.chores import Chores

_FREED_AT_ONCE = 10_000


def spare_from_garbage_collection() -> None:
    """Otherwise the collector walks through every card now and then, and the window stops."""
    gc.freeze()


def free_gradually(chores: Chores, cards: Iterable[object], is_last: Callable[[], bool]) -> None:
    """Outlive the cards' other owners, and let go of them a slice at a time.

    If they were the last large collection, the garbage collector gets back all that was spared.
    """
    held = list(cards)

    def free_some() -> None:
        del held[-_FREED_AT_ONCE:]
        if held:
            chores.add(free_some)
        elif is_last():
            gc.unfreeze()

    chores.add(free_some)


def release_freed_memory() -> None:
    """Thousands of short-lived pictures leave holes in glibc's heap, which it keeps until asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
