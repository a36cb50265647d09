from datetime import date, datetime, time, timedelta

import pytest

from model.cardlist.roles import STANDARD_ROLES
from model.drafts import HP, NAME, Draft, Field, blank_row, read
from model.trading import Card

EXTRAS = {
    "Serial": "12",
    "Code": " 007 ",
    "Whole": 3.0,
    "Third": 1 / 3,
    "Graded": True,
    "Day": date(2024, 1, 2),
    "Moment": datetime(2024, 1, 2, 3, 4, 5, 678000),
    "Hour": time(9, 30),
    "Span": timedelta(hours=30),
    "Notes": "two\nlines",
    "Picture": "cat.png",
}
CARD = Card("Kilnjaw", "Fire", 130, {"Bite": 60, "Glaze": 25, "Draft": 80}, True, extras=EXTRAS)
ROW = CARD.with_roles(STANDARD_ROLES)


def typed(texts):
    draft = Draft.of(CARD, list(EXTRAS))
    return draft._replace(texts={**draft.texts, **texts})


def test_untouched_columns_keep_their_values_and_kinds():
    card, errors = read(typed({HP: "1,200"}), ROW)
    assert not errors
    assert card == CARD.replace(hp=1200)
    assert repr(card.extras) == repr(EXTRAS)


@pytest.mark.parametrize(
    ("column", "text", "value"),
    [
        ("Serial", "13", "13"),
        ("Code", "8", 8),
        ("Whole", "2.5", 2.5),
        ("Whole", "ask", "ask"),
        ("Whole", "=1+1", "=1+1"),
        ("Graded", "false", False),
        ("Graded", "soon", "soon"),
        ("Day", "2025-06-07", datetime(2025, 6, 7)),
        ("Hour", "10:15", time(10, 15)),
        ("Hour", "10:15+02:00", "10:15+02:00"),
        ("Notes", "two¶more¶lines", "two\nmore\nlines"),
        ("Serial", " ", None),
    ],
)
def test_a_retyped_column_keeps_its_kind_where_it_can(column, text, value):
    card, _ = read(typed({Field("extra", column): text}), ROW)
    assert repr(card.extras.get(column)) == repr(value)


def test_the_picture_is_not_typed():
    assert Field("extra", "Picture") not in Draft.of(CARD, list(EXTRAS)).texts


def test_a_blank_form_names_what_is_missing_in_order_and_still_has_a_preview():
    card, errors = read(Draft.blank("Air", []), blank_row(STANDARD_ROLES))
    assert list(errors) == [NAME, HP, Field("move", 0)]
    assert errors[Field("move", 0)] == "A card needs at least one move."
    assert card.type == "Air"


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        (NAME, "a\x07", "U+0007"),
        (HP, "0", "from 1 up"),
        (Field("damage", 1), "-5", "from 0 up"),
        (Field("damage", 1), "", "from 0 up"),
        (Field("move", 2), " ", "must not be blank"),
        (Field("extra", "Notes"), "x" * 40_000, "longer than"),
    ],
    ids=range(6),
)
def test_an_error_belongs_to_its_own_field(field, text, words):
    _, errors = read(typed({field: text}), ROW)
    assert list(errors) == [field]
    assert words in errors[field]


def test_an_emptied_row_is_skipped():
    card, errors = read(typed({Field("move", 1): "", Field("damage", 1): " "}), ROW)
    assert (card.moves, errors) == ((("Bite", 60), ("Draft", 80)), {})


def test_removing_a_move_moves_the_rest_up():
    assert typed({}).without_move(0) == Draft.of(CARD.replace(moves=CARD.moves[1:]), list(EXTRAS))
