import pytest

from model.cardlist.quantity import parse_quantity
from model.cardlist.typed import parse_hp, parse_shiny
from model.collection.columns.kinds import NUMBER, Notation
from model.spreadsheet.encodings import ENCODINGS
from model.values.answers import spelled_like
from model.values.numbers import number_in


@pytest.mark.parametrize(
    "text", ["1200", "1,200", "1 200", "1'200", "1200.0", "１２００", "1.2E+03"]
)
def test_a_number_is_the_same_as_hp_a_quantity_a_limit_and_a_price(text):
    found = (
        parse_hp(text),
        parse_quantity(text),
        NUMBER.parse_limit(text, Notation(None, ".")),
        number_in(text, "."),
    )
    assert found == (1200,) * 4


@pytest.mark.parametrize(
    ("text", "copies"),
    [("3x", 3), ("x3", 3), ("3 ×", 3), ("X", 1), ("x3x", None), ("$3", None), ("1,000", None)],
)
def test_a_quantity_may_have_a_times_sign(text, copies):
    assert parse_quantity(text) == copies


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("PRAVDA", "NEPRAVDA"),
        ("TOSI", "EPÄTOSI"),
        ("IGAZ", "HAMIS"),
        ("SANN", "USANN"),
        ("DOĞRU", "YANLIŞ"),
        ("ІСТИНА", "ХИБНІСТЬ"),
        ("WAHR", "FALSCH"),
        ("Да", "Нет"),
    ],
)
def test_yes_and_no_are_read_and_written_in_other_languages(yes, no):
    assert (parse_shiny(yes), parse_shiny(no)) == (True, False)
    assert (parse_quantity(yes), parse_quantity(no)) == (1, 0)
    assert (spelled_like(no, True), spelled_like(yes, False)) == (yes, no)


def test_every_windows_code_page_is_offered():
    pages = {f"cp{number}" for number in (874, 932, 949, 950, *range(1250, 1259))}
    assert pages | {"gb18030"} <= ENCODINGS.keys()
