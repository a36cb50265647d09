"""The edits that fill a binder's pockets. A `ValueError` says why one changed nothing."""

from model.cardlist.quantity import QUANTITY_HEADINGS
from model.cardlist.roles import role_of
from model.cardlist.row import Row
from model.collection.collection import Collection
from model.collection.columns.kinds import YES_NO
from model.collection.columns.typing_in import CellInput
from model.collection.editing import copies, edits
from model.collection.editing.column_edits import check_new_column
from model.collection.statistics.sets import Binder, Pocket
from model.words import shortened


def texts_for(
    collection: Collection, binder: Binder, pocket: Pocket, quantity: int = 1
) -> dict[str, str]:
    """What is known of an empty pocket's card, as text by column: its set, number and quantity."""
    roles, sibling = collection.roles, binder.pocket(binder.first_card).card
    assert sibling is not None
    texts = {
        column: CellInput.of(collection, column).text(cell)
        for column, cell in sibling.cells.items()
        if column == roles.set or role_of(column) == "set"  # A set's code goes with its name.
    }
    if roles.number:
        texts[roles.number] = pocket.number
    if roles.quantity:
        is_tick = collection.kind_of(roles.quantity) is YES_NO
        texts[roles.quantity] = ("Yes" if quantity else "No") if is_tick else str(quantity)
    return texts


def want_unnamed(collection: Collection, binder: Binder, pocket: Pocket) -> str:
    """Want an empty pocket's card, named after its set and number. Returns what to say."""
    texts, roles = texts_for(collection, binder, pocket, 0), collection.roles
    cells = {column: CellInput.of(collection, column).value(text) for column, text in texts.items()}
    card = Row({roles.name: _stand_in_name(binder, pocket)}, roles)
    return want(collection, card.replace(extras=cells))


def want(collection: Collection, card: Row) -> str:
    """Add a card of which no copy is owned, with a quantity column if there is none."""
    name = shortened(card.name, 48)
    label, done = f"Want {name}", f"{name} is wanted."
    if (column := copies.typed_quantity(collection)) is not None:
        edits.append(collection, [card.with_value(column, 0) if card.quantity else card], label)
        return done
    column = check_new_column(collection, QUANTITY_HEADINGS[0])
    edits.check_room(collection, 1)
    rows = zip(collection.version_ids, collection.cards, strict=True)
    counted = {version_id: row.with_value(column, 1) for version_id, row in rows}
    wanted = collection.read_only.protected(card.with_value(column, 0), None)
    collection.revise(label, (), counted, [wanted], [*collection.columns, column])
    return f"{done} The new column {column} counts the copies."


def own(collection: Collection, binder: Binder, pocket: Pocket) -> str:
    """Give a wanted card its first copy. Returns what to say."""
    done = copies.change_copies(collection, [pocket.version_ids[:1]], 1)
    is_unnamed = pocket.card is not None and pocket.card.name == _stand_in_name(binder, pocket)
    return f"{done} Click it to give it its name." if is_unnamed else done


def _stand_in_name(binder: Binder, pocket: Pocket) -> str:
    return f"{binder.name} #{pocket.label.lstrip('#0')}"
