import json

import pytest
from PIL import Image

from app.cli import main
from model.trading import picture_folder
from tests.model.trading.samples import CARDS, HEADINGS, cards_in, table, write_xlsx


@pytest.fixture
def deck(tmp_path):
    return write_xlsx(tmp_path / "deck.xlsx", table())


@pytest.fixture
def run(capsys):
    def run(*words, status=0):
        assert main(["collection", *map(str, words)]) == status
        printed = capsys.readouterr()
        assert not (status and printed.out)
        return printed.err if status else printed.out

    return run


def test_stats(run, deck):
    stats = json.loads(run("stats", deck.with_suffix(""), "--json"))
    assert stats.pop("types")["Earth"] == 1
    assert stats == {
        "cards": 3,
        "shiny": 1,
        "average_damage": 21.0,
        "most_powerful": CARDS[1].name,
        "value": None,
    }
    assert "Average damage  21.0" in run("stats", deck)


def test_an_empty_collection(run, deck):
    write_xlsx(deck, table()[:1])
    assert json.loads(run("stats", deck, "--json"))["most_powerful"] is None
    assert run("list", deck) == "No cards.\n"


def test_list_and_its_filters(run, deck):
    assert json.loads(run("list", deck, "--shiny", "--json")) == [
        {
            "name": "Pyrelark",
            "type": "Fire",
            "hp": 110,
            "shiny": True,
            "moves": [["Flare", 30], ["Smoulder", 0]],
        }
    ]
    _, line = run("list", deck, "--type", "water").splitlines()
    assert line.split() == ["Brumeuse", "Fée", "Water", "1500", "Drizzle,", "Drip", "(45)"]


@pytest.mark.parametrize("words", [[], ["stats"], ["list", "deck", "--type", "Lightning"]])
def test_wrong_usage(run, words):
    with pytest.raises(SystemExit) as caught:
        run(*words)
    assert caught.value.code == 2


def test_bad_files(run, deck):
    assert "gone.xlsx" in run("stats", deck.with_name("gone"), status=1)
    write_xlsx(deck, [*table(), ["Zap", "Lightning", 1, 0, "Hit", 1]], Spares=table()[:2])
    assert "--sheet" in run("list", deck, status=1)
    assert "B5" in run("list", deck, "--sheet", "Sheet", status=1)
    assert "Pyrelark" in run("list", deck, "--sheet", "Spares")


def test_export_replaces_nothing_unasked(run, deck):
    output = deck.with_name("part.csv")
    run("export", deck, output, "--type", "Earth")
    assert "--force" in run("export", deck, output, status=1)
    assert cards_in(output) == CARDS[2:]
    run("export", deck, output, "--force")
    assert cards_in(output) == CARDS
    assert "itself" in run("export", deck, deck, "--shiny", "--force", status=1)


def test_export_pictures(run, deck):
    png, pdf = deck.with_suffix(".png"), deck.with_suffix(".pdf")
    assert "--name" in run("export", deck, png, status=1)
    run("export", deck, png, "--name", "cairn")
    with Image.open(png) as image:
        assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(63, abs=0.1)
    run("export", deck, pdf, "--paper", "letter")
    assert b"612" in pdf.read_bytes().partition(b"/MediaBox")[2][:30]


def test_an_export_carries_own_columns_and_only_its_cards_pictures(run, deck):
    _, first, second, _ = table()
    write_xlsx(deck, [[*HEADINGS, "Picture"], [*first, "1.png"], [*second, "2.png"]])
    picture_folder(deck).mkdir()
    for name in ("1.png", "2.png"):
        (picture_folder(deck) / name).write_bytes(b"picture")
    output = deck.with_name("shiny.xlsx")
    run("export", deck, output, "--shiny")
    assert [card.picture for card in cards_in(output)] == ["1.png"]
    assert [each.name for each in picture_folder(output).iterdir()] == ["1.png"]
