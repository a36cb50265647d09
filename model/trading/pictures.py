"""The owner's pictures, which live in a folder beside the workbook."""

import filecmp
import hashlib
import os
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from model.atomic import replacing
from model.trading.card import Card
from model.trading.files.backups import keep_backup


def picture_folder(workbook_path: str | os.PathLike[str]) -> Path:
    """The folder for a workbook's pictures: "Dragons pictures" beside "Dragons.xlsx"."""
    path = Path(workbook_path)
    return path.with_name(f"{path.stem} pictures")


def find_picture(name: str | None, folders: Iterable[Path]) -> Path | None:
    """The picture in the first folder that has it. No name can lead out of these folders."""
    if name and (name := PureWindowsPath(name.strip()).name):
        for folder in folders:
            if os.path.isfile(folder / name):
                return folder / name
    return None


def store_picture(source: Path, folder: Path) -> str:
    """Copy a picture into `folder`, under a name that no different picture will have."""
    data = source.read_bytes()
    mark = hashlib.sha256(data).hexdigest()[:8]
    stem = re.sub(r"[^\w]+", "-", source.stem.removesuffix(f"-{mark}")).strip("-")[:40]
    name = f"{stem or 'picture'}-{mark}{re.sub(r'[^.a-z0-9]', '', source.suffix.lower())}"
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(folder / name) as file:
        file.write(data)
    return name


def carry_pictures(cards: Iterable[Card], folders: Sequence[Path], target: Path) -> None:
    """Copy the cards' pictures from `folders` to `target`, backing up any that is in the way."""
    for name in {card.picture for card in cards}:
        if (source := find_picture(name, folders)) is None:
            continue
        copy = target / source.name
        if copy.exists():
            if copy.samefile(source) or filecmp.cmp(source, copy, shallow=False):
                continue
            keep_backup(copy)
        target.mkdir(exist_ok=True)
        with source.open("rb") as original, replacing(copy) as file:
            shutil.copyfileobj(original, file)
