"""`simulate war`, `craps` and `duel`: play many games and count the results."""

from argparse import ArgumentParser, Namespace

from app.terminal.arguments import add_json_option, as_sentence, whole_number
from app.terminal.duel import add_duel_options, cards_to_deal
from app.terminal.output import print_json
from app.terminal.progress import ProgressBar
from app.terminal.war import add_rule_options
from model.craps import simulation as craps
from model.craps.dice import draw_seed
from model.craps.rules import mean_rolls, win_chance
from model.duel import simulation as duel
from model.war import simulation as war
from model.war.rules import DEFAULT_NAMES, QUICK
from model.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)
    for name, summary in (
        ("war", "play many games of War and count the results"),
        ("craps", "play many games of Craps, beside the exact odds"),
        ("duel", "play many dealt duels between two levels of the computer"),
    ):
        game = games.add_parser(name, help=summary, description=as_sentence(summary))
        game.add_argument(
            "--games", type=whole_number(1), required=True, metavar="N", help="how many to play"
        )
        game.add_argument(
            "--seed", type=whole_number(0), metavar="S", help="repeat a run (default: a fresh seed)"
        )
        if name == "war":
            add_rule_options(game)
        elif name == "duel":
            add_duel_options(game)
        add_json_option(game)


def run(arguments: Namespace) -> int:
    return {"war": _war, "craps": _craps, "duel": _duel}[arguments.game](arguments)


def _war(arguments: Namespace) -> int:
    games, rules, ace = arguments.games, arguments.rules, arguments.ace
    with ProgressBar(games) as bar:
        summary = war.simulate(games, arguments.seed, rules=rules, ace=ace, progress=bar.update)
    if arguments.json:
        print_json({**summary._asdict(), "rules": rules, "ace": ace})
        return 0
    print(f"{counted(games, 'game')} of {rules} War, Ace {ace}, seed {summary.seed}")
    _print_shares(*summary.wins, summary.ties)
    print(f"{'Mean rounds' if rules == QUICK else 'Mean turns':<14}{summary.mean_rounds:>12.1f}")
    return 0


def _duel(arguments: Namespace) -> int:
    games, levels, cards = arguments.games, arguments.levels, cards_to_deal(arguments)
    with ProgressBar(games) as bar:
        summary = duel.simulate(games, arguments.seed, cards, levels, bar.update)
    if arguments.json:
        print_json({**summary._asdict(), "levels": levels})
        return 0
    print(f"{counted(games, 'duel')}, {' against '.join(levels)}, seed {summary.seed}")
    _print_shares(*summary.wins, summary.ties)
    print(f"{'Mean turns':<14}{summary.mean_turns:>12.1f}")
    return 0


def _print_shares(*counts: int) -> None:
    labels = [*(f"{name} wins" for name in DEFAULT_NAMES), "Ties"]
    for label, count in zip(labels, counts, strict=True):
        print(f"{label:<14}{count:>12,}{count / sum(counts):>9.2%}")


def _craps(arguments: Namespace) -> int:
    seed = draw_seed() if arguments.seed is None else arguments.seed
    with ProgressBar(arguments.games) as bar:
        tally = craps.simulate(arguments.games, seed, bar.update)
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
