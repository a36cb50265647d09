"""Cards are scaled between frames, not within one."""

import pytest

from app.art import cards
from tests.app.war.choosing import pick

pytestmark = pytest.mark.slow


def test_the_stake_of_a_classic_war_is_swept_away_without_opening_a_card(start, monkeypatch):
    driver, screen = start(3, speed="fast")
    pick(driver, "Quick", "Classic")
    for _ in range(2):
        driver.click("Next card")
        driver.wait_until(lambda: not driver.window.tk.call("after", "info"))
    assert len(screen.view.scene.stake) == 4

    opened, open_asset = [], cards.open_asset
    monkeypatch.setattr(cards, "open_asset", lambda name: opened.append(name) or open_asset(name))
    screen.nextCard()
    assert opened == []
