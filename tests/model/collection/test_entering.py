"""From the form to the rows, in a list like another app's export."""

import pytest

from model.cardlist.roles import Roles
from model.cardlist.row import Row
from model.collection import Collection
from model.collection.columns.typing_in import CellInput
from model.collection.editing.autofill import Autofill, next_draft
from model.collection.editing.entering import add_entered
from model.collection.editing.photo_matching import match_photos
from model.collection.editing.taking_away import last_copies, take_one_each
from model.collection.query.browser import Browser
from model.collection.statistics.sets import binders
from model.drafts import NAME, Draft, read

SHOWN = ["Qty", "Set", "Number", "Foil", "Language", "Condition", "Paid", "Notes", "Lists"]
BASE = {"Set": "Base", "Code": "bs", "Number": "007", "Language": "English", "Card ID": "x1"}
OWNED = {**BASE, "Qty": 2, "Condition": "NearMint", "Paid": 1.5}


def listing(*rows, quantity="Qty"):
    by_role = {title.lower(): title for title in SHOWN if title not in ("Qty", "Foil")}
    roles = Roles(quantity=quantity, finish="Foil", other_sets=("Code",), **by_role)
    columns = ["Name", *SHOWN[0 if quantity else 1 :], "Code", "Card ID", "Signed"]
    return Collection([Row({"Name": "Ash", **row}, roles) for row in rows], columns, roles=roles)


def enter(collection, one_more=False, name="ash", **texts):
    own = {t: CellInput.of(collection, t) for t in SHOWN if collection.has_column(t)}
    start = next_draft(collection, Draft.blank("Air", list(own)), None)
    autofill, draft = Autofill(collection, own, start), start.with_extras(texts)
    draft = autofill.follow(draft._replace(texts={**draft.texts, NAME: name}))
    card, errors = read(draft, autofill.lent, own)
    assert not errors
    return add_entered(collection, card, autofill.known.version_id if one_more else None)


def rows(collection):
    return [card.extras for card in collection.cards]


@pytest.mark.parametrize("one_more", [False, True])
def test_what_was_typed_gets_a_row_with_the_whole_printing(one_more):
    held = listing(OWNED | {"Signed": "by Jo"})
    said = enter(held, one_more, Qty="3", Condition="HP", Paid="4")
    assert said.startswith("Added ash ×3. You own 5 of this printing.")
    assert rows(held)[1:] == [{**BASE, "Qty": 3, "Condition": "HP", "Paid": 4}]


@pytest.mark.parametrize(
    ("one_more", "texts", "quantities"),
    [
        (False, {"Condition": "NM", "Paid": "1.50", "Number": "7", "Set": "BS"}, [3]),
        (False, {"Condition": "NM"}, [2, 1]),
        (True, {"Qty": "3"}, [5]),
        (True, {"Notes": "gift"}, [2, 1]),
        (True, {"Paid": "2"}, [2, 1]),
        (True, {"Language": "German"}, [2, 1]),
        (True, {"Foil": "foil"}, [2, 1]),
    ],
)
def test_copies_join_a_row_only_if_it_has_all_that_was_typed(one_more, texts, quantities):
    held = listing(OWNED)
    enter(held, one_more, **texts)
    assert [card.quantity for card in held.cards] == quantities
    assert rows(held)[0] | {"Qty": 2} == OWNED and rows(held)[-1]["Number"] == "007"


def test_a_wanted_row_takes_the_arrival_and_keeps_its_lists_and_notes():
    held = listing({"Qty": 0, "Lists": "Deck ×4", "Notes": "ask Jo"})
    assert "no longer wanted" in enter(held, Qty="2", Set="Base", Paid="4", Notes="fair")
    assert rows(held) == [
        {"Qty": 2, "Lists": "Deck ×4", "Notes": "ask Jo; fair", "Set": "Base", "Paid": 4}
    ]


def test_a_wanted_row_of_another_printing_stays():
    held = listing({**BASE, "Qty": 0})
    enter(held, Set="Promo")
    assert rows(held)[1] == {"Qty": 1, "Set": "Promo", "Language": "English"}


def test_the_binders_stand_in_takes_the_card_of_its_pocket():
    held = listing({"Name": "Base #7", "Set": "Base", "Number": "007", "Qty": 0})
    enter(held, name="Bog", Set="Base", Number="7")
    assert [(card.name, card.quantity) for card in held.cards] == [("Bog", 1)]


def take(held, keep):
    stacks, stock = [held.version_ids[:1]], Browser(held).stock
    return last_copies(held, stacks, stock), take_one_each(held, stacks, stock, keep)


@pytest.mark.parametrize("quantity", ["Qty", None])
@pytest.mark.parametrize(("keep", "left"), [(True, [0, 1]), (False, [1])])
def test_the_last_copy_leaves_a_wanted_row_or_none(quantity, keep, left):
    held = listing({"Set": "Base"}, {"Set": "Promo"}, quantity=quantity)
    assert take(held, keep)[0].wanted == [0]
    assert [card.quantity for card in held.cards] == left
    held.undo()
    assert rows(held) == [{"Set": "Base"}, {"Set": "Promo"}]


def test_a_removed_row_hands_its_lists_to_its_printing():
    held = listing({**BASE, "Qty": 1, "Lists": "Deck"}, OWNED)
    assert take(held, False) == (([0], []), "Removed a copy of Ash, and its row.")
    assert rows(held) == [OWNED | {"Lists": "Deck"}]


def test_a_binder_knows_a_set_by_its_code_and_a_name_in_any_case():
    held = listing(
        {"Set": "BS", "Number": 7}, OWNED, {"Set": "base"}, {"Name": "ASH", "Code": "bs"}
    )
    (binder,) = binders(held, ["bs"])
    assert (binder.name, binder.pocket(6).copies, binder.pocket(7).copies) == ("Base", 3, 2)


def test_a_photo_goes_by_a_sets_code_and_asks_between_languages(tmp_path):
    held = listing(OWNED, OWNED | {"Language": "German"}, {"Set": "Promo", "Code": "pr"})
    matches = match_photos([tmp_path / "ash bs.jpg", tmp_path / "ash pr.jpg"], held.cards)
    assert [match.verdict for match in matches] == ["which printing", "which printing", "sure"]
