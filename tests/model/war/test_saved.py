import json

import pytest

from model.deal_numbers import parse_deal_number
from model.war import WarGame
from model.war.saved import game_from_data, game_to_data

VERSION_1 = {"deal": 7, "steps": 9, "rules": "classic", "ace": "low", "names": ["Ada", "Bo"]}


def test_a_game_comes_back_as_it_was_and_goes_on_the_same_way():
    game = WarGame(7, rules="classic", ace="low")
    game.names = "Ada", "Bo"
    game.go_to(9)
    assert json.loads(json.dumps(game_to_data(game))) == VERSION_1
    restored = game_from_data(VERSION_1)
    assert str(restored) == str(game)
    assert restored.finish() == game.finish()
    assert restored.rounds == game.rounds


@pytest.mark.parametrize("field", VERSION_1)
@pytest.mark.parametrize("value", [None, -1, "x", [], {}, 1.5, True])
def test_a_damaged_field_is_a_value_error(field, value):
    with pytest.raises(ValueError):
        game_from_data({**VERSION_1, field: value})


def test_more_steps_than_the_game_has_is_a_value_error():
    with pytest.raises(ValueError, match="over"):
        game_from_data({**VERSION_1, "steps": 10**12})


def test_deal_numbers_are_read_as_people_write_them():
    assert [parse_deal_number(text) for text in ("0", " #1,234 ", "12 345")] == [0, 1234, 12345]


@pytest.mark.parametrize("text", ["", "-1", "1.5", "seven", "²"])
def test_other_text_is_no_deal_number(text):
    with pytest.raises(ValueError, match="whole number"):
        parse_deal_number(text)
