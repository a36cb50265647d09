"""`simulate craps`: play many games and set the results beside the exact ones."""

from argparse import ArgumentParser, Namespace

from app.terminal.arguments import add_json_option, whole_number
from app.terminal.output import ProgressBar, print_json
from model.craps.dice import draw_seed
from model.craps.rules import mean_rolls, win_chance
from model.craps.simulation import simulate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=whole_number(1), required=True, metavar="N", help="games to play"
    )
    parser.add_argument(
        "--seed", type=whole_number(0), metavar="S", help="the dice (default: fresh ones)"
    )
    add_json_option(parser)


def run(arguments: Namespace) -> int:
    seed = draw_seed() if arguments.seed is None else arguments.seed
    with ProgressBar(arguments.games) as bar:
        tally = simulate(arguments.games, seed, bar.update)
    chance, length = win_chance(), mean_rolls()
    if arguments.json:
        print_json(
            {
                "games": tally.games,
                "wins": tally.wins,
                "mean_rolls": tally.mean_rolls,
                "seed": seed,
                "exact": {"win_chance": str(chance), "mean_rolls": str(length)},
            }
        )
        return 0
    print(f"The shooter won {tally.wins:,} of {tally.games:,} at Craps, seed {seed}")
    print(f"{'':<14}{'simulated':>10}{'exact':>10}")
    print(f"{'Shooter wins':<14}{tally.win_rate:>10.3%}{float(chance):>10.3%}  {chance}")
    print(f"{'Mean rolls':<14}{tally.mean_rolls:>10.4f}{float(length):>10.4f}  {length}")
    return 0
