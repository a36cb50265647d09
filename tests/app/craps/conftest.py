from collections import deque

import pytest

from tests.app.craps.seated import Seated


@pytest.fixture
def sit(launch, monkeypatch):
    """Opens Craps with dice that show what the test says; call it again to restart the app."""
    coming = deque()
    monkeypatch.setattr("model.craps.table.random_rolls", lambda: iter(coming.popleft, None))

    def sit(*names, chips=False, speed="off"):
        seated = Seated(launch("craps", speed), coming)
        if names:
            seated.name_players(*names)
        if chips:
            seated.driver.click("Play with chips")
        return seated

    return sit
