from datetime import date

import pytest

from model.values.formats import formatted


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (39.8, '"$"#,##0.00', "$39.80"),
        (1234.5, r'#,##0.00\ "€";[Red]\-#,##0.00\ "€"', "1,234.50 €"),
        (-3, "[$£-809]0.00", "-£3.00"),
        (7, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$7.00"),
        (2.675, "0.00", "2.68"),
        (0.125, "0.0%", "12.5%"),
        (12, '0"%"', "12%"),
        (1500, "0", "1500"),
    ],
)
def test_usual_formats(value, number_format, shown):
    assert formatted(value, number_format) == shown


@pytest.mark.parametrize("number_format", [None, "General", "0.00E+00", "# ?/?", "0,,", "[>5]0.00"])
def test_a_rarer_format_leaves_the_number_as_it_is(number_format):
    assert formatted(39.8, number_format) == "39.8"


@pytest.mark.parametrize("value", ["ask", True, None, date(2031, 5, 17), 1e300, float("nan")])
def test_only_ordinary_numbers_are_formatted(value):
    assert formatted(value, '"$"0.00') == formatted(value, None)
