import copy
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.cardlist.clipboard import cards_to_text, read_rows
from model.cardlist.headings import STANDARD_HEADINGS
from model.cardlist.roles import STANDARD_ROLES
from model.trading import Card, Deck, WorkbookError
from tests.model.trading.samples import CARDS, as_text, deck_of, row_of, table, write_xlsx


def hitting(*damages, name="Card"):
    return Card(name, "Air", 1, [("Hit", damage) for damage in damages], False)


def test_the_average_is_cut_not_rounded():
    deck = deck_of([hitting(100), hitting(150), hitting(160)])
    assert deck.getAverageDamage() == 136.6
    assert deck.exact_average_damage() == Fraction(410, 3)
    assert str(deck) == "3 cards, 0 shiny, average damage 136.6"


def test_the_average_is_cut_exactly():
    # In floats this mean of means is 0.2999…, which would be cut to 0.2.
    deck = deck_of([hitting(1, 0, 0)] * 9 + [hitting(0)])
    assert deck.getAverageDamage() == 0.3


def test_an_empty_deck():
    deck = Deck()
    assert (deck.getCards(), deck.getMostPowerful(), deck.getAverageDamage()) == ([], None, 0.0)


def test_the_most_powerful_is_the_first_with_the_highest_mean():
    first = hitting(60, 40)
    assert deck_of([hitting(99, 0), first, hitting(50)]).getMostPowerful() is first


def test_removing_prefers_the_very_object_then_the_first_equal():
    first, second, third = hitting(1), hitting(1), hitting(1)
    deck = deck_of([first, second, third])
    deck.rmCard(second)
    deck.rmCard(hitting(1))
    assert [id(card) for card in deck] == [id(third)]
    with pytest.raises(ValueError, match="doesn't hold"):
        deck.rmCard(hitting(2))


def test_the_deck_guards_its_list():
    deck = deck_of(CARDS)
    deck.getCards().clear()
    assert len(deck) == 3
    with pytest.raises(TypeError):
        deck.addCard("Pyrelark")


def test_views_print_the_right_cards(capsys):
    deck = deck_of(CARDS)
    deck.viewAllCards()
    deck.viewAllShinyCards()
    deck.viewAllByType("earth")
    deck.viewAllByType("Magi")
    shown = [*map(str, [*CARDS, CARDS[0], CARDS[2]]), "No Magi cards."]
    assert capsys.readouterr().out.splitlines() == shown
    with pytest.raises(ValueError, match="type"):
        deck.viewAllByType("Lightning")


def test_reading_appends_and_completes_the_name(tmp_path):
    write_xlsx(tmp_path / "v1.2.xlsx", table())
    deck = deck_of(CARDS[:1])
    deck.inputFromFile(str(tmp_path / "v1.2"))
    assert deck.getCards() == CARDS[:1] + CARDS
    with pytest.raises(FileNotFoundError, match=r"v3\.xlsx"):
        deck.inputFromFile(tmp_path / "v3")


def test_the_clipboard_round_trip_keeps_text_and_own_columns():
    odd = CARDS[0].replace(name='=Zap\t"x"', extras={"Paid": 2.5, "Notes": "a\nb"})
    columns = [*STANDARD_HEADINGS, "Notes", "Paid"]
    text = cards_to_text([odd, CARDS[1]], columns, STANDARD_ROLES)
    pasted = read_rows(text.partition("\n")[2], columns, STANDARD_ROLES)[0]
    assert pasted == [odd, CARDS[1]]
    assert pasted[0].extras == odd.extras
    assert "'=Zap" in text


def test_pasted_headings_overrule_the_standard_order():
    assert (
        read_rows(
            as_text([row[3::-1] + row[4:] for row in table()], "\t"),
            STANDARD_HEADINGS,
            STANDARD_ROLES,
        )[0]
        == CARDS
    )


def test_pasted_problems_are_listed():
    row = row_of(CARDS[0])
    row[1] = "Lightning"
    with pytest.raises(WorkbookError, match=r"B1.*Lightning"):
        read_rows(as_text([row], "\t"), STANDARD_HEADINGS, STANDARD_ROLES)


@given(
    st.lists(
        st.tuples(st.sampled_from(["add", "same", "equal", "rename", "copy"]), st.integers(0, 9))
    )
)
def test_removing_agrees_with_a_search_through_a_plain_list(steps):
    deck = Deck()
    pool = [Card("AB"[n % 2], "Air", 1, {"Hit": 1}, 0, extras={"Box": n % 3}) for n in range(10)]
    rows = []
    for step, number in steps:
        card = pool[number]
        if step == "add":
            deck.addCard(card)
            rows.append(card)
        elif step == "rename":
            card.name = "AB"[card.name == "A"]
        elif step == "copy":
            deck, pool, rows = copy.deepcopy((deck, pool, rows))
        elif card in rows:
            card = card if step == "same" else card.replace()
            likeness = [(row is card, row == card, row.extras == card.extras) for row in rows]
            del rows[likeness.index(max(likeness))]
            deck.rmCard(card)
        assert list(map(id, deck.getCards())) == list(map(id, rows))
