"""The buttons under the panels, and the chips to pick from."""

import tkinter as tk
from tkinter import ttk

from PIL import Image, ImageTk

from app.craps.art.chips import CLAYS, render_stack
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.buttons import CommandButton, CommandCheckbutton, refresh_buttons
from app.widgets.commands import Command, Commands, set_enabled
from app.widgets.theme import font, px
from model.craps.money import CHIPS

_STYLE = "CrapsChip.Toolbutton"


class ButtonBar(ttk.Frame):
    """The betting buttons are there only with chips, and give way to Buy in when those run out."""

    def __init__(self, parent: tk.Misc, state: CrapsState, commands: Commands) -> None:
        super().__init__(parent, padding=(px(16), px(8), px(16), px(12)))
        self._state = state
        game = [CommandButton(self, commands[id]) for id in ("game.roll", "game.new")]
        switch = CommandCheckbutton(self, commands["bets.with_chips"])
        self._chips = _ChipButtons(self, commands)
        bets = [CommandButton(self, commands[id]) for id in ("bets.repeat", "bets.clear")]
        self._buy_in = CommandButton(self, commands["bets.buy_in"])
        self._optional: list[ttk.Widget] = [self._chips, *bets, self._buy_in]
        for column, button in enumerate((*game, switch)):
            button.grid(row=0, column=column, sticky="ew", padx=(0, px(8)))
        for column, widget in enumerate(self._optional, start=3):
            widget.grid(row=0, column=column, padx=(px(6), 0))
        # Wide enough for either to be the primary button, so nothing moves under the pointer.
        self.columnconfigure(0, minsize=px(80))
        self.columnconfigure(1, minsize=px(124))
        self.columnconfigure(2, weight=1)
        # As tall without the chips as with them, so that the switch doesn't shift the felt.
        self.rowconfigure(0, minsize=self._chips.height)

    def show(self) -> None:
        refresh_buttons(self)
        self._chips.show(self._state.chip)
        with_chips, is_broke = self._state.table.with_chips, self._state.can_buy_in
        for widget in self._optional:
            is_wanted = is_broke if widget is self._buy_in else with_chips and not is_broke
            if is_wanted != bool(widget.winfo_manager()):
                (widget.grid if is_wanted else widget.grid_remove)()


class _ChipButtons(ttk.Frame):
    """A radio button for each chip's command."""

    def __init__(self, parent: tk.Misc, commands: Commands) -> None:
        super().__init__(parent)
        style = ttk.Style(self)
        style.configure(_STYLE, padding=0, font=font(11, bold=True))
        style.map(_STYLE, foreground=[("", theme.INK)])
        self._chip = tk.IntVar(self)
        self._photos: list[ImageTk.PhotoImage] = []
        self._commands: dict[ttk.Radiobutton, Command] = {}
        for chip in CHIPS:
            self._add(chip, commands[f"bets.chip_{chip}"])
        self.height = max(button.winfo_reqheight() for button in self._commands)

    def _add(self, chip: int, command: Command) -> None:
        stack = render_stack((CLAYS[chip],), px(30))
        # Trimmed so that the text, which ttk centres, falls on the face of the chip.
        picture = stack.crop((px(2), px(1), stack.width - px(2), stack.height - px(3)))
        faded = Image.blend(Image.new("RGBA", picture.size, f"{theme.PANEL}00"), picture, 0.4)
        usual, disabled = (ImageTk.PhotoImage(each, master=self) for each in (picture, faded))
        self._photos += usual, disabled
        button = ttk.Radiobutton(self, text=command.button_text, style=_STYLE, compound="center")
        button["image"] = (usual, "disabled", disabled)
        button.configure(variable=self._chip, value=chip, command=lambda: command.run(self))
        button.pack(side="left", padx=(0, px(2)))
        self._commands[button] = command

    def show(self, chip: int) -> None:
        if self._chip.get() != chip:  # Setting it repaints all five.
            self._chip.set(chip)
        for button, command in self._commands.items():
            set_enabled(button, command.enabled())
