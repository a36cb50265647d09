from datetime import datetime

import pytest

from model.collection.columns.kinds import Kind, infer_kind, parse_value
from model.values.formats import formatted

CHRISTMAS = datetime(2026, 12, 25)


@pytest.mark.parametrize(
    ("heading", "shown", "values", "kind"),
    [
        ("Value", None, [], Kind.MONEY),
        ("Got for", '"£"#,##0.00', [2.5], Kind.MONEY),
        ("Got for", None, ["£3.00", "£4.50"], Kind.MONEY),
        ("Weight", None, [1, 2.5, "?"], Kind.NUMBER),
        ("Count", None, [1, 2], Kind.NUMBER),
        ("Number", None, [2, 10, 100], Kind.IDENTIFIER),
        ("Mark", None, ["007", "012"], Kind.IDENTIFIER),
        ("Since", None, ["01/02/2026", CHRISTMAS], Kind.DATE),
        ("Since", "dd/mm/yyyy", [], Kind.DATE),
        ("Sleeved", None, [], Kind.YES_NO),
        ("Mine", None, ["Yes", "no", True], Kind.YES_NO),
        ("Rarity", None, ["Common"], Kind.CHOICE),
        ("Box", None, ["Red", "Blue"] * 3, Kind.CHOICE),
        ("Notes", None, ["bent"] * 9, Kind.TEXT),
        ("Artist", None, ["Ann", "Bo"], Kind.TEXT),
    ],
)
def test_the_kind_is_inferred(heading, shown, values, kind):
    assert infer_kind(heading, shown, values) is kind


@pytest.mark.parametrize(
    ("text", "kind", "in_use", "value"),
    [
        ("£3.00", Kind.MONEY, [], 3),
        ("$4.50", Kind.MONEY, [], 4.5),
        ("4,50", Kind.MONEY, [], 4.5),
        ("1 200,50 €", Kind.MONEY, [], 1200.5),
        ("-£0.125", Kind.MONEY, [], -0.125),
        ("1,200.50", Kind.NUMBER, [], 1200.5),
        ("25/12/2026", Kind.DATE, [], CHRISTMAS),
        ("12/25/26", Kind.DATE, [], CHRISTMAS),
        ("Dec 25th, 2026", Kind.DATE, [], CHRISTMAS),
        ("1.2.2026", Kind.DATE, [], datetime(2026, 2, 1)),
        ("near MINT", Kind.CHOICE, ["Near mint"], "Near mint"),
        ("y", Kind.YES_NO, ["nein"], "ja"),
        ("no", Kind.YES_NO, [], "No"),
        ("007", Kind.IDENTIFIER, [1], "007"),
        ("7", Kind.IDENTIFIER, [1, "2b"], 7),
        ("  ", Kind.MONEY, [], None),
    ],
)
def test_typed_text_becomes_a_value(text, kind, in_use, value):
    assert parse_value(text, "Mine", kind, None, in_use) == value


@pytest.mark.parametrize(
    ("text", "heading", "kind", "advice"),
    [
        ("1,200", "Value", Kind.MONEY, "1200 or 1.2000"),
        ("4.5.6", "Value", Kind.MONEY, "not a number"),
        ("£", "Value", Kind.MONEY, "not a number"),
        ("01/02/2026", "Day", Kind.DATE, "2026-02-01 or 2026-01-02"),
        ("31/02/2026", "Day", Kind.DATE, "not a date"),
        ("maybe", "Signed", Kind.YES_NO, "yes or no"),
        ("1.5", "Qty", Kind.NUMBER, "whole number"),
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
    assert parse_value(text, "Day", Kind.DATE, shown, []) == datetime(2026, 2, 1)
