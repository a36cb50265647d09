"""Each turns their own card, and a match. Player 1 wins deals 4 and 7; deal 2 is tied."""

import pytest

from tests.app.war.choosing import pick
from tests.model.war.decks import stacked_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("speed", ["off", "slow"])
def test_a_round_is_decided_when_both_cards_are_up(start, speed):
    driver, screen = start(7, speed)
    felt, piles = screen.view.felt, screen.view.board.layout.unplayed
    pick(driver, "One player", "Two players")
    driver.press("j", "j")
    felt.animator.finish()
    assert (screen.view.board.scene.pair, screen.game.rounds) == (("", "10s"), ())
    assert {"Player 1's turn", "25 unplayed", "26 unplayed"} <= set(driver.texts())
    driver.click(felt, *piles[1])
    driver.click(felt, *piles[0])
    assert len(screen.game.rounds) == 1
    driver.press("f", "Mod-z")
    felt.animator.finish()
    assert screen.view.board.scene.pair == ("12s", "10s")
    driver.press("f")
    driver.click("Next card")
    driver.click("Next card")
    assert len(screen.game.rounds) == 3


def test_a_match_keeps_its_score_until_one_player_has_enough_wins(start):
    driver, screen = start(7)
    pick(driver, "One player", "Two players")
    pick(driver, "One game", "First to 2")
    driver.press("e")
    assert {"Player 1 wins, 36 to 16!", "Player 1 leads the match, 1 to 0"} <= set(driver.texts())
    driver.press("Mod-z")
    assert "Match 0–0, first to 2" in driver.texts()
    driver.press("space")
    driver.click("New game")
    assert {"Game 2 of the match", "Match 1–0, first to 2"} <= set(driver.texts())
    assert "Quick" not in driver.texts()
    for deal in (2, 4):
        screen.open_deal(deal)
        driver.press("e")
    assert {"Player 1 wins the match", "Player 1 takes the match, 2 to 0!"} <= set(driver.texts())
    assert driver.shows("Player 1's record against Player 2 is now 2 won, 0 lost, 1 tied")
    driver.click("New game")
    assert {"Player 1 against Player 2", "Match 0–0, first to 2", "Quick"} <= set(driver.texts())


def test_a_feat_is_celebrated_only_when_it_is_a_best(start):
    driver, screen = start()
    pick(driver, "One player", "Two players")
    praise = {
        "Your longest war yet: 2 ties in a row",
        "Player 2's biggest comeback: from 6 cards down",
    }
    for expected in (praise, set()):
        screen.war_state.standings._counted.clear()
        screen.game = stacked_game([5, 6, 9, 2, 2, 2, 2], [5, 6, 3, 4, 4, 4, 4])
        driver.press("e")
        assert praise & set(driver.texts()) == expected
    assert "Player 2's record against Player 1 is now 2 won, 0 lost" in driver.texts()
