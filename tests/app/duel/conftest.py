import pytest

from model.duel import Duel
from model.duel.match import Match


@pytest.fixture
def start(launch):
    """Opens a duel of two teams, and returns the driver and the screen."""

    def start(first, second, opponent="easy", speed="off", rung=None):
        app = launch("duel", speed)
        screen, state = app.window.screen, app.window.screen.duel_state
        state.choose_opponent(opponent)
        screen.begin(Match(Duel(first, second), state.sides, rung))
        app.settle()
        return app, screen

    return start
