"""`war`: play a whole game and show each state."""

from argparse import ArgumentParser, Namespace

from app.terminal.arguments import add_json_option, whole_number
from app.terminal.output import print_json
from model.war import WarGame
from model.war.commentary import describe_rules, headline, reason
from model.war.rules import ACES, QUICK, RULES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--deal", type=whole_number(0), metavar="N", help="the deal number (default: a fresh one)"
    )
    add_rule_options(parser)
    add_json_option(parser)


def add_rule_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        choices=RULES,
        default=QUICK,
        help="quick: once through the deck (default); classic: until one player has every card",
    )
    parser.add_argument(
        "--ace", choices=ACES, default="high", help="how an Ace ranks (default: high)"
    )


def run(arguments: Namespace) -> int:
    game = WarGame(arguments.deal, rules=arguments.rules, ace=arguments.ace)
    if arguments.json:
        _print_as_json(game)
    else:
        _narrate(game)
    return 0


def _narrate(game: WarGame) -> None:
    game.deal()
    print(f"Deal {game.number}: {describe_rules(game)}\n{game}")
    while not game.is_over:
        game.step()
        played = game.rounds[-1]
        verdict = f"{headline(played, game.names)} ({reason(game, played, game.names)})"
        print(f"\nRound {played.number}: {verdict}\n{game}")
    print(f"\n{game.winner()}")


def _print_as_json(game: WarGame) -> None:
    outcome = game.finish()
    print_json(
        {
            "deal": game.number,
            "rules": game.rules,
            "ace": game.ace,
            "rounds": [[card.code for card in played.cards] for played in game.rounds],
            "winnings": outcome.winnings,
            "winner": None if outcome.winner is None else outcome.winner + 1,
        }
    )
