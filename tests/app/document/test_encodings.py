from tkinter import ttk

import pytest

from tests.model.trading.samples import CARDS, HEADINGS, as_text, row_of

pytestmark = pytest.mark.slow

NAMES = ["Огненный дракон", "Ледяной великан", "Лесная колдунья"]
AS_WESTERN = [name.encode("cp1251").decode("cp1252") for name in NAMES]


def write_csv(path, encoding):
    rows = [HEADINGS, *(row_of(CARDS[0].replace(name=name)) for name in NAMES)]
    path.write_bytes(as_text(rows).encode(encoding))
    return path


@pytest.fixture
def cyrillic(tmp_path):
    return write_csv(tmp_path / "old.csv", "cp1251")


def names(owner):
    return [card.name for card in owner.cards]


def choose_western(owner):
    (tree,) = owner.visible(ttk.Treeview)
    for _ in range([tree.set(row, 1) for row in tree.get_children()].index(", ".join(AS_WESTERN))):
        owner.press("Down")
    owner.press("Return")


def test_a_guess_is_named_and_saving_over_it_keeps_a_backup(owner, cyrillic):
    original = cyrillic.read_bytes()
    shown = owner.answers("Cancel", "Use this encoding")
    owner.files.open(cyrillic)
    assert owner.cards == CARDS
    owner.files.open(cyrillic)
    assert "The best guess is Cyrillic" in shown[1]
    assert names(owner) == NAMES
    assert owner.files.save()
    assert original in [each.read_bytes() for each in cyrillic.parent.glob("*.csv")]


def test_a_choice_holds_at_the_next_start_until_the_file_is_unicode(owner, cyrillic, restart):
    owner.answers(lambda: choose_western(owner))
    owner.files.open(cyrillic)
    assert names(owner) == names(restart()[0]) == AS_WESTERN
    write_csv(cyrillic, "utf-8")
    assert names(restart()[0]) == NAMES


def test_a_merge_asks_too(owner, cyrillic):
    owner.answers(lambda: choose_western(owner), "Add 3 cards")
    owner.files.merge(cyrillic)
    assert names(owner)[3:] == AS_WESTERN
