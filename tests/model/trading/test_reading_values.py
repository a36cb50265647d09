from datetime import datetime, time

import pytest
import xlsxwriter
from xlsxwriter import Workbook

from tests.model.trading.samples import (
    CARDS,
    HEADINGS,
    SHEET,
    as_text,
    bad_cells,
    cards_in,
    load,
    refusal,
    rewrite,
    row_of,
    table,
    write_xlsx,
)


def changed(**cells):
    rows = table()
    for address, value in cells.items():
        row, column = rows[int(address[1:]) - 1], ord(address[0]) - ord("A")
        row += [None] * (column + 1 - len(row))
        row[column] = value
    return rows


def write_with_formulas(path, **formulas):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(table()):
            sheet.write_row(number, 0, row)
        for address, (formula, result) in formulas.items():
            sheet.write_formula(address, formula, None, result)
    return path


def test_values_as_typed(write):
    rows = changed(
        A3="\u00a0Brumeuse\u00a0Fée\u200b",
        B2=" FIRE ",
        C3="1,500",
        D2="yes",
        D3=None,
        F2="30.0",
        I2=" ",
    )
    assert cards_in(write(rows)) == CARDS


def test_every_problem_is_listed_with_its_cell_value_and_fix(write):
    error = refusal(write(changed(B2="Lightning", D2="maybe", H2=None, C3=-4, E3=None, N4=2.5)))
    assert [problem.cell for problem in error.problems] == ["B2", "D2", "H2", "C3", "E3", "N4"]
    assert 'B2 ("Lightning"): The type must be Magi,' in str(error)


@pytest.mark.parametrize("value", [True, datetime(2031, 1, 2), time(1, 2), "#N/A", "=1+1"])
@pytest.mark.parametrize("cell", ["A2", "C2", "E2", "F2"])
def test_what_is_no_number_or_name(path, cell, value):
    assert bad_cells(write_xlsx(path, changed(**{cell: value}))) == [cell]


@pytest.mark.parametrize("cell", ["B2", "D2", "I2", "J2"])
def test_a_formula_without_a_result_is_not_an_empty_cell(path, cell):
    (problem,) = refusal(write_xlsx(path, changed(**{cell: "=Z1"}))).problems
    assert (problem.cell, problem.value) == (cell, "=Z1")
    assert "formula" in problem.fix


def test_a_deck_calculates_nothing_in_an_own_column(path):
    rows = [*changed(O1="Worth", O2="=C2*2", O3="#REF!"), [None, None, "=SUM(C2:C4)"]]
    assert [card.extras.get("Worth") for card in cards_in(write_xlsx(path, rows))] == [
        "=C2*2",
        "#REF!",
        None,
    ]


def test_formulas_with_results(path):
    write_with_formulas(
        path, C2=("=55*2", 110), H2=("=1-1", 0), A4=("=Z1", "Cairn"), I2=("=Z2", "~")
    )
    rewrite(path, SHEET, lambda xml: xml.replace(b"<v>~</v>", b"<v></v>"))
    assert cards_in(path) == CARDS


def test_the_zeros_of_a_program_that_cannot_calculate_are_no_results(path):
    assert bad_cells(write_with_formulas(path, F2=("=15*2", 0), F3=("=9*5", 0))) == ["F2", "F3"]


@pytest.mark.parametrize(
    "headings",
    [("Move Name 6", "Damage 6"), (None, None), ("Move", "Damage"), ("Extra move", "Extra damage")],
)
def test_a_sixth_move(write, headings):
    assert bad_cells(write(changed(O1=headings[0], P1=headings[1], O4="F", P4=6))) == ["O4"]


@pytest.mark.parametrize("headings", [{"N1": "Dammage 5"}, {"M1": "Trick 5", "N1": "Hurt 5"}])
def test_a_move_under_a_misspelt_heading_is_not_dropped(write, headings):
    assert bad_cells(write(changed(**headings))) == ["M4"]


def test_numbers_as_names(path):
    def pad(sheet):
        sheet["A3"].number_format = "000"

    names = [card.name for card in cards_in(write_xlsx(path, changed(A2=151, A3=7, A4=1.5), pad))]
    assert names == ["151", "007", "1.5"]


def test_rich_text_and_escaped_characters(path):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(changed(A3="two\r\nlines", A4="_x0041_")):
            sheet.write_row(number, 0, row)
        sheet.write_rich_string("A2", "Pyre", workbook.add_format({"bold": True}), "lark")
    assert [card.name for card in cards_in(path)] == ["Pyrelark", "two\nlines", "_x0041_"]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_separators_and_encodings(tmp_path, separator, encoding):
    path = tmp_path / "deck.TXT"
    path.write_bytes(as_text([["Mine, all; mine"], *table()], separator).encode(encoding))
    assert cards_in(path) == CARDS


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Дракон", "cp1251"),
        ("Élan", "cp850"),
        ("Über", "mac_roman"),
        ("Łąka Żmii", "cp1250"),
        ("ドラゴン", "cp932"),
        ("Ægir’s €5 m²", "cp1252"),
    ],
)
def test_an_encoding_that_is_named_is_used(tmp_path, capsys, name, encoding):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(changed(A3=name)).encode(encoding))
    deck = load(path, encoding=encoding)
    assert (deck.getCards()[1].name, capsys.readouterr().err) == (name, "")
    assert deck.saveToFile(path) is None


def test_a_guessed_encoding_is_named_and_saving_keeps_a_backup(tmp_path, capsys):
    path = tmp_path / "deck.csv"
    path.write_bytes(original := as_text(table()).encode("cp1252"))
    deck = load(path)
    assert "guessed as cp1252" in capsys.readouterr().err
    deck.rmCard(CARDS[0])
    assert deck.saveToFile(path).read_bytes() == original
    assert (cards_in(path), capsys.readouterr().err) == (CARDS[1:], "")


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_no_guess_wherever_its_first_accent_stands(tmp_path, capsys, encoding):
    path = tmp_path / "deck.csv"
    last = CARDS[0] if encoding == "ascii" else CARDS[1]
    rows = [[*HEADINGS, "Notes"], *[[*row_of(CARDS[0]), "x" * 30_000]] * 10, row_of(last)]
    path.write_bytes(as_text(rows).encode(encoding))
    assert (cards_in(path)[-1], capsys.readouterr().err) == (last, "")


@pytest.mark.parametrize("encoding", ["utf-8", "no-such", "hex"])
def test_a_wrong_encoding_is_named(tmp_path, encoding):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(table()).encode("cp1252"))
    assert encoding in str(refusal(path, encoding=encoding))


def test_a_declared_separator_and_old_line_endings(tmp_path):
    path = tmp_path / "deck.csv"
    text = "sep=^\r" + as_text(changed(A2='="007"'), "^").replace("\n", "")
    path.write_bytes(text.encode())
    assert cards_in(path) == [CARDS[0].replace(name="007"), *CARDS[1:]]


def test_semicolons_mean_a_decimal_comma(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(changed(C3="1.500", O1="Paid", O2="2,50"), ";").encode())
    assert cards_in(path) == CARDS
    assert cards_in(path)[0].extras == {"Paid": 2.5}


def test_an_unclosed_quote_does_not_swallow_the_cards_below(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(changed(O1="Notes", O3='"bent')).encode())
    assert "row 3" in str(refusal(path))


@pytest.mark.parametrize("row_end", ["\r\n", "\n", "\r"])
def test_two_ditto_marks_do_not_swallow_a_card(tmp_path, row_end):
    path = tmp_path / "deck.csv"
    text = as_text(changed(O1="Notes", O3='"', O4='"'))
    path.write_bytes(text.replace("\r\n", row_end).encode())
    assert "row 3" in str(refusal(path))


def test_a_tsv_file_that_quotes_nothing(tmp_path):
    path = tmp_path / "deck.tsv"
    rows = changed(O1="Notes", O2='"Big" tear', O3='"', O4='"')
    path.write_bytes(as_text(rows, "\t").encode())
    cards = cards_in(path)
    assert (cards, [card.extras["Notes"] for card in cards]) == (CARDS, ['"Big" tear', '"', '"'])


def test_a_split_damage_does_not_pass_for_the_own_column_after_it(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(changed(O1="Notes", N4=1, O4="200", P4="mint")).encode())
    assert bad_cells(path) == ["O4"]


def test_a_damage_split_at_its_comma_is_not_cut_short(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(changed(N4=1, O4="055")).encode())
    assert bad_cells(path) == ["O4"]


@pytest.mark.parametrize("code", ["#N/A", "#BEZUG!", "#¡VALOR!", "#NV", "Err:502"])
def test_an_error_in_a_text_file_is_no_name(tmp_path, code):
    path = tmp_path / "deck.csv"
    path.write_bytes(as_text(changed(A2=code)).encode())
    assert bad_cells(path) == ["A2"]


def test_a_percentage_is_no_damage(path):
    def as_percentage(sheet):
        sheet["F4"].number_format = "0%"

    (problem,) = refusal(write_xlsx(path, table(), as_percentage)).problems
    assert (problem.cell, problem.value) == ("F4", '"100%"')


def test_a_font_that_openpyxl_rejects_does_not_matter(path):
    write_xlsx(path, table())
    rewrite(path, "xl/styles.xml", lambda xml: xml.replace(b'family val="2"', b'family val="34"'))
    assert cards_in(path) == CARDS


@pytest.mark.parametrize(
    ("word", "shiny"),
    [
        *((word, True) for word in ("foil", "*F*", "Reverse Holo", "holofoil", "Etched", "(foil)")),
        *((word, False) for word in ("nonfoil", "Non-Foil", "non holo", "NF", "Normal", "matte")),
    ],
)
def test_collectors_words_for_a_finish(write, word, shiny):
    assert cards_in(write(changed(D2=word)))[0].shiny is shiny


def shared_strings_workbook(path):
    with Workbook(path) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(table()):
            sheet.write_row(number, 0, row)
    return path


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/workbook.xml", b'sheetId="1"', b'sheetId="1" state="shown" colour="red"'),
        ("xl/workbook.xml", b"<workbookView", b'<workbookView visibility="yes"'),
        ("xl/workbook.xml", b"<calcPr", b'<calcPr calcMode="never"'),
        ("xl/_rels/workbook.xml.rels", b"sharedStrings.xml", b"/XL/SharedStrings.xml"),
        ("xl/_rels/workbook.xml.rels", b"worksheets/", b"..\\xl\\worksheets\\"),
        ("xl/_rels/workbook.xml.rels", b"styles.xml", b"absent.xml"),
        ("[Content_Types].xml", b"/xl/workbook.xml", b"/xl/other.xml"),
        ("xl/styles.xml", b'numFmtId="0"', b'numFmtId=""'),
        (SHEET, b'<c r="C2"', b'<c r="c2" s="none" t="number"'),
        (SHEET, b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="?"/></mergeCells>'),
    ],
)
def test_harmless_slips_in_a_workbook(path, part, old, new):
    rewrite(shared_strings_workbook(path), part, lambda xml: xml.replace(old, new))
    assert cards_in(path) == CARDS


def test_shared_strings_that_are_declared_and_absent_matter_only_if_used(path):
    link = b'<Relationship Id="s" Type="http://x/sharedStrings" Target="gone.xml"/></Rel'
    rewrite(
        write_xlsx(path, table()), "xl/_rels/workbook.xml.rels", lambda x: x.replace(b"</Rel", link)
    )
    assert cards_in(path) == CARDS
    rewrite(shared_strings_workbook(path), "xl/sharedStrings.xml", lambda _: b"")
    assert "damaged" in str(refusal(path))
