"""`collection stats`, `collection list` and `collection export`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from app import exports
from app.terminal.arguments import add_json_option
from app.terminal.output import ProgressBar, print_json
from model.collection.roles import roles_of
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
from model.trading.files.reading import read_file
from model.trading.files.records import Contents, Reading
from model.trading.files.saving import save_file
from model.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action", metavar="stats|list|export")
    stats, listing, export = (
        actions.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        for name, summary in (
            ("stats", "count the cards, and give the average damage and the most powerful"),
            ("list", "list the cards"),
            ("export", "write the cards as a workbook, a CSV file, a PDF to print or a PNG"),
        )
    )
    for action in (stats, listing, export):
        action.add_argument("file", metavar="FILE", help="a workbook or a CSV file")
        action.add_argument("--sheet", help="the sheet to read, where several hold cards")
        action.add_argument("--encoding", type=_encoding, help="of a text file, such as cp1250")
    for action in (listing, export):
        action.add_argument("--shiny", action="store_true", help="only the shiny cards")
        action.add_argument("--type", type=_type, metavar="T", help=f"only {', '.join(TYPES)}")
        action.add_argument("--name", help="only the cards of this name")
    add_json_option(stats)
    add_json_option(listing)
    export.add_argument("output", metavar="OUTPUT", help="an .xlsx, .csv, .tsv, .pdf or .png file")
    export.add_argument(
        "--paper", type=str.title, choices=("A4", "Letter"), default="A4", help="for a PDF"
    )
    export.add_argument("--force", action="store_true", help="replace OUTPUT if it exists")


def run(arguments: Namespace) -> int:
    reading = read_file(with_suffix(arguments.file), arguments.sheet, encoding=arguments.encoding)
    reading.raise_problems()
    for remark in reading.remarks():
        print(f"{reading.origin.path}: {remark}", file=sys.stderr)
    if arguments.action == "stats":
        _print_stats(reading.contents, arguments.json)
    elif arguments.action == "list":
        _print_list(_chosen(reading, arguments), arguments.json)
    else:
        _export(reading, _chosen(reading, arguments), arguments)
    return 0


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name!r} is no text encoding") from None
    return name


def _type(text: str) -> str:
    try:
        return parse_type(text)
    except CardError:
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(TYPES)}") from None


def _chosen(reading: Reading, arguments: Namespace) -> list[Card]:
    return [
        card
        for card in reading.contents.cards
        if (card.shiny or not arguments.shiny)
        and arguments.type in (None, card.type)
        and (arguments.name is None or arguments.name.casefold() == card.name.casefold())
    ]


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
        print(f"Most powerful   {_on_one_line(best.name)} (mean damage {mean:.1f})")
        print(f"By type         {', '.join(f'{t} {types[t]:,}' for t in TYPES if types[t])}")


def _print_list(cards: Sequence[Card], as_json: bool) -> None:
    has_quantities = any(card.quantity_column for card in cards)
    if as_json:
        fields = ("name", "type", "hp", "shiny", "moves", *["quantity"] * has_quantities)
        print_json([{field: getattr(card, field) for field in fields} for card in cards])
        return
    if not cards:
        print("No cards.")
        return
    width = min(max(4, *(len(card.name) for card in cards)), 32)
    print(f"{'Name':{width}}  Type        HP  Shiny  Moves")
    for card in cards:
        moves = ", ".join(f"{name} ({damage})" for name, damage in card.moves)
        shiny = "yes" if card.shiny else ""
        print(_on_one_line(f"{card.name:{width}}  {card.type:6}  {card.hp:6}  {shiny:5}  {moves}"))


def _on_one_line(text: str) -> str:
    """Neither a line break nor a terminal's control code gets out of a card."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _export(reading: Reading, cards: Sequence[Card], arguments: Namespace) -> None:
    kind = Path(arguments.output).suffix.lower()
    path = Path(arguments.output) if kind in (".pdf", ".png") else with_suffix(arguments.output)
    if reading.origin.is_at(path):
        raise ValueError(f"{path} is the collection itself. Export to another file.")
    if path.exists() and not arguments.force:
        raise ValueError(f"{path} exists already. Add --force to replace it.")
    if not cards and kind in (".pdf", ".png"):
        raise ValueError(f"{reading.origin.path} has no such card to draw.")
    pictures = [picture_folder(reading.origin.path)]
    with ProgressBar(len(cards), "cards") as bar:

        def progress(fraction: float) -> None:
            bar.update(round(fraction * len(cards)))

        if kind == ".png":
            if (different := len(set(cards))) > 1:
                raise ValueError(
                    f"A PNG shows one card, and {different:,} match. Pick one with --name, "
                    "--type or --shiny."
                )
            cards = cards[:1]
            exports.save_png(cards[0], path, pictures)
        elif kind == ".pdf":
            exports.save_pdf(cards, path, arguments.paper, pictures, progress)
        else:
            contents = replace(reading.contents, cards=cards)
            saved = save_file(path, contents, None, pictures, progress=progress)
            if remark := saved.describe_backup():
                print(remark)
    print(f"Wrote {counted(len(cards))} to {path}")
