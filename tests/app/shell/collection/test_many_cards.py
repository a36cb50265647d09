from model.collection import edits
from tests.model.trading.samples import CARDS

MANY = [CARDS[0].replace(hp=hp, shiny=False) for hp in range(1, 2501)]


def test_a_large_print_says_how_large_and_asks_first(owner):
    shown = owner.answers("Cancel")
    owner.files.export_pdf(MANY * 4)
    assert "1,112 pages, fill up to about 2.2 GB and take some 2 minutes" in shown[0]


def test_a_merge_cannot_make_a_collection_too_large_to_save(owner, path, monkeypatch):
    monkeypatch.setattr(edits, "MAX_CARDS", 5)
    keep = "Add the duplicates too, as further copies"
    shown = owner.answers(lambda: (owner.click(keep), owner.click("Add 3 cards")), "OK")
    owner.files.merge(path)
    assert "at most 5 cards" in shown[1]
    assert owner.cards == CARDS
