import json
from zipfile import ZipFile

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from app.cli import main
from model.cardlist.pictures import picture_folder
from tests.app.art.test_checklist import pdf_content
from tests.model.trading.samples import CARDS, HEADINGS, cards_in, table, write_xlsx
from tests.model.trading.sheets import HEAD, row, workbook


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
    assert stats.pop("columns") == {"name": "Name", "type": "Type", "hp": "HP", "finish": "Shiny"}
    assert stats.pop("types")["Earth"] == 1
    assert stats == {
        "paid": None,
        "totals": [],
        "cards": 3,
        "shiny": 1,
        "average_damage": 21.0,
        "most_powerful": CARDS[1].name,
        "value": None,
        "waiting": 0,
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


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["stats"],
        ["list", "deck", "--column", "colour=Red"],
    ],
)
def test_wrong_usage(run, words):
    with pytest.raises(SystemExit) as caught:
        run(*words)
    assert caught.value.code == 2


def test_bad_files(run, deck):
    assert "gone.xlsx" in run("stats", deck.with_name("gone"), status=1)
    write_xlsx(deck, [*table(), ["Zap", "Lightning", 1, 0, "Hit", 1]], Spares=table()[:2])
    assert "--sheet" in run("list", deck, status=1)
    assert "Zap" in run("list", deck, "--sheet", "Sheet")
    assert "no column Foo" in run(
        "list", deck, "--sheet", "Spares", "--column", "value=Foo", status=1
    )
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
        Image.new("RGB", (4, 4)).save(picture_folder(deck) / name)
    output = deck.with_name("shiny.xlsx")
    run("export", deck, output, "--shiny")
    assert [card.picture for card in cards_in(output)] == ["1.png"]
    assert [each.name for each in picture_folder(output).iterdir()] == ["1.png"]


@pytest.fixture
def binder(tmp_path):
    own = [
        [3, "Base", 2.5, 7.77, "Burn deck ×2; Gifts"],
        [0, "Base", 40, None, None],
        [2, "Promo", 1, 7.77, "Gifts"],
    ]
    rows = zip(table(), [["Qty", "Set", "Value", "Paid", "Lists"], *own], strict=True)
    padded = [[*row, *[None] * (len(HEADINGS) - len(row)), *more] for row, more in rows]
    return write_xlsx(tmp_path / "binder.xlsx", padded)


@pytest.mark.parametrize(
    ("words", "copies"),
    [
        ([], [3, 0, 2]),
        (["--list", "burn DECK"], [2]),
        (["--wanted"], [1]),
        (["--spares"], [1, 1]),
        (["--spares", "--search", "set:promo value<2"], [1]),
    ],
)
def test_a_listing_has_the_copies_of_its_list(run, binder, words, copies):
    assert [
        each["quantity"] for each in json.loads(run("list", binder, *words, "--json"))
    ] == copies
    assert [int(line.split()[0]) for line in run("list", binder, *words).splitlines()[1:]] == copies


def test_columns_are_named_in_any_case_and_mistakes_are_told(run, binder):
    words = "list", binder, "--list", "Burn deck", "--columns", "name, SET,qty,hp"
    assert run(*words).split() == ["Copies", "Name", "Set", "HP", "2", "Pyrelark", "Base", "110"]
    assert json.loads(run(*words, "--json"))[0]["columns"] == {"Set": "Base", "HP": "110"}
    assert "Set, Value" in run("list", binder, "--columns", "Sett", status=1)
    assert "Burn deck and Gifts" in run("list", binder, "--list", "Burn", status=1)
    assert ".pdf or .xlsx" in run(
        "export", binder, binder.with_suffix(".csv"), "--checklist", status=1
    )


def test_a_conversion_keeps_every_column_and_a_list_leaves_out_the_private_ones(run, binder):
    output = binder.with_suffix(".csv")
    run("export", binder, output)
    assert [card.extras for card in cards_in(output)] == [card.extras for card in cards_in(binder)]
    assert "Wrote 2 cards" in run("export", binder, output, "--list", "Burn deck", "--force")
    assert [card.extras for card in cards_in(output)] == [{"Qty": 2, "Set": "Base", "Value": 2.5}]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["list.txt", "list.html", "list.pdf", "list.xlsx"])
def test_what_was_paid_leaves_only_when_named(run, binder, name):
    def exported(*words):
        checklist = ["--checklist"] * name.endswith((".pdf", ".xlsx"))
        run(
            "export",
            binder,
            path := binder.with_name(name),
            "--spares",
            "--force",
            *checklist,
            *words,
        )
        if name.endswith(".xlsx"):
            with ZipFile(path) as package:
                return b"".join(map(package.read, package.namelist()))
        return pdf_content(path) if name.endswith(".pdf") else path.read_bytes()

    plain = exported()
    assert b"Pyrelark" in plain and b"2 cards, worth 3.50" in plain
    assert not any(secret in plain for secret in (b"7.77", b"15.54", b"Gifts", b"Burn deck"))
    assert b"2 cards, bought for 15.54" in exported("--columns", "Paid")


@pytest.mark.parametrize(
    ("value", "shown"), [("£2", "£10.50"), ("2 €", "€10.50"), ("ask", "4.50 (3 without)")]
)
def test_stats_count_the_copies_that_the_value_leaves_out(run, tmp_path, value, shown):
    rows = zip(table(), [["Qty", "Value"], [3, value], [0, None], [2, 2.25]], strict=True)
    padded = [[*row, *[None] * (len(HEADINGS) - len(row)), *more] for row, more in rows]
    assert f"Value           {shown}\n" in run("stats", write_xlsx(tmp_path / "a.xlsx", padded))


@pytest.mark.parametrize(
    ("options", "keeps"),
    [
        ([], True),
        (["--search", "a"], False),
        (["--type", "Fire"], False),
        (["--name", "A"], False),
        (["--spares"], False),
    ],
)
def test_only_a_whole_file_is_exported_with_its_private_columns(run, deck, options, keeps):
    workbook(deck, [[*HEAD, "Qty", "Paid", "My notes"], row("A", 3, 77.25, "in the safe")])
    run("export", deck, output := deck.with_suffix(".csv"), *options)
    assert [secret in output.read_text("utf-8") for secret in ("77.25", "safe")] == [keeps] * 2


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.tif", "a.gif"])
def test_a_shared_photo_is_upright_and_tells_nothing_of_its_camera(run, deck, name):
    workbook(deck, [[*HEAD, "Picture"], row("A", name), row("B", "b.heic")])
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Model], exif[ExifTags.Base.Orientation] = "secret phone", 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret place"}
    text.add_text("Comment", "secret")
    picture_folder(deck).mkdir()
    (picture_folder(deck) / "b.heic").write_bytes(b"secret")
    photo, more = picture_folder(deck) / name, {"comment": b"secret", "xmp": b"<x>secret</x>"}
    Image.new("RGB", (40, 20), "red").save(photo, exif=exif.tobytes(), pnginfo=text, **more)
    original = photo.read_bytes()
    output = deck.with_name("shared.xlsx")
    assert "b.heic" in run("export", deck, output)
    (shared,) = picture_folder(output).iterdir()
    assert (b"secret" in original, b"secret" in shared.read_bytes()) == (True, False)
    with Image.open(shared) as picture:
        assert picture.size == ((40, 20) if name == "a.gif" else (20, 40))
    assert photo.read_bytes() == original


def test_results_are_worked_out_and_those_that_wait_are_counted_beside_the_totals(run, deck):
    rows = [row("A", "=MAX(1,2)", 5), row("B", "=_xll.N()", 7), row("C", 3, "=_xll.PRICE()")]
    workbook(deck, [[*HEAD, "Qty", "Value"], *rows])
    stats = json.loads(run("stats", deck, "--json"))
    assert (stats["cards"], stats["value"], stats["waiting"]) == (5, 10, 2)
    assert "2 cells wait for the spreadsheet" in run("stats", deck)
    listed = json.loads(run("list", deck, "--json"))
    assert [card.get("waiting") for card in listed] == [None, ["Qty"], ["Value"]]
    assert json.loads(run("list", deck, "--wanted", "--json")) == []


def test_a_shared_list_has_the_results_for_its_copies(run, deck):
    workbook(deck, [[*HEAD, "Qty", "Price", "Line"], row("A", 10, 3, ("=ROUND(G2*H2,2)", 30))])
    run("export", deck, output := deck.with_suffix(".csv"), "--spares")
    assert cards_in(output)[0].extras == {"Qty": 9, "Price": 3, "Line": 27}


def test_stats_keep_currencies_apart(run, tmp_path):
    prices = [["Value", "Paid"], ["$10", "4 USD"], ["€10.50", None], ["¥1500", "$1"]]
    rows = [
        [*row, *[None] * (len(HEADINGS) - len(row)), *more]
        for row, more in zip(table(), prices, strict=True)
    ]
    stats = json.loads(run("stats", write_xlsx(tmp_path / "a.xlsx", rows), "--json"))
    assert (stats["value"], stats["paid"]) == (None, 5)
    assert [list(each.values()) for each in stats["totals"]] == [
        ["$", 10, 5],
        ["€", 10.5, None],
        ["¥", 1500, None],
    ]


def test_under_headings_without_a_name_no_card_is_taken_for_headings(run, tmp_path):
    rows = "1,clb,Near Mint,Korean,\n2,inr,Near Mint,English,foil\n1,dsk,Played,German,\n"
    (path := tmp_path / "cards.csv").write_text(f"Count,Edition,Condition,Language,Foil\n{rows}")
    assert "Name" in run("stats", path, status=1)
