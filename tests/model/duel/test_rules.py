import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.duel import Duel, DuelOverError, IllegalActionError
from model.duel.rules import MOST_TURNS, RING, beats
from model.duel.saving import duel_from_data, duel_to_data
from model.trading import TYPES, Card
from model.values.cells import MAX_NUMBER


def card(hp, *damages, kind="Fire"):
    return Card(f"{kind} {hp}", kind, hp, [(f"Hit {each}", each) for each in damages], False)


def started(first, second):
    duel = Duel(first, second)
    duel.play("send", 0)
    duel.play("send", 0)
    return duel


def cards_of(figures):
    moves = st.lists(figures, min_size=1, max_size=5)
    return st.builds(
        lambda hp, hits, kind: card(hp or 1, *hits, kind=kind),
        figures,
        moves,
        st.sampled_from(TYPES),
    )


teams = st.lists(
    cards_of(st.integers(0, 90) | st.sampled_from([0, MAX_NUMBER])), min_size=1, max_size=3
)


def test_each_type_beats_only_the_next():
    pairs = [(a, b) for a in RING for b in RING if beats(a, b)]
    assert pairs == list(zip(RING, [*RING[1:], "Water"], strict=True))
    assert RING == ("Water", "Fire", "Air", "Earth", "Magi", "Astral")


def test_a_move_is_spent_until_all_are_used_or_the_card_is_swapped_out():
    duel = started([card(99, 1, 2), card(50, 1)], [card(99, 1)])
    ready = []
    for action in [
        ("attack", 1),
        ("attack", 0),
        ("attack", 1),
        ("swap", 1),
        ("attack", 0),
        ("swap", 0),
    ]:
        duel.play(*action)
        duel.play("attack", 0)
        ready.append(" ".join(f"{kind[0]}{index}" for kind, index in duel.legal_actions()))
    assert ready == ["a0 s1", "a0 a1 s1", "a0 s1", "a0", "a0 s0", "a0 a1"]
    assert duel.position.hp == ((95, 48), (93,))


def test_a_fallen_card_is_replaced_and_its_owner_attacks_next():
    duel = started([card(9, 30, kind="Water")], [card(10, 1), card(11, 9), card(12, 1)])
    assert duel.play("attack", 0).to_data() == [1, "attack", 0, 60]
    assert duel.legal_actions() == [("send", 1), ("send", 2)]
    duel.play("send", 1)
    assert (duel.seat, duel.legal_actions()) == (1, [("attack", 0)])
    duel.play("attack", 0)
    assert (duel.is_over, duel.winner, duel.position.turns) == (True, 1, 2)
    with pytest.raises(DuelOverError):
        duel.play("attack", 0)


@pytest.mark.parametrize(("hp", "winner"), [(1000, 0), (2000, None), (2001, 1)])
def test_after_200_turns_the_larger_share_wins(hp, winner):
    duel = started([card(1000, 2)], [card(hp, 1)])
    for _ in range(MOST_TURNS):
        duel.play("attack", 0)
    assert (duel.is_over, duel.winner) == (True, winner)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (("attack", 0), "spent"),
        (("attack", 2), "0 to 1"),
        (("attack", True), "0 to 1"),
        (("swap", -1), "0 to 1"),
        (("swap", 0), "fighting already"),
        (("send", 1), "attack or swap"),
        (("flee", 0), "'flee'"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, reason):
    duel = started([card(9, 1, 2), card(8, 1)], [card(9, 1)])
    duel.play("attack", 0)
    duel.play("attack", 0)
    before = list(duel.records)
    with pytest.raises(IllegalActionError, match=reason):
        duel.play(*action)
    assert duel.records == before


@pytest.mark.parametrize("team", [[], [card(1, 1)] * 4, ["Lark"]])
def test_a_team_is_one_to_three_cards(team):
    with pytest.raises(ValueError, match="1 to 3"):
        Duel(team, [card(1, 1)])


def test_undo_goes_back_to_a_seats_last_action():
    duel = started([card(9, 1)], [card(9, 1)])
    before = duel.position
    duel.play("attack", 0)
    duel.play("attack", 0)
    duel.undo(seat=0)
    assert duel.position == before


@settings(max_examples=40)
@given(teams, teams, st.randoms(use_true_random=False))
def test_every_duel_ends_hp_never_rises_and_its_record_replays(first, second, random):
    duel = Duel(first, second)
    while actions := duel.legal_actions():
        record = duel.play(*random.choice(actions))
        before, after = (sum(each.hp, ()) for each in (record.before, record.after))
        assert all(0 <= now <= was for was, now in zip(before, after, strict=True))
        assert len(duel.records) <= MOST_TURNS + 6
    assert duel.is_over
    assert duel_from_data(duel_to_data(duel)).records == duel.records
