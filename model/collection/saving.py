"""Write a collection to a file, without the results that its edits have made stale."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from model.collection.read_only import without_waiting
from model.progress import Progress
from model.trading.files.names import suffix_of
from model.trading.files.records import Contents, Origin
from model.trading.files.saving import Saved, save_file


def save_contents(
    path: Path,
    contents: Contents,
    waiting: Collection[str],
    origin: Origin | None,
    pictures: Sequence[Path],
    progress: Progress,
    *,
    overwrite_changed: bool = False,
    flatten: bool = False,
) -> Saved:
    """`save_file`, carrying the workbook of `origin` along unless told to `flatten` it.

    A file without the formulas gets empty cells for the results that are `waiting`.
    """
    given = cards = contents.cards
    if flatten and origin:
        origin = replace(origin, placement=None)
    if not (origin and origin.placement and suffix_of(origin.path) == suffix_of(path)):
        cards = [without_waiting(card, waiting) for card in given]
    saved = save_file(
        path,
        replace(contents, cards=cards),
        origin,
        pictures,
        overwrite_changed,
        progress,
        carry_along=True,
        may_flatten=flatten,
    )
    rows = zip(contents.keys or (), given, cards, strict=False)
    emptied = {key: new for key, old, new in rows if new is not old}
    return replace(saved, changed={**emptied, **saved.changed})
