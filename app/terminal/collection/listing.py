"""`collection list`: the chosen cards as a table or as JSON."""

from argparse import Namespace

from app.terminal.collection.choosing import named_columns
from app.terminal.output import on_one_line, print_json
from model.cardlist.row import Row
from model.cardlist.waiting import waiting_columns
from model.collection.export.listing import Listing, holds_figures

_WIDEST_COLUMN = 32


def print_list(listing: Listing, arguments: Namespace) -> None:
    has_copies = bool(listing.roles.quantity or arguments.within)
    rows = list(zip(listing.counted_cards, listing.copies, strict=True))
    is_plain = not (listing.roles.is_standard or arguments.json)
    if arguments.columns is not None or not is_plain:
        listing = listing.showing(named_columns(arguments.columns or "", listing.offered))
    if arguments.json:
        print_json([_as_json(listing, card, copies, has_copies) for card, copies in rows])
    elif not rows:
        print("No cards.")
    elif arguments.columns is not None or is_plain:
        _print_columns(listing)
    else:
        width = min(max(4, *(len(card.name) for card in listing.cards)), _WIDEST_COLUMN)
        print(f"{'Copies  ' if has_copies else ''}{'Name':{width}}  Type        HP  Shiny  Moves")
        for card, copies in rows:
            moves = ", ".join(f"{name} ({damage})" for name, damage in card.moves)
            start = (f"{copies:6,}  " if has_copies else "") + f"{card.name:{width}}"
            shiny = "yes" if card.shiny else ""
            print(on_one_line(f"{start}  {card.type:6}  {card.hp or '':>6}  {shiny:5}  {moves}"))


def _as_json(listing: Listing, card: Row, copies: int, has_copies: bool) -> dict[str, object]:
    found: dict[str, object] = {
        "name": card.name,
        "type": card.type or None,
        "hp": card.hp or None,
        "shiny": card.shiny,
        "moves": card.moves or None,
    }
    if has_copies:
        found["quantity"] = copies
    if waiting := waiting_columns(card):
        found["waiting"] = waiting
    if listing.columns:
        titles = (column.title for column in listing.columns)
        found["columns"] = dict(zip(titles, listing.line_of(card, copies).cells, strict=True))
    return found


def _print_columns(listing: Listing) -> None:
    lines = [(f"{line.copies:,}", line.card.name, *line.cells) for line in listing.lines()]
    rows = [listing.headings, *lines]
    widths = [min(max(map(len, cells)), _WIDEST_COLUMN) for cells in zip(*rows, strict=True)]
    sides = [">", "<", *(">" if holds_figures(column) else "<" for column in listing.columns)]
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        print(on_one_line("  ".join(f"{text:{side}{room}}" for text, side, room in cells)).rstrip())
