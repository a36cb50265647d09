"""The owner's pictures, which live in a folder beside the workbook.

A file whose name starts with `whole-card-` shows a whole card, and takes the place of the drawn
face. Being part of the name, that choice lasts through any spreadsheet, merge or copy.
"""

import filecmp
import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from model.atomic import replacing
from model.cardlist.row import PICTURE_COLUMN, Row
from model.progress import Progress, no_progress, reporting
from model.spreadsheet.backups import keep_backup, original_of

_WHOLE = "whole-card-"


def picture_folder(workbook_path: str | os.PathLike[str]) -> Path:
    """The folder for a workbook's pictures: "Dragons pictures" beside "Dragons.xlsx".

    A backup shares the folder of its original, in which no picture is ever replaced.
    """
    path = Path(workbook_path)
    own = path.with_name(f"{path.stem} pictures")
    shared = path.with_name(f"{original_of(path).stem} pictures")
    return own if os.path.isdir(own) else shared


def find_picture(name: str | None, folders: Iterable[Path]) -> Path | None:
    """The picture in the first folder that has it. No name can lead out of these folders."""
    if name and (name := PureWindowsPath(name.strip()).name):
        for folder in folders:
            if os.path.isfile(folder / name):
                return folder / name
    return None


def is_whole_card(picture: Path) -> bool:
    """Whether a picture is to be shown whole, and not as the portrait within a drawn face."""
    return picture.name.lower().startswith(_WHOLE)


def store_picture(source: Path, folder: Path, whole: bool | None = None) -> str:
    """Copy a picture into `folder`, under a name that no different picture will have.

    `whole` says whether it shows a whole card. By default the name of `source` does.
    """
    name = _unique_name(source, whole)
    folder.mkdir(parents=True, exist_ok=True)
    _copy(source, folder / name)
    return name


class PictureCopies:
    """The copying of cards' pictures from `folders` to `target`, which replaces none.

    A picture whose name a different one has taken there gets another name.
    """

    def __init__(self, cards: Iterable[Row], folders: Sequence[Path], target: Path) -> None:
        self._target = target
        self._sources: dict[str, Path] = {}
        self._new_names: dict[str | None, str] = {}
        for name in {card.picture for card in cards if card.cells}:
            if (source := find_picture(name, folders)) is None:
                continue
            copy = target / source.name
            if copy.exists() and not _is_same(source, copy):
                copy = target / _unique_name(source)
                self._new_names[name] = copy.name
            if not copy.exists():
                self._sources[copy.name] = source

    def renamed(self, cards: Sequence[Row]) -> Sequence[Row]:
        """The cards as they have to be saved beside `target`."""
        if not (names := self._new_names):
            return cards
        return [
            card.replace(cells={**card.cells, PICTURE_COLUMN: names[card.picture]})
            if card.picture in names
            else card
            for card in cards
        ]

    def copy(self) -> None:
        """Make the copies that are missing."""
        for name, source in self._sources.items():
            self._target.mkdir(exist_ok=True)
            _copy(source, self._target / name)


def carry_pictures(cards: Iterable[Row], folders: Sequence[Path], target: Path) -> None:
    """Copy the cards' pictures from `folders` to `target`, backing up any that is in the way."""
    for name in {card.picture for card in cards}:
        if source := find_picture(name, folders):
            copy = target / source.name
            if copy.exists() and not _is_same(source, copy):
                keep_backup(copy)
            target.mkdir(exist_ok=True)
            _copy(source, copy)


def _unique_name(source: Path, whole: bool | None = None) -> str:
    mark = hashlib.sha256(source.read_bytes()).hexdigest()[:8]
    stem = re.sub(r"[^\w]+", "-", source.stem.removesuffix(f"-{mark}")).strip("-")
    stem = re.sub(f"^({_WHOLE})+", "", f"{stem}-", flags=re.IGNORECASE)[:-1][:40] or "picture"
    start = _WHOLE if (is_whole_card(source) if whole is None else whole) else ""
    return f"{start}{stem}-{mark}{re.sub(r'[^.a-z0-9]', '', source.suffix.lower())}"


def _is_same(first: Path, second: Path) -> bool:
    return first.samefile(second) or filecmp.cmp(first, second, shallow=False)


def _copy(source: Path, copy: Path) -> None:
    with replacing(copy) as file:
        file.write(source.read_bytes())


def bring_pictures(
    cards: Sequence[Row], folders: Sequence[Path], target: Path, progress: Progress = no_progress
) -> list[Row]:
    """Copy the cards' pictures from `folders` to `target`, and give cards that name the copies.

    The names change, since two collections may use one name for two pictures.
    """
    names, renamed = {card.picture for card in cards}, {}
    for name in reporting(names, progress):
        if source := find_picture(name, folders):
            renamed[name] = store_picture(source, target)
    return [
        card.replace(cells={**card.cells, PICTURE_COLUMN: renamed[card.picture]})
        if card.picture in renamed
        else card
        for card in cards
    ]
