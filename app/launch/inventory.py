"""Check the packages in a folder against the lists of files that pip recorded for them."""

import csv
import re
from dataclasses import dataclass, field
from importlib.metadata import PathDistribution
from pathlib import Path

from app.launch.requirements import Requirement, are_met, canonical_name


@dataclass
class Inventory:
    """The state of some requirements and of everything that they need in turn."""

    is_complete: bool
    files: list[str] = field(default_factory=list)
    """The files of the whole packages, relative to the folder."""
    damaged: list[Path] = field(default_factory=list)
    """The `.dist-info` folders of the packages with a file missing or of the wrong size."""


def take_inventory(folder: str, requirements: list[Requirement]) -> Inventory:
    """Look at every file that these requirements need."""
    records = {
        canonical_name(record.name.partition("-")[0]): record
        for record in Path(folder).glob("*.dist-info")
    }
    inventory = Inventory(is_complete=are_met(requirements, [folder]))
    names = [requirement.name for requirement in requirements]
    for name in names:  # Grows as dependencies are found.
        if name not in records:
            inventory.is_complete = False
        elif (files := _whole_files(records[name])) is None:
            inventory.is_complete = False
            inventory.damaged.append(records[name])
        else:
            inventory.files += files
            names += sorted(_dependencies(records[name], set(records)).difference(names))
    return inventory


def _whole_files(record: Path) -> list[str] | None:
    """A package's files, without its bytecode and scripts, or None if any is not as recorded."""
    try:
        with (record / "RECORD").open(encoding="utf-8", newline="") as file:
            sizes = {
                path: int(size)
                for path, _, size in filter(None, csv.reader(file))
                if size and not path.startswith("..") and not path.endswith(".pyc")
            }
        is_whole = all((record.parent / path).stat().st_size == sizes[path] for path in sizes)
    except (OSError, ValueError):
        return None
    return list(sizes) if sizes and is_whole else None


def _dependencies(record: Path, installed: set[str]) -> set[str]:
    """What a package needs. Whether a need for only some systems applies, pip has decided."""
    names = set()
    for line in PathDistribution(record).requires or []:
        name = canonical_name(re.split(r"[^\w.-]", line)[0])
        condition = line.partition(";")[2]
        if not condition or ("extra" not in condition and name in installed):
            names.add(name)
    return names
