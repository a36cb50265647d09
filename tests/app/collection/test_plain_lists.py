"""Another app's export, in the window."""

import pytest

from app.collection.options import STATISTICS
from tests.app.collector import Collector

EXPORT = """\
Amount,Card Name,Edition,Foil,Price
2,"Ash, the First",Base,foil,$1.50
1,Bog,Jungle,,$0.25
"""


@pytest.fixture
def listed(launch, tmp_path):
    (tmp_path / "export.csv").write_text(EXPORT)
    app = Collector(launch(file=tmp_path / "export.csv"))
    app.wait_until(lambda: app.shows("3 cards") and app.view.winfo_ismapped())
    return app


def test_it_is_counted_takes_a_copy_and_is_saved_with_all_else_unchanged(listed):
    assert listed.shows("value $3.25") and listed.shows("2 shiny")
    assert not listed.shows("average damage")
    listed.press("plus")
    listed.shortcut("s")
    assert listed.files.path.read_text() == EXPORT.replace('2,"Ash', '3,"Ash')


def test_the_editor_has_its_columns_and_no_others(listed):
    def enter(editor):
        assert [field.which or field.kind for field in editor.form.entries] == [
            *("name", "Edition", "Amount", "Price", "Foil")
        ]
        editor.form.name.insert(0, "Cairn")
        editor.save()

    listed.on_dialog(enter)
    listed.click("Add card")
    listed.shortcut("s")
    assert listed.files.path.read_text() == f"{EXPORT}1,Cairn,,,\n"


@pytest.mark.slow
def test_its_statistics_go_by_its_own_columns(listed):
    listed.screen.set_options(mode=STATISTICS)
    listed.wait_until(lambda: listed.shows("Worth by") and listed.shows("$3.00"))
    listed.click("Breakdown")
    assert listed.shows("foil") and listed.shows("67%")


def test_a_row_that_is_passed_over_is_named_even_at_the_end(launch, tmp_path):
    (tmp_path / "export.csv").write_text(f"{EXPORT}3,Total,,,\n")
    app = Collector(launch(file=tmp_path / "export.csv"))
    app.wait_until(lambda: app.shows("Row 4 was passed over"))
    assert app.shows("3 cards")
