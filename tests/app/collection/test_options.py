import json

import pytest

from app.collection.options import STATISTICS, STORE, TABLE, Options
from app.storage import Store
from tests.absurd import absurd_variants
from tests.app.collector import Collector

VERSION_1 = {"mode": "Table", "zoom": 4, "stacked": True, "details": False, "version": 1}
OPTIONS = {
    "mode": TABLE,
    "zoom": 4,
    "stacked": True,
    "details": False,
    "rail": True,
    "page": "sets",
}


def load(home, stored):
    """The options that a window would start with, and its warnings."""
    (home / "collection-view.json").write_text(json.dumps(stored))
    warnings = []
    return Options(Store(*STORE, warnings.append)), warnings


@pytest.mark.parametrize("stored", [VERSION_1, {**OPTIONS, "version": 2}])
def test_absurd_values_are_set_aside(home, stored):
    for variant in absurd_variants(stored):
        if variant["version"] == stored["version"]:
            options, warnings = load(home, variant)
            assert options.zoom == Options.zoom and "set aside" in warnings[0]


def test_the_screen_starts_with_the_usual_options_in_place_of_damaged_ones(launch, home):
    (home / "collection-view.json").write_text('{"version": 1, "zoom": 99}')
    app = Collector(launch("collection"))
    assert app.shows("collection-view.json is damaged")
    assert app.screen.collection_state.options.zoom == Options.zoom


@pytest.mark.slow
def test_two_windows_keep_each_others_options(launch, home):
    (home / "collection-view.json").write_text(json.dumps(VERSION_1))
    first, second = launch("collection"), launch("collection")
    first.choose("View", "Detail pane")
    second.choose("View", "Stack identical copies")
    options = launch("collection").window.screen.collection_state.options
    assert (options.mode, options.details, options.stacked) == (TABLE, True, False)


@pytest.mark.slow
def test_the_statistics_open_on_the_page_and_the_grouping_last_chosen(launch):
    def statistics():
        app = Collector(launch("collection"))
        app.files.open_starter()
        app.screen.set_options(mode=STATISTICS)
        app.wait_until(lambda: app.shows("Types and strength"))
        return app

    first = statistics()
    first.wait_until(lambda: first.shows("Worth by"))
    menu = first.window.nametowidget(first.button("Type")["menu"])
    menu.tk.eval(menu["postcommand"])
    menu.invoke("Set")
    first.click("Types and strength")
    second = statistics()
    assert not second.shows("Worth by")
    second.click("Worth")
    second.wait_until(lambda: "Set" in second.texts() and "Type" not in second.texts())
