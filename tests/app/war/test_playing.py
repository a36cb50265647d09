"""Deal 7 has no tie and ends 36 to 16. Deal 3 opens with a tie. Deal 2 is a tied game."""

import pytest

from app.war.panel import percentages
from model.war import WarGame
from tests.model.war.decks import finished_game, stacked_game


def buttons(driver):
    return driver.is_enabled("Next card"), driver.is_enabled("New game")


def has_come_to_rest(screen):
    view = screen.view
    return not view.felt.animator.is_playing and view.board.scene == view.snapshot.swept


@pytest.mark.parametrize("speed", ["off", "slow"])
@pytest.mark.slow
def test_26_fast_clicks_are_26_rounds(start, speed):
    driver, screen = start(7, speed)
    for played in finished_game(7).rounds:
        assert buttons(driver) == (True, False)
        driver.click("Next card")
        assert screen.game.rounds[-1] == played
        counts = {f"{26 - played.number} unplayed", *(f"{n} won" for n in played.piles.winnings)}
        assert counts <= set(driver.texts(screen.view.felt.master))
    assert screen.view.felt.animator.is_playing == (speed != "off")
    assert buttons(driver) == (False, True)
    assert "Player 1 wins, 36 to 16!" in driver.texts()
    screen.nextCard()
    assert len(screen.game.rounds) == 26


@pytest.mark.parametrize(("deal", "result"), [(7, "Player 1 wins"), (2, "ends in a tie!")])
@pytest.mark.slow
def test_new_game_restores_the_first_view_with_a_fresh_number(start, deal, result):
    driver, screen = start(deal, "slow")
    felt = screen.view.felt
    felt.animator.finish()
    first_view = screen.view.snapshot, screen.view.board.scene, len(felt.find_all())
    driver.click("Skip to the end")
    assert driver.shows(result)
    driver.click("New game")
    assert buttons(driver) == (True, False)
    assert not driver.shows(result)
    assert screen.game.number != deal
    assert f"Deal {screen.game.number}" in driver.texts()
    felt.animator.finish()
    assert (screen.view.snapshot, screen.view.board.scene, len(felt.find_all())) == first_view


def test_the_pile_and_space_turn_a_card_but_the_felt_does_not(start):
    driver, screen = start(7, "slow")
    for _ in range(2):
        driver.click(screen.view.felt, *screen.view.board.layout.unplayed[0])
    driver.press("space")
    driver.click(screen.view.felt, 2, 2)
    assert len(screen.game.rounds) == 3


@pytest.mark.slow
def test_the_pair_stays_on_show_and_is_then_swept_to_its_taker(start):
    driver, screen = start(7, "fast")
    driver.click("Next card")
    assert {"Player 1 takes the round", "Queen beats 10"} <= set(driver.texts())
    screen.view.felt.animator.finish()
    assert screen.view.board.scene.pair == ("12s", "10s")
    driver.wait_until(lambda: has_come_to_rest(screen))
    scene = screen.view.board.scene
    assert (scene.pair, scene.winnings, scene.tops[0]) == ((), (2, 0), "12s")


@pytest.mark.parametrize(("rules", "stake"), [("quick", 2), ("classic", 8)])
@pytest.mark.slow
def test_a_tie_fans_out_the_stake(start, rules, stake):
    driver, screen = start(speed="fast")
    screen.game = WarGame(3, rules=rules)
    driver.click("Next card")
    assert {"War!", f"War pile: {stake}"} <= set(driver.texts())
    driver.wait_until(lambda: has_come_to_rest(screen))
    tied = tuple(card.code for card in screen.game.rounds[0].cards)
    assert screen.view.board.scene.stake == tied + ("b",) * (stake - 2)
    driver.click("Next card")
    assert driver.shows("takes the war") and driver.shows(f"for {stake + 2} cards")


@pytest.mark.parametrize(
    ("first", "second", "rules"),
    [
        ([9, 5], [2, 5], "quick"),
        ([5] * 9, [5] * 9, "quick"),
        ([5, 2, 2], [5, 3], "classic"),
        ([5, 2], [5, 3], "classic"),
        ([5, 2, 2, 2, 9], [5, 3, 3, 3, 4], "classic"),
    ],
)
@pytest.mark.slow
def test_every_kind_of_ending_is_shown_on_the_felt(start, first, second, rules):
    driver, screen = start(speed="slow")
    screen.game = stacked_game(first, second, rules=rules)
    while driver.is_enabled("Next card"):
        driver.click("Next card")
    assert screen.game.winner() in driver.texts()
    screen.view.felt.animator.finish()
    assert screen.view.board.scene.best_cards
    assert driver.dialog() is None


@pytest.mark.slow
def test_resizing_restyling_and_leaving_in_mid_flight_are_safe(start):
    driver, screen = start(3, "slow")
    felt = screen.view.felt
    driver.click("Next card")
    driver.resize(900, 600)
    driver.wait_until(lambda: felt.width == felt.winfo_width())
    assert has_come_to_rest(screen)
    driver.click("Next card")
    driver.window.preferences.set(felt="blue", four_colour=True)
    driver.click("Next card")
    driver.show("deck")
    assert not felt.animator.is_playing
    driver.show("war")
    assert {"Round 3 of 26", "23 unplayed"} <= set(driver.texts())


@pytest.mark.slow
def test_autoplay_runs_pauses_and_stops_at_the_end(start):
    driver, screen = start(7)
    driver.press(*["plus"] * 6, "minus")
    assert screen.autoplay.speed == 8
    driver.click("Autoplay")
    driver.wait_until(lambda: len(screen.game.rounds) >= 3)
    driver.click("Pause")
    assert not screen.autoplay.is_running
    while len(screen.game.rounds) < 23:
        screen.nextCard()
    driver.press("a")
    driver.wait_until(lambda: screen.game.is_over)
    assert not driver.is_enabled("Autoplay")


def test_leaving_the_screen_pauses_autoplay(start):
    driver, screen = start(7)
    driver.click("Autoplay")
    driver.show("deck")
    assert not screen.autoplay.is_running


def test_undo_takes_back_a_round_and_reopens_a_finished_game(start):
    driver, _ = start(7, "slow")
    assert not driver.is_enabled("Undo")
    driver.click("Skip to the end")
    driver.press("Control-z")
    assert buttons(driver) == (True, False)
    assert "Round 25 of 26" in driver.texts()
    assert not driver.shows("wins, 36 to 16")


def test_a_click_in_the_list_shows_that_round_and_changes_nothing(start):
    driver, screen = start(7)
    driver.press("space", "space", "space")
    driver.wait_until(lambda: len(screen.panel.rounds.rounds) == 3)
    driver.click(screen.panel.rounds.canvas, 20, 10)
    assert {"Looking back at round 1", "25 unplayed", "50%"} <= set(driver.texts())
    assert screen.view.board.scene.pair == ("12s", "10s")
    driver.press("Down")
    assert "Looking back at round 2" in driver.texts()
    driver.click("Back to the game")
    assert "Round 3 of 26" in driver.texts()
    driver.press("Left", "Left", "space")
    assert "Round 4 of 26" in driver.texts()


@pytest.mark.slow
def test_a_long_game_lists_only_the_rounds_in_view(start):
    driver, screen = start()
    screen.game = WarGame(1, rules="classic")
    driver.click("Skip to the end")
    rounds = screen.panel.rounds
    driver.wait_until(lambda: str(len(screen.game.rounds)) in driver.texts(screen.panel))
    assert driver.shows("wins, 52 to 0!")
    assert len(rounds.canvas.find_all()) < 200 < 6 * len(rounds.rounds)
    for _ in range(3):
        rounds.canvas.event_generate("<MouseWheel>", delta=120)
    assert str(len(screen.game.rounds)) not in driver.texts(rounds)
    driver.click(rounds.canvas)
    assert str(screen.war_state.viewed_round) in driver.texts(rounds)


def test_the_chances_and_their_chart_follow_the_game(start):
    driver, screen = start(7)
    driver.wait_until(lambda: {"43%", "14%"} <= set(driver.texts()))
    driver.click("Skip to the end")
    driver.wait_until(lambda: "100%" in driver.texts())
    first_players = screen.panel.chart.lines[-1].values
    assert (len(first_players), first_players[-1]) == (27, 1)


@pytest.mark.slow
def test_nothing_is_clipped_in_the_smallest_window(start):
    driver, screen = start(10**40)
    screen.game.names = ("W" * 16, "M" * 16)
    driver.resize(900, 600)
    felt = screen.view.felt
    driver.wait_until(lambda: felt.width == felt.winfo_width())
    driver.click("Skip to the end")
    left, top, right, bottom = felt.bbox("all")
    assert min(left, top) >= 0 and right <= felt.width and bottom <= felt.height
    assert driver.button("New game").winfo_rootx() + driver.button("New game").winfo_width() <= (
        driver.button("Undo").winfo_rootx()
    )
    skip = driver.button("Skip to the end")
    assert skip.winfo_x() + skip.winfo_reqwidth() <= skip.master.winfo_width()


def test_f1_explains_both_sets_of_rules(start):
    driver, _ = start()
    shown = driver.answer("Close")
    driver.press("F1")
    assert any("Quick rules" in text and "Classic rules" in text for text in shown)


def test_the_chances_add_up_to_a_hundred_and_only_a_certainty_reads_as_one():
    assert percentages(0.596, 0.156, 0.248) == ["60%", "15%", "25%"]
    assert percentages(0.997, 0.003, 0) == [">99%", "<1%", "0%"]


def test_the_result_tells_the_last_round_from_the_game(start):
    driver, _ = start(7)
    driver.click("Skip to the end")
    assert {"Player 1 wins, 36 to 16!", "Last round: 8 beats 4"} <= set(driver.texts())
