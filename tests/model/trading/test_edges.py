"""What stands beside the cards: which of it stays put, and which moves with them."""

import zipfile
from dataclasses import replace

import openpyxl
import pytest

from model.cardlist.choices import Remembered, TableChoices
from model.cardlist.read.reading import read_file
from model.cardlist.write.saving import CannotKeepError, save_file
from tests.model.trading.owned import parts
from tests.model.trading.samples import as_text, cards_in
from tests.model.trading.sheets import (
    GAP,
    HEAD,
    add_table,
    edit,
    rename_columns,
    row,
    stored,
    workbook,
    written,
)

PRICES = [["Item", "Price"], ["A", 1], ["B", 2], ["C", 3]]
PRICE_CELLS = "H1 I1 H2 I2 H3 I3 H4 I4"


def beside(block, names="ABCD", own=(), gap=1):
    """The cards' rows, with `block` at their right."""
    rows = [[*HEAD, *own[:1]], *(row(name, *own[1:2]) for name in names)]
    width = len(rows[0]) + gap
    rows += [[]] * (len(block) - len(rows))
    block = [*block, *[[]] * len(rows)]
    return [[*a, *[None] * (width - len(a)), *b] for a, b in zip(rows, block, strict=False)]


def flat(block):
    return [cell for line in block for cell in line]


def with_pivot(path, cells):
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/pivotTable"
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(
            "xl/pivotTables/pivotTable1.xml",
            f'<pivotTableDefinition name="P" cacheId="1" dataCaption="Sum"><location ref="{cells}" '
            'firstHeaderRow="1" firstDataRow="1" firstDataCol="1"/></pivotTableDefinition>',
        )
        archive.writestr(
            "xl/worksheets/_rels/sheet1.xml.rels",
            '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            f'<Relationship Id="p" Type="{kind}" Target="../pivotTables/pivotTable1.xml"/>'
            "</Relationships>",
        )
    return path


def as_table(_, sheet):
    add_table(sheet, "H1:I4", "Prices", PRICES[0])


def as_drop_down(_, sheet):
    sheet.data_validation("A2:A5", {"validate": "list", "source": "=$H$2:$H$4"})


def as_named_drop_down(book, _):
    book.define_name("Items", "=OFFSET(Cards!$H$2,0,0,COUNTA(Cards!$H:$H)-1)")
    book.add_worksheet("Form").data_validation("A1", {"validate": "list", "source": "=Items"})


def as_lookup(book, _):
    book.add_worksheet("Form").write("A1", '=VLOOKUP("B",Cards!H:I,2,0)')


@pytest.mark.parametrize("kind", [as_table, as_drop_down, as_named_drop_down, as_lookup, "pivot"])
def test_a_table_pivot_or_list_stays_put_and_is_not_the_cards(path, kind):
    workbook(path, beside(PRICES), None if kind == "pivot" else kind)
    if kind == "pivot":
        with_pivot(path, "H1:I4")
    assert [card.extras for card in cards_in(path)] == [{}] * 4
    assert (edit(path, remove="A", add={}), edit(path, remove="B")) == (None, None)
    assert stored(path, PRICE_CELLS) == flat(PRICES)
    assert stored(path, "A2 A3 A4 A5") == ["C", "D", "New", None]
    assert (
        kind != "pivot" or b'<location ref="H1:I4"' in parts(path)["xl/pivotTables/pivotTable1.xml"]
    )


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_a_block_that_runs_past_the_cards_stays_put(path, suffix, capsys):
    rows, path = beside(PRICES, names="AB"), path.with_suffix(suffix)
    workbook(path, rows) if suffix == ".xlsx" else path.write_text(as_text(rows), newline="")
    assert edit(path, remove="A") is None
    said = capsys.readouterr().err
    assert "H:I (Item, Price) is taken for a list" in said and "Row 4" not in said
    if suffix == ".xlsx":
        assert stored(path, PRICE_CELLS) == flat(PRICES)
    else:
        assert [line.split(",")[7:] for line in path.read_text().splitlines()[1:]] == [
            [item, str(price)] for item, price in PRICES[1:]
        ]


def test_a_list_at_the_left_stays_and_leaves_the_cards_their_headings(path):
    cards = [
        [*HEAD, "Price"],
        *(row(name, f"=VLOOKUP(D{n},$A$2:$B$4,2,0)") for n, name in enumerate("CBA", 2)),
    ]
    workbook(path, [[*left, None, *right] for left, right in zip(PRICES, cards, strict=True)])
    assert edit(path, remove="C") is None
    assert stored(path, "A2 B2 A4 B4 D2 J2 J3") == ["A", 1, "C", 3, "B", 2, 1]
    assert cards_in(path)[0].extras == {"Price": 2}


def test_a_table_right_next_to_the_cards_stays(path):
    workbook(path, beside(PRICES, own=["Qty", 2], gap=0), as_table)
    assert edit(path, remove="A", add={"Set": "Base"}) is None
    assert stored(path, "G1 H1 H5 I1 I2 J2") == ["Qty", "Set", "Base", "Item", "A", 1]
    assert openpyxl.load_workbook(path)["Cards"].tables["Prices"].ref == "I1:J4"


def test_an_excel_tables_own_bounds_decide(path, capsys):
    block = [["Notes"], ["a"], ["b"], ["c"]]
    workbook(path, beside(block), lambda _, sheet: add_table(sheet, "A1:F5", "Owned", HEAD))
    assert edit(path, remove="B") is not None
    assert stored(path, "H2 H3 H4") == ["a", "b", "c"]
    assert "H3 and H4" in capsys.readouterr().out


def test_a_known_block_moves_past_a_legend_that_stays_and_both_are_named(path, capsys):
    block = [["Legend", None, "Qty"], ["green", None, 1], ["red", None, 2], [None, None, 3]]
    workbook(path, beside(block, names="ABC"))
    assert edit(path, C={"Qty": 9}, add={"Qty": 4}) is None
    original = path.read_bytes()
    assert edit(path, remove="B").read_bytes() == original
    assert stored(path, "H2 H3 J2 J3 J4 J5") == ["green", "red", 1, 9, 4, None]
    said = capsys.readouterr().out
    assert "(J3) were taken for the cards' own" in said and "(H3) stayed" in said


def test_a_total_under_a_known_block_does_not_make_it_a_list(path):
    block = [["Qty"], [1], [2], ["=SUM(H2:H3)"]]
    edit(workbook(path, beside(block, names="AB")), add={"Qty": 4})
    assert stored(path, "H4 H5") == [4, 7]


def test_a_summary_stays_and_its_count_is_no_quantity(path):
    block = [["Element", "Count"], ["Fire", "=COUNTIF(B:B,H2)"], ["Air", "=COUNTIF(B:B,H3)"]]
    edit(workbook(path, beside(block)), remove="A")
    assert stored(path, "H2 I2 H3 I3") == ["Fire", 3, "Air", 0]
    assert [card.quantity for card in cards_in(path)] == [1, 1, 1]


def test_a_formula_for_every_card_moves_whatever_its_heading(path):
    block = [["Twice"], *([f"=C{n}*2"] for n in range(2, 6))]
    edit(workbook(path, beside(block)), remove="A")
    assert written(path, "H2 H4 H5") == ["=C2*2", "=C4*2", None]


@pytest.mark.parametrize(("moves", "after"), [(True, ["b", None]), (False, ["a", "b"])])
@pytest.mark.parametrize("heading", ["Notes", "Legend"])
def test_the_owners_word_needs_no_notice_and_no_backup(path, heading, moves, after):
    workbook(path, beside([[heading], ["a"], ["b"]]))
    reading = read_file(path, remembered=Remembered(TableChoices(blocks={heading: moves})))
    fewer = replace(reading.contents, cards=reading.contents.cards[1:], keys=[1, 2, 3])
    saved = save_file(path, fewer, reading.origin)
    assert (saved.backup, saved.remarks, stored(path, "H2 H3")) == (None, [], after)


def test_a_new_column_joins_the_cards_and_not_a_block_that_moves(path):
    workbook(path, beside([["Notes"], ["a"], ["b"]]))
    assert edit(path, A={"Set": "Base", "Notes": "x"}) is None
    assert stored(path, "G1 G2 H1 I1 I2 I3") == ["Set", "Base", None, "Notes", "x", "b"]


def test_a_wide_note_under_the_cards_does_not_join_a_legend_to_them(path):
    rows = [*beside([["Legend"], ["green"]]), [], ["Total", *GAP, 4, None]]
    edit(workbook(path, rows), remove="A")
    assert stored(path, "H2 A6 G6") == ["green", "Total", 4]


def test_a_deleted_column_never_cuts_through_a_pivot(path):
    with_pivot(workbook(path, [[*HEAD, "Set"], row("A", "Base")]), "G5:G8")
    with pytest.raises(CannotKeepError, match="pivot table in G5:G8"):
        rename_columns(path, {"Set": None})


def test_a_pivot_under_the_cards_moves_whole(path):
    with_pivot(workbook(path, [HEAD, row("A"), row("B")]), "E6:H9")
    assert edit(path, remove="A") is None
    assert b'ref="E5:H8"' in parts(path)["xl/pivotTables/pivotTable1.xml"]


@pytest.mark.parametrize(
    ("under", "summary"),
    [
        ([], "=MATCH(MAX(Cards!I2:I5),Cards!I2:I5,0)"),
        ([], "=VLOOKUP(2,Cards!H2:I5,2,0)"),
        ([], '=SUMIF(Cards!I:I,">1",Cards!H:H)'),
        ([[10]], 0),
        ([[0], [0]], 0),
    ],
)
def test_the_cards_own_block_is_not_taken_for_a_list(path, under, summary):
    block = [["Qty", "Price"], *([n, n] for n in (1, 2, 3, 4)), *under]
    edit(workbook(path, beside(block), Sums=[[summary]]), remove="A")
    assert [card.quantity for card in cards_in(path)] == [2, 3, 4]


def test_a_price_list_that_the_cards_sum_from_stays(path):
    rows = beside(PRICES, names="ABC", own=["Now", None])
    for number in (2, 3, 4):
        rows[number - 1][6] = f"=SUMIF($I$2:$I$4,A{number},$J$2:$J$4)"
    assert edit(workbook(path, rows), remove="A") is None
    assert stored(path, "G2 G3 I2") == [2, 3, "A"]


@pytest.mark.parametrize("block", [[["Total"], ["=SUM(G2:G5)"]], [[], ["Copies", "=SUM(G2:G5)"]]])
def test_totals_level_with_the_first_card_outlive_it(path, block):
    edit(workbook(path, beside(block, own=["Qty", 2], gap=0)), remove="A")
    assert stored(path, "H2 I2")[len(block[1]) - 1] == 6


@pytest.mark.parametrize("is_table", [False, True])
def test_another_table_under_the_cards_is_no_cards_and_moves_whole(path, is_table):
    def tables(_, sheet):
        add_table(sheet, "A5:B7", "Orders", ["Shop", "Spent"], data=[["Corner", 5], ["Fair", 7]])
        if is_table:
            add_table(sheet, "A1:F3", "Owned", HEAD)

    assert edit(workbook(path, [HEAD, row("A"), row("B")], tables), remove="A") is None
    assert (len(cards_in(path)), stored(path, "A4 B6")) == (1, ["Shop", 7])
