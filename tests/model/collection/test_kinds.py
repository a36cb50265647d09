from datetime import datetime

import pytest

from model.cardlist.quantity import QUANTITY_HEADINGS
from model.collection.columns.kinds import (
    CHOICE,
    DATE,
    IDENTIFIER,
    MONEY,
    NUMBER,
    TEXT,
    YES_NO,
    infer_kind,
)
from model.collection.columns.role_kinds import QUANTITY
from model.collection.columns.typing_in import CellInput
from model.values.formats import formatted

CHRISTMAS = datetime(2026, 12, 25)


def parse_value(text, heading, kind, shown, in_use):
    kind = QUANTITY if heading in QUANTITY_HEADINGS else kind
    return CellInput(heading, kind, shown, lambda: in_use).value(text)


@pytest.mark.parametrize(
    ("heading", "shown", "values", "kind"),
    [
        ("Value", None, [], MONEY),
        ("Got for", '"£"#,##0.00', [2.5], MONEY),
        ("Got for", None, ["£3.00", "£4.50"], MONEY),
        ("Weight", None, [1, 2.5, "?"], NUMBER),
        ("Count", None, [1, 2], NUMBER),
        ("Number", None, [2, 10, 100], IDENTIFIER),
        ("Mark", None, ["007", "012"], IDENTIFIER),
        ("Since", None, ["01/02/2026", CHRISTMAS], DATE),
        ("Since", "dd/mm/yyyy", [], DATE),
        ("Sleeved", None, [], YES_NO),
        ("Mine", None, ["Yes", "no", True], YES_NO),
        ("Rarity", None, ["Common"], CHOICE),
        ("Box", None, ["Red", "Blue"] * 3, CHOICE),
        ("Notes", None, ["bent"] * 9, TEXT),
        ("Artist", None, ["Ann", "Bo"], TEXT),
    ],
)
def test_the_kind_is_inferred(heading, shown, values, kind):
    assert infer_kind(heading, shown, values) is kind


@pytest.mark.parametrize(
    ("text", "kind", "in_use", "value"),
    [
        ("£3.00", MONEY, [], 3),
        ("$4.50", MONEY, [], 4.5),
        ("4,50", MONEY, [], 4.5),
        ("1 200,50 €", MONEY, [], 1200.5),
        ("-£0.125", MONEY, [], -0.125),
        ("1,200.50", NUMBER, [], 1200.5),
        ("25/12/2026", DATE, [], CHRISTMAS),
        ("12/25/26", DATE, [], CHRISTMAS),
        ("Dec 25th, 2026", DATE, [], CHRISTMAS),
        ("1.2.2026", DATE, [], datetime(2026, 2, 1)),
        ("near MINT", CHOICE, ["Near mint"], "Near mint"),
        ("y", YES_NO, ["nein"], "ja"),
        ("no", YES_NO, [], "No"),
        ("007", IDENTIFIER, [1], "007"),
        ("7", IDENTIFIER, [1, "2b"], 7),
        ("  ", MONEY, [], None),
    ],
)
def test_typed_text_becomes_a_value(text, kind, in_use, value):
    assert parse_value(text, "Mine", kind, None, in_use) == value


@pytest.mark.parametrize(
    ("text", "heading", "kind", "advice"),
    [
        ("1,200", "Value", MONEY, "1200 or 1.2000"),
        ("4.5.6", "Value", MONEY, "not a number"),
        ("£", "Value", MONEY, "not a number"),
        ("01/02/2026", "Day", DATE, "2026-02-01 or 2026-01-02"),
        ("31/02/2026", "Day", DATE, "not a date"),
        ("maybe", "Signed", YES_NO, "yes or no"),
        ("1.5", "Qty", NUMBER, "whole number"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_explained(text, heading, kind, advice):
    with pytest.raises(ValueError, match=advice):
        parse_value(text, heading, kind, "mm-dd-yy", [])


@pytest.mark.parametrize(
    ("shown", "text"),
    [
        ("dd/mm/yyyy", "01/02/2026"),
        (r"m\/d\/yy", "2/1/26"),
        ("[$-809]d mmm yyyy;@", "1 Feb 2026"),
        ("mm-dd-yy", "2026-02-01"),
    ],
)
def test_a_date_shows_in_its_columns_format_and_is_typed_in_it(shown, text):
    assert formatted(datetime(2026, 2, 1), shown) == text
    assert parse_value(text, "Day", DATE, shown, []) == datetime(2026, 2, 1)
