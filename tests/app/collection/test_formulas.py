from tkinter import ttk

import pytest

from app.collection.options import TABLE
from app.widgets import theme
from model.collection.columns import WAITING
from model.drafts import Field
from tests.app.collector import Collector
from tests.ledger import write_ledger
from tests.model.trading.samples import cards_in

pytestmark = pytest.mark.slow


@pytest.fixture
def owner(launch, tmp_path):
    owner = Collector(launch("collection"))
    owner.files.open(write_ledger(tmp_path / "ledger.xlsx", note="Lent"))
    owner.screen.set_options(mode=TABLE)
    owner.wait_until(lambda: owner.shows("Brook"))
    owner.click_row(1)
    return owner


def test_the_editor_shows_a_live_result_that_cannot_be_typed_over(owner):
    def edit(editor):
        typed = {field.which for field in editor.form.entries if field.kind == "extra"}
        assert typed == {"Quantity", "Value"}
        assert {"= Quantity × Value", "0.01", "Lent"} <= set(owner.texts())
        editor.form.focus_on(Field("extra", "Quantity"))
        owner.type("30")
        owner.wait_until(lambda: {"7.5", WAITING} <= set(owner.texts()))
        (result,) = (each for each in owner.visible(ttk.Label) if each["text"] == "7.5")
        assert result.winfo_rooty() + result.winfo_height() <= editor.footer.winfo_rooty()
        owner.click("Save")

    owner.resize(900, 600)
    owner.on_dialog(edit)
    owner.press("Return")
    assert owner.cards[1].extras["Total"] == 7.5
    owner.shortcut("s")
    assert cards_in(owner.files.path)[1].extras["Total"] == 7.5
    assert (owner.selected(), owner.files.collection.is_modified) == (["Brook"], False)


def test_waiting_results_are_muted_and_not_copied(owner):
    owner.screen.actions.duplicate()
    canvas = owner.view.canvas

    def inks():
        texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        return [
            canvas.itemcget(t, "fill") for t in texts if canvas.itemcget(t, "text")[:3] == "Wai"
        ]

    owner.view.sideways.scroll_by(300)
    owner.wait_until(lambda: inks() == [theme.MUTED] * 4)
    owner.click_row(2)
    owner.shortcut("c")
    copied = dict(
        zip(*(line.split("\t") for line in owner.window.clipboard_get().splitlines()), strict=True)
    )
    assert (copied["Total"], copied["Share"]) == ("74", "")


def test_a_column_beside_the_table_says_why_it_stays(owner):
    shown = owner.answers("OK")
    owner.choose("Edit", "Delete column", "Column M")
    assert "beside the table" in shown[0]
    assert not owner.files.collection.is_modified
