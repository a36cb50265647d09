"""`craps`: play one whole game."""

from argparse import ArgumentParser, Namespace

from app.terminal.arguments import add_json_option, whole_number
from app.terminal.output import print_json
from model.craps import CrapsGame


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0), metavar="N", help="repeat a game (default: a fresh seed)"
    )
    add_json_option(parser)


def run(arguments: Namespace) -> int:
    game = CrapsGame(arguments.seed)
    lines = [f"Craps, seed {game.seed}"]
    while not game.is_over:
        game.step()
        lines.append(str(game))
    if arguments.json:
        print_json({"seed": game.seed, "rolls": game.rolls, "won": game.won, "point": game.point})
    else:
        print("\n".join(lines))
    return 0
