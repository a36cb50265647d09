from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.hand import Card, PlayerHand
from model.hand.checking import Outcome, check
from model.hand.faces import FACES, notation, parse_faces
from model.hand.source import LONGEST_TEXT
from model.hand.steps import nodes
from model.hand.workbench import Action, Workbench

HOLDS, NOT_JUDGED, FAILS = Outcome
# As a web page prints the specification: all on one line.
EXAMPLE = (
    "hand = PlayerHand() hand.put('D', 'A') hand.put('S', 'K') hand.put('S', '2') "
    r"""hand.put('S', 'K')  assert hand.preOrder() == \ "D A | 1\n\ S K | 2\n\ S 2 | 1\n" """
)
TEST = r"""
from PlayerHand import PlayerHand

def test_delete():
    hand = PlayerHand()
    assert hand.isEmpty()
    for suit, rank in [('H', '7'), ('S', '3'), ('C', 'Q')]:
        hand.put(suit, rank)
    assert hand.inOrder() == \
"S 3 | 1\n\
H 7 | 1\n\
C Q | 1\n"
    assert hand.delete('H', '7') == True
    assert hand.preOrder() == "C Q | 1\nS 3 | 1\n"
"""
CLAIMS = [
    "hand.getTotalCards() == 4",
    "hand.getTotalCards() > 4",
    "1 < hand.size <= 4",
    "not hand.isEmpty()",
    "hand.isEmpty() is True",
    "hand.getMin() == Card('s', 3)",
    "hand.getMax() != Card('C', 'Q')",
    "hand.get('D', 2) is None",
    "hand.get('X', 2) == None",
    "hand.get('D', 2).getCount() == 1",
    "hand.get('D', 2) < Card('D', 2)",
    "hand.get('C', 'Q').getCount() == 1 + 1",
    "hand.get(rank='q', suit='c').getParent() is hand.root",
    "hand.root.left.rank == 3",
    "hand.root.getLeft().getRank() == '3' and hand.root.right.suit == 'S'",
    "hand.get('D', 2) or hand.getSuccessor('S', 3).getSuit() == 'H'",
    "hand.getSuccessor('C', 'Q')",
    r"str(hand.getMin()) == 'S 3 | 1\n'",
    "'H 7 | 1' in hand.inOrder()",
    "len(hand.inOrder()) == 0",
    "hand.inOrder() == hand.preOrder()",
    r"hand.inOrder() == 'S 3 | 1\nH 7 | 1\nC Q | 2'",
    r"hand.inOrder() == 'S 3 | 1\n' + 'H 7 | 1\n' 'C Q | 2\n'",
    "hand.delete('C', 'Q')",
    "hand.delete('S', 3) == False",
    "hand.delete('X', 3)",
    "hand.size != -1",
    "isinstance(hand.get('S', 3), Card)",
    "isinstance(hand.inOrder(), str)",
    "hand.inOrder().strip().endswith('C Q | 2')",
    "hand.preOrder().startswith('H 7')",
    "hand.preOrder().count('|') == 3",
]


def tree_of(cards):
    bench = Workbench()
    bench.start_over(parse_faces(cards))
    return bench.shape


def held(report):
    return " ".join(notation(node.face) for node in nodes(report.tree))


def outcomes(text, cards=""):
    return [verdict.outcome for verdict in check(text, tree_of(cards)).verdicts]


def test_each_assert_is_judged_by_the_tree_at_its_line_whatever_hand_is_on_show():
    report = check(TEST, tree_of("DA D2"))
    assert [(each.line, each.outcome) for each in report.verdicts] == [
        (line, HOLDS) for line in (6, 9, 13, 14)
    ]
    assert (held(report), report.failure, len(report.operations)) == ("CQ S3", None, 4)


def test_the_report_has_the_tree_at_the_first_failure_and_the_verdicts_after_it():
    report = check(TEST.replace("H 7 | 1", "H 7 | 2").replace("== True", "== False"), None)
    assert [each.outcome for each in report.verdicts] == [HOLDS, FAILS, FAILS, HOLDS]
    assert (held(report), report.failed_line, len(report.operations)) == ("H7 S3 CQ", 9, 3)
    assert report.failure.comparison.difference == (2, "H 7 | 1", "H 7 | 2")
    assert report.verdicts[2].reason == "hand.delete('H', '7') is True, not False."


@given(st.lists(st.sampled_from(CLAIMS), min_size=1, max_size=8))
def test_the_verdicts_are_those_of_python_itself(claims):
    hand, expected = PlayerHand(), []
    hand.restore(tree_of("H7 S3 CQ CQ"))
    for claim in claims:
        try:
            holds = eval(claim, {"hand": hand, "Card": Card})
        except (AttributeError, TypeError):
            holds = False
        expected.append(HOLDS if holds else FAILS)
    assert outcomes("\n".join(f"assert {claim}" for claim in claims), "H7 S3 CQ CQ") == expected


def test_no_assert_of_our_own_test_file_is_called_wrong():
    found = outcomes((Path(__file__).parents[2] / "testFile.py").read_text(encoding="utf-8"))
    assert HOLDS in found and FAILS not in found


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        EXAMPLE.replace("'D'", "\u2018D\u2019"),
        "    h = PlayerHand()\r\n    h.put('d', 10)\r\n    assert h.size == 1  # h.put('C', 2)",
        "h = PlayerHand()\n    h.put('d', 10)\n    assert h.size == 1",
        ">>> h = PlayerHand()\n>>> print(h.inOrder())\n>>> assert h.size == 0",
        "class TestCard:\n def test(self):\n  c = Card('s', 2)\n  c.setCount(3)\n  assert c.count",
        "h.put('H', 7)\nwith pytest.raises(ValueError):\n  h.put('X', 7)\nassert h.size == 1",
        "for s in 'CD':\n  for r in range(2, 5):\n    h.put(s, r)\nassert h.size == 6",
        "with pytest.raises(ValueError):\n  h.put('H', 7)\n  h.put('X', 7)\nassert h.size == 1",
        "with pytest.raises(ValueError):\n  h.put('X', 7)\n  h.put('H', 7)\nassert h.size == 0",
        "def test():\n  assert h.isEmpty()\n  return\n  assert h.size == 9",
        "def test():\n  assert DECK == 52\nDECK = 50\nDECK += 2",
        "h.put('H', 7)\nh.put('S', 3)\nprint(h.preOrder())\n\nH 7 | 1\nS 3 | 1\n",
    ],
)
def test_code_in_the_ways_that_people_write_and_copy_it(text):
    assert outcomes(text) == [HOLDS]


def test_calls_go_on_from_the_hand_on_show_unless_they_begin_a_test():
    for text, cards in {
        "hand.put('C', 2)  # No assert.": "H7 S3 C2",
        "hand.delete('S', 3)\nhand.put('C', 2)\nassert hand.size == 2": "H7 C2",
        "hand.put('C', 2)\nassert hand.size == 1": "C2",
    }.items():
        report = check(text, tree_of("H7 S3"))
        assert (held(report), report.failure) == (cards, None)


def test_each_test_has_its_own_hand_and_a_looped_assert_must_always_hold():
    second = (
        "def test_2():\n h = PlayerHand()\n for r in '234':\n  h.put('C', r)\n  assert h.size < 2"
    )
    report = check(f"{TEST}\n{second}", None)
    assert [each.outcome for each in report.verdicts] == [HOLDS] * 4 + [FAILS]
    assert held(report) == "C2 C3"


@pytest.mark.parametrize(
    "line",
    [
        "fill(hand)",
        "hand = make_hand()",
        "while hand.size < 3: hand.put('C', 2)",
        "hand.put(*card)",
        "hand.root = None",
        "hand.getMin().setRank('K')",
        "for r in '23':\n  hand.put('C', r)\n  break",
    ],
)
def test_what_depends_on_a_line_that_cannot_be_followed_is_not_judged(line):
    text = f"assert hand.size == 1\n{line}\nassert hand.size == 1\nassert PlayerHand().isEmpty()"
    report = check(text, tree_of("H7"))
    assert [each.outcome for each in report.verdicts] == [HOLDS, NOT_JUDGED, HOLDS]
    assert "line 2" in report.verdicts[1].reason


@pytest.mark.parametrize("claim", ["type(hand.root) is Card", "hand.inOrder().replace('|', '')"])
def test_an_assert_that_only_reads_leaves_the_later_ones_to_be_judged(claim):
    assert outcomes(f"assert {claim}\nassert hand.size == 1", "H7") == [NOT_JUDGED, HOLDS]


def test_every_test_that_begins_with_a_put_starts_empty_unless_the_file_has_filled_the_hand():
    tests = "".join(f"def test_{r}():\n  h.put('C', {r})\n  assert h.size == 1\n" for r in "23")
    report = check(tests, tree_of("H7"))
    assert [each.outcome for each in report.verdicts] == [HOLDS, HOLDS]
    assert (held(report), len(report.operations)) == ("C3", 1)
    assert outcomes(f"h.put('H', 7)\n{tests}") == [FAILS, FAILS]


def test_a_line_at_which_python_would_stop_fails_although_every_assert_holds():
    text = "h.put('H', 7)\nprint(h.get('S', 3).getRank())\nh.put('S', 3)\nassert h.size == 2"
    report = check(text, None)
    assert [(each.line, each.outcome) for each in report.verdicts] == [(2, FAILS), (4, HOLDS)]
    assert held(report) == "H7"
    assert report.failure.reason == "h.get('S', 3) is None, which has no getRank."


def test_is_between_equal_cards_is_explained():
    failure = check("assert hand.root is Card('H', 7)", tree_of("H7")).failure
    assert failure.reason == "The two sides are equal, but not one object: use ==."


def test_pasted_code_is_never_run(tmp_path):
    path = tmp_path / "touched"
    text = f"import os\nos.mkdir({str(path)!r})\nassert open({str(path)!r}, 'w')"
    assert outcomes(f"{text}\nassert Card('C', 2).__class__") == [NOT_JUDGED] * 2
    assert not path.exists()


def test_a_text_or_a_list_cannot_be_doubled_without_end():
    for start, doubled in ("'ab'", "x + x"), ("[1]", "x + x"), ("[1]", "[x, x]"):
        assert outcomes(f"x = {start}\nfor _ in range(99): x = {doubled}\nassert x") == [NOT_JUDGED]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no listing"),
        ("\nhand.put('X', 'A')", "Line 2.*suit must be"),
        ("def test():\n  if 1:\n    assert Card('S', 1)", "^Line 3, Card.*rank must be"),
        ("hand.put(suit, rank)", "Line 1: suit has no value"),
        ("hand.put('D')", "a suit and a rank"),
        ("hand.put('D', 'A')\nassert hand.size = 1", "Line 2 is not Python"),
        ("for a in range(99):\n for b in range(99): hand.put('D', 'A')", "too much"),
        pytest.param("assert " + "not " * 5000 + "1", "too deeply", id="deep"),
        pytest.param("assert 1" + " + 1" * 900, "too deeply", id="wide"),
        pytest.param("x" * (LONGEST_TEXT + 1), "too long", id="long"),
        ("H 7 | 1\nJoker", "Line 2"),
        ("H 7 | 1\nH 7 | 1", "again"),
        ("H 7 | 1\nC Q | 1\nS 3 | 1", "3 of Spades come at line 3"),
        ("H 7 | 0", "count on line 1"),
        (f"H 7 | {10**18}", "count on line 1"),
    ],
)
def test_a_bad_line_is_named(text, words):
    with pytest.raises(ValueError, match=words):
        check(text, None)


@pytest.mark.parametrize(
    ("listing", "line", "words"),
    [
        ("H 7 | 1\nC Q | 1\n", 2, "Another card"),
        ("H 7 | 2\n", 1, "Another count"),
        ("h 7|1\n", 1, "Written differently"),
        ("H 7 | 1\n  S 3 | 1\n", 2, "a space too many"),
        ("\nH 7 | 1\n", 1, "Not a card"),
        ("H 7 | 1\n", 2, "ends too soon"),
        ("H 7 | 1\nS 3 | 1\nC Q | 1", 3, "lacks the \\n"),
        ("H 7 | 1\nS 3 | 1\nC Q | 1\nS K | 1\n", 4, "no more cards"),
    ],
)
def test_a_wrong_listing_is_explained(listing, line, words):
    failure = check(f"assert {listing!r} == hand.preOrder()", tree_of("H7 S3 CQ")).failure
    assert failure.comparison.difference.line == line and words in failure.reason


@given(st.lists(st.sampled_from(FACES), min_size=1), st.sampled_from([str, repr, "spaces"]))
def test_a_listing_alone_builds_an_empty_hand_and_is_compared_with_any_other(faces, form):
    bench = Workbench()
    bench.start_over(faces)
    for listing in bench.hand.inOrder(), bench.hand.preOrder():
        text = listing.replace("\n", " ") if form == "spaces" else form(listing)
        assert [each.outcome for each in check(text, bench.shape).verdicts] == [HOLDS]
    assert check(text, None).tree == bench.shape


def test_a_wrong_listing_alone_is_held_against_the_traversal_that_it_is_most_like():
    tree = tree_of("H7 S3 CQ SK")
    for first_two, order in ("S 3 | 1 H 7", Action.IN_ORDER), ("H 7 | 1 S 3", Action.PRE_ORDER):
        report = check(f"{first_two} | 1 C Q | 1 S K | 2", tree)
        assert (report.tree, report.failure.comparison.order) == (tree, order)


_PIECES = [
    *"()[]'\",|#\\\n D A 1=",
    "assert ",
    "h.put(",
    "h.preOrder()",
    "for x in ",
    "range(",
    ":",
]


@given(st.lists(st.sampled_from(_PIECES)).map("".join))
def test_any_text_gives_a_report_or_a_value_error(text):
    with suppress(ValueError):
        assert all(verdict.line > 0 for verdict in check(text, None).verdicts)
