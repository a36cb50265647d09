import io
import re
import zipfile
from dataclasses import replace
from datetime import datetime

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula
from PIL import Image
from xlsxwriter import Workbook

from model.cardlist.read.reading import read_file
from model.cardlist.write.saving import CannotKeepError, save_file
from model.collection.read_only import ReadOnlyColumns
from model.spreadsheet.xlsx import references
from model.trading import WorkbookError
from tests.model.trading import samples
from tests.model.trading.owned import (
    HEADINGS,
    SHEET,
    YELLOW,
    Ledger,
    card,
    find,
    parts,
    results,
    through_libreoffice,
)
from tests.model.trading.samples import CARDS, cards_in, deck_of, load, rewrite, table, write_xlsx
from tests.model.trading.sheets import rename_columns

pytestmark = pytest.mark.filterwarnings("ignore:.*extension is not supported")


def sheet_of(path):
    return openpyxl.load_workbook(path).worksheets[0]


def changed(path, remove=(), add=(), **first_card):
    """Edit and save, and give the backup."""
    deck = load(path)
    cards = deck.getCards()
    for field, value in first_card.items():
        setattr(cards[0], field, value)
    for place in remove:
        deck.rmCard(cards[place])
    for new in add:
        deck.addCard(new.replace())
    backup = deck.saveToFile(path)
    assert cards_in(path) == deck.getCards()
    return backup


def with_column(path, heading, *cells, adjust=None):
    rows = [[*row, cell] for row, cell in zip(table(), (heading, *cells), strict=True)]
    return write_xlsx(path, rows, adjust)


def test_a_save_without_edits_changes_no_byte(path):
    original = Ledger().write(path).read_bytes()
    assert (changed(path), path.read_bytes()) == (None, original)


def test_one_edit_changes_one_cell(path):
    before = parts(Ledger().write(path))
    changed(path, hp=77)
    after = parts(path)
    assert [name for name in before if before[name] != after[name]] == [samples.SHEET]
    cells = [set(re.findall(rb"<c .*?</c>", each[samples.SHEET])) for each in (before, after)]
    assert cells[1] - cells[0] == {b'<c r="D4"><v>77</v></c>'}


@pytest.mark.parametrize(
    "yes_no", [("Yes", "No"), ("Y", "N"), (True, False), ("x", None), ("ja", "nein")]
)
@pytest.mark.parametrize("count", [1, 2, 6])
def test_a_new_card_looks_like_its_neighbours_and_not_like_a_marked_one(path, yes_no, count):
    Ledger(count, yes_no=yes_no).write(path)
    changed(path, add=[card(11), card(12)])
    sheet = sheet_of(path)
    shiny, plain = sheet[4 + count], sheet[5 + count]
    assert (shiny[4].value, plain[4].value) == yes_no
    assert (shiny[8].number_format, shiny[9].value) == ("£0.00", f"=B{4 + count}*I{4 + count}")
    assert YELLOW not in {cell.fill.fgColor.rgb for cell in shiny}


def test_missing_moves_and_new_columns_are_added_in_the_owners_words(path):
    Ledger(is_table=True).write(path)
    changed(path, add=[card(9, moves=2, Bought=datetime(2031, 5, 17))])
    sheet = sheet_of(path)
    assert sheet.tables["Owned"].column_names == [*HEADINGS, "Move 2", "Dmg 2", "Bought"]
    assert (sheet["M3"].value, sheet["M10"].value) == ("Bought", datetime(2031, 5, 17))


def test_a_gap_among_the_moves_stays(path):
    rows = table()
    rows[1][6:10] = ["-", "-", *rows[1][6:8]]
    changed(write_xlsx(path, rows), moves=[("Flare", 30), ("Smoulder", 9)])
    assert [cell.value for cell in sheet_of(path)[2][4:10]] == [
        "Flare",
        30,
        "-",
        "-",
        "Smoulder",
        9,
    ]


@pytest.mark.parametrize("is_table", [False, True])
def test_a_renamed_column_keeps_its_place_and_its_formulas(path, is_table):
    Ledger(is_table=is_table).write(path)
    assert rename_columns(path, {"Value": "Price #1", "Total": "Sum"}).backup is None
    book = openpyxl.load_workbook(path)
    assert [cell.value for cell in book[SHEET][3][8:]] == ["Price #1", "Sum"]
    if is_table:
        assert book[SHEET]["J4"].value.endswith("[Price '#1]]")
        assert book["Summary"]["A2"].value == "=SUM(Owned[Sum])"
    assert cards_in(path)[1].extras["Sum"] == 2.5


@pytest.mark.parametrize("is_table", [False, True])
def test_a_deleted_column_closes_its_gap(path, is_table):
    Ledger(is_table=is_table).write(path)
    assert rename_columns(path, {"Set": None}).backup is None
    sheet = sheet_of(path)
    assert [cell.value for cell in sheet[3]] == [each for each in HEADINGS if each != "Set"]
    assert (sheet["I10"].value, str(sheet.merged_cells)) == ("=SUM(I4:I9)", "A1:I1")
    assert not sheet.data_validations.dataValidation and not sheet._hyperlinks
    assert cards_in(path)[1].extras == {"Qty": 2, "Value": 1.25, "Total": 2.5}


def test_a_reference_that_loses_its_cell_is_named_and_backed_up(path, capsys):
    original = write_xlsx(path, table(), Best=[["=Sheet!A2", "=Sheet!A3"]]).read_bytes()
    assert changed(path, remove=[0]).read_bytes() == original
    assert "#REF!" in capsys.readouterr().out
    assert list(openpyxl.load_workbook(path)["Best"].values) == [("=#REF!", "=Sheet!A2")]


def test_cells_beside_the_table_stay_and_are_named_when_rows_move(path, capsys):
    Ledger(has_side_block=True).write(path)
    assert changed(path, hp=5, add=[card(9)]) is None
    assert changed(path, remove=[0]) is not None
    assert "L4 and M4" in capsys.readouterr().out
    assert [cell.value for cell in sheet_of(path)[4][11:]] == ["Beside", "=SUM($J$4:$J$9)"]


def test_a_summary_with_headings_stays_but_notes_with_a_heading_move(path):
    def beside(sheet):
        sheet["P1"], sheet["P3"] = "Notes", "bent"
        sheet["R1"], sheet["S1"], sheet["R2"], sheet["S2"] = "Figure", "Now", "HP", "=SUM(C2:C4)"

    changed(write_xlsx(path, table(), beside), remove=[0])
    assert [cell.value for cell in sheet_of(path)[2][15:]] == ["bent", None, "HP", "=SUM(C2:C3)"]


def test_a_formula_in_a_standard_column_stays_until_that_field_is_edited(path):
    rows = table()
    rows[2][2] = "=F3*2"
    rewrite(
        write_xlsx(path, rows),
        samples.SHEET,
        lambda xml: re.sub(rb"(F3\*2</f>)<v ?/?>(</v>)?", rb"\1<v>90</v>", xml),
    )
    changed(path, remove=[0])
    assert (sheet_of(path)["C2"].value, cards_in(path)[0].hp) == ("=F2*2", 90)
    changed(path, moves=[("Drip", 50)])
    assert (sheet_of(path)["C2"].value, cards_in(path)[0].hp) == ("=F2*2", 100)
    changed(path, hp=7)
    assert sheet_of(path)["C2"].value == 7


def test_a_rank_is_worked_out_once_an_edit_reaches_it(path):
    with_column(path, "Rank", *(f"=RANK(C{row},$C$2:$C$4)" for row in (2, 3, 4)))
    rewrite(path, samples.SHEET, lambda xml: re.sub(rb"</f><v ?/?>(</v>)?", b"</f><v>2</v>", xml))
    assert cards_in(path)[2].extras == {"Rank": 2}
    changed(path, name="Lark")
    assert cards_in(path)[2].extras == {"Rank": 2}
    changed(path, add=CARDS[:1])
    assert [each.extras["Rank"] for each in cards_in(path)] == [3, 1, 2, 3]
    assert [cell.value for cell in sheet_of(path)["O"][3:]] == [
        "=RANK(C4,$C$2:$C$5)",
        "=RANK(C5,$C$2:$C$5)",
    ]


def test_running_totals_and_shared_formulas_follow(path):
    with_column(
        path,
        "So far",
        "=C2",
        "=O2+C3",
        "=O3+C4",
        adjust=lambda s: s.append(["Total", None, "=SUM(C2:C4)"]),
    )
    shared = {
        b"<f>O2+C3</f>": b'<f t="shared" ref="O3:O4" si="0">O2+C3</f>',
        b"<f>O3+C4</f>": b'<f t="shared" si="0"/>',
    }
    for plain, stored in shared.items():
        rewrite(
            path, samples.SHEET, lambda xml, plain=plain, stored=stored: xml.replace(plain, stored)
        )
    changed(path, remove=[1], add=CARDS[:1])
    assert [cell.value for cell in sheet_of(path)["O"][1:4]] == ["=C2", "=O2+C3", "=O3+C4"]
    changed(path, remove=[0])
    assert [cell.value for cell in sheet_of(path)["O"][1:3]] == ["=C2", "=O2+C3"]


def test_text_in_a_formula_is_not_taken_for_a_reference(path):
    formula = '=IF(Sheet!C4>0,"Sheet!C4",Other!C4&LOG10(C4))'
    changed(write_xlsx(path, table(), Other=[[formula]]), remove=[0])
    assert openpyxl.load_workbook(path)["Other"]["A1"].value == formula.replace("C4>", "C3>")


def test_placeholder_zeros_are_not_left_to_be_believed(path):
    with_column(path, "Twice", "=C2*2", "=C3*2", "=C4*2")
    rewrite(path, samples.SHEET, lambda xml: re.sub(rb"</f><v ?/?>(</v>)?", b"</f><v>0</v>", xml))
    changed(path, hp=5)
    assert [cell.value for cell in results(path).active["O"]] == ["Twice", 10, 3000, 600]


@pytest.mark.parametrize(
    ("thing", "adjust"),
    [
        ("merged cells in B2:B3", lambda sheet: sheet.merge_cells("B2:B3")),
        (
            "array formula in O2:O4",
            lambda sheet: [
                sheet.cell(row, 15, value)
                for row, value in enumerate([ArrayFormula("O2:O4", "=C2:C4*2"), 3000, 600], 2)
            ],
        ),
    ],
)
def test_what_cannot_be_kept_for_sure_is_named_and_backed_up(path, capsys, thing, adjust):
    original = write_xlsx(path, table(), adjust).read_bytes()
    reading = read_file(path)
    fewer = replace(reading.contents, cards=reading.contents.cards[1:], keys=[1, 2])
    with pytest.raises(CannotKeepError, match=thing):
        save_file(path, fewer, reading.origin, may_flatten=False)
    assert path.read_bytes() == original
    assert changed(path, remove=[0]).read_bytes() == original
    assert thing in capsys.readouterr().out


def test_a_deck_that_holds_several_sheets_falls_back(path):
    original = write_xlsx(path, table(), Spares=table()).read_bytes()
    deck = load(path, sheet="Spares")
    deck.addCard(CARDS[0])
    assert deck.saveToFile(path) is None
    assert (cards_in(path, sheet="Sheet"), len(cards_in(path, sheet="Spares"))) == (CARDS, 4)
    deck.inputFromFile(path, sheet="Sheet")
    assert deck.saveToFile(path).read_bytes() != original
    assert len(cards_in(path)) == 7


def test_macros_stay_and_the_calculation_chain_goes(tmp_path):
    path = Ledger().write(tmp_path / "deck.xlsm")
    link = b'<Relationship Id="c" Type="http://x/calcChain" Target="calcChain.xml"/></Rel'
    rewrite(path, "xl/_rels/workbook.xml.rels", lambda xml: xml.replace(b"</Rel", link))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/vbaProject.bin", b"macros")
        archive.writestr("xl/calcChain.xml", b'<calcChain><c r="J9"/></calcChain>')
    assert changed(path, remove=[5]) is None
    assert parts(path)["xl/vbaProject.bin"] == b"macros"
    assert "calcChain" not in str(parts(path))
    deck = load(path)
    Ledger(count=2).write(path)
    with pytest.raises(WorkbookError, match="in place"):
        deck.saveToFile(path)


def test_another_name_gets_the_workbook_only_if_it_is_carried_along(path):
    reading, copy = read_file(Ledger().write(path)), path.with_name("copy.xlsx")
    load(path).saveToFile(copy)
    assert openpyxl.load_workbook(copy).sheetnames == ["Sheet1"]
    path.unlink()
    save_file(copy, reading.contents, reading.origin, carry_along=True)
    assert find(sheet_of(copy), "All that I own")


@pytest.mark.parametrize(
    "respell",
    [
        lambda xml: re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
        lambda xml: re.sub(rb' r="[A-F]?[0-9]+"', b"", xml),
        lambda xml: xml.replace(b'"', b"'"),
        lambda xml: re.sub(rb"(<row|<c |</row)", rb"\n  \1", xml),
        lambda xml: re.sub(rb'<c (r="\w+") (t="\w+")', rb"<c \2 \1", xml),
        lambda xml: xml.replace(b"</sheetData>", b'<row r="9" ht="40"/></sheetData>'),
    ],
)
def test_sheets_as_rarer_programs_write_them(path, respell):
    rewrite(write_xlsx(path, table(), Other=[["=SUM(Sheet!C2:C4)"]]), samples.SHEET, respell)
    assert changed(path, hp=5, remove=[1], add=CARDS) is None
    assert openpyxl.load_workbook(path)["Other"]["A1"].value == "=SUM(Sheet!C2:C6)"


def test_a_damaged_result_never_replaces_the_file(path, monkeypatch):
    original = Ledger().write(path).read_bytes()
    monkeypatch.setattr("model.spreadsheet.xlsx.card_sheet.renumbered", lambda text, *_: text[:-1])
    reading = read_file(path)
    with pytest.raises(CannotKeepError):
        save_file(
            path,
            replace(reading.contents, cards=reading.contents.cards[1:], keys=range(1, 6)),
            reading.origin,
            may_flatten=False,
        )
    assert path.read_bytes() == original


@pytest.mark.parametrize("is_new_file", [False, True])
@pytest.mark.parametrize(
    "day", [datetime(1850, 3, 1), datetime(1899, 12, 30), datetime(1900, 2, 28, 9, 30)]
)
def test_a_date_before_1900_survives(path, day, is_new_file):
    old = CARDS[0].replace(extras={"Printed": day})
    deck_of([old]).saveToFile(path) if is_new_file else changed(
        write_xlsx(path, table()), add=[old]
    )
    assert cards_in(path)[-1].extras == {"Printed": day}


@pytest.mark.parametrize("ending", ["\r\n", "\n"])
def test_a_csv_file_keeps_its_headings_order_and_separator(tmp_path, ending):
    lines = [
        "My cards",
        "Paid;Card name;Element;HP;Foil;Attack 1;Dmg 1",
        '2,50;"Lark";Fire;10;ja;Flare;3',
        "1,00;Newt;Water;20;nein;Drip;4",
        "",
        "4,00;Wren;Air;30;nein;Peck;5",
        ";Total;;;;;",
    ]
    path = tmp_path / "deck.csv"
    path.write_bytes("".join(line + ending for line in lines).encode())
    assert (
        changed(path, remove=[1], add=[card(1).replace(name="=Zap", extras={"Paid": 3.5})]) is None
    )
    lines[3:6] = ["", lines[5], "3,50;'=Zap;Water;11;ja;Hit 0;1"]
    assert path.read_bytes().decode() == "".join(line + ending for line in lines)
    changed(path, name="Łódź", moves=[("Flare", 3), ("Nip", 1)])
    assert path.read_text("utf-8-sig").splitlines()[1:3] == [
        f"{lines[1]};Attack 2;Dmg 2",
        '2,50;"Łódź";Fire;10;ja;Flare;3;Nip;1',
    ]


def test_cells_beside_the_table_of_a_csv_file_stay(tmp_path):
    rows, path = table(), tmp_path / "deck.csv"
    rows[1] += [None, "Beside"]
    path.write_text(samples.as_text(rows), "utf-8", newline="")
    assert changed(path, remove=[0]) is not None
    assert cards_in(path)[0].extras == {"Column P": "Beside"}


@pytest.mark.slow
def test_a_new_workbook_opens_in_libreoffice(path, tmp_path):
    own = {"Paid": 2.5, "Day": datetime(2031, 5, 17), "Old": datetime(1850, 1, 1), "Note": " =1\n2"}
    deck_of([CARDS[0].replace(name="=Zap", extras=own)]).saveToFile(path)
    (shown,) = cards_in(*through_libreoffice([path], tmp_path / "shown"))
    assert (shown.name, shown.extras) == ("=Zap", own)


def test_formulas_that_differ_from_card_to_card_are_not_filled_down(path):
    links = (f'=HYPERLINK("https://example.org/{row}",A{row})' for row in (2, 3, 4))
    changed(with_column(path, "Page", *links), add=CARDS[:1])
    assert sheet_of(path)["O5"].value is None


def test_ticks_as_libreoffice_stores_them_are_no_formula_column(path):
    with_column(path, "Sleeved", "=TRUE()", "=FALSE()", "=TRUE()")
    assert read_file(path).contents.formulas == {}
    changed(path, extras={"Sleeved": False})
    assert [each.extras["Sleeved"] for each in cards_in(path)] == [False, False, True]


def test_a_file_that_has_gone_comes_back_whole(path):
    deck = load(Ledger().write(path))
    path.unlink()
    deck.saveToFile(path)
    assert find(sheet_of(path), "All that I own")


def test_pictures_and_charts_on_the_cards_sheet_follow(path, capsys):
    def decorate(sheet):
        for cell in ("A2", "A4", "R2", "A7"):
            picture = io.BytesIO()
            Image.new("RGB", (4, 4)).save(picture, "PNG")
            sheet.add_image(openpyxl.drawing.image.Image(picture), cell)

    assert changed(write_xlsx(path, table(), decorate), remove=[0]) is not None
    assert "picture on A2" in capsys.readouterr().out
    corners = [each.anchor._from for each in sheet_of(path)._images]
    assert [(corner.col, corner.row + 1) for corner in corners] == [(0, 3), (17, 2), (0, 6)]
    assert [each.anchor.ext.width for each in sheet_of(path)._images] == [38100] * 3


def with_sparklines(path, *sources):
    with Workbook(path) as book:
        sheet, _ = book.add_worksheet("Cards"), book.add_worksheet("Prices")
        sheet.write("O1", "Trend")
        for number, row in enumerate(table()[: len(sources) + 1]):
            sheet.write_row(number, 0, row)
        for number, source in enumerate(sources, 1):
            if source:
                sheet.add_sparkline(number, 14, {"range": source})
    return path


def sparklines_in(path):
    xml = parts(path)[samples.SHEET].decode()
    found = re.findall("<xm:f>([^<]*)</xm:f><xm:sqref>([^<]*)", xml)
    return sorted((cell, source) for source, cell in found)


@pytest.mark.parametrize(("count", "remove"), [(1, []), (3, []), (3, [0]), (3, [0, 1, 2])])
def test_sparklines_are_filled_down_and_each_has_one_cell(path, count, remove):
    with_sparklines(path, *(f"Cards!E{row}:N{row}" for row in range(2, count + 2)))
    assert changed(path, remove=remove, add=CARDS[:2]) is None
    rows = range(2, count - len(remove) + 4)
    assert sparklines_in(path) == [(f"O{row}", f"Cards!E{row}:N{row}") for row in rows]


def test_a_sparkline_keeps_its_figures_on_another_sheet(path):
    changed(with_sparklines(path, "Prices!B2:M2", "Prices!B3:M3", "Prices!B4:M4"), remove=[0])
    assert sparklines_in(path) == [("O2", "Prices!B3:M3"), ("O3", "Prices!B4:M4")]


def test_a_sparkline_that_few_cards_have_is_not_filled_down(path):
    changed(with_sparklines(path, None, None, "Cards!E4:N4"), add=CARDS[:1])
    assert sparklines_in(path) == [("O4", "Cards!E4:N4")]


def in_order(path, *keys):
    """Save the cards in this order, as the window may. The key 3 is a new card."""
    reading = read_file(path)
    cards = [*reading.contents.cards, CARDS[0]]
    ordered = replace(reading.contents, cards=[cards[key] for key in keys], keys=keys)
    return save_file(path, ordered, reading.origin)


def with_results(path, *values):
    stored = (b"</f><v>%d</v>" % value for value in values)
    empty = re.compile(rb"</f><v ?/?>(</v>)?")
    return rewrite(path, samples.SHEET, lambda xml: empty.sub(lambda _: next(stored), xml))


@pytest.mark.parametrize(
    ("keys", "stored"),
    [
        ((0, 3, 1, 2), [110, 220, 1720, 2020]),
        ((0, 1, 2, 3), [110, 1610, 1910, 2020]),
        ((0, 2, 1), [110, 410, 1910]),
    ],
)
def test_a_running_total_is_worked_out_below_a_card_that_is_put_in(path, keys, stored):
    with_results(with_column(path, "So far", "=C2", "=O2+C3", "=O3+C4"), 110, 1610, 1910)
    in_order(path, *keys)
    assert [cell.value for cell in results(path).active["O"][1:]] == stored


def with_waiting_quantities(path):
    return with_results(
        with_column(path, "Qty", *(f"=_xll.COPIES(C{r}:D{r})" for r in (2, 3, 4))), 7, 8, 9
    )


def test_a_moved_card_keeps_the_results_of_its_own_row(path):
    in_order(with_waiting_quantities(path), 2, 1, 0)
    assert [each.quantity for each in cards_in(path)] == [9, 8, 7]


def test_a_quantity_that_waits_for_the_spreadsheet_is_named_on_saving_and_on_opening(path, capsys):
    deck = load(with_waiting_quantities(path))
    deck.getCards()[1].hp = 5
    assert not capsys.readouterr().err
    assert deck.saveToFile(path) is None
    assert [each.quantity for each in cards_in(path)] == [7, 0, 9]
    assert all("Qty in O3 is a formula" in said for said in capsys.readouterr())


def test_a_range_that_every_card_names_is_not_parsed_for_each(path, monkeypatch):
    rows = [[*samples.row_of(card(n)), f"=RANK(C{n + 2},$C$2:$C$41)"] for n in range(40)]
    write_xlsx(path, [[*samples.HEADINGS, "Rank"], *rows])
    corners, corner = [], references._corner
    monkeypatch.setattr(references, "_corner", lambda text: corners.append(text) or corner(text))
    changed(path, remove=[0])
    assert sheet_of(path)["O40"].value == "=RANK(C40,$C$2:$C$40)"
    assert corners.count("$C$41") <= 1


def with_finishes(path, formula, foil):
    """Each card has 2 plain copies in column O and `foil` in P, and `formula` counts them in Q."""
    rows = table()
    rows[0] += ["Plain", "Foil", "Qty"]
    for number, row in enumerate(rows[1:], start=2):
        row += [None] * (14 - len(row)) + [2, foil, formula.replace("#", str(number))]
    return write_xlsx(path, rows)


@pytest.mark.parametrize(
    ("formula", "foil", "copies"),
    [
        ("=SUM(O#:P#)", 3, 8),
        ("=SUM(O#:P#)", None, 5),
        ("=sum(O#, P#, 1)", 3, 9),
        ("=2*SUM($O#:$P#)-SUM(P#)", 3, 13),
    ],
)
def test_a_quantity_that_sums_its_own_row_follows_an_edit(path, formula, foil, copies):
    deck = load(with_finishes(path, formula, foil))
    edited = deck.getCards()[1]
    edited.extras = {**edited.extras, "Plain": 5}
    deck.saveToFile(path)
    assert edited.quantity == cards_in(path)[1].quantity == copies
    assert sheet_of(path)["Q3"].value == formula.replace("#", "3")


def test_a_sum_is_described_by_its_columns(path):
    formulas = read_file(with_finishes(path, "=2*SUM(O#:P#)", 3)).origin.placement.formulas
    assert ReadOnlyColumns(formulas).describe("Qty") == "= 2 × SUM(Plain, Foil)"
