import os

import pytest

from app.shell.collection.jobs import is_large, run_job
from tests.model.trading.samples import CARDS, SHEET, cards_in, rewrite, table, write_xlsx


def die(progress):
    os._exit(1)


def test_size_is_judged_unpacked(path):
    assert not is_large(path)
    assert is_large(rewrite(path, SHEET, lambda xml: xml + b" " * 2_000_000))


def test_many_cards_go_to_a_child_and_back_in_order(owner, path, in_background):
    cards = [CARDS[1].replace(hp=hp, extras={"Paid": hp}) for hp in range(1, 1200)]
    owner.files.collection.add(cards, "Add")
    assert owner.files.save()
    owner.files.new()
    owner.files.open(path)
    assert owner.cards == CARDS + cards
    assert owner.cards[-1].extras == {"Paid": 1199}


def test_a_childs_error_reaches_the_user(owner, tmp_path, in_background):
    path = write_xlsx(tmp_path / "two.xlsx", table(), Spares=table())
    shown = owner.answers("Cancel")
    owner.files.open(path)
    assert "cards on 2 sheets" in shown[0]


def test_a_child_that_dies_is_reported(owner):
    with pytest.raises(ChildProcessError):
        run_job(owner.window, "Working", die, large=True)


def test_cancelling_an_open(owner, path, tmp_path, in_background):
    owner.answer("Cancel")
    owner.files.open(write_xlsx(tmp_path / "other.xlsx", table()[:2]))
    assert (owner.files.path, owner.cards) == (path, CARDS)


def test_cancelling_a_save_under_way(owner, path):
    owner.files.collection.add(CARDS * 10_000, "Add")
    owner.on_dialog(owner.cancel_once_begun)
    assert not owner.files.save()
    assert owner.files.collection.is_modified
    assert cards_in(path) == CARDS
    assert list(path.parent.iterdir()) == [path]
