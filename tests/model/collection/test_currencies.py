"""Amounts in different currencies are never added, wherever they come from or go."""

import openpyxl
import pytest
import xlsxwriter

from model.cardlist.read.reading import read_file
from model.cardlist.write.saving import save_file
from model.collection import Collection, Filter
from model.collection.columns.column import column_of
from model.collection.document import recovery
from model.collection.document.rereading import combination_with
from model.collection.document.working_copy import WorkingCopy
from model.collection.editing import cells, edits
from model.collection.merge.purposes import Copies, MergeOptions
from model.collection.query.browser import Browser
from model.collection.statistics.summary import figures_of
from tests.model.collection.cards import browse, card, columns_of, shown

DOLLARS, EUROS = '"$"#,##0.00', "#,##0.00\\ [$€-407]"
HEADINGS = ["Name", "Type", "HP", "Shiny", "Move", "Damage", "Value"]


def money(collection):
    figures = figures_of(collection, Browser(collection).view.totals)
    return [figure.words for figure in figures if figure.is_money]


def opened(path):
    return WorkingCopy.from_reading(read_file(path))


def priced(path, *prices):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADINGS)
        for row, (price, shown_as) in enumerate(prices, 1):
            sheet.write_row(row, 0, [f"{path.stem} {row}", "Fire", 50, 0, "Hit", 10])
            sheet.write(row, 6, price, book.add_format({"num_format": shown_as}))
    return path


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([{"Value": v} for v in ("$10", "€10", "¥1500")], ["value $10.00 + €10.00 + ¥1,500.00"]),
        ([{"Value": v} for v in ("€1", "2 EUR", 4)], ["value €7.00"]),
        ([{"Value": v} for v in ("$1", "€2", 4)], ["value $1.00 + €2.00 + 4.00"]),
        ([{"Value": v} for v in ("$1", "C$2", "US$4")], ["value $5.00 + C$2.00"]),
        ([{"Value (EUR)": v} for v in (1, "$2")], ["value EUR 1.00 + $2.00"]),
        (
            [{"Value in $": 1, "Currency": "gbp"}, {"Value in $": "€2", "Currency": "GBP"}],
            ["value gbp 1.00 + €2.00"],
        ),
        ([{"Value": v} for v in ("$1,200", "3,50 €", "1.200 €")], ["value $1,200.00 + €1,203.50"]),
        ([{"Value": v} for v in ("5€50", "+-5", 1)], ["value 1.00 (2 without)"]),
        ([{"Value": "$5", "Paid": "€2"}], ["value $5.00", "paid €2.00"]),
        ([{"Value": "$5", "Paid": 2}], ["value $5.00", "paid $2.00", "gain +$3.00"]),
        ([{"Value": v} for v in ("1,200", "4.50")], ["value 1,204.50"]),
        ([{"Value": v} for v in ("1,200", "4,50")], ["value 5.70"]),
        ([{"Value": v} for v in ("1,200", "4")], ["value 4.00 (1 without)"]),
    ],
)
def test_each_amount_counts_in_its_own_currency(rows, words):
    cards = [card("A", **row) for row in rows]
    assert money(Collection(cards, columns_of(cards))) == words


@pytest.mark.parametrize("name", ["mine.xlsx", "copy.xlsx", "copy.csv"])
def test_a_cells_format_gives_its_currency_through_an_edit_recovery_and_a_save(tmp_path, name):
    copy = opened(priced(tmp_path / "mine.xlsx", (1, DOLLARS), (2, EUROS), (4, DOLLARS)))
    held = copy.collection
    assert money(held) == ["value $5.00 + €2.00"]
    cells.set_cells(held, [[1]], column_of(held, "Value"), "20")
    cells.set_cells(held, [[2]], column_of(held, "Value"), "£40")
    copy = recovery.decode(recovery.encode(copy))
    assert money(copy.collection) == ["value $1.00 + €20.00 + £40.00"]
    save_file(tmp_path / name, copy.contents, copy.origin if name == "mine.xlsx" else None, [])
    assert money(opened(tmp_path / name).collection) == ["value $1.00 + €20.00 + £40.00"]
    if name.endswith("xlsx"):
        assert 40 in next(
            openpyxl.load_workbook(tmp_path / name).active.iter_rows(4, values_only=True)
        )


def test_typing_the_same_number_in_another_currency_is_an_edit():
    held = Collection([card("A", Value=10), card("B", Value=1)], ["Value"], {"Value": DOLLARS})
    cells.set_cells(held, [[0]], column_of(held, "Value"), "€10")
    assert money(held) == ["value €10.00 + $1.00"]


@pytest.mark.parametrize("how", ["paste", "merge"])
def test_cards_from_another_file_keep_its_currency(tmp_path, how):
    copy = opened(priced(tmp_path / "mine.xlsx", (1, DOLLARS)))
    held, theirs = copy.collection, read_file(priced(tmp_path / "theirs.xlsx", (2, EUROS)))
    if how == "paste":
        source = WorkingCopy.from_reading(theirs).collection
        edits.add(held, source.with_own_currencies(source.cards), "Paste", source.formats)
    else:
        Copies(held, theirs.contents, MergeOptions()).revision().apply(held, "Merge")
    save_file(copy.path, copy.contents, copy.origin, [])
    assert money(held) == money(opened(copy.path).collection) == ["value $1.00 + €2.00"]


@pytest.mark.parametrize(("other", "found"), [("12/25/2025", ["B"]), ("25/12/2025", [])])
def test_a_columns_other_dates_tell_the_order_of_day_and_month(other, found):
    cards = [card("A", Bought=other), card("B", Bought="3/4/2026")]
    assert shown(browse(cards, ["Bought"], text="bought>2026-01-01 bought<2026-04-01")) == found


def test_a_number_without_a_currency_format_goes_by_its_row_also_in_a_csv_file(tmp_path):
    rows = [(1, DOLLARS, "GBP"), (2, "General", "EUR"), (4, "General", "GBP")]
    book = openpyxl.load_workbook(priced(tmp_path / "a.xlsx", *(row[:2] for row in rows)))
    for number, text in enumerate(["Currency", *(row[2] for row in rows)], 1):
        book.active.cell(number, 8, text)
    book.save(tmp_path / "a.xlsx")
    copy = opened(tmp_path / "a.xlsx")
    save_file(tmp_path / "b.csv", copy.contents)
    words = ["value $1.00 + EUR 2.00 + GBP 4.00"]
    assert money(copy.collection) == money(opened(tmp_path / "b.csv").collection) == words


def test_a_typed_sign_overrules_the_rows_currency():
    cards = [card("A", **{"Value (EUR)": 1, "Currency": "USD"})]
    held = Collection(cards, columns_of(cards))
    cells.set_cells(held, [[0]], column_of(held, "Value (EUR)"), "€5")
    assert money(held) == ["value €5.00"]


def test_an_unsaved_amount_keeps_its_currency_when_the_file_changes(tmp_path):
    copy = opened(priced(tmp_path / "a.xlsx", (10, DOLLARS), (20, DOLLARS)))
    cells.set_cells(copy.collection, [[1]], column_of(copy.collection, "Value"), "25")
    reading = read_file(priced(tmp_path / "a.xlsx", (10, EUROS), (20, EUROS)))
    merge, held = combination_with(copy, reading), WorkingCopy.from_reading(reading).collection
    merge.find_conflicts()
    merge.result().revision.apply(held, "Reload")
    assert money(held) == ["value 10.00 € + $25.00"]


def test_editing_the_cell_that_told_the_notation_changes_no_other():
    cards = [
        card("A", Value="4.50", Bought="12/25/2025"),
        card("B", Value="1,200", Bought="3/4/2026"),
    ]
    held = Collection(cards, columns_of(cards))
    cells.set_cells(held, [held.version_ids[:1]], column_of(held, "Value"), "5")
    cells.set_cells(held, [held.version_ids[:1]], column_of(held, "Bought"), "2025-01-02")
    assert held.cards[0].extras == {"Value": 5, "Bought": "1/2/2025"}
    assert money(held) == ["value 1,205.00"]
    assert shown(Browser(held, Filter("bought=2026-03-04"))) == ["B"]


def test_a_quantity_goes_by_its_files_decimal_mark(tmp_path):
    rows = [
        ";".join([*HEADINGS[:-1], "Qty"]),
        *(f"A;Air;1;0;Hit;1;{n}" for n in ("1.200", "1,500")),
    ]
    (tmp_path / "a.csv").write_text("\n".join(rows))
    reading = read_file(tmp_path / "a.csv")
    assert [each.quantity for each in reading.contents.cards] == [1200, 1]
    assert "G3" in reading.remark_on_quantities
