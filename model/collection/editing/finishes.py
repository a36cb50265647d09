"""How a collection writes that a card is shiny, or plain."""

from collections import Counter

from model.collection.collection import Collection
from model.values.answers import answer_in, spelled_like, yes_or_no
from model.values.cells import CellValue
from model.values.text import fold


def finish_value(collection: Collection, shiny: bool) -> CellValue:
    """The finish column's commonest word for this, or else one that suits its other words."""
    if collection.roles.is_standard:
        return int(shiny)
    column = collection.roles.finish or ""
    used = Counter(card.cells.get(column) for card in collection.cards).most_common()
    commonest = {answer_in(value): value for value, _ in reversed(used)}
    if shiny in commonest:
        return commonest[shiny]
    opposite = commonest.get(not shiny)
    if isinstance(opposite, int | float) or yes_or_no(opposite) is not None:
        return spelled_like(opposite, shiny)
    named = next((word for word in ("foil", "holo", "shiny") if word in fold(column)), None)
    if not shiny:
        return None if named else "Normal"
    word = named or "foil"
    return word.title() if isinstance(opposite, str) and opposite[:1].isupper() else word
