"""The exceptions of Craps. An operation that raises one has changed nothing."""


class CrapsError(ValueError):
    """Something that the rules don't allow. Its text is fit to show to a player."""


class GameOverError(CrapsError):
    """The game is already won or lost."""


class GameInProgressError(CrapsError):
    """A new game cannot start until the current one ends."""


class DiceError(CrapsError):
    """Scripted dice ran out, or hold something that two dice cannot show."""


class SeatingError(CrapsError):
    """The players' names or number are invalid, or someone cannot leave yet."""


class NotBrokeError(CrapsError):
    """Only a player who is out of chips may buy in again."""


class BetError(CrapsError):
    """A bet cannot be made or taken back."""


class BetAmountError(BetError):
    """A stake is not a whole, positive number of cents."""


class BetClosedError(BetError):
    """The bet is not offered in this phase of the game."""


class InsufficientFundsError(BetError):
    """The stake is more than the player has in the rack."""


class OddsLimitError(BetError):
    """The odds would pass their limit, or have no bet to stand behind."""


class ContractBetError(BetError):
    """A pass or come bet has a point, so it must stay."""


class NoSuchBetError(BetError):
    """The player has nothing on that bet."""
