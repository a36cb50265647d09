"""Formula columns and columns beside the table, through edits, saves and recovery."""

import json

import pytest
from openpyxl import load_workbook

from model.collection import Filter, edits
from model.collection.browser import Browser
from model.collection.columns import WAITING, OwnColumn, Sort
from model.collection.facts import facts_of
from model.collection.recovery import decode, encode
from model.collection.rereading import combination_with
from model.collection.saving import save_contents
from model.collection.working_copy import WorkingCopy
from model.progress import no_progress
from model.trading.fields import Waiting
from model.trading.files.reading import read_file
from model.trading.files.records import Contents
from model.trading.files.saving import CannotKeepError
from tests.ledger import write_ledger


@pytest.fixture
def copy(tmp_path):
    return WorkingCopy.from_reading(read_file(write_ledger(tmp_path / "ledger.xlsx", note="Lent")))


@pytest.fixture
def held(copy):
    return copy.collection


def set_own(held, row, **values):
    card = held.cards[row]
    edits.edit(held, [held.entries[row]], card, card.replace(extras={**card.extras, **values}))


def values(held, column):
    return [card.extras.get(column) for card in held.cards]


def save(copy, path=None):
    contents, waiting = copy.contents, copy.collection.waiting_columns
    saved = save_contents(path or copy.path, contents, waiting, copy.origin, [], no_progress)
    copy.mark_saved(saved.origin, contents, saved.changed)


def cells(copy, letter):
    return [cell.value for cell in load_workbook(copy.path).active[letter]]


def test_an_edit_and_its_result_are_one_step(held):
    set_own(held, 0, Quantity=3)
    assert values(held, "Total") == [37.5, 1, 74]
    held.undo()
    assert (values(held, "Total"), held.is_modified) == ([25, 1, 74], False)


def test_a_read_only_value_cannot_be_set(held):
    set_own(held, 1, Total=999, **{"Column M": "Sold"})
    assert (values(held, "Total")[1], values(held, "Column M")[1]) == (1, "Lent")


def test_a_new_card_brings_no_result_and_no_note(held):
    extras = {
        "Quantity": 2,
        "Value": 3,
        "total": 9,
        "Share": 1,
        "Column M": "x",
        "X": Waiting("=Y"),
    }
    edits.merge(held, Contents([held.cards[0].replace(extras=extras)]), "other.xlsx")
    brought = dict(held.cards[-1].extras)
    assert isinstance(brought.pop("Share"), Waiting)
    assert brought == {"Quantity": 2, "Value": 3, "Total": 6}


def test_a_column_beside_the_table_keeps_its_name_and_place(held):
    with pytest.raises(ValueError, match="beside the table"):
        edits.rename_column(held, "Column M", "Notes")
    with pytest.raises(ValueError, match="beside the table"):
        edits.delete_column(held, "Column M")


def test_results_that_read_other_cards_wait_after_any_edit(held):
    browser = Browser(held)
    browser.sort, browser.filter = Sort(OwnColumn("Share"), descending=True), Filter(text="0.74")
    browser.refresh()
    assert browser.card_at(0).name == "Cairn"
    edits.set_shiny(held, held.entries[:1], True)
    browser.refresh()
    assert not browser.view.rows
    browser.filter = Filter()
    browser.refresh()
    assert [card.name for card in browser.shown_cards()] == ["Ash", "Brook", "Cairn"]
    browser.selection.select_all()
    assert {("Share, sum", WAITING), ("Total, sum", "100")} <= set(facts_of(browser))
    held.undo()
    assert not held.waiting_columns


def test_a_waiting_result_is_not_found_sorted_or_left_out_of_a_sum(held):
    set_own(held, 0, Value="priceless")
    browser = Browser(held)
    browser.sort = Sort(OwnColumn("Total"), descending=True)
    browser.refresh()
    assert [card.name for card in browser.shown_cards()] == ["Cairn", "Brook", "Ash"]
    browser.selection.select_all()
    assert ("Total, sum", WAITING) in facts_of(browser)
    browser.filter = Filter(text="waits")
    browser.refresh()
    assert not browser.view.rows


def test_formulas_follow_renaming_through_a_save_and_undo(copy, held):
    edits.rename_column(held, "Value", "Price")
    edits.rename_column(held, "Total", "Worth")
    set_own(held, 0, Price=1)
    assert held.read_only.describe("Worth") == "= Quantity × Price"
    save(copy)
    assert (cells(copy, "I")[1:3], values(held, "Worth")[0]) == (["Worth", "=B3*H3"], 2)
    while held.undo_label:
        held.undo()
    set_own(held, 0, Value=2)
    assert values(held, "Total")[0] == 4


def test_a_formula_waits_while_a_column_that_it_reads_is_gone(held):
    edits.delete_column(held, "Value")
    assert held.waiting_columns == {"Total", "Share"}
    with pytest.raises(ValueError, match="Save first"):
        edits.add_column(held, "Value")
    held.undo()
    set_own(held, 0, Value=1)
    assert held.waiting_columns == {"Share"}


def test_what_a_save_changed_is_no_edit_and_keeps_the_selection(copy, held):
    browser = Browser(held)
    set_own(held, 0, Quantity=3)
    browser.refresh()
    browser.selection.select(2)
    changed = {key: held.cards[key].replace(hp=7) for key in (0, 1)}
    copy.mark_saved(copy.origin, copy.contents, changed)
    browser.refresh()
    assert (browser.current_card.name, browser.selected_count) == ("Cairn", 1)
    held.undo()
    assert (values(held, "Quantity")[0], held.undo_label) == (2, None)
    held.redo()
    assert ([card.hp for card in held.cards], held.is_modified) == ([7, 7, 50], False)


def test_a_file_without_the_formulas_gets_no_stale_result(copy, held):
    set_own(held, 0, Quantity=3)
    save(copy, copy.path.with_suffix(".csv"))
    written = read_file(copy.path).contents
    assert values(written, "Share") == values(held, "Share") == [None] * 3
    assert values(written, "Total") == [37.5, 1, 74]
    assert "Total" not in held.read_only and not held.is_modified


def test_recovered_work_saves_in_place(copy, held):
    edits.delete(held, held.entries[:1])
    save(copy)
    held.undo()
    edits.delete(held, held.entries[1:2])
    edits.rename_column(held, "Total", "Worth")
    recovered = decode(encode(copy))
    set_own(recovered.collection, 1, Quantity=2)
    assert values(recovered.collection, "Worth") == [25, 148]
    assert all(isinstance(share, Waiting) for share in values(recovered.collection, "Share"))
    save(recovered)
    assert cells(copy, "A") == ["My ledger", "Name", "Ash", "Cairn", "Total"]
    assert cells(copy, "I")[1:] == ["Worth", "=B3*H3", "=B4*H4", "=SUM(I3:I4)"]


def reloaded(copy):
    """After a spreadsheet has saved the file."""
    load_workbook(copy.path).save(copy.path)
    combination = combination_with(copy, reading := read_file(copy.path))
    assert not combination.find_conflicts(no_progress).lines
    again = WorkingCopy.from_reading(reading)
    combination.result(no_progress).revision.apply(again.collection, "Your unsaved edits")
    return again


@pytest.mark.parametrize("read_again", [lambda copy: decode(encode(copy)), reloaded])
def test_cells_beside_the_table_that_a_save_has_moved_stand_once(copy, held, read_again):
    for name in ("Paid", "Set"):
        edits.add_column(held, name)
    save(copy)
    set_own(held, 1, Paid=2)
    again = read_again(copy)
    notes = [name for name, value in again.collection.cards[1].extras.items() if value == "Lent"]
    assert notes == ["Column O"] and "Column M" not in again.collection.columns
    save(again)
    assert [cells(copy, column)[3] for column in "KLMNO"] == [2, None, None, None, "Lent"]


@pytest.mark.parametrize("reason", ["version 1", "changed", "gone"])
def test_recovered_work_that_does_not_know_its_rows_is_not_saved_in_place(copy, reason):
    head, rows = map(json.loads, encode(copy))
    if reason == "version 1":
        del head["knows_rows"], head["renamed"], head["beside"]
        head["version"], rows = 1, [row[:6] for row in rows]
    else:
        write_ledger(copy.path) if reason == "changed" else copy.path.unlink()
    recovered = decode(json.dumps(line).encode() for line in (head, rows))
    assert recovered.collection.cards == copy.collection.cards
    with pytest.raises(CannotKeepError):
        save(recovered, copy.path.with_name("copy.xlsx"))
