"""`duel`: the computer plays both teams of one dealt duel."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from app.terminal.arguments import add_json_option, whole_number
from app.terminal.output import on_one_line, print_json
from app.terminal.reading import add_file_options, read_collection
from model.cardlist.row import Row
from model.duel import LEVELS, deal
from model.duel.computer import DEFAULT_LEVEL, finish
from model.duel.saving import duel_to_data
from model.duel.teams import owned
from model.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    add_duel_options(parser)
    parser.add_argument(
        "--deal", type=whole_number(0), metavar="N", help="repeat a deal (default: a fresh one)"
    )
    add_json_option(parser)


def add_duel_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a collection (default: the starter cards)"
    )
    add_file_options(parser)
    parser.add_argument(
        "--levels",
        type=_levels,
        default=(DEFAULT_LEVEL, DEFAULT_LEVEL),
        metavar="A,B",
        help=f"of Player 1 and Player 2: {', '.join(LEVELS)} (default: {DEFAULT_LEVEL})",
    )


def cards_to_deal(arguments: Namespace) -> Sequence[Row]:
    if arguments.file is None:
        return ()
    reading = read_collection(arguments)
    if not (cards := owned(reading.contents.cards)):
        remark = "No owned card has HP and a move, so the starter cards play."
        print(f"{reading.origin.path}: {remark}", file=sys.stderr)
    return cards


def run(arguments: Namespace) -> int:
    duel = finish(deal(cards_to_deal(arguments), arguments.deal), arguments.levels)
    if arguments.json:
        print_json({**duel_to_data(duel), "levels": arguments.levels})
        return 0
    lines = [f"Duel, deal {duel.number}"]
    for seat, team in enumerate(duel.teams):
        lines += [f"Player {seat + 1} ({arguments.levels[seat]})", *map(_line, team)]
    lines += (f"Player {record.seat + 1}: {record}" for record in duel.records)
    outcome = "The duel ends in a tie" if duel.winner is None else f"Player {duel.winner + 1} wins"
    lines.append(f"{outcome} after {counted(duel.position.turns, 'turn')}!")
    print("\n".join(map(on_one_line, lines)))
    return 0


def _line(card: Row) -> str:
    facts = ", ".join(filter(None, (card.type, f"{card.hp} HP", "shiny" * card.shiny)))
    moves = ", ".join(f"{name} ({damage})" for name, damage in card.moves)
    return f"  {card.name} ({facts}): {moves}"


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    if len(levels) != 2 or not set(levels) <= set(LEVELS):
        raise ArgumentTypeError(f"{text!r} is not two of {', '.join(LEVELS)}, as in hard,easy")
    return levels
