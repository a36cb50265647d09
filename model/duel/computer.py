"""The computer's play, at three levels."""

from model.duel.game import Duel
from model.duel.rules import Action, DuelOverError
from model.duel.search import Search, greedy_action

LEVELS = ("easy", "normal", "hard")
DEFAULT_LEVEL = "normal"

_HARD_BUDGET = 7000
_PLANNED_AGAINST_GREED = 2


def choose(duel: Duel, level: str = DEFAULT_LEVEL) -> Action:
    """The computer's action. It depends only on the position and the level.

    `easy` is greedy, `normal` tries each action and plays the rest out greedily, and `hard`
    searches deeper for both sides.
    """
    actions = best_actions(duel, level)
    greedy = greedy_action(duel.rules, duel.position)
    return greedy if greedy in actions else actions[0]


def best_actions(duel: Duel, level: str) -> list[Action]:
    """The legal actions that the computer at this level thinks best, and equally good."""
    check_level(level)
    rules, position, actions = duel.rules, duel.position, duel.legal_actions()
    if not actions:
        raise DuelOverError("The duel is over.")
    if level == "easy" or len(actions) == 1:
        return [greedy_action(rules, position)]
    search, sign = Search(rules), -1 if position.seat else 1
    values = search.values(position, _HARD_BUDGET) if level == "hard" else {}

    def merit(action: Action) -> tuple[int, ...]:
        after = rules.after(position, action)
        if level == "normal":
            return (sign * search.play_out(after),)
        # Of the actions that win, or that lose, against best play, one that punishes weak play.
        best = sign * values[action]
        weak = sign * search.against_greed(after, position.seat, _PLANNED_AGAINST_GREED)
        return (best > 0) - (best < 0), best + weak * (1 if best > 0 else 4)

    merits = {action: merit(action) for action in actions}
    return [action for action in actions if merits[action] == max(merits.values())]


def check_level(level: object) -> str:
    """`level` if it is one of `LEVELS`, and else `ValueError`."""
    if not isinstance(level, str) or level not in LEVELS:
        raise ValueError(f"The level must be easy, normal or hard, not {level!r}.")
    return level


def finish(duel: Duel, levels: tuple[str, str]) -> Duel:
    """Let the computer play both sides to the end."""
    while not duel.is_over:
        duel.play(*choose(duel, levels[duel.seat]))
    return duel
