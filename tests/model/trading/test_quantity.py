import pytest

from tests.model.trading.samples import CARDS, cards_in, deck_of, load, table, write_xlsx


def with_columns(**columns):
    rows = table()
    for heading, cells in columns.items():
        for row, cell in zip(rows, (heading, *cells), strict=True):
            row.append(cell)
    return rows


def quantities(path):
    return [card.quantity for card in cards_in(path)]


@pytest.mark.parametrize("heading", ["Quantity", "qty", "COPIES", "Count", "Owned"])
def test_every_figure_goes_by_copies(write, heading):
    deck = load(write(with_columns(**{heading: [3, 0, None]})))
    assert (len(deck), str(deck)) == (3, "4 cards, 3 shiny, average damage 12.0")
    assert deck.getMostPowerful() == CARDS[0]


def test_a_deck_of_wanted_cards_has_no_figures():
    deck = deck_of([CARDS[0].replace(extras={"Qty": 0})])
    assert (deck.getMostPowerful(), deck.getAverageDamage()) == (None, 0.0)


def test_text_and_answers_count_and_anything_else_is_named(write, capsys):
    assert quantities(write(with_columns(Owned=["3", "yes", "No"]))) == [3, 1, 0]
    assert not capsys.readouterr().err
    path = write(with_columns(Qty=["a few", 2, -1]))
    assert quantities(path) == [1, 2, 1]
    assert "O2 and O4" in capsys.readouterr().err
    assert cards_in(path)[0].extras == {"Qty": "a few"}


def test_only_the_first_heading_counts_even_where_its_cell_is_empty(write):
    path = write(with_columns(Count=[5, 5, 5], Quantity=[2, None, 0]))
    assert quantities(path) == [2, 1, 0]
    assert cards_in(path)[1].replace(hp=3).quantity == 1


@pytest.mark.parametrize("in_place", [True, False])
def test_cards_that_count_by_different_columns_are_saved_under_one(path, in_place):
    deck = load(write_xlsx(path, with_columns(Qty=[2, 3, 4])))
    deck.addCard(CARDS[0].replace(extras={"Quantity": 5}))
    deck.inputFromFile(write_xlsx(path.with_name("more.xlsx"), with_columns(Copies=[6, 7, 8])))
    target = path if in_place else path.with_name("all.xlsx")
    for _ in range(2):
        deck.saveToFile(target)
        assert quantities(target) == [2, 3, 4, 5, 6, 7, 8]
