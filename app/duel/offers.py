"""Maps the keys of a turn to the actions that they currently play."""

from app.duel.state import DuelState
from app.duel.wording import Choice, choices
from model.cardlist.row import Row
from model.duel import Action
from model.duel.rules import SWAP

SWAP_KEYS = ("Q", "W")


def offered_choices(state: DuelState) -> list[Choice]:
    """The choices for keys 1 to 5. They are the person's, even during the computer's turn."""
    match = state.shown_match
    return [] if match is None or match.duel.is_over else choices(match.duel, match.persons_seat)


def offered_swaps(state: DuelState) -> dict[str, tuple[Action, Row]]:
    """The person's living reserves, by their key."""
    match = state.shown_match
    if match is None or match.duel.is_over or match.duel.fighter(match.persons_seat) is None:
        return {}
    seat, position = match.persons_seat, match.duel.position
    team = match.duel.teams[seat]
    reserves = [at for at in range(len(team)) if at != position.fighting[seat]]
    return {
        key: (Action(SWAP, at), team[at])
        for key, at in zip(SWAP_KEYS, reserves, strict=False)
        if position.hp[seat][at]
    }


def legal_keys(state: DuelState) -> dict[Action, str]:
    """What a person may do now, each with its key."""
    match = state.shown_match
    if match is None or not match.is_persons_turn:
        return {}
    keys = {each.action: str(at + 1) for at, each in enumerate(offered_choices(state))}
    keys |= {action: key for key, (action, _) in offered_swaps(state).items()}
    return {action: keys[action] for action in match.duel.legal_actions()}
