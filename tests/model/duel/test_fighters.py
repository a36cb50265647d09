import json

import pytest

from app.cli import main
from model.cardlist.read.reading import read_file
from model.duel import Duel, deal
from model.duel.computer import finish
from model.duel.dealing import scaled_against
from model.duel.ladder import ladder_duel
from model.duel.saving import duel_from_data, duel_to_data
from model.duel.teams import owned
from model.trading import Card

LIST = """Card,Qty,Type,HP,Attack 1,Damage 1,Attack 2,Damage 2
Sparkit,3,Lightning,70 HP,Jolt,30+,Flurry,20x
Blob,2,,50,Ooze,10,,
Newt,1,water,60,Jet,20,,
Potion,4,Trainer,,,,,
Wished,0,Psychic,90,Stare,40,,
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "cards.csv").write_text(LIST)
    return tmp_path / "cards.csv"


@pytest.fixture
def cards(path):
    return owned(read_file(path, mode="any").contents.cards)


def test_any_owned_row_with_hp_and_a_move_fights(cards):
    assert [(card.name, card.type, card.hp, card.quantity) for card in cards] == [
        ("Sparkit", "Lightning", 70, 3),
        ("Blob", "", 50, 2),
        ("Newt", "Water", 60, 1),
    ]
    assert cards[0].moves == (("Jolt", 30), ("Flurry", 20))


def test_another_type_neither_beats_nor_is_beaten(cards):
    for other in (*cards, Card("Star", "Astral", 9, {"Ray": 5}, False)):
        rules = Duel([cards[0]], [other]).rules
        assert rules.damages == [[[[30, 20]]], [[[hit for _, hit in other.moves]]]]


def test_such_cards_are_dealt_scaled_and_saved(cards):
    for duel in (
        deal(cards, 1),
        ladder_duel(cards, 0),
        Duel(cards, scaled_against(cards, cards, 0)),
    ):
        data = json.loads(json.dumps(duel_to_data(finish(duel, ("easy", "easy")), True)))
        again = duel_from_data(data)
        assert (again.teams, again.position) == (duel.teams, duel.position)


@pytest.mark.parametrize("command", [["duel"], ["simulate", "duel", "--games", "1"]])
def test_the_terminal_says_when_the_starter_cards_stand_in(command, path, capsys):
    assert main([*command[:2], str(path), *command[2:]]) == 0
    assert "starter cards" not in capsys.readouterr().err
    path.write_text("Name,Qty\nIsland,20\n")
    assert main([*command[:2], str(path), *command[2:]]) == 0
    assert "so the starter cards play" in capsys.readouterr().err


def test_another_games_cards_keep_their_lettered_faces_and_their_pictures(path):
    path.write_text(
        "Card,Set,Type,HP,Attack,Damage,Photo\n"
        "Ember,Base,Fire,60,Singe,20,a.png\nSparkit,Base,Lightning,70,Jolt,30,b.png\n"
    )
    cards = owned(owned(read_file(path, mode="any").contents.cards))
    again = duel_from_data(json.loads(json.dumps(duel_to_data(Duel(cards, cards), True))))
    for team in (cards, again.teams[0]):
        assert [(c.has_portrait, c.picture) for c in team] == [(False, "a.png"), (False, "b.png")]
