"""The words on the War table: names, counts and the verdict. They follow the model at once."""

from __future__ import annotations

from app.war.layout import SEAT_COLOURS, Layout
from app.war.moment import Moment
from app.war.pictures import plate_image
from app.widgets import theme
from app.widgets.animation import Point
from app.widgets.felt import Felt
from model.war.rules import SEATS

_TAG = "words"


def write_names(table: Felt, layout: Layout, names: tuple[str, str]) -> None:
    width, height = round(layout.card * 1.2), round(layout.text * 1.9)
    for at, name, colour in zip(layout.names, names, SEAT_COLOURS, strict=True):
        table.image(at, plate_image(width, height, theme.NIGHT, colour))
        size = _size_to_fit(table, name, layout.text, width - layout.text * 0.6)
        table.text(at, name, size, bold=True, fill=colour)


def write_moment(table: Felt, layout: Layout, moment: Moment) -> None:
    """Replace everything that changes from round to round."""
    # The old words go last: Tk unloads a font as soon as nothing is written in it.
    old = table.find_withtag(_TAG)

    def write(at: Point, text: str, size: float, fill: str, room: float = 0) -> None:
        size = _size_to_fit(table, text, size, room) if room else size
        table.text(at, text, size, bold=True, fill=fill, tags=_TAG)

    for pile, count in _counts(layout, moment):
        write(layout.caption_of(pile), count, layout.text, theme.IVORY)
    x, text, room = layout.middle, layout.text, layout.room - layout.text
    write((x, layout.header - text * 0.5), moment.progress, text, theme.FELT_MUTED)
    is_routine = moment.lying.taker is not None and not moment.settled.banner
    colour = theme.IVORY if is_routine else theme.GOLD_BRIGHT
    write((x, layout.band - text * 0.65), moment.headline, layout.large_text, colour, room)
    write((x, layout.band + text * 0.9), moment.detail, text, theme.FELT_MUTED, room)
    _draw_balance(table, layout, moment)
    table.delete(*old)


def _counts(layout: Layout, moment: Moment) -> list[tuple[Point, str]]:
    piles = moment.piles
    # A stake that has been won lies on show for a moment, when the pile is already empty.
    won = len(moment.lying.stake) if moment.lying.taker is not None and not moment.is_end else 0
    counts = [(layout.stake, f"War pile: {piles.war}{f' ({won} just won)' if won else ''}")]
    for seat in SEATS:
        if moment.is_classic:
            held = piles.held(seat)
            counts.append((layout.unplayed[seat], f"{held} {'card' if held == 1 else 'cards'}"))
        else:
            counts.append((layout.unplayed[seat], f"{piles.unplayed[seat]} unplayed"))
            counts.append((layout.winnings[seat], f"{piles.winnings[seat]} won"))
    return counts


def _draw_balance(table: Felt, layout: Layout, moment: Moment) -> None:
    """A tug of war: each player's cards grow from their side, and past the mark is ahead."""
    piles = moment.piles
    total = piles.held(0) + piles.held(1) + piles.war
    x, y = layout.middle, layout.header + layout.text * 0.65
    half, thick = layout.room / 2 - layout.text * 0.4, round(layout.text * 0.2)

    def box(left: float, right: float, reach: float, fill: str) -> None:
        table.create_rectangle(left, y - reach, right, y + reach, fill=fill, width=0, tags=_TAG)

    box(x - half, x + half, thick, theme.NIGHT)
    for seat, side in zip(SEATS, (-1, 1), strict=True):
        if cards := piles.held(seat) if moment.is_classic else piles.winnings[seat]:
            end = x + side * half
            box(end, end - side * 2 * half * cards / total, thick, SEAT_COLOURS[seat])
    box(x - thick / 4, x + thick / 4, thick * 1.7, theme.IVORY)


def _size_to_fit(table: Felt, text: str, size: float, room: float) -> float:
    width = int(table.tk.call("font", "measure", theme.pixel_font(size, True), text))
    return size if width <= room else int(size * room / width)
