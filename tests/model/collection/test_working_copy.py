from pathlib import Path

import pytest

from model.collection import Collection, edits
from model.collection.working_copy import WorkingCopy
from model.trading.files.records import Origin
from tests.model.collection.cards import card

ORIGIN = Origin(Path("deck.xlsx"), "")


def test_a_save_gives_it_a_file_and_keeps_the_earlier_picture_folders():
    copy = WorkingCopy(picture_folders=[Path("old pictures")])
    edits.add(copy.collection, [card("A")])
    copy.mark_saved(ORIGIN, copy.contents)
    assert (copy.title, copy.collection.is_modified) == ("deck.xlsx", False)
    assert copy.picture_folders == [Path("old pictures"), Path("deck pictures")]


@pytest.mark.parametrize(
    "edit", [lambda it: edits.add(it, [card("A")]), lambda it: edits.add_column(it, "Box")]
)
def test_only_what_was_written_counts_as_saved(edit):
    copy = WorkingCopy(Collection())
    written = copy.contents
    edit(copy.collection)
    copy.mark_saved(ORIGIN, written)
    assert copy.collection.is_modified
