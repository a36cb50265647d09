"""`simulate war`: play many games and count the results."""

from argparse import ArgumentParser, Namespace

from app.terminal.arguments import add_json_option, whole_number
from app.terminal.output import ProgressBar, print_json
from app.terminal.war import add_rule_options
from model.war.rules import DEFAULT_NAMES, QUICK
from model.war.simulation import simulate
from model.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=whole_number(1), required=True, metavar="N", help="how many to play"
    )
    parser.add_argument(
        "--seed", type=whole_number(0), metavar="S", help="repeat a run (default: a fresh seed)"
    )
    add_rule_options(parser)
    add_json_option(parser)


def run(arguments: Namespace) -> int:
    games, rules, ace = arguments.games, arguments.rules, arguments.ace
    with ProgressBar(games) as bar:
        summary = simulate(games, arguments.seed, rules=rules, ace=ace, progress=bar.update)
    if arguments.json:
        print_json({**summary._asdict(), "rules": rules, "ace": ace})
        return 0
    print(f"{counted(games, 'game')} of {rules} War, Ace {ace}, seed {summary.seed}")
    labels = [*(f"{name} wins" for name in DEFAULT_NAMES), "Ties"]
    for label, count in zip(labels, (*summary.wins, summary.ties), strict=True):
        print(f"{label:<14}{count:>12,}{count / games:>9.2%}")
    print(f"{'Mean rounds' if rules == QUICK else 'Mean turns':<14}{summary.mean_rounds:>12.1f}")
    return 0
