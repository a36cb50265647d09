"""Game-tree search. It uses integers and a budget of positions, so it is deterministic.

A value is for Player 1: above 0 for a win, and the further from 0 the more HP the winner has left.
"""

from __future__ import annotations

from contextlib import suppress

from model.duel.rules import ATTACK, MOST_TURNS, NOBODY, Action, Position, Rules

WHOLE = 1000
"""The value of a win without a wound."""

_BEYOND = WHOLE + 1
_PLAY_OUT_STEPS_A_POSITION = 8  # So many steps take as long as looking at one position.


class _OutOfBudget(Exception):
    """The search has looked at as many positions as it may."""


def greedy_action(rules: Rules, position: Position) -> Action:
    """The first living card, or the first ready move with the most damage; never a swap."""
    actions = rules.legal_actions(position)
    if actions[0].kind != ATTACK:
        return actions[0]
    damages = rules.damages_now(position, position.seat)
    return max(
        (each for each in actions if each.kind == ATTACK), key=lambda each: damages[each.index]
    )


class Search:
    """`budget` is the number of positions that it may still look at."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.budget = 0
        self._whole = rules.lead(sum(rules.start.hp[0]), 0)
        self._played_out: dict[Position, int] = {}
        self._best_actions: dict[Position, Action] = {}
        self._has_guessed = False
        # By seat, card and spent moves: the greedy move, and the spent moves after it.
        self._greedy = [
            [_greedy_moves([hit for _, hit in card.moves]) for card in team] for team in rules.teams
        ]

    def play_out(self, position: Position) -> int:
        """The value if both sides play greedily to the end: a fast loop of `greedy_action`."""
        if position in self._played_out:
            return self._played_out[position]
        hp, fighting, spent = [*map(list, position.hp)], [*position.fighting], [*position.spent]
        seat, turns = position.seat, position.turns
        damages, greedy = self.rules.damages, self._greedy
        fighting = [max(card, 0) for card in fighting] if not turns else fighting
        seat = seat if turns or NOBODY not in position.fighting else 0
        while turns < MOST_TURNS:
            if fighting[seat] == NOBODY:
                if not any(hp[seat]):
                    break
                fighting[seat], spent[seat] = hp[seat].index(next(filter(None, hp[seat]))), 0
            card, foe = fighting[seat], 1 - seat
            target = fighting[foe]
            move, spent[seat] = greedy[seat][card][spent[seat]]
            hp[foe][target] -= damages[seat][card][target][move]
            if hp[foe][target] <= 0:
                hp[foe][target], fighting[foe] = 0, NOBODY
            seat, turns = foe, turns + 1
        self.budget -= (turns - position.turns) // _PLAY_OUT_STEPS_A_POSITION
        lead = self.rules.lead(sum(hp[0]), sum(hp[1]))
        value = -(-abs(lead) * WHOLE // self._whole)  # Rounded up, so that no win counts as 0.
        self._played_out[position] = value = value if lead > 0 else -value
        return value

    def value(self, position: Position, depth: int) -> int:
        """The value after `depth` actions of best play, ignoring the budget."""
        self.budget = 1 << 60
        return self._minimax(position, depth, -_BEYOND, _BEYOND)

    def values(self, position: Position, budget: int) -> dict[Action, int]:
        """Each legal action's value as deep as the budget allows, which may be to the end."""
        following = {a: self.rules.after(position, a) for a in self.rules.legal_actions(position)}
        values = {action: self.play_out(after) for action, after in following.items()}
        self.budget, self._has_guessed, depth = budget, True, 0
        with suppress(_OutOfBudget):
            while self._has_guessed:
                self._has_guessed, depth = False, depth + 1
                values = {
                    a: self._minimax(after, depth, -_BEYOND, _BEYOND)
                    for a, after in following.items()
                }
        return values

    def against_greed(self, position: Position, seat: int, depth: int) -> int:
        """The value if `seat` plans `depth` of its actions against an opponent who is greedy."""
        while position.seat != seat and not position.is_over:
            position = self.rules.after(position, greedy_action(self.rules, position))
        if not depth or position.is_over:
            return self.play_out(position)
        following = (self.rules.after(position, a) for a in self.rules.legal_actions(position))
        return (min if seat else max)(
            self.against_greed(each, seat, depth - 1) for each in following
        )

    def _minimax(self, position: Position, depth: int, low: int, high: int) -> int:
        """With alpha-beta pruning: a value outside `low` to `high` need not be exact."""
        self.budget -= 1
        if self.budget < 0:
            raise _OutOfBudget
        if not depth or position.is_over:
            self._has_guessed = self._has_guessed or not position.is_over
            return self.play_out(position)
        actions = self.rules.legal_actions(position)
        if (earlier := self._best_actions.get(position)) is not None:  # It prunes the most.
            actions.insert(0, actions.pop(actions.index(earlier)))
        for action in actions:
            value = self._minimax(self.rules.after(position, action), depth - 1, low, high)
            if value < high if position.seat else value > low:
                self._best_actions[position] = action
                low, high = (low, value) if position.seat else (value, high)
                if low >= high:
                    break
        return high if position.seat else low


def _greedy_moves(damages: list[int]) -> list[tuple[int, int]]:
    """For each value of `Position.spent`, the strongest ready move and that value after it."""
    all_spent = (1 << len(damages)) - 1
    strongest = (
        (
            spent,
            max((at for at in range(len(damages)) if not spent >> at & 1), key=damages.__getitem__),
        )
        for spent in range(all_spent)
    )
    return [(move, (spent | 1 << move) % all_spent) for spent, move in strongest]
