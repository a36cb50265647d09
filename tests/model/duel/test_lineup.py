from model.duel.lineup import Lineup
from model.trading import Card


def row(name, quantity=1):
    return Card(name, "Fire", 50, {"Nip": 10}, False, extras={"Quantity": quantity})


def after(lineup, *picks):
    for card in picks:
        lineup.pick(card)
    return "".join(card.name if card else "-" for card in lineup.places)


def test_three_picks_replace_a_full_team():
    lineup = Lineup(tuple(map(row, "ABC")))
    assert [after(lineup, row(name)) for name in "XYZ"] == ["XBC", "XYC", "XYZ"]


def test_picking_a_card_of_the_team_takes_it_out_and_the_next_pick_has_its_place():
    team = tuple(map(row, "ABC"))
    lineup = Lineup(team)
    assert after(lineup, team[1]) == "A-C"
    assert lineup.team == (team[0], team[2])
    assert after(lineup, row("X")) == "AXC"


def test_a_row_gives_no_more_copies_than_it_has():
    two, twin = row("A", 2), row("A")
    assert after(Lineup(), two, two, twin) == "AAA"
    assert after(Lineup(), two, two, two) == "A--"


def test_another_copy_never_replaces_a_copy_of_its_own_row():
    many = row("A", 9)
    lineup = Lineup((many, row("B"), row("C")))
    assert [after(lineup, many) for _ in range(3)] == ["AAC", "AAA", "AA-"]
