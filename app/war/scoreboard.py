"""The words on the War felt: names, counts and the result. They follow the model at once."""

from app.war.board import plate_image
from app.war.layout import SEAT_COLOURS, Layout
from app.war.snapshot import Snapshot
from app.widgets import theme
from app.widgets.animation import Point
from app.widgets.felt import Felt
from model.war.rules import SEATS
from model.words import counted

_TAG = "words"


def write_names(felt: Felt, layout: Layout, names: tuple[str, str]) -> None:
    width, height = round(layout.card * 1.2), round(layout.text * 1.9)
    for at, name, colour in zip(layout.names, names, SEAT_COLOURS, strict=True):
        felt.image(at, plate_image(width, height, theme.NIGHT, colour))
        size = _size_to_fit(felt, name, layout.text, width - layout.text * 0.6)
        felt.text(at, name, size, bold=True, fill=colour)


def write_status(felt: Felt, layout: Layout, snapshot: Snapshot) -> None:
    """Replace everything that changes from round to round."""
    with felt.replacing(_TAG):
        _write_words(felt, layout, snapshot)
        _draw_balance(felt, layout, snapshot)


def _write_words(felt: Felt, layout: Layout, snapshot: Snapshot) -> None:
    def write(at: Point, text: str, size: float, fill: str, room: float = 0) -> None:
        size = _size_to_fit(felt, text, size, room) if room else size
        felt.text(at, text, size, bold=True, fill=fill, tags=_TAG)

    for pile, count in _counts(layout, snapshot):
        write(layout.caption_of(pile), count, layout.text, theme.IVORY)
    x, text, room = layout.middle, layout.text, layout.room - layout.text
    write((x, layout.header - text * 0.5), snapshot.progress, text, theme.FELT_MUTED)
    is_routine = snapshot.unswept.taker is not None and not snapshot.swept.banner
    colour = theme.IVORY if is_routine else theme.GOLD_BRIGHT
    write((x, layout.band - text * 0.65), snapshot.headline, layout.large_text, colour, room)
    write((x, layout.band + text * 0.9), snapshot.detail, text, theme.FELT_MUTED, room)


def _counts(layout: Layout, snapshot: Snapshot) -> list[tuple[Point, str]]:
    piles = snapshot.piles
    # A stake that has been won stays on the felt until it is swept, though the pile is empty.
    is_won = snapshot.unswept.taker is not None and not snapshot.is_end
    won = len(snapshot.unswept.stake) if is_won else 0
    counts = [(layout.stake, f"War pile: {piles.war}{f' ({won} just won)' if won else ''}")]
    for seat in SEATS:
        if snapshot.is_classic:
            counts.append((layout.unplayed[seat], counted(piles.held(seat))))
        else:
            counts.append((layout.unplayed[seat], f"{piles.unplayed[seat]} unplayed"))
            counts.append((layout.winnings[seat], f"{piles.winnings[seat]} won"))
    return counts


def _draw_balance(felt: Felt, layout: Layout, snapshot: Snapshot) -> None:
    """A bar that each player's cards fill from their side. Whoever passes the mark leads."""
    piles = snapshot.piles
    total = piles.held(0) + piles.held(1) + piles.war
    x, y = layout.middle, layout.header + layout.text * 0.65
    half, thick = layout.room / 2 - layout.text * 0.4, round(layout.text * 0.2)

    def box(left: float, right: float, reach: float, fill: str) -> None:
        felt.create_rectangle(left, y - reach, right, y + reach, fill=fill, width=0, tags=_TAG)

    box(x - half, x + half, thick, theme.NIGHT)
    for seat, side in zip(SEATS, (-1, 1), strict=True):
        if cards := piles.held(seat) if snapshot.is_classic else piles.winnings[seat]:
            end = x + side * half
            box(end, end - side * 2 * half * cards / total, thick, SEAT_COLOURS[seat])
    box(x - thick / 4, x + thick / 4, thick * 1.7, theme.IVORY)


def _size_to_fit(felt: Felt, text: str, size: float, room: float) -> float:
    width = int(felt.tk.call("font", "measure", theme.pixel_font(size, True), text))
    return size if width <= room else int(size * room / width)
