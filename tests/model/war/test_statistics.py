from model.war.statistics import Tally, longest_war
from tests.model.war.decks import stacked_game


def test_streaks():
    tally = Tally()
    for winner in (0, 0, 0, None, 1, 1, 0):
        tally = tally.after(winner, 0)
    assert (tally.played, tally.won, tally.lost, tally.tied) == (7, 4, 2, 1)
    assert (tally.winning_streak, tally.longest_winning_streak) == (1, 3)
    assert (tally.losing_streak, tally.longest_losing_streak) == (0, 2)


def test_the_longest_war_is_the_most_ties_in_a_row():
    game = stacked_game([5, 6, 9, 4, 9], [5, 6, 2, 4, 2])
    game.finish()
    assert longest_war(game) == 2
