"""What a plain list's own columns give: marks, order, finishes, figures and charts."""

import pytest

from model.cardlist.roles import Roles, infer_roles
from model.cardlist.row import Row, evidence_of
from model.collection import Collection, Filter
from model.collection.columns.column import AVERAGE, column_of, columns_of, damage_title
from model.collection.columns.order import form_columns, in_table_order
from model.collection.editing import cells, edits
from model.collection.query.arrangement import (
    Arrangement,
    arrangements_from_data,
    arrangements_to_data,
)
from model.collection.query.browser import Browser
from model.collection.query.search import search_examples
from model.collection.query.sort import Sort
from model.collection.statistics.breakdown import breakdown, breakdown_columns
from model.collection.statistics.facts import facts_of, misfits_of
from model.collection.statistics.summary import figures_of
from model.collection.statistics.valuation import Valuation


def listed(columns):
    """A plain list with these cells by heading. Its cards are named A, B, C and so on."""
    rows = zip(*columns.values(), strict=True)
    cards = [
        Row(
            {"Name": chr(65 + at)}
            | {title: cell for title, cell in zip(columns, row, strict=True) if cell is not None},
            Roles(),
        )
        for at, row in enumerate(rows)
    ]
    titles = ["Name", *columns]
    return Collection(cards, titles, roles=infer_roles(titles, evidence_of(cards, {}, {})))


def names(browser):
    return "".join(card.name for card in browser.shown_cards())


@pytest.mark.parametrize(
    ("title", "values", "why"),
    [
        ("Price", ["ask", "$2.00", "-", None], "not an amount"),
        ("Price", ["ask", None], "not an amount"),
        ("Price", ["1,200", "3", "4"], "thousands or decimals"),
        ("Price", ["ask", "€1.200", "€2,50", "$1,200", "$2.50"], "not an amount"),
        ("Qty", ["a few", "3x", 0, None], "counts as 1"),
        ("Owned", ["some", "yes", "no", "yes", "yes", "no", 2], "counts as 1"),
        ("HP", ["??", "70 HP", 60, "—"], "not a whole number"),
        ("Bought", ["spring", "2026-01-02", "2026-03-04"], "not a date"),
        ("Signed", ["maybe", "yes", "no"], "neither yes nor no"),
    ],
)
def test_only_the_cell_that_does_not_fit_is_found(title, values, why):
    browser = Browser(listed({title: values}))
    assert browser.count_misfits() == 1 and why in misfits_of(browser)[title]
    assert names(Browser(browser.collection, Filter(misfits_only=True))) == "A"


def test_any_finish_text_or_number_in_a_set_fits():
    held = listed({"Foil": ["yes", "no", "Poké Ball"], "No.": [1, "2b", "?"], "Notes": [1, 2, "x"]})
    assert Browser(held).count_misfits() == 0


def test_a_mended_cell_is_no_longer_counted_until_that_is_undone():
    browser = Browser(held := listed({"Price": ["ask", 2.5]}))
    cells.set_cells(held, [[0]], column_of(held, "Price"), "3")
    browser.refresh()
    assert browser.count_misfits() == 0
    held.undo()
    browser.refresh()
    assert browser.count_misfits() == 1


@pytest.mark.parametrize(
    ("title", "values", "shiny", "expected"),
    [
        ("Foil", [None, "foil", "etched", "foil"], True, ["foil", "foil", "etched", "foil"]),
        ("Foil", [None, "foil"], False, [None, None]),
        ("Foil", [None], True, ["foil"]),
        ("Foil", ["foil"], False, [None]),
        ("Finish", ["Normal", "Holo"], False, ["Normal", "Normal"]),
        ("Finish", ["Normal"], True, ["Foil"]),
        ("Finish", ["Holo"], False, ["Normal"]),
        ("Holo", ["Nein"], True, ["Ja"]),
        ("Shiny", [0], True, [1]),
    ],
)
def test_shine_is_written_in_the_words_of_its_column(title, values, shiny, expected):
    held = listed({title: values})
    edits.set_shiny(held, held.version_ids, shiny)
    assert [card.cells.get(title) for card in held.cards] == expected
    assert {card.shiny for card in held.cards} == {shiny}


def test_a_type_is_any_text():
    held = listed({"Type": ["Grass"]})
    edits.set_type(held, held.version_ids, "Lightning")
    assert held.cards[0].type == "Lightning"


def test_hp_and_average_damage_are_sorted_and_searched_by_their_figures():
    moves = {"Attack 1": ["a"] * 3, "Damage 1": ["30+", 10, "90x"], "Attack 2": ["b"] * 3}
    held = listed({"HP": ["120 HP", "70 HP", 90], **moves, "Damage 2": [10, 50, 90]})
    assert damage_title(held) == AVERAGE.title
    assert names(Browser(held, sort=Sort.first(AVERAGE))) == "CBA"
    assert names(Browser(held, Filter("damage>25"))) == "BC"
    assert names(Browser(held, Filter("hp>80"))) == "AC"
    cells.set_cells(held, [[1]], column_of(held, "Damage 1"), "20+")
    assert held.cards[1].cells["Damage 1"] == "20+"


def test_one_column_of_damage_is_its_own_average():
    held = listed({"Attack 1": ["a"], "Damage 1": [30]})
    assert AVERAGE not in columns_of(held) and damage_title(held) == "Damage 1"


def test_columns_go_by_their_roles_until_the_owner_chooses():
    held = listed({title: [1] for title in ("SKU", "Price", "Rarity", "Qty", "Number", "Set")})

    def order(*chosen):
        return " ".join(each.title for each in in_table_order(columns_of(held), held.roles, chosen))

    assert order() == "Name Set Number Qty Price Rarity SKU"
    assert order("SKU", "Gone", "Name", "Qty") == "Name SKU Qty Set Number Price Rarity"


def test_the_editor_keeps_back_many_columns_without_roles_but_not_a_few():
    roles = Roles(set="Set")
    assert form_columns([*"abcde", "Set"], roles) == (["Set", *"abcde"], 1)
    assert form_columns([*"abcd", "Set"], roles)[1] == 5


def test_the_order_is_stored_and_follows_a_renamed_column():
    arranged = Arrangement(order=("a", "b"), filters={"Odd": Filter(misfits_only=True)})
    assert arrangements_from_data(arrangements_to_data({"f": arranged})) == {"f": arranged}
    assert arranged.renamed({"a": "c"}).order == ("c", "b")


def test_the_facts_leave_out_what_the_face_shows():
    held = listed({"Set": ["Base"], "No.": [4], "Rarity": ["Rare"], "Condition": ["Mint"]})
    assert facts_of(Browser(held)) == [("Condition", "Mint")]


def test_search_examples_name_no_column_that_is_lacking():
    held = listed({"Notes": ["x"]})
    assert [typed for typed, _ in search_examples(columns_of(held), held.cards[0])] == ['"a"', "-a"]


def test_a_breakdown_goes_by_copies_whatever_the_letter_case():
    held = listed({"Rarity": ["Rare", "Common", "rare", None, "Promo"], "Qty": [1, 3, 3, 1, 0]})
    (rarity,) = breakdown_columns(held)
    assert breakdown(Browser(held), rarity) == [("Rare", 4), ("Common", 3), ("", 1)]


def test_several_currencies_can_be_cut_short_and_ranked_by_any_one():
    held = listed({"Value": ["$1.00", "$2.00", "€3.00", "£4.00"]})
    (figure,) = figures_of(held, Browser(held).view.totals)
    assert figure.shorter[1:] == ("value $3.00 + €3.00 + 1 more", "value $3.00 + 2 more")
    rows = [(card, 1) for card in held.cards]
    valuation = Valuation(rows, held.summed_columns, column_of(held, "Name"), "€")
    assert [each.card.name for each in valuation.most_valuable] == [*"CBAD"]


@pytest.mark.parametrize(
    ("damage", "titles"), [(30, []), ("30+", ["Attack", "Damage"])], ids=["number", "sign"]
)
def test_the_facts_leave_out_a_lettered_faces_type_hp_and_moves(damage, titles):
    held = listed({"Type": ["Psychic"], "HP": [40], "Attack": ["Jolt"], "Damage": [damage]})
    assert [title for title, _ in facts_of(Browser(held))] == [*titles, "Rank by damage"]
