"""Duel: two teams of trading cards fight."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence

from app.duel.bar import Bar
from app.duel.commands import (
    next_duel_command,
    opponent_menu,
    play_commands,
    start_commands,
    view_commands,
)
from app.duel.help import RULES
from app.duel.log import Log
from app.duel.matchmaker import Matchmaker
from app.duel.options import HIDDEN, IF_WIDE, SHOWN
from app.duel.scene import BoardScene, duel_scene, lobby_scene
from app.duel.seat_commands import seat_commands
from app.duel.state import DuelState
from app.duel.turns import Turns
from app.duel.view import Clicks, DuelView
from app.shell.screen import Screen, Shell
from app.widgets.controls.buttons import refresh_buttons
from app.widgets.dialogs.modal import CommandTimer, is_blocked
from app.widgets.input.commands import CommandMenu, by_id
from app.widgets.tasks.timer import on_destroy
from model.cardlist.row import Row
from model.duel import Action, Duel
from model.duel.match import Match

_WIDE = 1.75  # On a screen this much wider than high, the log takes nothing from the cards.


class DuelScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        state = self.duel_state = DuelState(shell.store, shell.players)
        self._is_shown = False
        self._team_update = CommandTimer(self, self._update_team)
        self.matchmaker = Matchmaker(self, state, shell.open_collection, self.begin, self._show)
        self._next_duel = next_duel_command(state, self.matchmaker, self.show_lobby)
        opponents = CommandMenu(self, lambda: opponent_menu(self.commands_by_id))
        clicks = Clicks(self.act, self._choose_rival, self.matchmaker.pick_team, opponents.pop_up)
        self.view = DuelView(
            self, shell.preferences, shell.play, clicks, self._next_duel, shell.show_records
        )
        self.turns = Turns(self, state, self.view, self._show)
        self.commands_by_id = {
            **by_id(self._next_duel),
            **start_commands(state, self.matchmaker, self.show_lobby),
            **view_commands(
                state,
                show_lobby=self.show_lobby,
                show_board=self.show_board,
                toggle_log=self._toggle_log,
                is_log_shown=self._is_log_shown,
            ),
            **play_commands(state, self.turns, self.act),
            **seat_commands(self, state, self._on_seats_changed),
        }
        self._bar = Bar(self, state, self.commands_by_id)
        self._bar.pack(side="bottom", fill="x")
        self._log = Log(self)
        self.view.felt.pack(fill="both", expand=True)
        self.bind("<Configure>", lambda _: self._show())
        for key in "<Return>", "<space>":
            self.bind(key, lambda _: self._press_gold_button())
        self.bind("<Left>", lambda _: self._step_on_ladder(-1))
        self.bind("<Right>", lambda _: self._step_on_ladder(1))
        shell.players.subscribe(self._on_players_changed)
        shell.open_collection.subscribe(lambda: self._team_update.start(1))
        on_destroy(self, state.close)
        self._show()

    @property
    def game(self) -> Duel | None:
        return None if self.duel_state.match is None else self.duel_state.match.duel

    def person(self) -> int:
        return self.duel_state.people[0].id

    def on_show(self) -> None:
        self._is_shown = True
        self._team_update.start(1)
        self.turns.go_on()

    def on_hide(self) -> None:
        self._is_shown = False
        self.turns.stop()

    def open_deal(self, number: int) -> None:
        """Play a numbered deal, unless it is the one being played."""
        if self.game is None or self.game.number != number or self.game.is_over:
            self.matchmaker.deal(number)

    def open_team(self, cards: Sequence[Row]) -> None:
        """Make these cards the team, or open the picker on them if they are too many."""
        self.show_lobby()
        self.matchmaker.pick_team(cards)

    def begin(self, match: Match) -> None:
        self.turns.stop()
        self.duel_state.begin(match)
        if self._is_shown:
            self.shell.play("shuffle")
            self.show_board()
        else:  # The user has gone to another screen, so the computer waits.
            self._show()

    def act(self, action: Action) -> None:
        """End the motion, and play a person's action unless the fighting cards have changed."""
        shown, game = self.view.scene, self.game
        assert game is not None
        self.view.felt.animator.finish()
        if not isinstance(shown, BoardScene) or shown.position.fighting != game.position.fighting:
            return
        # Of two people, a second press would otherwise play for the other.
        if shown.position is game.position or self._is_solo():
            self._take_focus()
            self.turns.play(action)

    def show_lobby(self) -> None:
        self.turns.stop()
        self.matchmaker.cancel()
        self.duel_state.is_in_lobby = True
        self._team_update.start(1)
        self._take_focus()
        self._show()

    def show_board(self) -> None:
        self.duel_state.is_in_lobby = False
        self._take_focus()
        self.turns.go_on()

    def _is_solo(self) -> bool:
        return self.duel_state.match is not None and self.duel_state.match.lone_seat is not None

    def _take_focus(self) -> None:
        """Take the focus from a button that may be about to disappear."""
        if not is_blocked(self):
            self.focus_set()

    def _choose_rival(self, rung: int) -> None:
        self.duel_state.choose_rival(rung)
        self._on_seats_changed()

    def _step_on_ladder(self, step: int) -> None:
        state = self.duel_state
        if state.is_in_lobby and not is_blocked(self):
            rung = state.next_rung if state.rung is None else state.rung + step
            self._choose_rival(max(0, min(rung, state.next_rung)))

    def _on_seats_changed(self) -> None:
        self.matchmaker.cancel()  # A duel that is being prepared is no longer the one on show.
        self._show()

    def _press_gold_button(self) -> None:
        """Follow a hint, or start the next duel."""
        advised = (command for command in self.commands() if command.primary())
        if not self.view.is_playing_action:
            next(advised, self._next_duel).run(self)

    def _show(self) -> None:
        """Show the state. While an action is animating, update only the buttons' states."""
        state, match = self.duel_state, self.duel_state.shown_match
        if self.view.is_playing_action:
            refresh_buttons(self, hold_look=True)
            return
        self._bar.show()
        refresh_buttons(self.view.felt)
        self._place_log(match is not None and self._is_log_shown())
        if match is None:
            find_photo = self.shell.open_collection.picture_path
            source, lacks_fighters = self.matchmaker.source, self.matchmaker.lacks_fighters
            self.view.show(lobby_scene(state, source, lacks_fighters, find_photo))
            return
        scene = duel_scene(state, match)
        self.view.show(scene)
        if self._is_log_shown():
            self._log.show(match.duel.records, scene.players)

    def _is_log_shown(self) -> bool:
        is_wide = self.winfo_width() > self.winfo_height() * _WIDE
        log = self.duel_state.options.log
        return is_wide if log == IF_WIDE else log == SHOWN

    def _toggle_log(self) -> None:
        self.duel_state.options.set(log=HIDDEN if self._is_log_shown() else SHOWN)
        self.view.felt.animator.finish()
        self._show()

    def _place_log(self, is_wanted: bool) -> None:
        if is_wanted:
            self._log.pack(side="right", fill="y", before=self.view.felt)
        else:
            self._log.pack_forget()

    def _update_team(self) -> None:
        if self._is_shown and (self.duel_state.is_in_lobby or self.duel_state.team):
            self.matchmaker.update_team()

    def _on_players_changed(self) -> None:
        self.duel_state.seat_people()
        self._show()
