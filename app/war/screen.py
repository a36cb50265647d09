"""War: turn a card each, and the higher takes both.

The app starts on this screen, so its dialogs are imported only when they are opened.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from app.shell.screen import Screen, Shell
from app.war.autoplay import Autoplay
from app.war.bar import Bar
from app.war.choice_line import ChoiceLine
from app.war.choices import length_menu, players_menu, rules_menu, speed_menu
from app.war.commands import in_menus, war_commands
from app.war.help import RULES
from app.war.panel import Panel
from app.war.state import WarState
from app.war.view import WarView
from app.widgets.controls.buttons import refresh_buttons
from app.widgets.input.commands import Command
from app.widgets.tasks.timer import Timer, on_destroy
from model.war import WarGame
from model.war.contest import Contest

_MS_FOR_FIRST_VIEW = 50
_MS_BETWEEN_RUNS_OF_PRESSES = 600


class WarScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        state = self.war_state = WarState(shell.store, shell.players)
        self.autoplay = Autoplay(self, self.nextCard, on_change=self._refresh_buttons)
        self._saver = Timer(self, state.save_game)
        self._panel_update = Timer(self, self._update_panel)
        self._roster_update = Timer(self, self._follow_roster)
        self._run_of_presses = Timer(self, lambda: None)
        """Waiting while Space is pressed in quick succession, or held."""
        self._has_two_players = state.contest.lone_seat is None
        self._rounds_shown = len(self.game.rounds)
        """The rounds whose cards have been seen, and of which the panel and the bar may tell."""
        commands = self.commands_by_id = war_commands(
            state,
            self.autoplay,
            next_card=self.nextCard,
            advance=self.advance,
            turn_card=self.turn_card,
            skip_to_end=self.skip_to_end,
            undo=self.undo,
            new_game=self.newGame,
            abandon=self.abandon,
            replay=self.replay,
            choose_deal=self.choose_deal,
            choose=self.choose,
            show_statistics=self.show_statistics,
            look_by=self._look_by,
            return_to_game=self.return_to_game,
        )
        self.view = WarView(
            self,
            shell.preferences,
            shell.play,
            state.scene,
            on_shown=self._on_shown,
            on_click=self._on_pile_click,
            play_on=commands["game.play_on"],
            show_records=shell.show_records,
        )
        self._bar = Bar(self, commands, partial(speed_menu, state, self.choose))
        self._bar.pack(side="bottom", fill="x")
        self.panel = Panel(self, shell.preferences, self.look_at, commands["view.return_to_game"])
        self.panel.pack(side="right", fill="y")
        self.view.felt.pack(fill="both", expand=True)
        self._show_players()
        self.bind("<Return>", lambda _: commands["game.new_game"].run(self))
        self.bind("<Left>", lambda _: commands["view.earlier"].run(self))
        self.bind("<Right>", lambda _: self._look_by(1))
        self.view.felt.bind("<Button-1>", lambda _: self.focus_set(), add=True)
        self.view.felt.bind("<Expose>", self._on_first_view)
        shell.players.subscribe(self._roster_update.when_idle)
        on_destroy(self, state.close)

    @property
    def game(self) -> WarGame:
        return self.war_state.contest.game

    @game.setter
    def game(self, game: WarGame) -> None:
        contest = self.war_state.contest
        self._begin(Contest(game, contest.people, contest.earlier))

    def commands(self) -> Sequence[Command]:
        return in_menus(self.commands_by_id, self._has_two_players)

    def person(self) -> int:
        return self.war_state.contest.people[0]

    def on_hide(self) -> None:
        self.autoplay.pause()
        self._saver.flush()

    def on_activate(self) -> None:
        self.war_state.reload()
        self._bar.show_speed(self.war_state.settings.autoplay_speed)
        self._follow_roster()

    def on_show(self) -> None:
        self.on_activate()

    def nextCard(self) -> None:
        """Turn the cards that are not up yet, and so play one round."""
        if not self.game.is_over:
            self._turn(self.war_state.contest.step)

    def advance(self) -> None:
        """Turn the next cards, or start the next game. Rapid presses stop at the ending."""
        if not self.game.is_over:
            self.nextCard()
        elif not self._run_of_presses.is_waiting and not self._is_end_unseen:
            self.newGame()
        self._run_of_presses.start(_MS_BETWEEN_RUNS_OF_PRESSES)

    def turn_card(self, seat: int) -> None:
        """Turn one player's card. The round is played when both are up."""
        if self.war_state.contest.can_turn(seat):
            self.autoplay.pause()
            self._turn(partial(self.war_state.contest.turn, seat))

    def newGame(self) -> None:
        """Start a game with a fresh number: the next of the match, if one is under way."""
        self._begin(self.war_state.next_contest())

    def open_deal(self, number: int) -> None:
        """Play a numbered deal, asking first if that would drop another game half played."""
        if number != self.game.number or self.game.is_over:
            self._switch_to(self.war_state.next_contest(number), "Play the new deal")

    def replay(self) -> None:
        self._switch_to(self.war_state.contest.replayed(), "Start again")

    def abandon(self) -> None:
        self._switch_to(self.war_state.new_contest(), self.commands_by_id["game.abandon"].text)

    def skip_to_end(self) -> None:
        with self._changing():
            self.war_state.contest.finish()
            self.war_state.count_if_finished()
            self.view.end(self.war_state.scene)

    def undo(self) -> None:
        self.autoplay.pause()
        with self._changing():
            self.war_state.undo()
            self.view.take_back(self.war_state.scene)
            self._on_shown()
            self._show_players()

    def choose(self, **settings: Any) -> None:
        """Change settings. Match settings apply at once if the match has not begun."""
        state = self.war_state
        state.change_settings(**settings)
        self.focus_set()
        self._bar.show_speed(state.settings.autoplay_speed)
        if settings.keys() - {"autoplay_speed"} and not state.contest.has_begun:
            self._begin(state.new_contest(self.game.number), is_dealt=False)
        self._refresh_buttons()

    def look_at(self, rounds: int) -> None:
        """Show the felt as it was after that many rounds. The game stays as it is."""
        self.autoplay.pause()
        with self.view.changing():
            is_earlier = rounds < self.war_state.present
            self.war_state.viewed_round = rounds if is_earlier else None
            self.view.show(self.war_state.scene)
        self._refresh_buttons()
        self._update_panel()

    def return_to_game(self) -> None:
        self.focus_set()
        self.look_at(self.war_state.present)

    def choose_deal(self) -> None:
        from app.war.dialogs import ask_deal_number

        self._stop()
        if (number := ask_deal_number(self, self.game)) is not None:
            self._switch_to(self.war_state.next_contest(number), "Play the new deal")

    def show_statistics(self) -> None:
        from app.war.dialogs import StatisticsDialog

        self._stop()
        self.war_state.reload()
        StatisticsDialog(self, self.war_state).run()
        self._follow_roster()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Wrap a change to the game: refresh the buttons at once, and save after drawing."""
        with self.view.changing():
            if self.war_state.viewed_round is not None:
                self.war_state.viewed_round = None
                self.view.show(self.war_state.scene)
            yield
        if self.game.is_over:
            self.autoplay.pause()
        self._refresh_buttons()
        self.update_idletasks()
        self._saver.ensure(0)
        self.view.preload(self.game)

    def _turn(self, turn: Callable[[], None]) -> None:
        state = self.war_state
        speed = state.settings.autoplay_speed if self.autoplay.is_running else 1
        with self._changing():
            cleared = state.scenes.cleared()
            turn()
            # Before the game is saved: after a crash between, it is finished again and counts once.
            state.count_if_finished()
            end = state.scene if self.game.is_over else None
            turned = state.scene if end is None else state.scenes.after(len(self.game.rounds))
            self.view.turn(cleared, turned, end, speed)
            self.autoplay.wait(bool(turned.stake), speed)

    def _begin(self, contest: Contest, is_dealt: bool = True) -> None:
        self.autoplay.pause()
        with self._changing():
            self.war_state.begin(contest)
            self._bar.show_speed(self.war_state.settings.autoplay_speed)
            self.war_state.count_if_finished()
            show = self.view.deal if is_dealt and not contest.has_card_turned else self.view.show
            show(self.war_state.scene)
            self._on_shown()
            self._show_players()

    def _switch_to(self, contest: Contest, button: str) -> None:
        """Play `contest`. If that abandons a game or a match, confirm first with `button`."""
        from app.war.dialogs import confirm_leaving

        self._stop()
        drops_match = self.war_state.contest.drops_match_for(contest)
        is_loss = drops_match or self.game.is_under_way
        if not is_loss or confirm_leaving(self, self.war_state, drops_match, button):
            self._begin(contest)

    def _stop(self) -> None:
        self.autoplay.pause()
        self.view.felt.animator.finish()

    def _on_pile_click(self, seat: int) -> None:
        if self._has_two_players:
            self.turn_card(seat)
        else:
            self.nextCard()

    def _on_first_view(self, _: tk.Event[tk.Canvas]) -> None:
        self.view.felt.unbind("<Expose>")
        completion = Timer(self, self._complete_first_view)
        Timer(self, partial(completion.start, _MS_FOR_FIRST_VIEW)).when_idle()  # Once it is drawn.

    def _complete_first_view(self) -> None:
        """Add the choices and the chances, which are deferred so that the cards appear sooner."""
        state = self.war_state
        choices = ChoiceLine(
            self.view.felt,
            players=partial(players_menu, self, state, self.shell.players, self.choose),
            rules=partial(rules_menu, state, self.choose),
            length=partial(length_menu, state, self.choose),
        )
        self.view.add_choices(choices)
        self._update_panel()
        self.view.preload(self.game)

    def _on_shown(self) -> None:
        """Update the buttons and the panel, now that the cards show the current state."""
        self._rounds_shown = len(self.game.rounds)
        self._refresh_buttons()
        if self.game.is_over:
            self._show_players()
            if self._run_of_presses.is_waiting:
                self._run_of_presses.start(_MS_BETWEEN_RUNS_OF_PRESSES)
        self._panel_update.ensure(0)

    @property
    def _is_end_unseen(self) -> bool:
        return self.game.is_over and self._rounds_shown < len(self.game.rounds)

    def _refresh_buttons(self) -> None:
        refresh_buttons(self, hold_look=self._is_end_unseen)

    def _follow_roster(self) -> None:
        state, contest = self.war_state, self.war_state.contest
        state.follow_roster()
        if state.contest is not contest:
            self._begin(state.contest)
            if contest.is_under_way:
                ended = "match" if contest.match.first_to > 1 else "game"
                self.shell.notify(f"A player was removed, so their {ended} of War has ended.")
        elif (scene := state.scene) != self.view.scene:
            self.view.show(scene)
            self._panel_update.ensure(0)
        if not self._is_end_unseen:
            self._show_players()

    def _show_players(self) -> None:
        state = self.war_state
        self.panel.show_game(self.game, state.sides, state.head_to_head)
        if self._has_two_players != (state.contest.lone_seat is None):
            self._has_two_players = not self._has_two_players
            self.shell.refresh_menus()

    def _update_panel(self) -> None:
        self.panel.show_rounds(self.game, self._rounds_shown, self.war_state.viewed_round)

    def _look_by(self, step: int) -> None:
        state = self.war_state
        self.look_at(max(1, (state.viewed_round or state.present) + step))
