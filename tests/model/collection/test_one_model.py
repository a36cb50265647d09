"""The standard layout and plain lists are one model, and rows pass between them."""

import pytest

from model.cardlist.read.reading import read_file
from model.cardlist.write.saving import save_file
from model.collection import Collection, Filter
from model.collection.columns.column import column_of
from model.collection.document.rereading import combination_with
from model.collection.document.working_copy import WorkingCopy
from model.collection.editing import cells, edits
from model.collection.editing.pasting import read_pasted
from model.collection.query.arrangement import arrangements_from_data
from model.collection.query.browser import Browser
from model.collection.query.filter import Condition, Range
from model.drafts import Draft, Field, read
from model.trading import Deck
from tests.model.collection.cards import card, names, shown

HEAD = "Card,Element,Health,Foil,Attack 1,Dmg 1,Qty\n"
WHOLE = "Ash,Fire,50,N,Hit,10,2\nBog,water,60,Y,Dip,20,1\n"


@pytest.fixture
def opened(tmp_path):
    def opened(text):
        (path := tmp_path / "cards.csv").write_text(text, newline="")
        return WorkingCopy.from_reading(read_file(path, mode="any"))

    return opened


def saved(copy):
    save_file(copy.path, copy.contents, copy.origin, may_flatten=False)
    return copy.path.read_text()


def test_a_misfit_keeps_its_row_and_the_standard_columns(opened):
    copy = opened(HEAD + WHOLE + "Zap,Lightning,??,N,Jolt,,3\n")
    held = copy.collection
    assert held.roles.is_standard and Browser(held).view.totals.copies == 6
    cells.set_cells(held, [[2]], column_of(held, "Qty"), "4")
    assert saved(copy) == HEAD + WHOLE + "Zap,Lightning,??,N,Jolt,,4\n"


def test_a_row_that_is_no_whole_card_can_be_edited_without_completing_it(opened):
    zap = opened(HEAD + WHOLE + "Zap,Lightning,??,N,,,3\n").collection.cards[2]
    draft = Draft.of(zap, ["Qty"])
    edited, errors = read(draft._replace(texts={**draft.texts, Field("extra", "Qty"): "5"}), zap)
    assert (errors, edited.cells) == ({}, {**zap.cells, "Qty": 5})


def test_plain_rows_are_pasted_into_the_standard_layout_and_read_back(opened):
    copy = opened(HEAD + WHOLE)
    edits.add(copy.collection, read_pasted(copy.collection, "Count\tName\n4\tOpt\n").cards)
    assert saved(copy) == HEAD + WHOLE + "Opt,,,N,,,4\n"
    again = read_file(copy.path, mode="any").contents
    assert [(each.name, each.quantity) for each in again.cards][2:] == [("Opt", 4)]


def test_a_second_move_adds_columns_headed_like_the_first(opened):
    copy = opened(HEAD + WHOLE)
    ash = copy.collection.cards[0]
    edits.edit(copy.collection, [0], ash, ash.replace(moves={"Hit": 10, "Kick": 5}))
    assert saved(copy).splitlines()[:2] == [
        HEAD.strip() + ",Attack 2,Dmg 2",
        "Ash,Fire,50,N,Hit,10,2,Kick,5",
    ]


def test_a_search_finds_a_column_by_its_role(opened):
    held = opened("Name,Element,Amount\nAsh,Fire,2\nZap,Lightning,5\n").collection
    assert shown(Browser(held, Filter("type:light qty>2"))) == ["Zap"]


def test_prices_stay_numbers_beside_a_cell_that_is_none(opened):
    held = opened("Name,Price\nA,1.5\nB,ask\nC,2.25\n").collection
    assert [each.cells["Price"] for each in held.cards] == [1.5, "ask", 2.25]


def test_a_text_file_keeps_the_currency_of_a_format(tmp_path):
    copy = WorkingCopy(Collection([card("A", Value=4.5)], ["Value"], {"Value": '"£"0.00'}))
    save_file(tmp_path / "a.csv", copy.contents)
    view = Browser(Collection.of(read_file(tmp_path / "a.csv").contents)).view
    assert view.totals.value.amounts == [(4.5, "£")]


def test_a_filter_of_version_1_keeps_its_type_hp_and_damage():
    stored = {"text": "", "shiny": False, "duplicates": False, "part": None, "list": None}
    stored |= {"types": ["Air"], "hp": [5, None], "damage": [None, None], "conditions": []}
    arrangement = {"sort": [], "widths": {}, "hidden": [], "kinds": {"Box": "choice"}}
    arrangement |= {"filters": {"Mine": stored}, "empty_lists": []}
    (found,) = arrangements_from_data({"version": 1, "files": {"a": arrangement}}).values()
    wanted = found.filters["Mine"]
    assert wanted.conditions == (Condition("Type", {"Air"}), Condition("HP", limits=Range(5)))
    held = Collection([card("A", "Air", 4), card("B", "Air", 5), card("C", "Fire", 9)])
    assert names(Browser(held, wanted).shown_cards()) == ["B"]


def test_the_editor_leaves_alone_what_was_not_typed_over(opened):
    rows = "Name,Type,HP,Shiny,Move 1,Damage 1,Move 2,Damage 2\n" + "A,Air,5,0,Hit,1,,\n" * 2
    zap = opened(rows + "Zap,Fire,70 HP,maybe,Vine,30+,,44\n").collection.cards[2]
    draft = Draft.of(zap, [])
    typed = {Field("name"): "Zip", Field("move", 0): "Whip"}
    edited = read(draft._replace(texts={**draft.texts, **typed}), zap).card
    assert edited.cells == {**zap.cells, "Name": "Zip", "Move Name 1": "Whip"}


def test_a_row_with_only_a_name_is_still_a_card_once_it_is_the_first(opened):
    copy = opened(HEAD + WHOLE + "Opt,,,,,,\n" + WHOLE)
    edits.delete(copy.collection, [0, 1])
    saved(copy)
    assert names(read_file(copy.path, mode="any").contents.cards) == ["Opt", "Ash", "Bog"]


def test_a_row_without_a_name_is_passed_over_and_named(opened):
    reading = read_file(opened(HEAD + WHOLE + ",Air,5,N,Hit,1,1\n").path, mode="any")
    assert (len(reading.contents.cards), reading.skipped_rows, reading.problems) == (2, [4], [])


def test_a_reload_keeps_an_edit_of_a_cell_that_does_not_fit(opened):
    copy = opened(HEAD + WHOLE + "Zap,Grass,70 HP,N,Jolt,5,3\n")
    cells.set_cells(copy.collection, [[2]], column_of(copy.collection, "HP"), "70")
    copy.path.write_text(HEAD + WHOLE + "Zap,Bug,70 HP,N,Jolt,5,3\n")
    merge = combination_with(copy, read_file(copy.path, mode="standard"))
    assert not merge.find_conflicts().lines
    zap = merge.result().revision.replaced[2]
    assert (zap.cells["Type"], zap.cells["HP"]) == ("Bug", 70)


def test_a_deck_counts_and_keeps_a_column_that_it_gains(opened):
    path, deck = opened(HEAD[:-5] + "\nAsh,Fire,50,N,Hit,10\n").path, Deck()
    deck.inputFromFile(path)
    deck.getCards()[0].extras = {"Quantity": 4, "HP": "b"}
    for _ in range(3):
        deck.saveToFile(path)
    assert str(deck).startswith("4 cards")
    assert path.read_text().splitlines()[0] == HEAD[:-5] + ",Quantity,Own HP"
