"""Nothing tells how a round went before its cards do. The tests move the clock themselves."""

from types import SimpleNamespace

import pytest

from app.widgets.canvas import animation
from app.widgets.controls.buttons import looks_enabled
from model.war import WarGame

pytestmark = pytest.mark.slow


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(animation, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    return clock


def all_that_shows(driver, screen):
    bar = [driver.button(text) for text in ("Next card", "New game", "Skip to the end")]
    looks = [(looks_enabled(button), str(button["style"])) for button in bar]
    return sorted(driver.texts()), looks, screen.panel.chart.lines


def watch_a_round(driver, screen, clock, game, rounds):
    """All that shows from a click until its cards lie face up, a frame at a time."""
    game.go_to(rounds)
    screen.game = game
    driver.wait_until(lambda: len(screen.panel.rounds.rounds) == rounds)
    driver.click("Next card")
    frames = []
    while not any(screen.view.board.scene.pair):
        frames.append(all_that_shows(driver, screen))
        clock.now += 0.04
        screen.view.felt.animator.advance()
        driver.settle()
    return frames


@pytest.mark.parametrize(
    ("deal", "rules", "rounds"),
    [(7, "quick", 1), (7, "quick", 25), (3, "classic", 0), (3, "classic", 1)],
    ids=["a round", "the last round", "a tie", "a war"],
)
def test_while_the_cards_fly_only_what_was_known_shows(start, clock, deal, rules, rounds):
    driver, screen = start(speed="normal")
    sounds = []
    driver.window.preferences.set(muted=False)
    driver.window._speaker = SimpleNamespace(play=sounds.append)
    frames = watch_a_round(driver, screen, clock, WarGame(deal, rules=rules), rounds)
    assert len(frames) > 5 and all(frame == frames[0] for frame in frames)
    texts, looks, _ = frames[0]
    assert not [
        text for text in texts if any(w in text for w in (" take", "beats", "wins,", "You win"))
    ]
    assert [is_lit for is_lit, _ in looks] == [True, False, True]
    assert len(screen.panel.rounds.rounds) == rounds
    assert set(sounds) <= {"shuffle", "flip"}
    assert driver.is_enabled("New game") == screen.game.is_over

    screen.view.felt.animator.finish()
    driver.wait_until(lambda: len(screen.panel.rounds.rounds) == rounds + 1)
    assert looks_enabled(driver.button("New game")) == screen.game.is_over


def test_a_click_in_mid_flight_lists_the_round_that_it_cut_short_and_not_its_own(start, clock):
    driver, screen = start(7, "normal")
    driver.press("space", "space")
    driver.wait_until(lambda: screen.panel.rounds.rounds)
    assert (len(screen.panel.rounds.rounds), len(screen.game.rounds)) == (1, 2)
    assert "2 won" in driver.texts()
