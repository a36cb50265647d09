from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.art.cards import card_height
from app.hand.camera import Camera
from app.hand.layout import Layout
from app.hand.pseudocode import CODE
from app.hand.scene import Mark, scenes_of
from model.hand.examples import SAMPLE
from model.hand.faces import FACES, notation, parse_faces
from model.hand.steps import Move
from model.hand.workbench import Action, Workbench


def bench_of(faces):
    state = Workbench()
    state.start_over(faces)
    return state


def scenes(operation):
    return [scene() for scene in scenes_of(operation)]


def test_a_search_that_fails():
    (operation,) = bench_of(SAMPLE).apply(Action.FIND, parse_faces("H5"))
    assert [scene.explanation for scene in scenes(operation)] == [
        "5 of Hearts is lower than 7 of Hearts: go left.",
        "5 of Hearts is higher than 3 of Spades: go right.",
        "5 of Hearts is higher than 5 of Diamonds by suit: go right.",
        "There is no right child: 5 of Hearts is not in the hand.",
    ]
    assert [scene.probe.sign for scene in scenes(operation)] == list("<>>>")
    last = scenes(operation)[-1]
    assert last.dead_end == 1
    assert {notation(face): mark for face, mark in last.marks.items()} == {
        "H7": Mark.PASSED,
        "S3": Mark.PASSED,
        "D5": Mark.CURRENT,
    }


def test_every_kind_of_step_is_explained_and_can_be_placed():
    operations = [Workbench().ask(Action.MINIMUM), *Workbench().apply(Action.ADD, SAMPLE)]
    for action in Action:
        if action in (Action.ADD, Action.DELETE, Action.FIND, Action.SUCCESSOR):
            for face in (*SAMPLE, FACES[0]):
                operations += bench_of(SAMPLE).apply(action, [face])
        else:
            operations.append(bench_of(SAMPLE).ask(action))
    operations += Workbench().apply(Action.FIND, SAMPLE[:1])
    assert {step.move for each in operations for step in each.steps} == set(Move)
    for scene in (scene for each in operations for scene in scenes(each)):
        assert "None" not in scene.explanation
        assert scene.focus is None or scene.focus in Layout(scene.tree).places
        assert scene.line in CODE[scene.action][1]


@pytest.mark.parametrize(
    ("action", "card", "words", "code"),
    [
        (Action.ADD, "C4", "becomes the left child of 5 of Diamonds", "attach"),
        (Action.ADD, "C6", "becomes the right child of 5 of Diamonds", "attach"),
        (Action.DELETE, "DA", "3 of Spades simply loses its left child", "no child"),
        (Action.DELETE, "S9", "has only a right child", "one child"),
        (Action.FIND, "CA", "There is no left child", "return None"),
    ],
)
def test_the_last_step_names_its_side_and_lights_its_line(action, card, words, code):
    (operation,) = bench_of(SAMPLE).apply(action, parse_faces(card))
    last = scenes(operation)[-1]
    assert words in last.explanation and code in last.line.text


@given(st.permutations(FACES), st.integers(3, 30))
def test_a_reattached_child_hangs_where_the_delete_leaves_it(faces, count):
    (operation,) = bench_of(faces[:count]).apply(Action.DELETE, faces[:1])
    *before, last = scenes(operation)
    for scene in (scene for scene in before if scene.lift):
        places = Layout(scene.tree, scene.lift).places
        assert places[scene.focus].parent == Layout(last.tree).places[scene.focus].parent
        assert places[scene.lift.face].parent is None
        assert len({place[:2] for place in places.values()}) == count


@given(st.permutations(FACES), st.integers(1, 52), st.integers(0, 3000))
def test_cards_never_overlap_and_lie_in_order(faces, count, room):
    card, layout = 40, Layout(bench_of(faces[:count]).shape)
    points, (width, height) = layout.points(card, (room, room)), layout.size(card, (room, room))
    assert sorted(points, key=points.get) == sorted(points)
    assert all(card / 2 < x < width - card / 2 and 0 < y < height for x, y in points.values())
    for (x1, y1), (x2, y2) in combinations(points.values(), 2):
        assert abs(x1 - x2) > card or abs(y1 - y2) > card_height(card)


@given(st.integers(300, 4000), st.integers(1, 52))
def test_zooming_in_enlarges_the_cards_on_a_display_of_any_size(height, count):
    camera = Camera()
    camera.layout, camera.view = Layout(bench_of(FACES[:count]).shape), (height * 2, height)
    before = camera.card
    camera.zoom(1)
    assert camera.card > before
