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
    check_level(level)
    rules, position, actions = duel.rules, duel.position, duel.legal_actions()
    if not actions:
        raise DuelOverError("The duel is over.")
    greedy = greedy_action(rules, position)
    if level == "easy" or len(actions) == 1:
        return greedy
    search, sign = Search(rules), -1 if position.seat else 1
    following = {action: rules.after(position, action) for action in actions}
    if level == "normal":
        return max(actions, key=lambda a: (sign * search.play_out(following[a]), a == greedy))
    values = search.values(position, _HARD_BUDGET)

    def merit(action: Action) -> tuple[int, int, bool]:
        """Of the actions that win, or that lose, against best play, one that punishes weak play."""
        best = sign * values[action]
        weak = sign * search.against_greed(following[action], position.seat, _PLANNED_AGAINST_GREED)
        return (best > 0) - (best < 0), best + weak * (1 if best > 0 else 4), action == greedy

    return max(actions, key=merit)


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
