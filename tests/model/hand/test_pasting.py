from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.hand.faces import FACES, notation
from model.hand.pasting import (
    LONGEST_TEXT,
    first_difference,
    has_calls,
    listing_lines,
    listing_of,
    read_script,
    tree_from_listing,
)
from model.hand.workbench import Action, Workbench

# As the specification prints it: the calls on one line.
EXAMPLE = r"""hand = PlayerHand() hand.put('D', 'A') hand.put('S', 'K') hand.put('S', '2')
hand.put('C', 'Q') hand.put('H', '7') hand.put('S', 'K') hand.put('C', 'K')
assert hand.preOrder() == \ "D A | 1\n\
S K | 2\n\
S 2 | 1\n\
C Q | 1\n\
H 7 | 1\n\
C K | 1\n"
"""


def test_the_specifications_example_agrees_with_its_own_listing():
    script, bench = read_script(EXAMPLE), Workbench()
    bench.start_over(FACES[:3])
    bench.run(script.calls, from_empty=script.starts_empty)
    assert listing_lines(EXAMPLE, Action.PRE_ORDER) == listing_of(bench.shape, Action.PRE_ORDER)
    assert tree_from_listing(EXAMPLE) == bench.shape
    bench.undo()
    assert bench.hand.size == 3
    with pytest.raises(ValueError, match="about preOrder"):
        listing_lines(EXAMPLE, Action.IN_ORDER)


def test_calls_in_the_ways_that_people_write_them():
    script = read_script(
        'h.put("d", 10)\r\n# h.put("C", "2")\r\nh.put(rank="k", suit=\u2018s\u2019,)\n'
        "name = input('x')\nassert h.delete( 'D','10' ) == True"
    )
    assert [(action, notation(face)) for action, face in script.calls] == [
        (Action.ADD, "D10"),
        (Action.ADD, "SK"),
        (Action.DELETE, "D10"),
    ]
    assert not script.starts_empty


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\nhand.put('X', 'A')", "Line 2.*suit must be"),
        ("hand.put(suit, rank)", "in quotes"),
        ("hand.put('D')", "in quotes"),
        ("hand.put(print('D'), 'A')", "in quotes"),
        ("a = PlayerHand()\nb = PlayerHand()\na.put('D', 'A')", "2 hands"),
        pytest.param("x" * (LONGEST_TEXT + 1), "too long", id="long"),
    ],
)
def test_a_bad_call_is_named(text, words):
    with pytest.raises(ValueError, match=words):
        read_script(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no listing"),
        ("H 7 | 1\nJoker", "Line 2"),
        ("H 7 | 1\nH 7 | 1", "again"),
        ("H 7 | 1\nC Q | 1\nS 3 | 1", "3 of Spades come at line 3"),
        ("H 7 | 0", "count on line 1"),
        (f"H 7 | {10**18}", "count on line 1"),
    ],
)
def test_a_listing_that_no_tree_has_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        tree_from_listing(text)


@given(st.lists(st.sampled_from(FACES), min_size=1), st.sampled_from([str, repr, "spaces"]))
def test_a_tree_comes_back_from_its_pre_order(faces, form):
    bench = Workbench()
    bench.start_over(faces)
    listing = bench.hand.preOrder()
    text = listing.replace("\n", " ") if form == "spaces" else form(listing)
    assert tree_from_listing(text) == bench.shape


def test_the_first_difference_counts_a_missing_line():
    assert first_difference(["a", "b"], ["a", "b"]) is None
    assert first_difference(["a", "b"], ["a"]) == (2, "b", "")


@given(st.lists(st.sampled_from([*"()'\",|#\\\n D A 1", "put(", "preOrder()"])).map("".join))
def test_any_text_gives_a_hand_or_a_value_error(text):
    with suppress(ValueError):
        assert read_script(text).calls if has_calls(text) else tree_from_listing(text)
