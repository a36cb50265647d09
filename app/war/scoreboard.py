"""The words on the War felt: names, counts, the match and the verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from app.art.cards import ASPECT
from app.art.shapes import rounded_box
from app.war.layout import SIDES, Layout
from app.war.scene import SEAT_KEYS, Scene
from app.widgets import theme
from app.widgets.canvas.animation import Point
from app.widgets.canvas.felt import Felt
from model.war.rules import SEATS
from model.words import counted


class _Words(NamedTuple):
    at: Point
    text: str
    size: float
    ink: str = theme.IVORY
    room: float = 0
    """The width that the words shrink to fit, if any."""


class _Plate(NamedTuple):
    at: Point
    size: tuple[int, int]
    fill: str
    outline: str


class _Lamp(NamedTuple):
    at: Point
    size: int
    fill: str
    outline: str


class _Box(NamedTuple):
    corners: tuple[float, float, float, float]
    fill: str


_Part = _Words | _Plate | _Lamp | _Box


class Scoreboard:
    """Keeps a canvas item for each part, and updates only those that changed."""

    def __init__(self, felt: Felt, layout: Layout) -> None:
        self._felt = felt
        self._layout = layout
        self._items: dict[_Part, int] = {}
        # Cards in flight are drawn later, and so pass over whatever is put under this mark.
        self._mark = felt.create_line(0, 0, 0, 0, state="hidden")
        # Tk unloads a font that nothing is set in, and loading it again takes a frame.
        for size in (layout.text * 1.5, layout.text * 1.2):
            felt.text((0, 0), "", size, bold=True, state="hidden")

    def show(self, scene: Scene) -> None:
        old, self._items = self._items, {}
        above = self._mark
        parts = (
            *self._header(scene),
            *self._counts(scene),
            *self._verdict(scene),
            *self._foot(scene),
        )
        for part in reversed(parts):
            if (item := old.pop(part, None)) is None:
                item = self._create(part)
                self._felt.tag_lower(item, above)
            above = self._items[part] = item
        for item in old.values():
            self._felt.remove(item)

    def _create(self, part: _Part) -> int:
        felt = self._felt
        if isinstance(part, _Box):
            return felt.create_rectangle(*part.corners, fill=part.fill, width=0)
        if isinstance(part, _Plate):
            plate = felt.photos.rendered(plate_image, *part.size, part.fill, part.outline)
            return felt.image(part.at, plate)
        if isinstance(part, _Lamp):
            looks = part.size, part.size, part.size // 2, part.fill, part.outline, theme.px(1)
            return felt.image(part.at, felt.photos.rendered(rounded_box, *looks))
        size = part.size
        if part.room:
            width = int(felt.tk.call("font", "measure", theme.pixel_font(size, True), part.text))
            size = size if width <= part.room else int(size * part.room / width)
        return felt.text(part.at, part.text, size, bold=True, fill=part.ink)

    def _header(self, scene: Scene) -> Iterator[_Part]:
        layout, text = self._layout, self._layout.text
        for seat, at, ink in zip(SEATS, layout.names, scene.inks, strict=True):
            fill, letters = (ink, theme.INK) if seat == scene.winner else (theme.NIGHT, ink)
            yield _Plate(at, layout.plate_size, fill, ink)
            yield _Words(at, scene.plates[seat], text, letters, layout.plate_size[0] - text * 0.6)
        at = layout.middle, layout.header - text * 0.55
        yield _Words(at, scene.progress, text, theme.FELT_MUTED, 2 * layout.bar_reach)
        yield from self._balance(scene)
        if scene.match.first_to > 1 and not scene.ending:  # Which tells the score itself.
            yield from self._match(scene)

    def _balance(self, scene: Scene) -> Iterator[_Part]:
        """A bar that shows each player's share of the cards, with a mark in the middle."""
        layout, counts = self._layout, scene.counts
        x, y = layout.middle, layout.header + layout.text * 0.6
        half, thick = layout.bar_reach, round(layout.text * 0.2)
        yield _Box((x - half, y - thick, x + half, y + thick), theme.NIGHT)
        for seat, side in zip(SEATS, SIDES, strict=True):
            if cards := counts.held(seat) if scene.is_classic else counts.winnings[seat]:
                end = x + side * half
                tip = end - side * 2 * half * cards / 52
                yield _Box((end, y - thick, tip, y + thick), scene.inks[seat])
        yield _Box((x - thick / 4, y - thick * 1.7, x + thick / 4, y + thick * 1.7), theme.IVORY)

    def _match(self, scene: Scene) -> Iterator[_Part]:
        """The score in words, and under each name a lamp for each win needed to take the match."""
        layout, text = self._layout, self._layout.text
        first_to, wins = scene.match.first_to, scene.match.wins
        y, lamp = layout.header + text * 1.7, 2 * round(text * 0.4)
        score = f"Match {wins[0]}–{wins[1]}, first to {first_to}"
        yield _Words((layout.middle, y), score, text, theme.GOLD_BRIGHT)
        for seat, ink in enumerate(scene.inks):
            for index in range(first_to):
                x = layout.names[seat][0] - SIDES[seat] * (index - (first_to - 1) / 2) * text * 1.1
                yield _Lamp((x, y), lamp, ink if index < wins[seat] else theme.NIGHT, ink)
            if scene.is_fresh and not scene.has_choices:
                yield _Words(layout.pair[seat], str(wins[seat]), layout.card * 0.7, ink)

    def _counts(self, scene: Scene) -> Iterator[_Part]:
        layout, text, counts = self._layout, self._layout.text, scene.counts
        for seat, pile in enumerate(layout.unplayed):
            under = layout.caption_of(pile, layout.pile)
            if not scene.ending:
                held = counted(counts.held(seat))
                unplayed = held if scene.is_classic else f"{counts.unplayed[seat]} unplayed"
                yield _Words(under, unplayed, text)
            if scene.ending or not scene.is_classic:
                under = layout.caption_of(layout.winnings[seat], layout.small)
                yield _Words(under, f"{counts.winnings[seat]} won", text * 1.2, scene.inks[seat])
            if scene.two_players and not scene.ending:
                at, side = layout.caption_of(pile, layout.pile, line=1), round(text * 1.7)
                has_turned = bool(scene.pair[seat]) and not all(scene.pair)
                fill, ink = (
                    (theme.NIGHT, theme.DISABLED) if has_turned else (theme.IVORY, theme.INK)
                )
                yield _Plate(at, (side, side), fill, theme.INK)
                yield _Words(at, SEAT_KEYS[seat], text, ink)

    def _verdict(self, scene: Scene) -> Iterator[_Part]:
        layout, text = self._layout, self._layout.text
        x, room = layout.middle, layout.banner_size[0] - text
        ink = theme.GOLD_BRIGHT
        if scene.taker is not None and scene.headline and not scene.is_war:
            ink = scene.inks[scene.taker]
            across, down = layout.pair[scene.taker]
            at = across, down + layout.card * ASPECT / 2 - text * 0.25
            yield _Plate(at, (round(text * 3), round(text * 1.7)), ink, theme.INK)
            yield _Words(at, f"+{scene.prize}", text * 1.2, theme.INK)
        if scene.headline:
            yield _Words((x, layout.band - text * 0.65), scene.headline, text * 1.5, ink, room)
            yield _Words((x, layout.band + text * 0.9), scene.detail, text, theme.FELT_MUTED, room)

    def _foot(self, scene: Scene) -> Iterator[_Part]:
        """The words in the war pile's place."""
        layout, text, (x, y) = self._layout, self._layout.text, self._layout.tray
        if scene.has_choices:
            at = x, layout.choices[1] + text * 1.6
            yield _Words(at, scene.rules_in_brief, text, theme.FELT_MUTED, layout.room)
        elif scene.ending and scene.stake:
            inner, outer = layout.small * 1.08 + text * 0.5, layout.room / 2
            for side, words in zip(SIDES, ("Last round", scene.detail), strict=True):
                at = x + side * (inner + outer) / 2, y
                yield _Words(at, words, text, theme.FELT_MUTED, outer - inner)
        elif scene.stake and scene.counts.war and not any(map(any, scene.stake)):
            yield _Words((x, y), f"War pile: {scene.counts.war}", text, theme.FELT_MUTED)


def plate_image(width: int, height: int, fill: str, outline: str) -> Image.Image:
    """A rounded plate for words to stand on."""
    radius = min(height // 4, max(width // 32, theme.px(8)))
    return rounded_box(width, height, radius, fill, outline, max(1, min(height // 32, radius // 4)))
