"""Cells that give the path of a picture on this computer, as any system writes it."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")

# Two slashes start a server's name, `\??\` a device's, and two letters before a colon a URL.
_NOT_LOCAL = re.compile(r"//|/\?|[a-z][a-z0-9+.-]+:|www\.", re.IGNORECASE)
_DRIVE = re.compile("[A-Za-z]:")
_LONGEST_PATH = 1024


def local_link(cell: object) -> str | None:
    r"""The path of the local picture that a cell names, with forward slashes.

    >>> local_link(r'"C:\Scans\4.JPG"'), local_link(r"\\server\4.jpg"), local_link("yes")
    ('C:/Scans/4.JPG', None, None)
    """
    if not isinstance(cell, str) or len(cell) > _LONGEST_PATH:
        return None
    text = cell.strip().strip('"').replace("\\", "/")  # Explorer's Copy as path adds quotes.
    return text if text.lower().endswith(PICTURE_SUFFIXES) and not _NOT_LOCAL.match(text) else None


def follow_link(cell: object, bases: Sequence[Path]) -> Path | None:
    """The picture that a cell names, if it is there. A relative path starts at one of `bases`."""
    link = local_link(cell)
    return next(filter(os.path.isfile, _candidates(link, bases)), None) if link else None


def _candidates(link: str, bases: Sequence[Path]) -> Iterator[Path]:
    if not (link.startswith(("/", "~/")) or _DRIVE.match(link)):
        yield from (base / link for base in bases)
        return
    if os.path.isabs(whole := os.path.expanduser(link)):
        yield Path(whole)
    # The list may have come from another computer, together with its folder of pictures.
    parts = [part for part in link.split("/")[1:] if part and ":" not in part]
    for start in range(len(parts)):
        yield from (base.joinpath(*parts[start:]) for base in bases)
