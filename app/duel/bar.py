"""The buttons below the felt: those of the lobby, of a turn, or of a finished duel."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from PIL.ImageTk import PhotoImage

from app.duel.art import key_image
from app.duel.commands import SWAP_KEYS, offered_choices, offered_swaps
from app.duel.state import DuelState
from app.duel.wording import DOUBLED, KNOCKOUT, Choice
from app.widgets import theme
from app.widgets.buttons import CommandButton, CommandCheckbutton, menu_button, refresh_buttons
from app.widgets.commands import Command, Commands
from app.widgets.growth import growing_font, grown, grown_font, on_growth
from app.widgets.photos import PhotoCache
from app.widgets.ruler import Ruler
from app.widgets.theme import px
from app.widgets.updating import set_gridded
from model.duel.match import level_name
from model.trading import MAX_MOVES

_MARKS = {DOUBLED: theme.GOLD_BRIGHT, KNOCKOUT: theme.BAD}
_KEY, _GAP, _WIDEST_CHOICE, _TOP_ROW = 22, 8, 300, 60


class Bar(ttk.Frame):
    """It has the same height whatever it shows, so the felt never has to be drawn anew."""

    def __init__(self, parent: tk.Misc, state: DuelState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8), px(16), px(12)))
        self._state, self._commands = state, commands
        self._choices: list[Choice] = []
        self.columnconfigure(0, weight=1)
        self._seats, self._moves, self._ending = (self._row(0) for _ in range(3))
        self._starts, self._tools = self._row(1), self._row(1)
        self._build_lobby()
        self._build_board()
        self._ruler = Ruler(self, grown_font(bold=True))
        on_growth(self, self._grow)
        self._moves.bind("<Configure>", lambda _: self._on_resize())

    def show(self) -> None:
        """Bring every button's look and text up to date."""
        state, match = self._state, self._state.shown_match
        rows = [self._seats, self._starts]
        if match is not None:
            rows = [self._ending if match.duel.is_over else self._moves, self._tools]
        self._choices = offered_choices(state)
        self._lay_choices()
        for place, button in enumerate(self._swaps):
            set_gridded(button, place in offered_swaps(state))
        set_gridded(self._back, state.match is not None)
        self._player.configure(text=state.people[0].name)
        other = state.people[1].name if state.people[1:] else level_name(state.opponent)
        self._opponent.configure(text=other)
        refresh_buttons(self)
        for row in self._seats, self._moves, self._ending, self._starts, self._tools:
            set_gridded(row, row in rows)

    def _row(self, row: int) -> ttk.Frame:
        frame = ttk.Frame(self)
        frame.grid(row=row, column=0, sticky="nsew", pady=(px(_GAP) * row, 0))
        frame.rowconfigure(0, weight=1)
        return frame

    def _fill(self, row: ttk.Frame, widgets: Sequence[tk.Widget | None]) -> None:
        """From left to right. None takes up the spare room."""
        for column, widget in enumerate(widgets):
            if widget is None:
                row.columnconfigure(column, weight=1)
            else:
                widget.grid(row=0, column=column, padx=(px(_GAP) * bool(column), 0))

    def _buttons(self, row: ttk.Frame, *ids: str) -> list[CommandButton]:
        return [CommandButton(row, self._commands[id]) for id in ids]

    def _build_lobby(self) -> None:
        commands, row = self._commands, self._seats
        self._player, self._opponent = (
            menu_button(row, "", commands[id].children or list)
            for id in ("options.player", "options.opponent")
        )
        against = ttk.Label(row, text="against", style="Muted.TLabel")
        picking = self._buttons(row, "game.pick", "game.draw")
        self._fill(row, [self._player, against, self._opponent, None, *picking])
        row = self._starts
        starting = self._buttons(row, "game.deal", "game.challenge")
        own = [commands[id] for id in ("game.equals", "game.picked", "game.friend")]
        team = menu_button(row, "Play this team", lambda: own)
        self._back = CommandButton(row, commands["view.board"])
        self._fill(row, [*starting, team, None, self._back])

    def _build_board(self) -> None:
        photos = PhotoCache(self, 200_000)
        self._choice_buttons = [
            ChoiceButton(self._moves, self._commands[f"turn.choice_{key}"], key, photos)
            for key in range(1, MAX_MOVES + 1)
        ]
        ids = (
            "game.deal",
            "game.challenge",
            "game.rematch",
            "game.change_sides",
            "turn.turning_point",
        )
        self._fill(self._ending, [None, *self._buttons(self._ending, *ids), None])
        row = self._tools
        self._swaps = self._buttons(row, *(f"turn.swap_{at + 1}" for at in range(len(SWAP_KEYS))))
        helps = self._buttons(row, "turn.hint", "edit.undo")
        log = CommandCheckbutton(row, self._commands["view.log"])
        self._fill(row, [*helps, *self._swaps, None, log, *self._buttons(row, "view.lobby")])

    def _grow(self) -> None:
        self.rowconfigure(0, minsize=grown(_TOP_ROW))
        self._ruler = Ruler(self, grown_font(bold=True))
        style, font = ttk.Style(self), growing_font(self, bold=True)
        for name in "Choice.TButton", "Choice.Primary.TButton":
            style.configure(name, anchor="w", padding=(grown(5), 0, 0, 0), font=font)
        for mark, ink in _MARKS.items():
            style.configure(f"{mark}.Choice.TButton", foreground=ink)

    def _on_resize(self) -> None:
        self._lay_choices()
        for button in self._choice_buttons:
            button.write()

    def _lay_choices(self) -> None:
        count, gap = len(self._choices), px(_GAP)
        room = self._moves.winfo_width() + gap
        pitch = min(room // max(1, count), grown(_WIDEST_CHOICE))
        for at, button in enumerate(self._choice_buttons):
            if at < count:
                button.offer(self._choices[at], self._ruler, pitch - gap - grown(_KEY + 22))
                x = (room - pitch * count) // 2 + at * pitch
                button.place(x=x, width=max(1, pitch - gap), relheight=1)
            else:
                button.place_forget()


class ChoiceButton(CommandButton):
    """A move with the damage it would do, or a card to send out, beside its key."""

    def __init__(self, parent: tk.Misc, command: Command, key: int, photos: PhotoCache) -> None:
        self._key, self._photos = key, photos
        self._choice: Choice | None = None
        self._text = ""
        self._photo: PhotoImage | None = None
        super().__init__(parent, command, compound="left")

    def offer(self, choice: Choice, ruler: Ruler, room: int) -> None:
        """Take the choice that the next `refresh` or `write` shows."""
        room = max(1, room)
        fitting = (each for each in choice.details if ruler.width(each) <= room)
        self._choice = choice
        self._text = f"{ruler.fit(choice.name, room)}\n{next(fitting, choice.details[-1])}"

    def write(self) -> None:
        self.configure(text=self._text)

    def look(self) -> dict[str, str]:
        look, choice = super().look(), self._choice
        if choice is None:
            return look
        style = ".".join(filter(None, [choice.mark, "Choice.TButton"]))
        looks = self._key, choice.type, grown(_KEY), self.command.enabled()
        shown, self._photo = self._photo, self._photos.rendered(key_image, *looks)
        if self._photo is not shown:
            # Without a picture for that state, Tk stipples a disabled button's.
            self.configure(image=f"{self._photo} disabled {self._photo}")
        return look | {
            "text": self._text,
            "style": "Choice.Primary.TButton" if self.command.primary() else style,
        }
