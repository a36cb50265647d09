import pytest

from model.hand.faces import FACES, notation, parse_faces


@pytest.mark.parametrize(
    "text, expected",
    [
        ("DA SK S2", "DA SK S2"),
        ("10h AS qc", "H10 SA CQ"),
        ("h10,as,  d2;\n\tKC,", "H10 SA D2 CK"),
        ("SK SK", "SK SK"),
        ("A♠ ♥10 K♦\N{VARIATION SELECTOR-16}", "SA H10 DK"),
        (" , ", ""),
    ],
)
def test_typed_cards(text, expected):
    assert [notation(face) for face in parse_faces(text)] == expected.split()


@pytest.mark.parametrize("token", ["S", "7", "S1", "11h", "SS", "AK", "X5", "DASK", "[exit]", "é"])
def test_a_bad_token_is_named(token):
    with pytest.raises(ValueError) as error:
        parse_faces(f"DA {token} SK")
    assert f"“{token}”" in str(error.value)


def test_a_long_bad_token_is_shortened():
    with pytest.raises(ValueError, match=r"“x{8}…”"):
        parse_faces("x" * 5000)


def test_every_face_reads_back():
    assert len(set(FACES)) == 52
    assert parse_faces(" ".join(map(notation, FACES))) == list(FACES)
