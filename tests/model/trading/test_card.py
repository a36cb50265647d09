import copy
import pickle
from datetime import datetime, timezone
from fractions import Fraction

import pytest

from model.cardlist.errors import CardError
from model.cardlist.typed import parse_hp, parse_shiny
from model.trading import Card
from model.values.cells import format_extra, parse_extra


def card(**changes):
    return Card("Pyrelark", "Fire", 110, [("Flare", 30), ("Ash", 5)], True).replace(**changes)


@pytest.mark.parametrize(
    "moves",
    [
        [("Flare", 30), ["Ash", 5], (None, None)],
        {"Flare": 30, "Ash": 5.0},
        ["Flare", 30, "Ash", 5, None, None],
        zip(["Flare", "Ash"], [30, 5], strict=True),
    ],
)
def test_moves_come_in_several_shapes(moves):
    made = Card(theName=" Pyrelark ", theType="fIRE", theHP=110, theMoves=moves, isShiny=1)
    assert (made.name, made.type, made.hp) == ("Pyrelark", "Fire", 110)
    assert made.moves == (("Flare", 30), ("Ash", 5))
    assert made.shiny is True


@pytest.mark.parametrize(
    ("field", "changes"),
    [
        *[("name", {"name": bad}) for bad in ("", " \u00a0", None, 7, "a\x00", "\ud800", "\uffff")],
        ("name", {"name": "x" * 32_768}),
        ("name", {"name": "😀" * 16_384}),
        *[("type", {"type": bad}) for bad in ("Lightning", "", None)],
        *[("hp", {"hp": bad}) for bad in (0, -1, 1.5, True, "9", None, float("nan"), 10**400)],
        *[("moves", {"moves": bad}) for bad in ([], [("a", 1)] * 6, "ab", None, ["a", 1, "b"])],
        *[("damage", {"moves": [("a", bad)]}) for bad in (-1, 0.5, None, False, float("-inf"))],
        ("move", {"moves": [("", 1)]}),
        *[("shiny", {"shiny": bad}) for bad in (2, "no", None)],
    ],
)
def test_a_bad_field_is_named(field, changes):
    with pytest.raises(CardError) as caught:
        card(**changes)
    assert field in str(caught.value).lower()


@pytest.mark.parametrize("value", ["\x07", float("inf"), [], datetime.now(timezone.utc)])
def test_own_values_must_fit_a_workbook(value):
    with pytest.raises(ValueError, match="workbook"):
        card(extras={"Notes": value})


def test_equality_looks_at_everything_but_the_own_columns():
    assert card(extras={"Paid": 3}) == card()
    assert hash(card(extras={"Paid": 3})) == hash(card())
    others = [card(name="x"), card(type="Air"), card(hp=1), card(shiny=0), None]
    assert card() not in [*others, card(moves=card().moves[::-1])]


def test_a_card_describes_and_copies_itself():
    original = card(extras={"Picture": "lark.png", "Notes": ""})
    copy = pickle.loads(pickle.dumps(original))
    assert (copy, copy.extras, copy.picture) == (original, {"Picture": "lark.png"}, "lark.png")
    assert copy.mean_damage == Fraction(35, 2)
    assert str(copy) == "Pyrelark (Fire, 110 HP, shiny): Flare (30), Ash (5)"
    with pytest.raises(TypeError, match="colour"):
        card(colour="red")


@pytest.mark.parametrize(
    "text",
    [
        "1200",
        " +1200 ",
        "1,200",
        "1 200",
        "1\u202f200",
        "1'200",
        "1200.0",
        "1200,00",
        "1,200.00",
        "1.200,00",
        "１２００",
        "1.2E+03",
        "'1200",
        "01200",
        1199.9999999999998,
    ],
)
def test_typed_numbers(text):
    assert parse_hp(text) == 1200


@pytest.mark.parametrize(
    "text",
    ["1.200", "120.000", "1200.000", "12,5", "1,20", "1_200", "10²", "12 hp", "", "9" * 5000],
)
def test_doubtful_numbers_are_refused(text):
    with pytest.raises(CardError):
        parse_hp(text)


def test_the_decimal_mark_decides_which_separator_is_doubtful():
    assert parse_hp("1.200", ",") == 1200
    with pytest.raises(CardError, match="fraction"):
        parse_hp("1,200", ",")


def test_yes_and_no():
    assert all(map(parse_shiny, ["Yes", " y", "TRUE", "x", "✔️", "WAHR", "1.0", 1, True]))
    assert not any(map(parse_shiny, ["No", "n", "false", "-", "", "FAUX", None, 0]))


def test_own_values_are_typed_only_where_that_loses_nothing():
    texts = ["12", "2.5", "2031-05-17", "007", "1-2", "2031-13-01", ""]
    values = [12, 2.5, datetime(2031, 5, 17), "007", "1-2", "2031-13-01", None]
    assert list(map(parse_extra, texts)) == values
    assert list(map(format_extra, values)) == texts


@pytest.mark.parametrize(
    ("field", "bad"),
    [("name", " "), ("type", "Ice"), ("hp", 0), ("moves", []), ("shiny", 2), ("extras", {"A": []})],
)
def test_assigning_is_checked(field, bad):
    card = Card("Lark", "Fire", 10, {"Flare": 5}, False)
    with pytest.raises(ValueError):
        setattr(card, field, bad)
    card.type, card.moves = "air", ["Gust", 7]
    assert card == Card("Lark", "Air", 10, {"Gust": 7}, False)


class Graded(Card):
    def __init__(self, grade):
        super().__init__("Lark", "Fire", 10, {"Flare": 5}, False, extras={"Set": "Base"})
        self.grade = grade


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        Card.replace,
        lambda card: pickle.loads(pickle.dumps(card)),
        lambda card: pickle.loads(pickle.dumps(card, protocol=0)),
    ],
)
def test_a_copy_keeps_its_subclass(duplicate):
    twin = duplicate(Graded(9))
    assert (type(twin), twin.grade, twin.extras, twin) == (Graded, 9, {"Set": "Base"}, Graded(1))
