"""The line of choices that lies on the felt until the first card is turned."""

from collections.abc import Callable, Sequence
from tkinter import ttk

from app.war.layout import Layout
from app.war.scene import Scene
from app.war.scoreboard import plate_image
from app.widgets import theme
from app.widgets.canvas.felt import Felt
from app.widgets.canvas.patch import Patch
from app.widgets.controls.buttons import menu_button
from app.widgets.input.commands import Command
from app.widgets.theme import px
from app.widgets.theme.growth import grown
from model.war.match import describe_length

Menu = Callable[[], Sequence[Command]]

_TAG = "choices"


class ChoiceLine(ttk.Frame):
    """Three menu buttons, each labelled with its current choice."""

    def __init__(self, felt: Felt, *, players: Menu, rules: Menu, length: Menu) -> None:
        super().__init__(felt)
        self._felt = felt
        self._plate: Patch | None = None
        self._buttons = [menu_button(self, "", menu) for menu in (players, rules, length)]
        for button in self._buttons:
            button.pack(side="left", padx=px(2))
        for event in ("<Configure>", "<Map>"):
            self.bind(event, self._draw_plate)

    def show(self, scene: Scene, layout: Layout) -> None:
        """Place the buttons where the war pile goes, or hide them if the scene has no choices."""
        if not scene.has_choices:
            if self.winfo_manager():
                self.place_forget()
                self._felt.remove(_TAG)
            return
        texts = (
            "Two players" if scene.two_players else "One player",
            "Classic" if scene.is_classic else "Quick",
            describe_length(scene.match.first_to),
        )
        for button, text in zip(self._buttons, texts, strict=True):
            button.configure(text=text)
        x, y = layout.choices
        self.place(x=round(x), y=round(y), anchor="s")
        if self.winfo_ismapped():
            self._draw_plate()

    def _draw_plate(self, _: object = None) -> None:
        """Round the frame's corners, and give it a margin."""
        felt, width, height = self._felt, self.winfo_width(), self.winfo_height()
        felt.remove(_TAG)
        if self.winfo_manager():
            size = width + 2 * (grown(6) - px(2)), height + 2 * grown(6)
            plate = felt.photos.rendered(plate_image, *size, theme.PANEL, theme.PANEL)
            at = self.winfo_x() + width // 2, self.winfo_y() + height // 2
            self._plate = Patch(felt, _TAG)
            self._plate.show([(plate, at)])
