"""Deal 7 has no tie and ends 36 to 16. Deal 3 opens with a tie. Deal 2 is a tied game."""

import pytest

from app.war.panel import percentages
from model.war import WarGame
from tests.model.war.decks import finished_game, stacked_game

pytestmark = pytest.mark.slow


def buttons(driver):
    return driver.is_enabled("Next card"), driver.is_enabled("New game")


def come_to_rest(driver, screen):
    driver.wait_until(lambda: not screen.view.felt.animator.is_playing)
    assert screen.view.board.scene == screen.view.scene
    return screen.view.scene


@pytest.mark.parametrize("speed", ["off", "slow"])
def test_26_fast_clicks_are_26_rounds(start, speed):
    driver, screen = start(7, speed)
    for played in finished_game(7).rounds:
        assert buttons(driver) == (True, False)
        driver.click("Next card")
        assert screen.game.rounds[-1] == played
        assert screen.game.is_over or f"{26 - played.number} unplayed" in driver.texts()
    assert buttons(driver) == (False, True)
    screen.nextCard()
    assert len(screen.game.rounds) == 26
    screen.view.felt.animator.finish()
    assert {"Player 1 wins, 36 to 16!", "36 won", "16 won"} <= set(driver.texts())


def test_the_pair_is_the_largest_thing_and_stays_until_the_next_click(start):
    driver, screen = start(7, "fast")
    driver.click("Next card")
    scene, layout = come_to_rest(driver, screen), screen.view.board.layout
    assert (scene.pair, scene.taker) == (("12s", "10s"), 0)
    assert {"You take the round", "Queen beats 10", "+2", "2 won"} <= set(driver.texts())
    assert layout.card > 1.5 * layout.pile > 1.5 * layout.small
    driver.click("Next card")
    assert come_to_rest(driver, screen).piles.winnings == (2, 0)


@pytest.mark.parametrize(("rules", "stake"), [("quick", 2), ("classic", 8)])
def test_a_war_builds_and_its_prize_is_shown_face_up_with_one_number(start, rules, stake):
    driver, screen = start(speed="fast")
    screen.game = WarGame(3, rules=rules)
    driver.click("Next card")
    assert come_to_rest(driver, screen).stake == (("", ""), *[("b", "b")] * (stake // 2 - 1))
    assert driver.shows("War!") and driver.shows(f"{stake} cards at stake")
    driver.click("Next card")
    won = [tuple(card.code for card in pair.cards) for pair in screen.game.rounds[0].stake]
    assert list(come_to_rest(driver, screen).stake) == won
    assert driver.shows(f"for {stake + 2} cards") and f"+{stake + 2}" in driver.texts()
    assert not driver.shows("War pile") and not driver.shows("cards at stake")


@pytest.mark.parametrize(("deal", "result"), [(7, "Player 1 wins"), (2, "ends in a tie!")])
def test_new_game_restores_the_first_view_with_a_fresh_number(start, deal, result):
    driver, screen = start(deal, "slow")
    felt = screen.view.felt
    felt.animator.finish()
    driver.settle()
    first_view = screen.view.board.scene, len(felt.find_all())
    driver.click("Skip to the end")
    assert driver.shows(result)
    driver.click("New game")
    assert buttons(driver) == (True, False)
    assert not driver.shows(result)
    assert screen.game.number != deal
    assert f"Deal {screen.game.number}" in driver.texts()
    felt.animator.finish()
    assert (screen.view.board.scene, len(felt.find_all())) == first_view


def test_the_pile_and_space_turn_a_card_but_the_felt_does_not(start):
    driver, screen = start(7, "slow")
    for _ in range(2):
        driver.click(screen.view.felt, *screen.view.board.layout.unplayed[0])
    driver.press("space")
    driver.click(screen.view.felt, 2, 2)
    assert len(screen.game.rounds) == 3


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
def test_every_kind_of_ending_is_shown_on_the_felt(start, first, second, rules):
    driver, screen = start(speed="slow")
    screen.game = stacked_game(first, second, rules=rules)
    while driver.is_enabled("Next card"):
        driver.click("Next card")
    screen.view.felt.animator.finish()
    assert screen.game.winner() in driver.texts()
    assert all(screen.view.board.scene.stake[0])
    assert driver.dialog() is None


def test_resizing_restyling_and_leaving_in_mid_flight_are_safe(start):
    driver, screen = start(3, "slow")
    felt = screen.view.felt
    driver.click("Next card")
    driver.resize(900, 600)
    driver.wait_until(lambda: felt.width == felt.winfo_width())
    assert screen.view.board.scene == screen.view.scene
    driver.click("Next card")
    driver.window.preferences.set(felt="blue", four_colour=True)
    driver.click("Next card")
    driver.show("deck")
    assert not felt.animator.is_playing
    driver.show("war")
    assert {"Round 3 of 26", "23 unplayed"} <= set(driver.texts())


def test_autoplay_runs_pauses_and_stops_at_the_end(start):
    driver, screen = start(7)
    driver.press(*["plus"] * 6, "minus")
    assert screen.war_state.settings.autoplay_speed == 8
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


def test_autoplay_waits_while_the_records_are_open(start):
    driver, screen = start(7)
    driver.click("Autoplay")
    rounds = []

    def let_time_pass(dialog):
        rounds.append(len(screen.game.rounds))
        screen.autoplay._timer.start(0)
        waited = []
        dialog.after(1, waited.append, True)
        driver.wait_until(lambda: waited)
        rounds.append(len(screen.game.rounds))
        dialog.cancel()

    driver.on_dialog(let_time_pass)
    driver.press("Mod-t")
    assert rounds[0] == rounds[1]


def test_undo_takes_back_a_round_and_reopens_a_finished_game(start):
    driver, _ = start(7, "slow")
    assert not driver.is_enabled("Undo")
    driver.click("Skip to the end")
    driver.press("Mod-z")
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


def test_page_down_and_page_up_step_through_the_rounds(start):
    driver, screen = start(7)
    driver.press("Next", "Next", "Next", "Prior", "Prior", "Next")
    assert "Looking back at round 2" in driver.texts()
    driver.press("Next")
    assert "Round 3 of 26" in driver.texts()
    driver.press("Next")
    assert len(screen.game.rounds) == 4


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
    driver.wait_until(lambda: str(len(screen.game.rounds)) not in driver.texts(rounds))
    driver.click(rounds.canvas)
    assert str(screen.war_state.viewed_round) in driver.texts(rounds)


def test_the_chances_and_their_chart_follow_the_game(start):
    driver, screen = start(7)
    driver.wait_until(lambda: {"43%", "14%"} <= set(driver.texts()))
    driver.click("Skip to the end")
    driver.wait_until(lambda: "100%" in driver.texts())
    first_players = screen.panel.chart.lines[-1].values
    assert (len(first_players), first_players[-1]) == (27, 1)


def test_nothing_is_clipped_in_the_smallest_window(start):
    driver, screen = start(10**40)
    screen.choose(first_to=5, two_players=True)
    with driver.window.players.changing() as roster:
        for person, letter in zip(screen.war_state.contest.people, "WM", strict=True):
            roster.change(person, letter * 16, "gold")
    driver.resize(900, 600)
    felt = screen.view.felt
    driver.wait_until(lambda: felt.width == felt.winfo_width())
    driver.click("Skip to the end")
    assert len(set(screen.view.scene.inks)) == 2
    left, top, right, bottom = felt.bbox("all")
    assert min(left, top) >= 0 and right <= felt.width and bottom <= felt.height
    assert driver.button("New game").winfo_rootx() + driver.button("New game").winfo_width() <= (
        driver.button("Undo").winfo_rootx()
    )
    skip = driver.button("Skip to the end")
    assert skip.winfo_x() + skip.winfo_reqwidth() <= skip.master.winfo_width()


def test_the_chances_add_up_to_a_hundred_and_only_a_certainty_reads_as_one():
    assert percentages(0.596, 0.156, 0.248) == ["60%", "15%", "25%"]
    assert percentages(0.997, 0.003, 0) == [">99%", "<1%", "0%"]
