"""The buttons below the felt: those of the lobby, of a turn, or of a finished duel."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from app.duel import choice_row
from app.duel.choice_row import ChoiceRow
from app.duel.commands import REMATCH, opponent_menu
from app.duel.offers import offered_choices
from app.duel.state import DuelState
from app.duel.wording import help_warning
from app.widgets.controls.buttons import CommandButton, menu_button, refresh_buttons
from app.widgets.controls.updating import set_gridded, set_text
from app.widgets.input.commands import Commands
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, on_growth
from model.cardlist.fields import MAX_MOVES

_GAP, _TOOLS = 8, 34


class Bar(ttk.Frame):
    """It has the same height whatever it shows, so the felt never has to be drawn anew."""

    def __init__(self, parent: tk.Misc, state: DuelState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8), px(16), px(12)))
        self._state, self._commands = state, commands
        self.columnconfigure(0, weight=1)
        self._lobby, self._turn, self._ended = self._pages = [ttk.Frame(self) for _ in range(3)]
        for page in self._pages:
            page.grid(row=0, column=0, sticky="nsew")
            page.rowconfigure(0, weight=1)
        self._build_lobby()
        self._build_turn()
        self._build_ended()
        on_growth(self, self._grow)

    def show(self) -> None:
        """Bring every button's look and text up to date."""
        state, match, commands = self._state, self._state.shown_match, self._commands
        shown = self._lobby if match is None else self._ended if match.duel.is_over else self._turn
        self._choices.offer(offered_choices(state))
        self._opponent.configure(text=state.opponent_name)
        set_text(self._warning, "" if match is None else help_warning(match))
        set_gridded(self._back, state.match is not None and not state.match.duel.is_over)
        set_gridded(self._undo, match is not None and match.lone_seat is not None)
        set_gridded(self._rematch, commands["game.play"].text != REMATCH)
        set_gridded(self._turning_point, commands["turn.turning_point"].enabled())
        refresh_buttons(self)
        for page in self._pages:
            set_gridded(page, page is shown)

    def _button(self, parent: tk.Misc, id: str) -> CommandButton:
        return CommandButton(parent, self._commands[id])

    def _build_lobby(self) -> None:
        page = self._lobby
        team = self._button(page, "game.pick")
        self._opponent = menu_button(page, "", partial(opponent_menu, self._commands))
        play = CommandButton(page, self._commands["game.play"], "Play.Primary.TButton")
        self._back = self._button(page, "view.board")
        against = ttk.Label(page, text="against", style="Muted.TLabel")
        _centre(page, [team, against, self._opponent, play], self._back)
        play.grid(padx=(px(24), 0))

    def _build_turn(self) -> None:
        page = self._turn
        keys = range(1, MAX_MOVES + 1)
        self._choices = ChoiceRow(page, [self._commands[f"turn.choice_{key}"] for key in keys])
        self._choices.grid(row=0, column=0, columnspan=4, sticky="nsew", pady=(0, px(_GAP)))
        hint, self._undo = self._button(page, "turn.hint"), self._button(page, "edit.undo")
        self._warning = ttk.Label(page, style="Muted.TLabel", width=1)
        leave = self._button(page, "view.lobby")
        for column, widget in enumerate([hint, self._undo, self._warning, leave]):
            widget.grid(row=1, column=column, sticky="ew", padx=(px(_GAP) if column else 0, 0))
        page.columnconfigure(2, weight=1)

    def _build_ended(self) -> None:
        page = self._ended
        self._rematch, lobby = self._button(page, "game.rematch"), self._button(page, "view.lobby")
        self._turning_point = self._button(page, "turn.turning_point")
        margins = _centre(page, [self._rematch, lobby], self._turning_point)
        page.columnconfigure(margins, uniform="margin")  # So that a late turning point moves none.

    def _grow(self) -> None:
        style, font = ttk.Style(self), growing_font(self, 22, bold=True)
        style.configure("Play.Primary.TButton", font=font, padding=(grown(48), grown(10)))
        self.rowconfigure(0, minsize=grown(choice_row.HEIGHT + _TOOLS) + px(_GAP))


def _centre(page: ttk.Frame, widgets: Sequence[tk.Widget], extra: tk.Widget) -> tuple[int, int]:
    """Centre the widgets between two stretching columns, and return those. `extra` goes last."""
    for column, widget in enumerate(widgets, start=1):
        widget.grid(row=0, column=column, padx=px(_GAP) // 2)
    margins = 0, len(widgets) + 1
    extra.grid(row=0, column=margins[1], sticky="e", padx=(px(_GAP), 0))
    page.columnconfigure(margins, weight=1)
    return margins
