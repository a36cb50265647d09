"""The end of a game: its result in the middle of the felt, and a button for what comes next."""

import math
from collections.abc import Sequence
from random import Random
from tkinter import ttk
from typing import NamedTuple

from PIL import Image

from app.art.shapes import rounded_box
from app.widgets import theme
from app.widgets.canvas.animation import Motion, Point, call, linear, sequence, tween
from app.widgets.canvas.felt import Felt
from app.widgets.controls.buttons import CommandButton, refresh_buttons
from app.widgets.input.commands import Action, Command
from app.widgets.theme.growth import grown

WIN, LOSE, TIE = "win", "lose", "tie"
TAG = "ending"

_WIDTH, _BAND, _RADIUS, _MARGIN = 400, 72, 14, 16
_ROOM = 660, 560  # The felt on which those are its lengths in pixels.
_HEADLINE_SIZE, _SCORE_SIZE = 44, 21
_CONFETTI_PIECES, _CONFETTI_SECONDS = 110, 2.2


class Ending(NamedTuple):
    """The texts shown at the end of a game. Make one with `ending_for`."""

    headline: str
    ink: str
    mood: str
    """WIN, LOSE or TIE, which is also the name of its sound."""
    score: str
    notes: tuple[str, ...] = ()
    """Lines below the score, such as what the game did to the record."""
    honours: tuple[str, ...] = ()
    """Lines in gold, for what is worth celebrating."""


def ending_for(
    winner: int | None,
    lone_seat: int | None,
    names: Sequence[str],
    inks: Sequence[str],
    score: str,
    notes: Sequence[str] = (),
    honours: Sequence[str] = (),
) -> Ending:
    """`winner` is a seat, or None for a tie. `lone_seat` is None if two people played.

    >>> names, inks = ("Ann", "Bo"), ("gold", "blue")
    >>> ending_for(1, 0, names, inks, "28 to 24")[:3]
    ('You lose', 'blue', 'lose')
    >>> ending_for(1, None, names, inks, "28 to 24")[:3]
    ('Bo wins', 'blue', 'win')
    """
    if winner is None:
        headline, ink, mood = "A tie", theme.MUTED, TIE
    elif lone_seat is None:
        headline, ink, mood = f"{names[winner]} wins", inks[winner], WIN
    elif winner == lone_seat:
        headline, ink, mood = "You win", inks[winner], WIN
    else:
        headline, ink, mood = "You lose", inks[winner], LOSE
    return Ending(headline, ink, mood, score, tuple(notes), tuple(honours))


class EndingPanel:
    """Shows an `Ending` over all else on a felt. Call `show` again whenever the felt is drawn.

    `next_game` is the gold button, so no other button should be gold while the panel is shown.
    """

    def __init__(self, felt: Felt, next_game: Command, show_records: Action) -> None:
        self._felt = felt
        self._drawn: tuple[Ending, Point] | None = None
        self._buttons = ttk.Frame(felt)
        gold = CommandButton(self._buttons, next_game, style="Primary.TButton")
        records = CommandButton(self._buttons, Command("ending.records", "Records", show_records))
        gold.pack(side="left", fill="y", padx=(0, theme.px(8)))
        records.pack(side="left", fill="y")

    @property
    def is_shown(self) -> bool:
        return bool(self._felt.find_withtag(TAG))

    def show(self, ending: Ending | None, at: Point | None = None) -> None:
        """Show an ending around a point, by default the felt's middle. None takes it away."""
        felt = self._felt
        if ending is None:
            self._remove()
            return
        wanted = ending, at or (felt.width / 2, felt.height / 2)
        if wanted != self._drawn or not self.is_shown:
            with felt.replacing(TAG):
                self._draw(*wanted)
            self._drawn = wanted
        elif TAG not in felt.gettags(felt.find_all()[-1]):
            felt.tag_raise(TAG)

    def announcement(self, ending: Ending) -> Motion:
        """The ending's sound, and confetti if a person has won. Play it once it is shown."""
        sound = self._felt.sound(ending.mood)
        return sequence(sound, self._confetti(ending.ink)) if ending.mood == WIN else sound

    def _size(self, points: float) -> int:
        """Pixels for a length of the panel, which grows with a large felt."""
        fitting = min(self._felt.width / _ROOM[0], self._felt.height / _ROOM[1])
        return max(grown(points), round(points * fitting))

    def _remove(self) -> None:
        if self._drawn is None:
            return
        self._drawn = None
        if str(self._felt.tk.call("focus", "-lastfor", self._felt)).startswith(str(self._buttons)):
            self._felt.master.focus_set()
        self._felt.remove(TAG)

    def _draw(self, ending: Ending, at: Point) -> None:
        """Lay the parts out from the top of the felt, and then move them all into place."""
        felt, size = self._felt, self._size
        margin, band = size(_MARGIN), size(_BAND)
        refresh_buttons(self._buttons)
        width = min(size(_WIDTH), felt.width - 2 * margin)
        middle, room = width // 2, width - 2 * margin
        items = [self._write_headline((middle, band / 2), ending.headline, room)]
        lines = [
            (ending.score, theme.pixel_font(size(_SCORE_SIZE), bold=True), theme.IVORY),
            *((note, theme.pixel_font(size(theme.BODY)), theme.MUTED) for note in ending.notes),
            *(
                (honour, theme.pixel_font(size(theme.BODY), bold=True), theme.GOLD_BRIGHT)
                for honour in ending.honours
            ),
        ]
        bottom = band + size(10)
        for text, font, ink in lines:
            item = felt.create_text(middle, bottom + size(1), text=text, font=font, fill=ink)
            felt.itemconfigure(item, anchor="n", width=room, justify="center")
            items.append(item)
            bottom = felt.bbox(item)[3]
        items.append(felt.create_window(middle, bottom + margin, window=self._buttons, anchor="n"))
        row = max(button.winfo_reqheight() for button in self._buttons.winfo_children())
        height = bottom + row + 2 * margin
        for top, strip in _plate_strips(width, height, band, ending.ink):
            items.append(felt.image((0, top), strip, anchor="nw"))
            felt.tag_lower(items[-1], items[0])
        top = max(0, min(round(at[1] - height / 2), felt.height - height))
        for item in items:
            felt.addtag_withtag(TAG, item)
            felt.move(item, round(at[0]) - middle, top)

    def _write_headline(self, at: Point, text: str, room: int) -> int:
        felt, size = self._felt, self._size(_HEADLINE_SIZE)
        width = int(felt.tk.call("font", "measure", theme.pixel_font(size, True), text))
        return felt.text(at, text, min(size, size * room // width), bold=True, fill=theme.INK)

    def _confetti(self, ink: str) -> Motion:
        """Paper, mostly in the winner's colour, thrown from behind the panel."""
        felt, source = self._felt, Random()
        colours = (ink, ink, ink, theme.IVORY, theme.GOOD, theme.BAD)
        pieces: dict[int, tuple[float, float, float]] = {}

        def throw() -> None:
            for _ in range(_CONFETTI_PIECES if self.is_shown else 0):
                piece = felt.create_polygon(0, 0, 0, 0, fill=source.choice(colours))
                felt.tag_lower(piece, TAG)
                pieces[piece] = source.uniform(-1, 1), source.uniform(0.1, 1), source.uniform(8, 24)

        def fly(time: float) -> None:
            if self._drawn is None:
                return
            (middle, level), unit = self._drawn[1], self._size(_WIDTH) / 2
            size = unit * 0.05 * min(1, 4 * (1 - time))
            slowed = 1 - (1 - time) ** 4  # The air soon stops the throw, and the fall goes on.
            for piece, (across, up, spin) in pieces.items():
                x = middle + across * slowed * unit * 2
                y = level + unit * (2.4 * time * time - 1.9 * up * slowed)
                dx, dy = size * math.cos(spin * time), size * math.sin(spin * time)
                flutter = 0.6 * math.cos(spin * time * 1.7)
                wx, wy = -dy * flutter, dx * flutter
                felt.coords(piece, x + dx, y + dy, x + wx, y + wy, x - dx, y - dy, x - wx, y - wy)

        flight = tween(_CONFETTI_SECONDS, fly, linear)
        return sequence(call(throw), flight, call(lambda: felt.delete(*pieces)))


def _plate_strips(width: int, height: int, band: int, ink: str) -> list[tuple[int, Image.Image]]:
    """The plate in three strips with their tops, so that Tk need blend only the round ends."""
    radius = grown(_RADIUS)
    plate = rounded_box(width, height, radius, theme.PANEL, ink, grown(2))
    plate.paste(rounded_box(width, 2 * band, radius, ink).crop((0, 0, width, band)))
    foot = height - radius
    return [
        (0, plate.crop((0, 0, width, radius))),
        (radius, plate.crop((0, radius, width, foot)).convert("RGB")),
        (foot, plate.crop((0, foot, width, height))),
    ]
