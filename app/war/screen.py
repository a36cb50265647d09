"""War: turn a card each, and the higher takes both."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from app.shell.screen import Screen, Shell
from app.war import help_text
from app.war.autoplay import Autoplay
from app.war.moment import looking_back, present
from app.war.panel import Panel
from app.war.session import Session
from app.war.view import WarView
from app.widgets.commands import Command, set_enabled, set_primary
from app.widgets.theme import px
from app.widgets.timer import Timer
from model.war import WarGame
from model.war.saved import Options

_MS_TO_TURN = 360
_MS_FOR_FIRST_VIEW = 50
_ROUNDS_PRELOADED = 2


class WarScreen(Screen):
    rules = help_text.RULES

    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, shell)
        self.session = Session(shell)
        self._looking_at: int | None = None
        self._saver = Timer(self, self.session.save)
        self._panel_update = Timer(self, self._update_panel)
        self.view = WarView(self, shell, present(self.game), on_pile=self.nextCard)
        self._build_bar().pack(side="bottom", fill="x")
        self.panel = Panel(self, shell.preferences, self.look_at, self.return_to_game)
        self.panel.pack(side="right", fill="y")
        self.view.table.pack(fill="both", expand=True)
        self.panel.show_deal(self.game)
        self._refresh_buttons()
        self.bind("<Return>", lambda _: self._new.invoke())
        self.view.table.bind("<Expose>", self._on_first_view)

    @property
    def game(self) -> WarGame:
        return self.session.game

    @game.setter
    def game(self, game: WarGame) -> None:
        """Put another game on the table."""
        self.autoplay.pause()
        self.session.game = game
        game.deal()
        self.panel.show_deal(game)
        (self.view.show if game.rounds else self.view.deal)(present(game))
        self._changed()

    def commands(self) -> Sequence[Command]:
        auto, can_step, has_rounds = self.autoplay, self._can_step, self._has_rounds
        return (
            Command("Edit", "Undo", self.undo, "Mod+Z", has_rounds),
            Command("Game", "Next card", self.nextCard, "Space", can_step),
            Command("Game", "Skip to the end", self.skip_to_end, "E", can_step),
            Command("Game", lambda: auto.label, auto.toggle, "A", can_step, group=1),
            Command("Game", "Faster", lambda: auto.set_speed(auto.speed * 2), "Plus", group=1),
            Command("Game", "Slower", lambda: auto.set_speed(auto.speed // 2), "Minus", group=1),
            Command("Game", "New game", self.newGame, "Mod+N", lambda: not can_step(), group=2),
            Command("Game", "Abandon game", self.abandon, "Mod+Shift+N", can_step, group=2),
            Command("Game", "Replay this deal", self.replay, "Mod+R", has_rounds, group=2),
            Command("Game", "Play a deal…", self.choose_deal, "Mod+D", group=2),
            Command("Game", "Statistics…", self.show_statistics, "Mod+T", group=3),
            Command("View", "Earlier round", lambda: self._look_by(-1), "Left", has_rounds),
            Command("View", "Later round", lambda: self._look_by(1), "Right", self._is_looking),
            Command("View", "Back to the game", self.return_to_game, "Esc", self._is_looking),
            Command("Options", "Rules and names…", self.choose_options, "Mod+,", group=-1),
        )

    def on_hide(self) -> None:
        self.autoplay.pause()
        self._saver.flush()

    def nextCard(self) -> None:
        """Play one round."""
        if self.game.is_over:
            return
        if self.view.moment != (now := present(self.game)):
            self.view.show(now)
        self.game.step()
        moment = present(self.game)
        tempo = self.autoplay.speed if self.autoplay.is_running else 1
        self.view.turn(moment, tempo)
        self.autoplay.wait(is_war=bool(moment.piles.war))
        # The panel would give the round away before the cards have turned.
        rate = self.shell.preferences.animation_rate * tempo
        self._changed(panel_delay=_MS_TO_TURN / rate if rate else 0)

    def newGame(self) -> None:
        """Start a game with a fresh number."""
        self.game = self.session.options.deal()

    def open_deal(self, number: int) -> None:
        """Play a numbered deal, asking first if that would drop another game half played."""
        if number != self.game.number or self.game.is_over:
            self._switch_to(self.session.options.deal(number), "Play the new deal")

    def replay(self) -> None:
        self._switch_to(Options.of(self.game).deal(self.game.number), "Start again")

    def abandon(self) -> None:
        self._switch_to(self.session.options.deal(), "Abandon game")

    def skip_to_end(self) -> None:
        self.game.finish()
        self.view.celebrate(present(self.game))
        self._changed()

    def undo(self) -> None:
        self.autoplay.pause()
        last = self.game.rounds[-1]
        self.game.go_to(last.number - 1)
        self.view.take_back(present(self.game), last.cards)
        self._changed()

    def look_at(self, rounds: int) -> None:
        """Show the table as it was after that many rounds. The game stays as it is."""
        self.autoplay.pause()
        # The list follows the game a moment later, so it may still offer a round that has gone.
        if rounds <= self._played():
            self._looking_at = rounds
            self.view.show(looking_back(self.game, rounds))
            self._update_panel()

    def return_to_game(self) -> None:
        self._looking_at = None
        self.focus_set()
        self.view.show(present(self.game))
        self._update_panel()

    def choose_deal(self) -> None:
        from app.war.dialogs import ask_deal_number

        self.autoplay.pause()
        if (number := ask_deal_number(self, self.game)) is not None:
            self._switch_to(self.session.options.deal(number), "Play the new deal")

    def choose_options(self) -> None:
        from app.war.dialogs import OptionsDialog

        self.autoplay.pause()
        dialog = OptionsDialog(self, self.session.options)
        dialog.run()
        if dialog.chosen is None:
            return
        self.session.set_options(dialog.chosen)
        if dialog.chosen == Options.of(self.game):
            return
        if self._has_rounds():
            self.shell.notify("Saved for the next game.")
        else:
            self.game = dialog.chosen.deal(self.game.number)

    def show_statistics(self) -> None:
        from app.war.dialogs import StatisticsDialog

        self.autoplay.pause()
        StatisticsDialog(self, self.session).run()
        self._update_panel()

    def _build_bar(self) -> ttk.Frame:
        bar = ttk.Frame(self, padding=(px(16), px(12)))
        self._next = ttk.Button(bar, text="Next card", command=self.nextCard)
        self._new = ttk.Button(bar, text="New game", command=self.newGame)
        self._undo = ttk.Button(bar, text="Undo", command=self.undo)
        self.autoplay = Autoplay(bar, self.nextCard)
        self._skip = ttk.Button(bar, text="Skip to the end", command=self.skip_to_end)
        # Wide enough for either to be the primary button, so nothing moves under the pointer.
        bar.columnconfigure((0, 1), minsize=px(128))
        bar.columnconfigure(2, weight=1)
        for column, widget in enumerate((self._next, self._new)):
            widget.grid(row=0, column=column, sticky="nsew", padx=(0, px(8)))
        for column, control in enumerate((self._undo, self.autoplay, self._skip), 3):
            control.grid(row=0, column=column, padx=(px(8), 0))
        return bar

    def _on_first_view(self, _: tk.Event[tk.Canvas]) -> None:
        self.view.table.unbind("<Expose>")
        self._panel_update.ensure(_MS_FOR_FIRST_VIEW)

    def _changed(self, panel_delay: float = 0) -> None:
        """The game has moved on: the buttons follow at once, the disk and the panel once drawn."""
        self._looking_at = None
        self.session.count_if_finished()
        self._refresh_buttons()
        self.update_idletasks()
        self._saver.ensure(0)
        self._preload()
        if not panel_delay:
            self._panel_update.cancel()
        self._panel_update.ensure(panel_delay)

    def _refresh_buttons(self) -> None:
        can_step = self._can_step()
        for button, enabled in ((self._next, can_step), (self._new, not can_step)):
            set_enabled(button, enabled)
            set_primary(button, enabled)
        set_enabled(self._skip, can_step)
        set_enabled(self._undo, self._has_rounds())
        self.autoplay.allow(can_step)

    def _update_panel(self) -> None:
        game = self.game
        self.panel.show_play(game, self._looking_at, self.session.statistics[game.rules])

    def _preload(self) -> None:
        """Get ready the faces that are being turned, and those that come next."""
        pairs = [played.cards for played in self.game.rounds[-1:]]
        first, second = (player.peek(_ROUNDS_PRELOADED) for player in self.game.players)
        pairs += zip(first, second, strict=False)
        self.view.preload([card for pair in pairs for card in pair])

    def _switch_to(self, game: WarGame, action: str) -> None:
        """Put `game` on the table, if no other is half played or the user confirms `action`."""
        if self.game.is_under_way:
            from app.war.dialogs import confirm_leaving

            self.autoplay.pause()
            if not confirm_leaving(self, self.game, action):
                return
        self.game = game

    def _look_by(self, step: int) -> None:
        rounds = self._played() if self._looking_at is None else self._looking_at + step
        if rounds > self._played():
            self.return_to_game()
        else:
            self.look_at(max(1, rounds))

    def _played(self) -> int:
        return len(self.game.rounds)

    def _can_step(self) -> bool:
        return not self.game.is_over

    def _has_rounds(self) -> bool:
        return self._played() > 0

    def _is_looking(self) -> bool:
        return self._looking_at is not None
