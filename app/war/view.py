"""The War screen's felt: shows a scene, and moves the cards to the next."""

import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from app.art.cards import BACK
from app.shell.preferences import Preferences
from app.war.board import Board
from app.war.choice_line import ChoiceLine
from app.war.layout import Layout
from app.war.motions import Motions
from app.war.scene import Scene
from app.widgets.canvas.animation import Motion, faster
from app.widgets.canvas.ending import EndingPanel
from app.widgets.canvas.felt import Felt
from app.widgets.input.commands import Action, Command
from app.widgets.tasks.idle import IdleTask
from model.war import WarGame

_ROUNDS_PRELOADED = 2


class WarView:
    """`scene` is what the felt shows once all motion has ended.

    `on_shown` hears when the cards show how the game stands, and `on_click` of a click on a seat's
    unplayed pile. `play_on` and `show_records` are the ending's buttons.
    """

    def __init__(
        self,
        parent: tk.Misc,
        preferences: Preferences,
        play: Callable[[str], None],
        scene: Scene,
        *,
        on_shown: Callable[[], None],
        on_click: Callable[[int], None],
        play_on: Command,
        show_records: Action,
    ) -> None:
        self.felt = Felt(parent, preferences, self._draw, play)
        self.scene = scene
        self.board: Board | None = None
        self._ending = EndingPanel(self.felt, play_on, show_records)
        self._choices: ChoiceLine | None = None
        self._on_shown = on_shown
        self._on_click = on_click
        self._preloader = IdleTask(self.felt)
        self.felt.bind("<Button-1>", self._on_press)
        self.felt.bind("<Motion>", lambda e: self.felt.show_clickable(self._pile_at(e) is not None))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Finish what is moving before the game changes, and draw only once, afterwards."""
        with nullcontext() if self.board is None else self.board.deferring():
            self.felt.animator.finish()
            yield

    def add_choices(self, choices: ChoiceLine) -> None:
        """Lay these choices on the felt whenever a match has yet to begin."""
        self._choices = choices
        if self.board is not None:
            self._place_choices(self.board.layout)

    def show(self, scene: Scene) -> None:
        """Show a scene with no motion."""
        self._move_to(scene, lambda _: ())

    def deal(self, scene: Scene) -> None:
        self._move_to(scene, lambda motions: motions.deal(scene))

    def take_back(self, scene: Scene) -> None:
        pair = self.scene.pair  # Empty at the ending, whose pair has been moved aside.
        self._move_to(scene, lambda motions: motions.take_back(pair, scene))

    def end(self, scene: Scene) -> None:
        self._move_to(scene, lambda motions: motions.end(scene))

    def turn(self, cleared: Scene, turned: Scene, end: Scene | None, speed: float) -> None:
        """Sweep the felt and turn the next cards, `speed` times as fast as usual."""
        unswept, rate = self.scene, speed if end is None else 1
        self._move_to(
            end or turned, lambda motions: faster(motions.turn(unswept, cleared, turned, end), rate)
        )

    def preload(self, game: WarGame) -> None:
        """Between frames, make the pictures of this round and of the cards that come next."""
        self._preloader.start(self._scaling(game))

    def _scaling(self, game: WarGame) -> Iterator[object]:
        if self.board is None:
            return
        felt, layout, scene = self.felt, self.board.layout, self.scene
        hands = (player.peek(_ROUNDS_PRELOADED) for player in game.players)
        coming = [card.code for pair in zip(*hands, strict=False) for card in pair]
        for code in filter(None, (*scene.pair, BACK)):
            felt.prepare(code, layout.card)
            yield None
        yield from self.board.preparing(scene)
        for code in coming:
            felt.prepare(code, layout.card)
            yield None
        for code in coming[:2]:
            yield felt.card(code, layout.card)
        at_stake = game.rounds[-1].stake if scene.counts.war else ()
        for card in (card for pair in at_stake for card in pair.cards):
            yield felt.card(card.code, layout.small)
            if scene.is_classic:  # The stake grows on its way to the unplayed pile.
                felt.prepare(card.code, layout.pile)
                yield None

    def _move_to(self, scene: Scene, motion: Callable[[Motions], Motion]) -> None:
        self.felt.animator.finish()
        self.scene = scene
        if self.board is None:
            self._on_shown()
            return
        self._place_choices(self.board.layout)
        self.felt.animator.play(motion(Motions(self.board, self._on_shown)), self._come_to_rest)

    def _come_to_rest(self) -> None:
        assert self.board is not None
        self.board.lay(self.scene)

    def _draw(self) -> None:
        self._preloader.cancel()  # It works on the old board.
        layout = Layout(self.felt.width, self.felt.height)
        self.board = Board(self.felt, layout, self._ending, self.scene)
        self._place_choices(layout)

    def _place_choices(self, layout: Layout) -> None:
        if self._choices is not None:
            self._choices.show(self.scene, layout)

    def _pile_at(self, event: "tk.Event[tk.Canvas]") -> int | None:
        if self.board is None or self.scene.ending:
            return None
        return self.board.layout.pile_at(event.x, event.y)

    def _on_press(self, event: "tk.Event[tk.Canvas]") -> None:
        if (seat := self._pile_at(event)) is not None:
            self._on_click(seat)
        elif self.board is not None and self.board.scene != self.scene:
            self.felt.animator.finish()
            if self.scene.ending:  # One click too many must not cost the celebration.
                self.end(self.scene)
