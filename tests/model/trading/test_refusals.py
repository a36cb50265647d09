import zipfile
from random import Random

import pytest

from model.spreadsheet import limits
from model.trading import WorkbookError
from tests.model.trading.samples import (
    CARDS,
    SHEET,
    as_text,
    cards_in,
    deck_of,
    refusal,
    rewrite,
    table,
    write_xlsx,
)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("deck.xls", b"\xd0\xcf\x11\xe0", "Save As"),
        ("deck.ODS", b"PK\x03\x04", "Save As"),
        ("deck.xlsx", b"\xd0\xcf\x11\xe0", "password"),
        ("deck.xlsx", b"<html><table>", "web page"),
        ("deck.xlsx", b"", "empty"),
        ("deck.xlsx", b"Dear diary", "not an Excel workbook"),
        ("deck.csv", bytes(range(256)), "damaged"),
    ],
)
def test_other_kinds_of_file(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    assert words in str(refusal(tmp_path / name))


def test_a_renamed_opendocument_file(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("content.xml", "<office/>")
    assert ".ods" in str(refusal(path))


def test_a_folder(path):
    path.mkdir()
    assert "folder" in str(refusal(path))


def test_content_counts_for_more_than_the_name(path):
    path.write_bytes(as_text(table()).encode())
    assert cards_in(path) == CARDS
    for suffix in (".csv", ".xlsm"):
        assert cards_in(write_xlsx(path.with_suffix(suffix), table())) == CARDS


def test_the_limit_on_cards(write, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "MAX_CARDS", 3)
    assert cards_in(write(table())) == CARDS
    assert "250,000" in str(refusal(write([*table(), table()[1]])))
    with pytest.raises(WorkbookError, match="at most 3 cards"):
        deck_of(CARDS * 2).saveToFile(tmp_path / "more")


def test_far_too_many_rows_are_refused_before_they_are_read(path):
    # Were these rows parsed, the first would be refused as damaged.
    row = b"<row>" + b'<c t="s"><v>99</v></c>' * 5 + b"</row>"
    write_xlsx(path, table())
    rewrite(path, SHEET, lambda xml: xml.replace(b"</sheetData>", row * 249_998 + b"</sheetData>"))
    assert "250,000" in str(refusal(path))


def test_the_limit_on_unpacked_size(path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 5000)
    assert "unpacks" in str(refusal(write_xlsx(path, table())))


@pytest.mark.parametrize(
    ("part", "end"), [(SHEET, b"</row></sheetData>"), ("xl/styles.xml", b"</cellXfs>")]
)
def test_a_part_that_is_blown_up(path, part, end):
    write_xlsx(path, table())
    rewrite(path, part, lambda xml: xml.replace(end, b"<c></c>" * 700_000 + end))
    assert "too large" in str(refusal(path))


def test_entities_are_not_expanded(path):
    declaration = b"<!--" + b" " * 2000 + b'--><!DOCTYPE x [<!ENTITY e "Cairn">]>'
    write_xlsx(path, table())
    rewrite(path, SHEET, lambda xml: declaration + xml.replace(b"Cairn", b"&e;"))
    assert "damaged" in str(refusal(path))


def mutate(data, random):
    at = random.randrange(len(data))
    length = random.choice([1, 1, 2, 8, 60])
    filler = random.choice(
        [b"", random.randbytes(length), b"9" * length, b"-", b'"', data[:length]]
    )
    return data[:at] + filler + data[at + length :] + b" "


@pytest.mark.parametrize("level", ["zip", "xml", "text"])
@pytest.mark.slow
def test_damaged_files_raise_only_workbook_errors(tmp_path, level):
    random = Random(level)
    path = tmp_path / ("deck.csv" if level == "text" else "deck.xlsx")
    deck_of(CARDS).saveToFile(path)
    whole = path.read_bytes()
    parts = [SHEET, SHEET, SHEET, "xl/workbook.xml", "xl/styles.xml", "[Content_Types].xml"]
    refused = 0
    for _ in range(150):
        path.write_bytes(whole if level == "xml" else mutate(whole, random))
        if level == "xml":
            rewrite(path, random.choice(parts), lambda xml: mutate(xml, random))
        try:
            cards = cards_in(path)
        except WorkbookError:
            refused += 1
        else:
            assert level != "zip" or cards == CARDS  # The checksums let no misreading through.
    assert refused > 30
