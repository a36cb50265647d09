"""What Excel insists on and LibreOffice forgives, and what a text file keeps."""

import re
import zipfile

import openpyxl
import pytest

from model.cardlist.write.saving import CannotKeepError
from tests.model.trading.owned import parts
from tests.model.trading.samples import cards_in, rewrite
from tests.model.trading.sheets import (
    HEAD,
    add_table,
    edit,
    rename_columns,
    row,
    stored,
    workbook,
    written,
)

TABLE = "xl/tables/table1.xml"


def owned(path, adjust=lambda *_: None):
    def finish(book, sheet):
        add_table(sheet, "A1:G3", "Owned", [*HEAD, "Value"])
        adjust(book, sheet)

    return workbook(path, [[*HEAD, "Value"], row("A", 1), row("B", 2)], finish)


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("value", "value (2)"),
        ("x" * 300, "x" * 255),
        ("🂡" * 200, "🂡" * 127),
        ("two\nlines", "two_x000a_lines"),
        ("_x0041_", "_x005F_x0041_"),
    ],
)
def test_a_tables_new_column_has_a_name_that_excel_takes(path, name, heading):
    edit(owned(path), A={name: 5})
    (table,) = openpyxl.load_workbook(path)["Cards"].tables.values()
    assert re.findall('<tableColumn id="8" name="(.*?)"', parts(path)[TABLE].decode()) == [heading]
    assert stored(path, "H1 H2") == [heading.replace("_x000a_", "\n"), 5]
    assert table.ref == "A1:H3"


def test_renaming_a_column_leaves_another_tables_namesake(path):
    def orders(_, sheet):
        value = {"header": "Value", "total_function": "sum"}
        twice = {"header": "Twice", "formula": "=[Value]*2"}
        add_table(sheet, "I1:J3", "Orders", [value, twice], total_row=True)
        sheet.write_formula("L1", "=SUM(Owned[Value])", value=3)

    rename_columns(owned(path, orders), {"Value": "Price"})
    assert written(path, "J2 I3 L1") == [
        "=[Value]*2",
        "=SUBTOTAL(109,[Value])",
        "=SUM(Owned[Price])",
    ]
    assert b"Price" not in parts(path)["xl/tables/table2.xml"]


def test_the_mark_of_an_empty_table_goes_with_the_first_card(path):
    workbook(path, [HEAD], lambda _, sheet: add_table(sheet, "A1:F2", "Owned", HEAD))
    rewrite(path, TABLE, lambda xml: xml.replace(b' ref="', b' insertRow="1" ref="', 1))
    edit(path, add={})
    assert b"insertRow" not in parts(path)[TABLE] and b'ref="A1:F2"' in parts(path)[TABLE]


def with_slicer(path):
    link = b'<Relationship Id="s" Type="http://x/slicerCache" Target="slicerCaches/s.xml"/></Rel'
    rewrite(path, "xl/_rels/workbook.xml.rels", lambda xml: xml.replace(b"</Rel", link))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(
            "xl/slicerCaches/s.xml",
            '<slicerCacheDefinition sourceName="Value" xmlns:x15="x">'
            '<x15:tableSlicerCache tableId="1" column="7"/></slicerCacheDefinition>',
        )
    return path


def test_a_slicer_follows_its_column_and_is_never_left_without_it(path):
    rename_columns(with_slicer(owned(path)), {"Value": "Price"})
    assert b'sourceName="Price"' in parts(path)["xl/slicerCaches/s.xml"]
    with pytest.raises(CannotKeepError, match="slicer"):
        rename_columns(path, {"Price": None})


@pytest.mark.parametrize(
    ("old", "new", "as_read"),
    [
        ({1: "Element"}, "Category", "Category"),
        ({1: "Kind"}, "Category", "Own Category"),
        ({1: "Category"}, "Element", "Own Element"),
        ({0: "Card name"}, "Title", "Own Title"),
        ({3: "Foil"}, "Holo", "Own Holo"),
    ],
)
def test_a_new_column_never_rivals_a_standard_one(path, old, new, as_read):
    workbook(path, [[old.get(at, each) for at, each in enumerate(HEAD)], row("A")])
    assert edit(path, A={new: "mine"}) is None
    assert cards_in(path)[0].extras == {as_read: "mine"}


@pytest.mark.slow
def test_twenty_thousand_comments_stay_with_their_cards(path):
    def comment(_, sheet):
        for number in range(20_000):
            sheet.write_comment(number // 4 + 1, number % 4, f"c{number}")

    workbook(path, [HEAD, row("A"), *(row(f"Card {n}") for n in range(4999))], comment)
    assert edit(path, remove="A") is None
    comments = re.findall(
        '<comment ref="(.*?)".*?>(c[0-9]+)<', parts(path)["xl/comments1.xml"].decode()
    )
    assert (len(comments), comments[0], comments[-1]) == (19_996, ("A2", "c4"), ("D5000", "c19999"))


@pytest.mark.parametrize(
    ("separator", "neighbour", "new"),
    [(";", "2.50", "3.5"), (";", "2,50", "3,50"), (",", '"2,50"', '"3,5"'), ("\t", "2,5", "3,5")],
)
def test_an_edited_text_row_keeps_its_other_fields_and_the_decimal_mark(
    tmp_path, separator, neighbour, new
):
    path = tmp_path / "cards.csv"
    fields = ['"A"', " fire", "050", '""', '"Za""p"', "10", "", '="007"']
    lines = [[*HEAD, "Price", "No"], fields, [*["B", "Fire", "50", "0", "Zap", "10"], neighbour]]
    path.write_bytes("{}\r\n{}\n{}".format(*map(separator.join, lines)).encode())
    edit(path, A={"Price": 3.5})
    fields[6] = new
    assert path.read_bytes().decode() == "{}\r\n{}\n{}".format(*map(separator.join, lines))


def test_a_text_file_that_quotes_nothing_stays_so(tmp_path):
    lines = [[*HEAD, "Price", "Size"], row("A", "0.375", '"Mint" ok'), row("B", "1.125", '5" x, y')]
    (path := tmp_path / "cards.tsv").write_text(
        "".join("\t".join(map(str, each)) + "\n" for each in lines)
    )
    before = path.read_text()
    edit(path, B={"Price": 4.5})
    assert path.read_text() == before.replace("1.125", "4.5")
