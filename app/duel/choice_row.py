"""The numbered buttons of a turn: the fighting card's moves, or the cards to send out."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk
from typing import NamedTuple

from PIL.ImageTk import PhotoImage

from app.duel.art import key_image
from app.duel.wording import DOUBLED, KNOCKOUT, Choice
from app.duel.wrapping import fits, fitted
from app.widgets import theme
from app.widgets.canvas.photos import PhotoCache
from app.widgets.controls.buttons import CommandButton
from app.widgets.input.commands import Command
from app.widgets.theme import px
from app.widgets.theme.growth import growing_font, grown, on_growth
from app.widgets.theme.ruler import GrowingRuler, Ruler

HEIGHT = 76
_MARKS = {DOUBLED: theme.GOLD_BRIGHT, KNOCKOUT: theme.BAD}
_KEY, _GAP, _INDENT, _BORDERS, _WIDEST = 22, 8, 5, 10, 300


class Lettering(NamedTuple):
    """A text style for the buttons. With no disc, the key is written before the name."""

    style: str
    points: int
    name_lines: int
    has_disc: bool


_LETTERINGS = (
    Lettering("Large", theme.BODY, 2, True),
    Lettering("Small", theme.SMALL, 3, True),
    Lettering("Small", theme.SMALL, 3, False),
    Lettering("Tiny", 11, 3, False),
)


class ChoiceRow(ttk.Frame):
    """All its buttons use the largest lettering in which no name is truncated."""

    def __init__(self, parent: tk.Misc, commands: Sequence[Command]) -> None:
        super().__init__(parent)
        photos = PhotoCache(self, 200_000)
        self._choices: Sequence[Choice] = ()
        self._buttons = [ChoiceButton(self, command, photos) for command in commands]
        self._rulers = {each: GrowingRuler(self, each.points, bold=True) for each in _LETTERINGS}
        on_growth(self, self._make_styles)
        self.bind("<Configure>", lambda _: self._on_resize())

    def offer(self, choices: Sequence[Choice]) -> None:
        """Set the choices that the buttons show when they are next refreshed."""
        self._choices, count, gap = choices, len(choices), px(_GAP)
        room = self.winfo_width() + gap
        pitch = min(room // max(1, count), grown(_WIDEST))
        width = max(1, pitch - gap)
        offers = list(zip(self._buttons, choices, strict=False))

        def is_whole(lettering: Lettering) -> bool:
            ruler, room = self._rulers[lettering], _text_room(width, lettering)
            names = (button.name_of(choice, lettering) for button, choice in offers)
            return all(fits(ruler, name, room, lettering.name_lines) for name in names)

        lettering = next(filter(is_whole, _LETTERINGS), _LETTERINGS[-1])
        for at, (button, choice) in enumerate(offers):
            button.offer(choice, lettering, self._rulers[lettering], _text_room(width, lettering))
            button.place(x=(room - pitch * count) // 2 + at * pitch, width=width, relheight=1)
        for button in self._buttons[count:]:
            button.place_forget()

    def _make_styles(self) -> None:
        style = ttk.Style(self)
        for size, points in {each.style: each.points for each in _LETTERINGS}.items():
            font = growing_font(self, points, bold=True)
            for name in f"{size}.TButton", f"{size}.Primary.TButton":
                style.configure(name, anchor="w", padding=(grown(_INDENT), 0, 0, 0), font=font)
            for mark, ink in _MARKS.items():
                style.configure(f"{mark}.{size}.TButton", foreground=ink)

    def _on_resize(self) -> None:
        self.offer(self._choices)
        for button in self._buttons:
            button.rewrite()


class ChoiceButton(CommandButton):
    """A move with the damage it would do, or a card to send out, beside its key."""

    def __init__(self, parent: tk.Misc, command: Command, photos: PhotoCache) -> None:
        self._photos = photos
        self._choice: Choice | None = None
        self._lettering = _LETTERINGS[0]
        self._text = ""
        self._disc: PhotoImage | None = None
        self._is_lit = self._is_ready = False
        super().__init__(parent, command, compound="left")

    def name_of(self, choice: Choice, lettering: Lettering) -> str:
        return choice.name if lettering.has_disc else f"{self.command.shortcut}. {choice.name}"

    def offer(self, choice: Choice, lettering: Lettering, ruler: Ruler, room: int) -> None:
        """Set the choice that the next `refresh` or `rewrite` shows."""
        name = fitted(ruler, self.name_of(choice, lettering), room, lettering.name_lines)
        details = (each for each in choice.details if ruler.width(each) <= room)
        self._choice, self._lettering = choice, lettering
        self._text = f"{name}\n{next(details, choice.details[-1])}"

    def rewrite(self) -> None:
        """Update the text but not the enabled look, as an action may still be animating."""
        self.configure(self._writing())

    def look(self) -> dict[str, str]:
        self._is_lit, self._is_ready = self.command.primary(), self.command.enabled()
        return super().look() | self._writing()

    def _writing(self) -> dict[str, str]:
        choice, lettering = self._choice, self._lettering
        if choice is None:
            return {}
        looks = self.command.shortcut, choice.type, grown(_KEY), self._is_ready
        disc = self._photos.rendered(key_image, *looks) if lettering.has_disc else None
        if disc is not self._disc:
            # Without a picture for that state, Tk stipples a disabled button's.
            self.configure(image=f"{disc} disabled {disc}" if disc else "")
            self._disc = disc
        parts = [lettering.style, "Primary"] if self._is_lit else [choice.mark, lettering.style]
        return {"text": self._text, "style": ".".join(filter(None, [*parts, "TButton"]))}


def _text_room(width: int, lettering: Lettering) -> int:
    disc = grown(_KEY + 8) if lettering.has_disc else 0
    return width - grown(_INDENT) - px(_BORDERS) - disc
