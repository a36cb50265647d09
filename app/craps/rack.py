"""The betting player's bankroll, and the chips to pick from."""

import tkinter as tk
from tkinter import ttk

from PIL import Image, ImageTk

from app.craps.art.chips import CLAYS, render_stack
from app.craps.panel import Panel
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.controls.buttons import CommandButton
from app.widgets.controls.updating import set_gridded, set_text
from app.widgets.input.commands import Command, Commands, set_enabled
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, on_growth
from model.craps.money import CHIPS, dollars

_STYLE = "CrapsChip.Toolbutton"
_CHIP, _CHIP_IN_HAND = 38, 48


class Rack(Panel):
    """A Buy in button replaces the chips when the player has none."""

    def __init__(self, parent: tk.Misc, state: CrapsState, commands: Commands) -> None:
        super().__init__(parent)
        self._state = state
        body = ttk.Frame(self)
        self.hold(body)
        self._bankroll = ttk.Label(body, font=growing_font(self, 32, bold=True), width=1)
        self._bankroll.grid(sticky="ew")
        self._staked = ttk.Label(body, style="Small.TLabel", anchor="e", justify="right")
        self._staked.grid(row=0, column=1, sticky="e")
        self._chips = _ChipButtons(body, commands)
        self._buy_in = CommandButton(body, commands["bets.buy_in"])
        for widget in (self._chips, self._buy_in):
            widget.grid(row=1, columnspan=2, sticky="sew")
        body.columnconfigure(0, weight=1)
        body.rowconfigure(0, weight=1)

    def show(self) -> None:
        state, player = self._state, self._state.player
        set_text(self.heading, f"{player.name}'s bankroll")
        set_text(self._bankroll, dollars(player.bankroll), state.ink(player))
        net = dollars(player.worth - player.bought_in, signed=True)
        set_text(self._staked, f"{dollars(player.staked)} in play\nnet {net}")
        set_text(
            self.figure,
            f"{dollars(state.chip)} chip in hand" if player.bankroll >= state.chip else "",
        )
        self._chips.show(state.chip)
        set_gridded(self._chips, not state.can_buy_in)
        set_gridded(self._buy_in, state.can_buy_in)


class _ChipButtons(ttk.Frame):
    """A radio button for each chip's command. The selected chip is drawn largest."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent)
        style = ttk.Style(self)
        style.configure(_STYLE, padding=0, font=growing_font(self, 14, bold=True))
        style.map(_STYLE, foreground=[("", theme.INK)])
        self._chip = tk.IntVar(self)
        self._photos: list[ImageTk.PhotoImage] = []
        self._buttons = {chip: self._add(chip, commands[f"bets.chip_{chip}"]) for chip in CHIPS}
        self._commands = commands
        on_growth(self, self._draw_chips)

    def _add(self, chip: int, command: Command) -> ttk.Radiobutton:
        button = ttk.Radiobutton(self, text=command.button_text, style=_STYLE, compound="center")
        button.configure(variable=self._chip, value=chip, command=lambda: command.run(self))
        button.pack(side="left", fill="x", expand=True, padx=px(1))
        return button

    def _draw_chips(self) -> None:
        photos: list[ImageTk.PhotoImage] = []
        for chip, button in self._buttons.items():
            picture = _chip_picture(chip, _CHIP)
            faded = Image.blend(Image.new("RGBA", picture.size, f"{theme.PANEL}00"), picture, 0.4)
            looks = picture, faded, _chip_picture(chip, _CHIP_IN_HAND)
            usual, disabled, in_hand = (ImageTk.PhotoImage(each, master=self) for each in looks)
            button["image"] = (usual, "disabled", disabled, "selected", in_hand)
            photos += usual, disabled, in_hand
        self._photos = photos

    def show(self, chip: int) -> None:
        if self._chip.get() != chip:  # Setting it repaints all five.
            self._chip.set(chip)
        for each, button in self._buttons.items():
            set_enabled(button, self._commands[f"bets.chip_{each}"].enabled())


def _chip_picture(chip: int, points: int) -> Image.Image:
    """All are of one size, and cut so that the text, which ttk centres, falls on the face."""
    stack, side = render_stack((CLAYS[chip],), grown(points)), grown(_CHIP_IN_HAND + 2)
    left, top = (stack.width - side) // 2, (stack.height - side) // 2 - grown(1)
    return stack.crop((left, top, left + side, top + side))
