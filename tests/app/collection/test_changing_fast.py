"""Copies, whole selections and booster packs, from the keyboard."""

from datetime import datetime
from tkinter import ttk

import pytest
from openpyxl import Workbook

from model.collection.columns.kinds import MONEY
from model.drafts import NAME, Field
from tests.app.collection.workbooks import HEADINGS
from tests.app.collector import Collector

pytestmark = pytest.mark.slow

OWN = ["Set", "Number", "Rarity", "Condition", "Paid", "Bought", "Notes", "Quantity", "Value"]
ROWS = [
    ["Pyreling", "Fire", 60, 0, "Singe", 90, "Base", 4, "Common", "Mint", None, None, None, 3, 4],
    ["Pyreling", "Fire", 60, 0, "Singe", 90, "Promo", 1, "Rare", "Mint", None, None, None, 1, 25],
    [
        "Mossback",
        "Earth",
        90,
        0,
        "Shove",
        30,
        "Base",
        9,
        "Common",
        "Good",
        None,
        None,
        None,
        "?",
        1,
    ],
]


@pytest.fixture
def owner(launch, tmp_path):
    book = Workbook()
    for row in [HEADINGS[:6] + OWN, *ROWS]:
        book.active.append(row)
    book.active["O2"].number_format = '"£"0.00'
    book.save(tmp_path / "ledger.xlsx")
    owner = Collector(launch(file=tmp_path / "ledger.xlsx"))
    owner.resize(1366, 700)
    owner.wait_until(lambda: owner.shows("3 copies"))
    return owner


def cells(owner, column):
    return [card.extras.get(column) for card in owner.cards]


def test_copies_come_and_go_without_touching_another_printing(owner):
    assert owner.shows("Quantity is not a whole number from 0 up in N4")
    owner.press("plus")
    assert owner.shows("4 copies") and owner.shows("£16.00")
    owner.press("minus", "Shift-Delete", "minus")
    said = owner.answer("Keep as wanted")
    owner.press("minus", "minus")
    assert "The last copy of Pyreling" in said
    assert cells(owner, "Quantity") == [0, 1, "?"] and owner.shows("no copy to take away")


def test_deleting_the_quantity_column_asks_first(owner):
    said = owner.answer("Cancel")
    owner.choose("Edit", "Delete column", "Quantity")
    assert "3 cards in all, where there are now 5" in " ".join(said)
    assert not owner.files.collection.is_modified


def test_a_pack_is_entered_by_its_first_letters(owner):
    def enter(editor):
        for title in ("Quantity", "Value"):
            field = editor.form.entries[Field("extra", title)]
            assert field.winfo_rooty() + field.winfo_height() < editor.footer.winfo_rooty()
        owner.type("py")
        owner.wait_until(lambda: owner.shows("You own 4 in all"))
        owner.shortcut("plus")
        owner.type("pyx\tw\t40\t\tNip\t5\t\t\tdear\t")
        assert editor.form.draft.texts[NAME] == "pyx"
        owner.wait_until(lambda: owner.shows("dear is not a number"))
        owner.press("Up")
        owner.type("4,50\t\t\t\tm\t\t25.12.2026")
        assert editor.form.draft.texts[Field("extra", "Value")] == "£4.50"
        owner.shortcut("Return")
        owner.type("p\n")

    owner.on_dialog(enter)
    owner.shortcut("Shift-A")
    assert cells(owner, "Quantity") == [5, 1, "?", 1]
    assert owner.cards[3].extras == {
        "Quantity": 1,
        "Value": 4.5,
        "Condition": "Mint",
        "Bought": datetime(2026, 12, 25),
    }


def test_one_more_copy_of_a_chosen_printing_keeps_what_was_typed(owner):
    def enter(editor):
        owner.type("py")
        editor.form.fill(
            editor.form.draft.with_extras({"Quantity": "3", "Condition": "HP", "Paid": "4"})
        )
        owner.wait_until(lambda: owner.shows("You own 4"))
        (box,) = (each for each in owner.visible(ttk.Combobox) if each.instate(["readonly"]))
        box.current(1)
        box.event_generate("<<ComboboxSelected>>")
        owner.shortcut("plus")
        owner.click("Close")

    owner.on_dialog(enter)
    owner.shortcut("Shift-A")
    assert cells(owner, "Quantity") == [3, 1, "?", 3]
    entered = [cells(owner, each)[3] for each in ("Set", "Number", "Condition", "Paid", "Value")]
    assert entered == ["Promo", 1, "HP", 4, 25]


def test_a_quantity_formula_asks_before_it_counts_no_copies(launch, tmp_path):
    book = Workbook()
    book.active.append(["Name", "Quantity", "Home", "Club"])
    for row, name in enumerate(("Ash", "Bog", "Cairn"), 2):
        book.active.append([name, f"=C{row}+D{row}", 1, 1])
    book.save(tmp_path / "summed.xlsx")
    owner = Collector(launch(file=tmp_path / "summed.xlsx"))
    owner.wait_until(lambda: owner.shows("6 cards"))

    def enter(_):
        owner.type("Newt")
        said = owner.answer("Keep editing")
        owner.press("Return")
        assert "Enter the copies in Home or Club." in " ".join(said)
        owner.type("3\n")

    owner.on_dialog(enter)
    owner.shortcut("Shift-A")
    owner.wait_until(lambda: owner.shows("9 cards"))


def test_a_selection_is_regraded_and_a_typo_replaced_in_one_undo_each(owner):
    def replace(dialog):
        owner.type("singe\tScorch")
        hits = dialog.hits
        owner.wait_until(
            lambda: [hits.set(row, "Becomes") for row in hits.get_children()] == ["Scorch"]
        )
        assert owner.shows("This changes 4 cards.")
        owner.press("Return")

    owner.shortcut("a")
    owner.on_dialog(lambda _: owner.type("pl\n"))
    owner.shortcut("Shift-F")
    assert cells(owner, "Condition") == ["Played"] * 3 and owner.shows("Set Condition of 5 cards")
    owner.on_dialog(replace)
    owner.shortcut("r")
    assert [card.moves[0][0] for card in owner.cards] == ["Scorch", "Scorch", "Shove"]
    owner.shortcut("z", "z")
    assert not owner.files.collection.is_modified


def test_a_pasted_amount_follows_the_kind_that_was_set(owner):
    owner.screen.collection_state.arrange(kinds={"Notes": MONEY})
    assert owner.files.collection.kind_of("Notes") is MONEY
    owner.window.clipboard_clear()
    rows = "Ab\tAir\t1\t0\tHop\t1\t$4.50\nCd\tAir\t1\t0\tHop\t1\task\n"
    owner.window.clipboard_append(f"Name\tType\tHP\tShiny\tMove 1\tDamage 1\tNotes\n{rows}")
    said = owner.answers("Paste as text")
    owner.shortcut("v")
    assert "ask is not a number" in " ".join(said) and cells(owner, "Notes")[3:] == [4.5, "ask"]


def test_the_usual_columns_are_ticked_and_rows_folded(opened):
    def tick(_):
        opened.click("Paid")
        opened.click("Bought")
        opened.click("Add")

    opened.on_dialog(tick)
    opened.choose("Edit", "Add a column…")
    assert opened.files.collection.formats == {"Paid": "0.00", "Bought": "yyyy-mm-dd"}
    opened.press("plus")
    opened.choose("Edit", "Fold identical rows")
    assert cells(opened, "Quantity") == [2, 1, 1, 1, 1, 1]
