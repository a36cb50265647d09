"""`collection stats`, `collection list` and `collection export`."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from app import exports
from app.terminal.arguments import add_json_option
from app.terminal.output import ProgressBar, on_one_line, print_json
from app.terminal.reading import add_file_options, read_collection
from model.collection.browser import Browser
from model.collection.columns import NAME, AnyColumn, OwnColumn
from model.collection.filter import Filter, Part
from model.collection.lists import lists_in
from model.collection.roles import roles_of
from model.collection.sharing.forms import Form, columns_for, obstacle
from model.collection.sharing.listing import Listing, holds_figures
from model.collection.text import fold
from model.collection.working_copy import WorkingCopy
from model.collection.worth import worth_of
from model.trading import (
    TYPES,
    Card,
    CardError,
    average_damage,
    cut_to_tenths,
    most_powerful,
    parse_type,
    picture_folder,
)
from model.trading.files.names import with_suffix
from model.trading.files.records import Contents, Reading
from model.trading.quantity import quantity_column
from model.words import counted, listed

_FORMS = {".pdf": Form.SHEETS, ".html": Form.PAGE, ".htm": Form.PAGE, ".txt": Form.TEXT}
_CHECKLISTS = {".pdf": Form.CHECKLIST, ".xlsx": Form.WORKBOOK}
_WIDEST_COLUMN = 32


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action", metavar="stats|list|export")
    stats, listing, export = (
        actions.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        for name, summary in (
            ("stats", "count the cards, and give the average damage and the most powerful"),
            ("list", "list the cards"),
            ("export", "write the cards as a workbook, a CSV file, a PDF, a web page or a PNG"),
        )
    )
    for action in (stats, listing, export):
        action.add_argument("file", metavar="FILE", help="a workbook or a CSV file")
        add_file_options(action)
    for action in (listing, export):
        action.add_argument("--shiny", action="store_true", help="only the shiny cards")
        action.add_argument("--type", type=_type, metavar="T", help=f"only {', '.join(TYPES)}")
        action.add_argument("--name", help="only the cards of this name")
        action.add_argument("--search", default="", metavar="TEXT", help="as in 'set:base value>5'")
        lists = action.add_mutually_exclusive_group()
        lists.add_argument("--list", dest="within", metavar="NAME", help="the copies in this list")
        for part, summary in (
            (Part.WANTED, "the cards of quantity 0"),
            (Part.SPARES, "the copies beyond the first of each printing"),
        ):
            lists.add_argument(
                f"--{part.value}", dest="within", action="store_const", const=part, help=summary
            )
        action.add_argument("--columns", metavar="A,B", help="to show beside name and copies")
    add_json_option(stats)
    add_json_option(listing)
    export.add_argument(
        "output", metavar="OUTPUT", help="an .xlsx, .csv, .tsv, .pdf, .html, .txt or .png file"
    )
    export.add_argument(
        "--checklist", action="store_true", help="make the .pdf or .xlsx a table to read"
    )
    export.add_argument("--title", help="of a checklist, a web page or a text")
    export.add_argument(
        "--paper", type=str.title, choices=("A4", "Letter"), default="A4", help="for a PDF"
    )
    export.add_argument("--force", action="store_true", help="replace OUTPUT if it exists")


def run(arguments: Namespace) -> int:
    reading = read_collection(arguments)
    if arguments.action == "stats":
        _print_stats(reading.contents, arguments.json)
    elif arguments.action == "list":
        _print_list(_chosen(reading, arguments), arguments)
    else:
        _export(reading, _chosen(reading, arguments), arguments)
    return 0


def _type(text: str) -> str:
    try:
        return parse_type(text)
    except CardError:
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(TYPES)}") from None


def _chosen(reading: Reading, arguments: Namespace) -> Listing:
    collection, within = WorkingCopy.from_reading(reading).collection, arguments.within
    if isinstance(within, str):
        cells = collection.values_in(collection.roles.lists or "")
        names = {fold(name): name for cell in reversed(cells) for name in lists_in(cell)}
        if (within := names.get(fold(within.strip()))) is None:
            known = f"Its lists are {listed(sorted(names.values()))}" if names else "It has none"
            problem = f"{reading.origin.path} has no list {arguments.within}. {known}."
            raise ValueError(on_one_line(problem))
    browser, types = Browser(collection), frozenset(filter(None, [arguments.type]))
    browser.filter = Filter(arguments.search, types, arguments.shiny, within=within)
    browser.refresh()
    entries = browser.view.matches
    if (name := arguments.name) is not None:
        entries = [
            at for at in entries if collection.versions[at].name.casefold() == name.casefold()
        ]
    return Listing.of(browser, reading.origin.path.stem, entries)


def _named(text: str, offered: Sequence[AnyColumn]) -> list[AnyColumn]:
    """The columns that `--columns` names. The name and the copies are always there."""
    by_title, columns = {fold(column.title): column for column in offered}, []
    for name in filter(None, map(str.strip, text.split(","))):
        if fold(name) in by_title:
            columns.append(by_title[fold(name)])
        elif fold(name) != fold(NAME.title) and not quantity_column([name]):
            known = listed([column.title for column in offered])
            raise ValueError(on_one_line(f"There is no column {name}. There are {known}."))
    return list(dict.fromkeys(columns))


def _print_stats(contents: Contents, as_json: bool) -> None:
    cards = contents.cards
    copies, value = (
        sum(card.quantity for card in cards),
        worth_of(cards, roles_of(contents.columns).value),
    )
    best, average = most_powerful(cards), average_damage(cards)
    shiny = sum(card.quantity for card in cards if card.shiny)
    types = {kind: sum(card.quantity for card in cards if card.type == kind) for kind in TYPES}
    if as_json:
        print_json(
            {
                "cards": copies,
                "shiny": shiny,
                "average_damage": average,
                "most_powerful": best and best.name,
                "value": None if value is None else float(value),
                "types": types,
            }
        )
        return
    print(f"Cards           {copies:,}")
    print(f"Shiny           {shiny:,}")
    print(f"Average damage  {average:.1f}")
    if value is not None:
        print(f"Value           {value:,}")
    if best:
        mean = cut_to_tenths(best.mean_damage)
        print(f"Most powerful   {on_one_line(best.name)} (average damage {mean:.1f})")
        print(f"By type         {', '.join(f'{t} {types[t]:,}' for t in TYPES if types[t])}")


def _print_list(listing: Listing, arguments: Namespace) -> None:
    has_copies = bool(listing.roles.quantity or arguments.within)
    rows = list(zip(listing.cards, listing.copies, strict=True))
    listing = listing.showing(_named(arguments.columns or "", listing.offered))
    if arguments.json:
        print_json([_as_json(listing, card, copies, has_copies) for card, copies in rows])
    elif not rows:
        print("No cards.")
    elif arguments.columns is not None:
        _print_columns(listing)
    else:
        width = min(max(4, *(len(card.name) for card in listing.cards)), _WIDEST_COLUMN)
        print(f"{'Copies  ' * has_copies}{'Name':{width}}  Type        HP  Shiny  Moves")
        for card, copies in rows:
            moves = ", ".join(f"{name} ({damage})" for name, damage in card.moves)
            start = f"{copies:6,}  " * has_copies + f"{card.name:{width}}"
            shiny = "yes" if card.shiny else ""
            print(on_one_line(f"{start}  {card.type:6}  {card.hp:6}  {shiny:5}  {moves}"))


def _as_json(listing: Listing, card: Card, copies: int, has_copies: bool) -> dict[str, object]:
    found = {field: getattr(card, field) for field in ("name", "type", "hp", "shiny", "moves")}
    if has_copies:
        found["quantity"] = copies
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


def _export(reading: Reading, listing: Listing, arguments: Namespace) -> None:
    path = Path(arguments.output)
    path = path if path.suffix.lower() in (*_FORMS, ".png") else with_suffix(path)
    ending, pictures = path.suffix.lower(), [picture_folder(reading.origin.path)]
    if reading.origin.is_at(path):
        raise ValueError(f"{path} is the collection itself. Export to another file.")
    if path.exists() and not arguments.force:
        raise ValueError(f"{path} exists already. Add --force to replace it.")
    if arguments.checklist and ending not in _CHECKLISTS:
        raise ValueError(f"A checklist is a {listed(list(_CHECKLISTS), 'or')} file.")
    if not listing.cards and ending in (".pdf", ".png", ".html", ".htm"):
        raise ValueError(f"{reading.origin.path} has no such card to draw.")
    if ending == ".png":
        if (different := len(set(listing.cards))) > 1:
            raise ValueError(
                f"A PNG shows one card, and {different:,} match. Pick one with --name, "
                "--type or --shiny."
            )
        exports.save_png(listing.cards[0], path, pictures)
        print(f"Wrote {counted(1)} to {path}")
        return
    form = _CHECKLISTS[ending] if arguments.checklist else _FORMS.get(ending, Form.COLLECTION)
    title = on_one_line(arguments.title or "").strip() or listing.title
    listing = replace(listing, title=title, columns=_exported_columns(listing, form, arguments))
    if problem := obstacle(listing, form):
        raise ValueError(problem)
    with ProgressBar(count := listing.count, "cards") as bar:
        remark = exports.save_listing(
            listing,
            form,
            path,
            arguments.paper,
            pictures,
            lambda done: bar.update(int(done * count)),
        )
    print(*filter(None, [remark, f"Wrote {counted(count)} to {path}"]), sep="\n")


def _exported_columns(listing: Listing, form: Form, arguments: Namespace) -> list[AnyColumn]:
    offered, usual = columns_for(listing, form)
    if arguments.columns is not None:
        return _named(arguments.columns, list(dict.fromkeys([*listing.offered, *offered])))
    if form is Form.COLLECTION and arguments.within is None:  # A conversion, which loses nothing.
        return list(map(OwnColumn, listing.own.columns))
    return usual
