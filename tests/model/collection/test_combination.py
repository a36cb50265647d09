"""Edits here and in the file, combined and then saved into that file."""

from random import Random

import pytest

from model.cardlist.read.reading import read_file
from model.cardlist.write.saving import save_file
from model.collection.document.rereading import combination_with, read_again
from model.collection.document.working_copy import WorkingCopy
from model.collection.editing import column_edits
from model.collection.editing.new_cards import with_columns_renamed
from model.trading import TYPES
from tests.model.collection.cards import card, columns_of, rows
from tests.model.trading.samples import HEADINGS, as_text, row_of

A, B, C = (
    card(name, hp=hp, damages=(1, 2), move=f"{name} hit", Set="Base", Price=hp)
    for name, hp in (("A", 10), ("B", 20), ("C", 30))
)


def changed(old, **values):
    standard = {key: values.pop(key) for key in list(values) if key.islower()}
    return old.replace(**standard, extras={**old.extras, **values})


class Sides:
    def __init__(self, path, cards):
        self.path = path
        self.write(cards)
        self.copy = WorkingCopy.from_reading(read_file(path))
        self.ours = self.copy.collection

    def write(self, cards, columns=None):
        columns = columns_of(cards) if columns is None else columns
        table = [[*row_of(each), *map(each.extras.get, columns)] for each in cards]
        self.path.write_text(as_text([[*HEADINGS, *columns], *table]), encoding="utf-8-sig")

    def edit(self, place, **values):
        version_id = self.ours.version_ids[place]
        self.ours.replace({version_id: changed(self.ours.cards[place], **values)}, "Edit")

    def delete(self, place):
        self.ours.remove([self.ours.version_ids[place]], "Delete")

    def combine(self, take_theirs=None):
        reading = read_again(self.copy.origin) or read_file(self.path)
        combination = combination_with(self.copy, reading)
        conflicts = combination.find_conflicts()
        self.asked = [each.kind for each in combination.doubts.differences + conflicts.differences]
        if take_theirs is not None:
            conflicts.tick_all(take_theirs)
        self.combined = combination.result()
        self.result = WorkingCopy.from_reading(reading)
        self.combined.revision.apply(self.result.collection, "Edits")
        saved = save_file(self.path, self.result.contents, self.result.origin, may_flatten=False)
        assert not saved.backup
        assert rows(read_file(self.path).contents.cards) == rows(self.result.collection.cards)
        return rows(self.result.collection.cards)


@pytest.fixture
def sides(tmp_path):
    return Sides(tmp_path / "cards.csv", [A, B, C])


def test_without_edits_the_file_is_taken_as_it_is(sides):
    sides.write([C, changed(A, Price=5)])
    assert sides.combine() == rows([C, changed(A, Price=5)])
    assert not sides.result.collection.is_modified
    assert sides.combined[1:3] == ({0: 1, 2: 0}, "1 card changed and 1 removed")


def test_our_edit_follows_a_card_that_was_renamed_and_moved(sides):
    sides.edit(0, moves=[("A hit", 9), ("A hit", 2)])
    sides.write([C, B, changed(A, name="Z", Price=1)])
    both = changed(A, name="Z", Price=1, moves=[("A hit", 9), ("A hit", 2)])
    assert (sides.combine(), sides.asked) == (rows([C, B, both]), [])


def test_a_new_move_there_and_a_new_damage_here_fit_together(sides):
    sides.edit(0, moves=[("A hit", 9), ("A hit", 2)])
    sides.write([changed(A, moves=[*A.moves, ("Zap", 3)])])
    assert sides.combine() == rows([changed(A, moves=[("A hit", 9), ("A hit", 2), ("Zap", 3)])])


@pytest.mark.parametrize(("take_theirs", "price"), [(None, 1), (True, 2)])
def test_only_the_field_that_both_changed_is_asked_about(sides, take_theirs, price):
    sides.edit(0, Price=1, hp=11, shiny=True)
    sides.write([changed(A, Price=2, type="Air", hp=11)])
    assert sides.combine(take_theirs) == rows(
        [changed(A, Price=price, hp=11, shiny=True, type="Air")]
    )
    assert sides.asked == ["changed"]


@pytest.mark.parametrize(("take_theirs", "names"), [(None, "BCA"), (True, "BC"), (False, "CA")])
def test_deleting_what_the_other_side_changed_is_asked_about(sides, take_theirs, names):
    sides.edit(0, Price=1)
    sides.delete(1)
    sides.write([changed(B, Price=2), C])
    assert "".join(each.name for each, _ in sides.combine(take_theirs)) == names
    assert sides.asked == ["added", "removed"]


@pytest.mark.parametrize("edit", [{"shiny": True}, {"Set": None, "hp": 5}])
def test_a_new_shine_or_an_emptied_set_is_the_same_card(sides, edit):
    sides.edit(0, Price=1)
    sides.write([changed(A, **edit), B])
    assert (sides.combine(), sides.asked) == (rows([changed(A, Price=1, **edit), B]), [])


def test_our_edit_goes_to_another_printing_only_after_a_question(sides):
    sides.edit(0, Price=1)
    sides.write([changed(A, Set="Promo"), B, C])
    sides.combine()
    assert sides.asked == ["unclear"]


@pytest.mark.parametrize(("take_theirs", "count"), [(None, 5), (True, 4)])
def test_a_card_added_on_both_sides_may_be_one_or_two(sides, take_theirs, count):
    sides.ours.add([card("New")], "Add")
    sides.write([A, B, C, card("New")])
    assert (len(sides.combine(take_theirs)), sides.asked) == (count, ["removed"])


@pytest.mark.parametrize(
    ("place", "theirs", "quantities", "asked"),
    [
        (0, [3, 1], [3, 1], ["unclear"]),
        (1, [1, 3], [1, 3], ["unclear"]),
        (0, [2, 1], [3, 1], ["unclear"]),
        (1, [3, 1], [3, 3], []),
    ],
)
def test_identical_rows_are_told_apart_by_their_order(tmp_path, place, theirs, quantities, asked):
    def with_quantities(quantities):
        return [*(changed(A, Qty=each) for each in quantities), changed(B, Qty=1)]

    sides = Sides(tmp_path / "cards.csv", with_quantities([1, 1]))
    sides.edit(place, Qty=3)
    sides.write(with_quantities(theirs))
    assert (sides.combine(), sides.asked) == (rows(with_quantities(quantities)), asked)


@pytest.mark.parametrize(
    ("place", "take_theirs", "left", "asked"),
    [
        (0, None, [A, B], ["added"]),
        (0, False, [B], ["added"]),
        (1, None, [A, B], ["removed"]),
        (1, True, [B], ["removed"]),
    ],
)
def test_a_copy_deleted_on_both_sides_does_not_take_the_other_along(
    tmp_path, place, take_theirs, left, asked
):
    sides = Sides(tmp_path / "cards.csv", [A, A, B])
    sides.delete(place)
    sides.write([A, B])
    assert (sides.combine(take_theirs), sides.asked) == (rows(left), asked)


@pytest.mark.parametrize(("take_theirs", "kept"), [(None, True), (True, False)])
def test_a_column_deleted_there_and_edited_here_is_asked_about(sides, take_theirs, kept):
    sides.edit(0, Price=1)
    sides.write([A, B, C], ["Set"])
    sides.combine(take_theirs)
    prices = [each.extras.get("Price") for each in sides.result.collection.cards]
    assert (prices, sides.asked) == ([1, 20, 30] if kept else [None] * 3, ["removed"])


@pytest.mark.parametrize(("take_theirs", "name"), [(None, "Paid"), (True, "Cost")])
def test_a_column_renamed_on_both_sides_is_asked_about(sides, take_theirs, name):
    column_edits.rename_column(sides.ours, "Price", "Paid")
    sides.write([with_columns_renamed(each, {"Price": "Cost"}) for each in (A, B, C)])
    sides.combine(take_theirs)
    assert (sides.result.collection.own_columns, sides.asked) == (("Set", name), ["changed"])


def test_our_new_name_for_a_column_does_not_swallow_their_new_column(sides):
    column_edits.rename_column(sides.ours, "Price", "Paid")
    sides.write([changed(A, Paid=1)])
    sides.combine()
    assert sides.result.collection.cards[0].extras == {"Set": "Base", "Paid (2)": 10, "Paid": 1}


@pytest.mark.parametrize("seed", range(120))
@pytest.mark.slow
def test_edits_that_do_not_clash_all_survive_without_a_question(tmp_path, seed):
    random = Random(seed)
    base = [
        card(f"Card {n}", hp=n + 1, move=f"Move {n}", Set="Base", Price=n, Notes=f"n{n}", Old=-n)
        for n in range(20)
    ]
    sides, theirs, wanted = Sides(tmp_path / "cards.csv", base), {}, {}
    values = {"type": TYPES[0], "hp": 999, "Price": 77, "Notes": None, "name": None}
    for place in reversed(range(len(base))):
        deleters = random.choice(["", "", "", "", "we", "they", "we they"])
        fields = [] if deleters else random.sample(list(values), random.randrange(4))
        mine, their = ({f: values[f] for f in part} for part in (fields[::2], fields[1::2]))
        for edit in (mine, their):
            edit.update({"name": f"Renamed {place}"} if "name" in edit else {})
        sides.delete(place) if "we" in deleters else sides.edit(place, **mine)
        if "they" not in deleters:
            theirs[place] = changed(base[place], **their)
        if not deleters:
            wanted[place] = changed(base[place], **mine, **their)
    sides.ours.add([new := card("Ours", Price=5, Mine="new column")], "Add")
    theirs[-1] = wanted[-1] = card("Theirs", move="Other", Price=6, Yours="new column")
    order = random.sample(list(theirs), len(theirs))
    our_names, their_names = {}, {}
    for column, name in (("Price", "Paid"), ("Notes", "Story"), ("Old", None)):
        random.choice([our_names, their_names, {}])[column] = name
    for column, name in our_names.items():
        column_edits.rename_column(sides.ours, column, name) if name else None
    if "Old" in our_names:
        column_edits.delete_column(sides.ours, "Old")
    sides.write([with_columns_renamed(theirs[place], their_names) for place in order])

    expected = [wanted[place] for place in order if place in wanted] + [new]
    names = our_names | their_names
    assert sides.combine() == rows(with_columns_renamed(each, names) for each in expected)
    assert sides.asked == []
