"""One game of Craps: roll until the shooter wins or loses."""

from collections.abc import Iterable, Sequence
from copy import deepcopy

from model.craps.dice import Roll, draw_seed, random_rolls, scripted_rolls
from model.craps.errors import DiceError, GameOverError
from model.craps.rules import WIN, Call, call_roll


class CrapsGame:
    """A game played with dice that follow `seed`, or that show the pairs in `rolls`.

    With neither, a seed is drawn, and `.seed` tells it. A copy rolls on by itself, with the same
    dice to come.
    """

    def __init__(
        self, seed: int | None = None, *, rolls: Iterable[Sequence[int]] | None = None
    ) -> None:
        if seed is not None and type(seed) is not int:
            raise ValueError(f"A seed is a whole number, not {seed!r}.")
        self.seed = draw_seed() if seed is None and rolls is None else seed
        self._dice = random_rolls(self.seed) if rolls is None else scripted_rolls(rolls)
        self._rolls: list[Roll] = []
        self._point: int | None = None
        self._last_call: Call | None = None

    @property
    def point(self) -> int | None:
        """The total to roll again, or None until one is set."""
        return self._point

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """The rolls so far, oldest first."""
        return tuple(self._rolls)

    @property
    def outcome(self) -> str | None:
        """`You win!` or `You lose!`, or None until the game is over."""
        return self._last_call.outcome if self._last_call else None

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost."""
        return self.outcome is not None

    @property
    def won(self) -> bool:
        """Whether the game is over and the shooter won it."""
        return self.outcome == WIN

    def step(self) -> tuple[int, int, str | None]:
        """Roll once and return `(die1, die2, outcome)`."""
        self._check_not_over()
        roll = next(self._dice, None)
        if roll is None:
            raise DiceError("The scripted rolls ran out before the game was over.")
        self.record(roll)
        return roll.die1, roll.die2, self.outcome

    def record(self, roll: Roll) -> None:
        """Count a roll that was thrown with other dice, as when a saved game is restored."""
        self._check_not_over()
        self._rolls.append(roll)
        self._last_call = call_roll(self._point, roll.total)
        if self._last_call is Call.POINT_SET:
            self._point = roll.total

    def _check_not_over(self) -> None:
        if self.is_over:
            raise GameOverError("This game is over. Start a new one to roll again.")

    def __copy__(self) -> "CrapsGame":
        return deepcopy(self)  # A shallow copy would share the dice and the list of rolls.

    def __str__(self) -> str:
        if not self._rolls:
            return "No rolls yet."
        roll = self._rolls[-1]
        state = self.outcome or f"The point is {self._point}."
        return f"Roll {len(self._rolls)}: {roll.die1} + {roll.die2} = {roll.total}. {state}"
