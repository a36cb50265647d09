"""Pasting a test, and the Check dialog."""

import pytest

from app.hand.scene import Mark
from model.hand.faces import notation

RIGHT = r"""hand = PlayerHand()
hand.put('H', '7')
hand.put('S', '3')
hand.put('C', 'Q')
assert hand.inOrder() == "S 3 | 1\nH 7 | 1\nC Q | 1\n"
hand.delete('H', '7')
assert hand.getTotalCards() == 2"""
WRONG = RIGHT.replace(r"H 7 | 1\nC Q | 1", r"C Q | 1\nH 7 | 1")

pytestmark = pytest.mark.slow


def paste(app, text):
    app.window.clipboard_clear()
    app.window.clipboard_append(text)
    app.press("Mod-v")


def in_the_dialog(app, act):
    """Open it and act. Gives the text that it opened with."""
    opened = []
    app.on_dialog(lambda dialog: (opened.append(dialog.text.get("1.0", "end-1c")), act(dialog)))
    app.click("Check code…")
    return opened[0]


def test_a_right_test_holds_whatever_hand_was_on_show(open_hand):
    app = open_hand("C2 DK")
    paste(app, RIGHT)
    assert app.shows("All 2 asserts hold") and app.shows("Line 5 holds")
    assert app.held() == "CQ S3"
    app.click("Undo")
    assert app.held() == "C2 DK" and not app.shows("Line 5")


def test_a_wrong_test_shows_the_tree_at_its_first_failure_and_the_steps_before_it(open_hand):
    app = open_hand()
    paste(app, WRONG)
    assert app.shows("Line 5 fails · 1 of 2 asserts holds") and app.shows("Line 7 holds")
    assert app.held() == "H7 S3 CQ" and app.drawn() == "S3 H7 CQ"
    marks = {notation(face): mark for face, mark in app.view.scene.marks.items()}
    assert marks == {"H7": Mark.ANSWER, "CQ": Mark.TO_DELETE}
    pasted = app.screen.side_panel.listings.columns[1].text
    assert pasted.get(*pasted.tag_ranges("wrong")) == "C Q | 1\n"
    app.press("Left")
    assert app.shows("Add Queen of Clubs") and app.shows("put(card)")


def test_the_box_keeps_its_text_and_a_paste_replaces_it(open_hand):
    app = open_hand()
    assert in_the_dialog(app, lambda _: (paste(app, WRONG), app.click("Check"))) == ""

    def replace_it(dialog):
        assert str(dialog.text.tag_ranges("FAILS")[0]) == "5.0"
        paste(app, RIGHT)
        app.press("Mod-Return")

    assert in_the_dialog(app, replace_it) == WRONG and app.shows("All 2 asserts hold")
    assert in_the_dialog(app, lambda _: (paste(app, "a draft"), app.press("Escape"))) == RIGHT
    app.window.close()
    app = open_hand()
    assert in_the_dialog(app, lambda _: app.click("Close")) == "a draft"


def test_pasted_calls_are_one_change_and_pasted_cards_wait_in_the_field(open_hand):
    app = open_hand("C2")
    paste(app, "hand = PlayerHand()\nhand.put('D', 'A')\nhand.put('S', 2)\nhand.delete('D', 'A')")
    assert app.held() == app.drawn() == "S2"
    app.click("Undo")
    paste(app, "H7\nSK")
    assert (app.held(), app.screen.field.get()) == ("C2", "H7 SK")
    app.press("Mod-a")
    paste(app, "DA")
    assert app.screen.field.get() == "DA"
    shown = app.answer("Close")
    paste(app, "hand.put('D', 'A')\nhand.put('X', 'A')")
    assert app.held() == "C2" and any(text.startswith("Line 2") for text in shown)


def test_a_pasted_listing_builds_an_empty_hand_and_is_compared_with_any_other(open_hand):
    app = open_hand()
    paste(app, "H 7 | 1\nS 3 | 2\nC Q | 1\n")
    assert app.held() == "H7 S3*2 CQ"
    paste(app, "S 3 | 2\nH 7 | 2\nC Q | 1\n")
    assert app.shows("Another count") and app.held() == "H7 S3*2 CQ"


def test_a_line_that_would_raise_fails_and_is_not_counted_as_an_assert(open_hand):
    app = open_hand()
    paste(app, f"{RIGHT}\nhand.get('H', '7').getRank()")
    assert app.shows("Line 8 fails · 2 of 2 asserts hold")
