"""War: turn a card each, and the higher takes both.

The app starts on this screen, so its dialogs are imported only when they are opened.
"""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from app.shell.screen import Screen, Shell
from app.war.autoplay import Autoplay
from app.war.commands import speed_commands, war_commands
from app.war.help import RULES
from app.war.panel import Panel
from app.war.snapshot import current_snapshot, earlier_snapshot
from app.war.state import WarState
from app.war.view import WarView
from app.widgets.buttons import CommandButton, menu_button, refresh_buttons
from app.widgets.theme import px
from app.widgets.timer import Timer, on_destroy
from model.war import WarGame
from model.war.saved import Options

_MS_TO_TURN = 360
_MS_FOR_FIRST_VIEW = 50


class WarScreen(Screen):
    rules = RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self.war_state = WarState(shell.store)
        self.autoplay = Autoplay(self, self.nextCard, on_change=self._refresh_bar)
        self._saver = Timer(self, self.war_state.save_game)
        self._panel_update = Timer(self, self._update_panel)
        self.view = WarView(
            self, shell.preferences, shell.play, current_snapshot(self.game), on_click=self.nextCard
        )
        commands = self.commands_by_id = war_commands(
            self.war_state,
            self.autoplay,
            next_card=self.nextCard,
            skip_to_end=self.skip_to_end,
            undo=self.undo,
            new_game=self.newGame,
            abandon=self.abandon,
            replay=self.replay,
            choose_deal=self.choose_deal,
            choose_options=self.choose_options,
            show_statistics=self.show_statistics,
            look_by=self._look_by,
            return_to_game=self.return_to_game,
        )
        self._build_bar().pack(side="bottom", fill="x")
        self.panel = Panel(self, shell.preferences, self.look_at, commands["view.return_to_game"])
        self.panel.pack(side="right", fill="y")
        self.view.felt.pack(fill="both", expand=True)
        self.panel.show_deal(self.game)
        self._refresh_bar()
        self.bind("<Return>", lambda _: commands["game.new_game"].run(self))
        self.view.felt.bind("<Button-1>", lambda _: self.focus_set(), add=True)
        self.view.felt.bind("<Expose>", self._on_first_view)
        on_destroy(self, self.war_state.close)

    @property
    def game(self) -> WarGame:
        return self.war_state.game

    @game.setter
    def game(self, game: WarGame) -> None:
        self.war_state.game = game
        game.deal()
        self.autoplay.pause()
        self.panel.show_deal(game)
        show = self.view.show if game.rounds else self.view.deal
        show(current_snapshot(game))
        self._on_game_changed()

    def on_hide(self) -> None:
        self.autoplay.pause()
        self._saver.flush()

    def on_activate(self) -> None:
        self.war_state.reload()
        if not self._panel_update.is_waiting:  # It would give the last round away.
            self._show_record()

    def on_show(self) -> None:
        self.on_activate()

    def nextCard(self) -> None:
        """Play one round."""
        if self.game.is_over:
            return
        if self.view.snapshot != (before := current_snapshot(self.game)):
            self.view.show(before)
        self.game.step()
        after = current_snapshot(self.game)
        speed = self.autoplay.speed if self.autoplay.is_running else 1
        self.view.turn(after, speed)
        self.autoplay.wait(is_war=bool(after.piles.war))
        # The panel would give the round away before the cards have turned.
        rate = self.shell.preferences.animation_rate * speed
        self._on_game_changed(panel_delay=_MS_TO_TURN / rate if rate else 0)

    def newGame(self) -> None:
        """Start a game with a fresh number."""
        self.game = self.war_state.deal()

    def open_deal(self, number: int) -> None:
        """Play a numbered deal, asking first if that would drop another game half played."""
        if number != self.game.number or self.game.is_over:
            self._switch_to(self.war_state.deal(number), "Play the new deal")

    def replay(self) -> None:
        self._switch_to(Options.of(self.game).deal(self.game.number), "Start again")

    def abandon(self) -> None:
        self._switch_to(self.war_state.deal(), "Abandon game")

    def skip_to_end(self) -> None:
        self.game.finish()
        self.view.celebrate(current_snapshot(self.game))
        self._on_game_changed()

    def undo(self) -> None:
        self.autoplay.pause()
        last = self.game.rounds[-1]
        self.game.go_to(last.number - 1)
        self.view.take_back(current_snapshot(self.game), last.cards)
        self._on_game_changed()

    def look_at(self, rounds: int) -> None:
        """Show the felt as it was after that many rounds. The game stays as it is."""
        self.autoplay.pause()
        # The list is updated after a delay, so it may still offer a round that has gone.
        if rounds <= len(self.game.rounds):
            self.war_state.viewed_round = rounds
            self.view.show(earlier_snapshot(self.game, rounds))
            self._update_panel()

    def return_to_game(self) -> None:
        self.war_state.viewed_round = None
        self.focus_set()
        self.view.show(current_snapshot(self.game))
        self._update_panel()

    def choose_deal(self) -> None:
        from app.war.dialogs import ask_deal_number

        self.autoplay.pause()
        if (number := ask_deal_number(self, self.game)) is not None:
            self._switch_to(self.war_state.deal(number), "Play the new deal")

    def choose_options(self) -> None:
        from app.war.dialogs import OptionsDialog

        self.autoplay.pause()
        state = self.war_state
        state.reload()
        dialog = OptionsDialog(self, before := state.options)
        dialog.run()
        if dialog.chosen is None:
            return
        state.change_options(before, dialog.chosen)
        if state.options == Options.of(self.game):
            return
        if self.game.rounds:
            self.shell.notify("Saved for the next game.")
        else:
            self.game = state.deal(self.game.number)

    def show_statistics(self) -> None:
        from app.war.dialogs import StatisticsDialog

        self.autoplay.pause()
        self.war_state.reload()
        StatisticsDialog(self, self.war_state).run()
        self._update_panel()

    def _build_bar(self) -> ttk.Frame:
        bar = ttk.Frame(self, padding=(px(16), px(12)))

        def add(column: int, widget: ttk.Widget, width: int = 0, gap: int = 8) -> None:
            # Wide enough for any text or style, so that nothing moves under the pointer.
            bar.columnconfigure(column, minsize=px(width))
            widget.grid(row=0, column=column, sticky="nsew", padx=(0, px(gap)))

        commands = self.commands_by_id
        add(0, CommandButton(bar, commands["game.next_card"]), width=128)
        add(1, CommandButton(bar, commands["game.new_game"]), width=128)
        bar.columnconfigure(2, weight=1)
        add(3, CommandButton(bar, commands["edit.undo"]))
        add(4, CommandButton(bar, commands["game.autoplay"]), width=90, gap=2)
        self._speed = menu_button(bar, "", lambda: speed_commands(self.autoplay))
        add(5, self._speed, width=74)
        add(6, CommandButton(bar, commands["game.skip"]), gap=0)
        return bar

    def _refresh_bar(self) -> None:
        refresh_buttons(self)
        self._speed.configure(text=f"{self.autoplay.speed}×")

    def _on_first_view(self, _: tk.Event[tk.Canvas]) -> None:
        self.view.felt.unbind("<Expose>")
        self._panel_update.ensure(_MS_FOR_FIRST_VIEW)

    def _on_game_changed(self, panel_delay: float = 0) -> None:
        """The buttons follow the game at once; the files and the panel once the felt is drawn."""
        self.war_state.viewed_round = None
        if self.game.is_over:
            self.autoplay.pause()
        refresh_buttons(self)
        self.update_idletasks()
        # Before the game is saved: after a crash in between it is finished again, and counts once.
        self.war_state.count_if_finished()
        self._saver.ensure(0)
        self.view.preload(self.game)
        if not panel_delay:
            self._panel_update.cancel()
        self._panel_update.ensure(panel_delay)

    def _update_panel(self) -> None:
        self._show_record()
        self.panel.show_rounds(self.game, self.war_state.viewed_round)

    def _show_record(self) -> None:
        self.panel.show_record(self.war_state.statistics[self.game.rules])

    def _switch_to(self, game: WarGame, button: str) -> None:
        """Play `game`. If another is half played, the user must first press `button`."""
        from app.war.dialogs import confirm_leaving

        self.autoplay.pause()
        if not self.game.is_under_way or confirm_leaving(self, self.game, button):
            self.game = game

    def _look_by(self, step: int) -> None:
        played, viewed = len(self.game.rounds), self.war_state.viewed_round
        rounds = played if viewed is None else viewed + step
        if rounds > played:
            self.return_to_game()
        else:
            self.look_at(max(1, rounds))
