"""What the Duel screen keeps between runs, apart from the duel itself."""

from typing import Annotated

from msgspec import Meta

from app.stored_options import StoredOptions
from model.duel import LEVELS
from model.duel.rules import TEAM_SIZE
from model.duel.saving import StoredCard
from model.stored import one_of

VERSION = 2
"""Version 1 is read alike: it has no `log`, and its opponent is never the ladder."""
LADDER, SECOND_PERSON = "ladder", "person"
SHOWN, HIDDEN, IF_WIDE = "shown", "hidden", "if_wide"


class DuelOptions(StoredOptions):
    opponent: Annotated[str, one_of([LADDER, SECOND_PERSON, *LEVELS])] = LADDER
    log: Annotated[str, one_of([SHOWN, HIDDEN, IF_WIDE])] = IF_WIDE
    team: Annotated[tuple[StoredCard, ...], Meta(max_length=TEAM_SIZE)] = ()
