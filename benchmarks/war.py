"""Frames, clicks and idling on War, Deck and Hand; War's memory; its simulation beside pydealer."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from benchmarks.harness import (
    Result,
    cpu_seconds,
    frame_times,
    growth,
    idle_cpu,
    isolated,
    memory_mb,
    open_window,
    paint,
    percentile,
    run_for,
    seconds,
)
from model.hand.examples import BALANCED_DECK, SAMPLE
from model.hand.faces import notation
from model.hand.workbench import Action
from model.war import WarGame
from model.war.simulation import simulate

if TYPE_CHECKING:
    from app.deck.screen import DeckScreen
    from app.hand.screen import HandScreen
    from app.war.screen import WarScreen

_DEAL_WITH_WARS = 15
_CLASSIC_DEAL_OPENING_WITH_WAR = 3
_CLICKS_TIMED = 26
_GAMES = 500
_WARM_UP_GAMES = 50


def measure() -> Iterator[Result]:
    for name in _TOURS:
        yield from isolated(_frames, name, 1280, 800, 8)
        yield from isolated(_frames, name, 2560, 1440, 16)
    for name in _CLICKS:
        yield from isolated(_clicks_and_idling, name)
    yield from isolated(_growth)
    yield _simulation()


@contextmanager
def _screen(name: str, width: int = 1280, height: int = 800) -> Iterator[Any]:
    with open_window(name, width, height) as window:
        window.preferences.set(muted=True)
        yield window.screen


def _watch(screen: WarScreen | DeckScreen | HandScreen, afterwards: float = 0.05) -> None:
    """Let the motion run to its end, as a patient player does."""
    while screen.view.felt.animator.is_playing:
        run_for(screen, 0.05)
    run_for(screen, afterwards)


def _tour_war(screen: WarScreen) -> None:
    """A classic war, then a whole quick game from its deal to its confetti."""
    for game, rounds in (
        (WarGame(_CLASSIC_DEAL_OPENING_WITH_WAR, rules="classic"), 3),
        (WarGame(_DEAL_WITH_WARS), 26),
    ):
        screen.game = game
        for _ in range(rounds):
            _watch(screen, afterwards=0.25)
            screen.nextCard()
        _watch(screen)


def _tour_deck(screen: DeckScreen) -> None:
    """Half the deck, with a shuffle before every thirteen cards."""
    for action in [screen.shuffleDeck, *[screen.dealCard] * 13] * 2:
        action()
        _watch(screen, afterwards=0.15)


def _tour_hand(screen: HandScreen) -> None:
    """A small tree grows and loses its root; then a whole deck loses its root and gets it back."""
    screen.options.set(starts_paused=True)

    def follow(action: Action, cards: str) -> None:
        screen.field.text.set(cards)
        screen.submit(action)
        while screen.playback.can_go_on():
            _watch(screen, afterwards=0.2)
            screen.playback.step(1)
        _watch(screen, afterwards=0.2)

    follow(Action.ADD, " ".join(map(notation, SAMPLE)))
    follow(Action.DELETE, notation(SAMPLE[0]))
    screen.load("A deck", BALANCED_DECK)
    _watch(screen, afterwards=1)
    for action in Action.DELETE, Action.ADD:
        follow(action, notation(BALANCED_DECK[0]))


_TOURS: dict[str, Callable[[Any], None]] = {
    "war": _tour_war,
    "deck": _tour_deck,
    "hand": _tour_hand,
}
_CLICKS: dict[str, Callable[[Any], None]] = {
    "war": lambda screen: screen.nextCard(),
    "deck": lambda screen: screen.dealCard(),
    "hand": lambda screen: screen.add_random(1),
}


def _frames(name: str, width: int, height: int, target: float) -> Iterator[Result]:
    with _screen(name, width, height) as screen:
        felt = screen.view.felt
        with frame_times(felt.animator, felt) as times:
            _TOURS[name](screen)
    detail = f"{len(times)} frames, median {percentile(times, 50):.1f} ms"
    title = f"{name.title()} frame at {width}×{height}, 95th percentile"
    yield Result(title, percentile(times, 95), "ms", target, detail=detail)


def _clicks_and_idling(name: str) -> Iterator[Result]:
    """Clicks at a brisk pace, most of them in mid-animation and on faces not yet seen."""
    with _screen(name) as screen:
        if name == "war":
            screen.open_deal(_DEAL_WITH_WARS)
        _watch(screen)
        click, times = partial(_CLICKS[name], screen), []
        for count in range(1, _CLICKS_TIMED + 1):
            times.append(1000 * (seconds(click) + seconds(lambda: paint(screen))))
            run_for(screen, 0.6 if count % 3 == 0 else 0.25)
        detail = f"median {percentile(times, 50):.1f} ms, slowest {max(times):.1f} ms"
        title = f"{name.title()} click to first frame, 95th percentile"
        yield Result(title, percentile(times, 95), "ms", 30, detail=detail)

        if name == "hand":
            screen.playback.finish()
        _watch(screen, afterwards=1.5)
        yield idle_cpu(f"{name.title()} idle CPU", screen)


def _growth() -> Iterator[Result]:
    """Growth once the bounded caches have filled. Each motion is started and cut short."""
    with _screen("war") as screen:
        felt = screen.view.felt

        def peaks_over(games: int) -> tuple[float, ...]:
            samples = []
            for _ in range(games):
                while not screen.game.is_over:
                    screen.nextCard()
                    screen.update()
                screen.newGame()
                felt.animator.finish()
                samples.append((len(felt.find_all()), len(screen.image_names())))
            gc.collect()
            return (memory_mb(), *map(max, zip(*samples, strict=True)))

        # A motion that is cut short draws few cards, so first fill the cache by showing them all.
        screen.shell.preferences.set(speed="off")
        peaks_over(_WARM_UP_GAMES)
        screen.shell.preferences.set(speed="normal")
        before, after = peaks_over(_WARM_UP_GAMES), peaks_over(_GAMES)
    yield from growth("War", _GAMES, before, after)


def _simulation() -> Result:
    def on_pydealer(games: int) -> None:
        for _ in range(games):
            _pydealer_game()

    # The runs alternate and the best of each counts, so that other load hits both alike.
    runs = [(_rate(simulate, 20_000), _rate(on_pydealer, 2_000)) for _ in range(5)]
    ours, theirs = map(max, zip(*runs, strict=True))
    detail = f"{ours:,.0f} games a second against {theirs:,.0f}"
    return Result("simulate war against pydealer", ours / theirs, "×", 10, True, detail)


def _rate(play: Callable[[int], object], games: int) -> float:
    return games / cpu_seconds(partial(play, games))


def _pydealer_game() -> int:
    """A quick game with a Stack per pile and deal(1) per card. Returns Player 1's lead."""
    import pydealer

    values = pydealer.DEFAULT_RANKS["values"]
    deck = pydealer.Deck()
    deck.shuffle()
    unplayed = [pydealer.Stack(), pydealer.Stack()]
    winnings = [pydealer.Stack(), pydealer.Stack()]
    war_pile = pydealer.Stack()
    for index in range(52):
        unplayed[index % 2].add(deck.deal(1))
    while unplayed[0].size:
        first, second = unplayed[0].deal(1)[0], unplayed[1].deal(1)[0]
        war_pile.add([first, second])
        if first.value != second.value:
            taker = values[second.value] > values[first.value]
            winnings[taker].add(war_pile.empty(return_cards=True))
    return int(winnings[0].size - winnings[1].size)
