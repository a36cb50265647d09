import pytest

from model.cardlist.errors import SheetChoiceError
from model.cardlist.read.reading import read_file
from tests.model.trading.samples import (
    CARDS,
    HEADINGS,
    SHEET,
    bad_cells,
    cards_in,
    refusal,
    rewrite,
    row_of,
    table,
    write_xlsx,
)

HEAD, FIRST, SECOND, THIRD = table()
MOVE_WORDINGS = [
    ("Move {}", "damage{}"),
    ("MOVE_{}_NAME", "move_{}_damage"),
    ("Attack #{}", "Dmg. {}"),
    ("Move\n{}", "Damage Factor {} (pts)"),
    ("Move", "Damage"),
    ("Move {}", "Damage"),
    ("Name", "Damage"),
    ("Ability {}", "Power {}"),
    ("M{} name", "M{} dmg"),
]


@pytest.mark.parametrize(
    "rows",
    [
        [["My cards"], ["Name", "Robin"], [], *([None, None, *row] for row in table())],
        [[number or None, *row] for number, row in enumerate(table())],
        [[number or "Card #", *row] for number, row in enumerate(table())],
        [HEAD, [], FIRST, [" "], [], SECOND, THIRD, []],
        [HEAD, FIRST, HEAD, SECOND, THIRD],
        [HEAD, FIRST, [], ["Spares"], *(row[2::-1] + row[3:] for row in (HEAD, SECOND, THIRD))],
        [HEAD, ["Fire cards"], FIRST, ["Water"], SECOND, ["---"] * 14, THIRD],
        [*table(), ["Total", None, 1910, 1, None, 76]],
        [HEAD, FIRST, ["Fire total", None, 110], SECOND, THIRD, [None, "Average:", 636.7]],
        [*table(), [None, None, 1910]],
        [*table(), [], ["Last checked in May"], ["Shiny cards", 1]],
        [*table(), [None, None, None, False], [None, None, None, 0]],
        [[*HEAD[:4], "Move 1", None, "Move 2"], [None] * 4 + ["Name", "Damage"] * 5, *table()[1:]],
        [row[2:4] + row[:2] + row[4::2] + row[5::2] for row in table()],
        [row[:4] + row[6:8] + row[4:6] + row[8:] for row in table()],
        [[*HEAD, "Move Name 6", "Damage 6"], FIRST, SECOND, THIRD],
        [HEAD, FIRST[:6] + [None, None, "-", "-"] + FIRST[6:8], SECOND, THIRD],  # noqa: RUF005
        [*table(), ["Endsumme", None, 1910], ["Max", None, 1500], ["Number of cards", 3]],
        [*table(), ["Most powerful", "Brumeuse Fée"], ["End of list"], ["Page 1 of 1"]],
        [*table(), [], ["Type", "Count", "Total HP"], ["Fire", 1, 110], ["Water", 1, 1500]],
        [[*HEAD, None, "Type", "Count"], [*FIRST, None, "Earth", 1], SECOND, THIRD],
        [HEAD, ["(text)", "(one of six)", "(1 up)"], FIRST, HEAD[:4], SECOND, THIRD],
        [[*HEAD, "Paid"], [None, None, *"-" * 12, "$"], FIRST, SECOND, THIRD],
        [HEAD[:4] + [f"{w} {c}" for c in "ABCDE" for w in ("Move", "Damage")], *table()[1:]],
        [["Card", "Type / Element", "HP value", "Shiny 1=yes", *HEAD[4:]], *table()[1:]],
        [["Cards", 3, "Shiny", 1, "Favourite type", "Fire"], *table()],
        [
            [*HEAD[:4], "Primary move", "Damage", "Secondary move", "Damage", *HEAD[8:]],
            *table()[1:],
        ],
        [*table(), ["Count", None, 1910]],
    ],
    ids=[
        "titles and an offset",
        "an unheaded index",
        "a headed index",
        "blank rows",
        "repeated headings",
        "a second table in another order",
        "section titles",
        "a total",
        "subtotals",
        "an unlabelled total",
        "notes below",
        "spare tick boxes",
        "headings in two rows",
        "names before damages",
        "move 2 before move 1",
        "an empty sixth pair",
        "gaps among the moves",
        "totals that the figures confirm",
        "a footer",
        "a summary below",
        "a summary beside",
        "hints and half a heading",
        "units",
        "lettered moves",
        "headings with asides",
        "a summary above",
        "ranked moves",
        "a doubtful label on a sum",
    ],
)
def test_the_table_is_found(write, rows):
    assert cards_in(write(rows)) == CARDS


@pytest.mark.parametrize(("move", "damage"), MOVE_WORDINGS)
def test_common_wordings(write, move, damage):
    moves = [wording.format(slot) for slot in range(1, 6) for wording in (move, damage)]
    moves = [f'"{m}"' if "\n" in m and write([]).suffix == ".csv" else m for m in moves]
    headings = [" Card\u00a0Name", "ELEMENT", "Maximum Health Points", "Is shiny? (Y/N)", *moves]
    assert cards_in(write([headings, FIRST, SECOND, THIRD])) == CARDS


def test_fewer_than_five_pairs(write):
    assert cards_in(write([HEAD[:6], SECOND[:6]])) == [CARDS[1]]


def test_headings_alone_are_an_empty_deck(write):
    assert cards_in(write([HEAD])) == []


@pytest.mark.parametrize("name", ["Total", "Name", "Average", "Fire"])
def test_a_card_may_have_any_name(write, name):
    card = CARDS[0].replace(name=name)
    assert cards_in(write([*table(), row_of(card)])) == [*CARDS, card]


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        (["Ghost"], ["B5", "C5", "E5"]),
        (["Total Eclipse", None, 90], ["B5", "E5"]),
        (["Total", None, 90, 0, "Blot", 5], ["B5"]),
        ([None, "Air", 90, 0, "Blot", 5], ["A5"]),
        ([None, None, None, None, "Blot", 5], ["A5", "B5", "C5"]),
        ([None, None, 77], ["A5", "B5", "E5"]),
        (["Max", None, 90], ["B5", "E5"]),
        (["Count", "Fyre", 3, 0], ["B5", "E5"]),
        (["The Lord of the Deep Sea"], ["B5", "C5", "E5"]),
        ([None] * 15 + FIRST, ["A5", "B5", "C5", "E5", "P5"]),
    ],
)
def test_an_incomplete_card_is_never_taken_for_a_note(write, row, cells):
    assert bad_cells(write([*table(), row])) == cells


@pytest.mark.parametrize("row", [["Ghost Dragon"], ["Ghost", "Fyre"], ["Cairn,Earth,300,0,A,1"]])
def test_nor_after_a_blank_row(write, row):
    assert "B6" in bad_cells(write([*table(), [], row]))


def test_skipped_rows_are_reported(write, capsys):
    path = write([["Title"], *table(), ["Total", None, 1910]])
    assert cards_in(path) == CARDS
    assert "Row 6 is a total" in capsys.readouterr().err
    assert read_file(path).origin.unwritable == ("rows that are not cards", "titles")


@pytest.mark.parametrize("own", [["Moves", "Damage"], ["Attack", "Power"]])
def test_figures_beside_numbered_moves_are_no_move(write, own):
    (card,) = cards_in(write([HEAD[:6] + own, [*SECOND[:6], 1, 45]]))
    assert (card, list(card.extras)) == (CARDS[1], own)


@pytest.mark.parametrize(
    ("moves", "cell"),
    [
        (["Move 1", "Damage 1", "Special move", "Special damage"], "G2"),
        (["Move 1", "Damage 1", "Move", "Dmage"], "G2"),
        (["Move Name 1", "Damage 1", "Move 1", "Dmg 1"], "G2"),
        (["Move 2", "Damage 2", "Mvoe 3", "Damge 3"], "G2"),
        (["Mvoe 1", "Damge 1", "Move 2", "Damage 2"], "E2"),
    ],
)
def test_a_move_under_unknown_headings_is_not_dropped(write, moves, cell):
    assert bad_cells(write([HEAD[:4] + moves, FIRST[:8]])) == [cell]


@pytest.mark.parametrize("own", [["Best move", "Best damage"], ["Ability", "Price"]])
def test_words_and_a_figure_beside_the_moves_may_be_the_owners(write, own):
    (card,) = cards_in(write([HEAD[:6] + own, SECOND[:6] + SECOND[4:6]]))
    assert (card, list(card.extras)) == (CARDS[1], own)


def test_a_table_that_starts_lower_beside_the_cards_is_not_dropped(write):
    assert bad_cells(write([HEAD, [*FIRST, None, *HEAD], [*SECOND, None, *THIRD]])) == ["P3"]


def test_misspelt_headings_in_another_order_are_not_passed_over(write):
    second = [*HEAD[:3], "Shinny", *HEAD[6:8], *HEAD[4:6]]
    assert bad_cells(write([HEAD, SECOND, second, FIRST[:8]])) == ["A3"]


def test_a_title_merged_across_the_table_may_have_any_wording(path):
    rows = [HEAD, ["Base Set"], FIRST, SECOND, THIRD]
    assert bad_cells(write_xlsx(path, rows)) == ["B2", "C2", "E2"]
    reading = read_file(write_xlsx(path, rows, lambda sheet: sheet.merge_cells("A2:N2")))
    assert (reading.contents.cards, reading.problems, reading.skipped_rows) == (CARDS, [], [2])


def test_a_sheet_of_cards_without_headings_is_not_passed_over(path):
    write_xlsx(path, [HEAD, FIRST], More=[SECOND, THIRD], Best=[["My best card"], FIRST])
    assert refusal(path).sheets == ("Sheet", "More")


def test_a_card_sorted_above_the_headings_is_reported(write):
    assert bad_cells(write([FIRST, HEAD, SECOND])) == ["A1"]


def test_a_similar_heading_is_the_owners(write):
    own = ["Foil", "Name (Japanese)", "Class", "Damage", "D20", "Attack"]
    rows = [own + HEAD, ["a", "b", "c", "d", "e", "f", *FIRST]]
    (card,) = cards_in(write(rows))
    assert card == CARDS[0]
    assert list(card.extras) == own


def test_the_same_heading_twice_is_refused(write):
    assert bad_cells(write([[*HEAD, "hp"], [*FIRST, 7]])) == ["O1"]


def test_tables_side_by_side_are_refused(write):
    assert "two tables" in str(refusal(write([[*HEAD, None, *HEAD], [*FIRST, None, *SECOND]])))


@pytest.mark.parametrize("missing", ["Name", "Type", "HP", "Shiny"])
def test_a_missing_column_is_named(write, missing):
    at = HEADINGS.index(missing)
    assert f"no column for {missing} " in str(
        refusal(write([r[:at] + r[at + 1 :] for r in table()]))
    )


def test_cards_without_headings_are_refused(write):
    assert "headings" in str(refusal(write(table()[1:])))


def test_hidden_rows_a_wrong_size_and_far_styled_cells(path):
    def adjust(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet["XFD1048576"].number_format = "0.0"

    write_xlsx(path, table(), adjust)
    rewrite(path, SHEET, lambda xml: xml.replace(b'ref="A1:XFD1048576"', b'ref="A1"'))
    assert cards_in(path) == CARDS


def test_the_only_sheet_with_cards_is_taken(path):
    write_xlsx(path, [["Notes"]], Template=[HEAD], Deck=table(), Wishes=[HEAD[:4], FIRST[:4]])
    assert cards_in(path) == CARDS


@pytest.mark.parametrize("heading", ["HP", "Helth"])
def test_several_sheets_of_cards_need_a_choice(path, heading):
    def hide(sheet):
        sheet.parent["Spares"].sheet_state = "hidden"

    write_xlsx(path, [[*HEAD[:2], heading, *HEAD[3:]], SECOND], hide, Spares=[HEAD, FIRST])
    error = refusal(path)
    assert isinstance(error, SheetChoiceError)
    assert error.sheets == ("Sheet", "Spares")
    assert cards_in(path, sheet="spares") == CARDS[:1]
    assert '"Sheet" and "Spares"' in str(refusal(path, sheet="Other"))


def shown_from(row):
    return [f"=Sheet!{letter}{row}" for letter in "ABCDEF"]


@pytest.mark.parametrize("label", [[], ["My best card"]])
def test_a_summary_that_shows_one_card_by_formulas_is_passed_over(path, label):
    headings = [None] * len(label) + HEAD[:6]
    assert cards_in(write_xlsx(path, table(), Best=[headings, label + shown_from(2)])) == CARDS


@pytest.mark.parametrize(
    "rows",
    [
        [FIRST[:6]],
        [shown_from(2), shown_from(3)],
        [[*shown_from(2), 3]],
        [["Pyrelark", *(f"=VLOOKUP(A2,Sheet!A:F,{at},0)" for at in range(2, 7))]],
    ],
    ids=["typed", "several", "with a quantity", "looked up by name"],
)
def test_cards_that_may_be_the_collection_itself_need_a_choice(path, rows):
    write_xlsx(path, table(), Mine=[[*HEAD[:6], "Qty"], *rows])
    assert refusal(path).sheets == ("Sheet", "Mine")


def test_a_cell_merged_downwards_counts_for_each_row(path):
    def merge(sheet):
        sheet.merge_cells("B2:B3")
        sheet.merge_cells("D2:D3")

    cards = cards_in(write_xlsx(path, table(), merge))
    assert cards == [CARDS[0], CARDS[1].replace(type="Fire", shiny=True), CARDS[2]]


def test_a_merged_name_does_not_become_two_cards(path):
    assert bad_cells(write_xlsx(path, table(), lambda sheet: sheet.merge_cells("A2:A3"))) == ["A3"]


def test_headings_merged_over_two_rows(path):
    def merge(sheet):
        for cells in ("A1:A2", "B1:B2", "C1:C2", "D1:D2", "E1:F1"):
            sheet.merge_cells(cells)

    rows = [[*HEAD[:4], "Move 1"], [None] * 4 + ["Name", "Damage"] * 5, *table()[1:]]
    assert cards_in(write_xlsx(path, rows, merge)) == CARDS
