import json
from random import Random

import pytest

from model.hand.examples import BALANCED_DECK, SAMPLE, SORTED_DECK
from model.hand.faces import FACES, notation, parse_faces
from model.hand.saving import from_data, to_data
from model.hand.steps import Move, levels, nodes
from model.hand.workbench import Action, Workbench


def bench_of(faces):
    bench = Workbench()
    bench.apply(Action.ADD, faces)
    return bench


def told(operation):
    return ", ".join(
        " ".join([step.move.name, *(notation(face) for face in (step.at, step.other) if face)])
        for step in operation.steps
    )


@pytest.mark.parametrize(
    "action, card, expected",
    [
        (Action.ADD, "C4", "GO_LEFT H7 C4, GO_RIGHT S3 C4, GO_LEFT D5 C4, ATTACH C4 D5"),
        (Action.ADD, "H7", "FOUND H7 H7, COUNT_UP H7"),
        (Action.FIND, "S3", "GO_LEFT H7 S3, FOUND S3 S3"),
        (Action.FIND, "CA", "GO_LEFT H7 CA, GO_LEFT S3 CA, GO_LEFT DA CA, MISSING DA CA"),
        (Action.SUCCESSOR, "H7", "ENTER_RIGHT H7 CQ, KEEP_LEFT CQ S9, SUCCESSOR S9 H7"),
        (Action.SUCCESSOR, "D5", "CLIMB_FROM_RIGHT D5 S3, CLIMB_FROM_LEFT S3 H7, SUCCESSOR H7 D5"),
        (Action.SUCCESSOR, "SK", "CLIMB_FROM_RIGHT CQ H7, NO_SUCCESSOR H7 SK"),
        (Action.DELETE, "SK", "FOUND SK SK, COUNT_DOWN SK"),
        (Action.DELETE, "DA", "FOUND DA DA, DROP_LEAF S3 DA"),
        (Action.DELETE, "S9", "FOUND S9 S9, LIFT_CHILD H10 S9"),
        (
            Action.DELETE,
            "H7",
            "FOUND H7 H7, NEED_SUCCESSOR H7, ENTER_RIGHT H7 CQ, KEEP_LEFT CQ S9, "
            "SUCCESSOR S9 H7, LIFT_SUCCESSOR S9 H7",
        ),
    ],
)
def test_how_an_operation_on_a_card_ends(action, card, expected):
    bench = bench_of(SAMPLE)
    before = bench.shape
    (operation,) = bench.apply(action, parse_faces(card))
    assert told(operation).endswith(expected)
    assert all(step.tree == before for step in operation.steps[:-1])
    assert operation.steps[-1].tree == bench.shape


@pytest.mark.parametrize(
    "action, expected",
    [
        (Action.MINIMUM, "KEEP_LEFT H7 S3, MINIMUM S3"),
        (Action.MAXIMUM, "KEEP_RIGHT H7 CQ, MAXIMUM CQ"),
        (Action.IN_ORDER, "WALK_LEFT H7 S3, VISIT S3, VISIT H7, WALK_RIGHT H7 CQ, VISIT CQ"),
        (Action.PRE_ORDER, "VISIT H7, WALK_LEFT H7 S3, VISIT S3, WALK_RIGHT H7 CQ, VISIT CQ"),
    ],
)
def test_steps_of_a_question_about_the_whole_hand(action, expected):
    assert told(bench_of(SAMPLE[:3]).ask(action)) == expected
    assert told(Workbench().ask(action)) == "EMPTY"


def test_nothing_is_recorded_outside_the_block():
    hand = Workbench().hand
    with hand.recording() as steps:
        hand.put("S", "A")
    hand.put("S", "K")
    assert [step.move for step in steps] == [Move.ATTACH]


def test_undo_and_redo_bring_back_the_very_shape():
    bench = Workbench()
    hand, seen = bench.hand, [""]
    for change in (
        lambda: bench.apply(Action.ADD, SAMPLE),
        lambda: bench.apply(Action.DELETE, parse_faces("H7 SK")),
        bench.start_over,
        lambda: bench.start_over(SORTED_DECK),
    ):
        change()
        seen.append(hand.preOrder())
    for expected in reversed(seen[:-1]):
        bench.undo()
        assert hand.preOrder() == expected
    assert not bench.can_undo
    for expected in seen[1:]:
        bench.redo()
        assert hand.preOrder() == expected
    assert hand.getMax().getParent() is hand.get("H", "K")
    with pytest.raises(ValueError, match="nothing to redo"):
        bench.redo()


def test_only_a_change_is_remembered_and_it_ends_redo():
    bench = bench_of(SAMPLE)
    bench.undo()
    bench.apply(Action.DELETE, parse_faces("C2"))
    bench.start_over()
    assert (bench.can_undo, bench.can_redo) == (False, True)
    bench.apply(Action.ADD, parse_faces("C2"))
    assert (bench.can_undo, bench.can_redo) == (True, False)


def test_too_many_cards_at_once_change_nothing():
    bench = Workbench()
    with pytest.raises(ValueError, match="260 cards"):
        bench.apply(Action.ADD, FACES * 5)
    assert bench.hand.isEmpty()


def test_random_cards_are_new_while_new_ones_last():
    faces = bench_of(FACES[2:]).random_faces(5, Random(1))
    assert sorted(faces[:2]) == list(FACES[:2])
    assert len(set(faces)) == 5


def test_the_best_and_the_worst_deck():
    for faces, depth in (BALANCED_DECK, 6), (SORTED_DECK, 52):
        shape = bench_of(faces).shape
        assert (len(list(nodes(shape))), levels(shape)) == (52, depth)


@pytest.mark.parametrize("faces", [(), SAMPLE, SORTED_DECK])
def test_a_saved_hand_reads_back(faces):
    shape = bench_of(faces).shape
    assert from_data(json.loads(json.dumps(to_data(shape)))) == shape


@pytest.mark.parametrize(
    "data", [None, "SA", ["SA"], [["SA", 0]], [["SA", "1"]], [["XX", 1]], [["SA SK", 1]], [["", 1]]]
)
def test_damaged_data_is_refused(data):
    with pytest.raises(ValueError):
        from_data(data)
