"""Where the copies of an entered card go: to a row like them, a wanted row or a new row."""

import re
from collections.abc import Sequence

from model.cardlist.identity import Identity, name_of
from model.cardlist.row import Row
from model.cardlist.vocabulary import condition_in, is_given
from model.collection.collection import Collection
from model.collection.editing import edits
from model.collection.editing.copies import is_counted, one_copy_of, with_lists_of, with_quantity
from model.collection.editing.printings import is_catalogued, naming_columns
from model.collection.query.stock import is_named_by_number, pocket_of
from model.values.answers import yes_or_no
from model.values.cells import CellValue, format_extra
from model.values.money import CurrencyNumber, currency_in, is_same_currency
from model.values.numbers import number_in
from model.words import shortened

_TERM = r"(?:\{\d+\}|\w*\([^()]*\))"
_TAKEN_OR_SCALED = re.compile(rf"(?<=[-−*×/÷])\s*{_TERM}|{_TERM}(?=\s*[*×/÷])")


def add_entered(collection: Collection, card: Row, like: int | None = None) -> str:
    """Add a new card's copies, as one edit. Returns what to say.

    They join a row of their printing that has all that was entered, and says nothing more about its
    copies. With `like`, the version that they are more copies of, the row may say more.
    """
    card, versions = card.with_roles(collection.roles), collection.versions
    column, which, name = collection.roles.quantity, edits.describe([card]), name_of(card)
    if not card.quantity:
        edits.append(collection, [card], f"Want {which}")
        return f"Added {which}, as wanted."
    identity = Identity.of(card)
    rows = [
        each
        for each in sorted(collection.version_ids, key=lambda each: each != like)
        if name_of(versions[each]) == name and _may_take(Identity.of(versions[each]), identity)
    ]
    owned = [each for each in rows if versions[each].quantity]
    fitting = (v for v in owned if _can_join(collection, card, versions[v], like is not None))
    twin, label = next(fitting, None), f"Add {which}"
    total = card.quantity + sum(
        versions[each].quantity
        for each in owned
        if Identity.of(versions[each]).gaps() == identity.gaps()
    )
    done = f"Added {which}. You own {total:,} of this printing."
    if column is not None and column in collection.read_only:
        twin, done = None, f"Added {which}. {shortened(column)} is set by the spreadsheet."
    if twin is not None and column is None:
        edits.append(collection, [with_lists_of(one_copy_of(versions[twin]), [card])], label)
    elif twin is not None:
        joined = with_quantity(collection, versions[twin], versions[twin].quantity + card.quantity)
        collection.replace({twin: with_lists_of(joined, [card])}, label)
    elif (wanted := _wanted_row(collection, card, rows)) is not None:
        collection.replace({wanted: _arrived(collection, card, versions[wanted])}, label)
        return f"{done} It is no longer wanted."
    else:
        edits.append(collection, [card], label)
        if total == card.quantity and column not in collection.read_only:
            return f"Added {which}."
        return f"{done} The new row keeps what you entered." if column else done
    return done


def quantity_inputs(collection: Collection) -> list[str]:
    """The columns to type copies in where the quantity is a formula.

    Not one that it subtracts or multiplies, such as Sold: a copy there is not one more.
    """
    read_only, roles = collection.read_only, collection.roles
    if (formula := read_only.formulas.get(roles.quantity or "")) is None:
        return []
    others = "".join(_TAKEN_OR_SCALED.findall(formula.wording))
    return [
        column
        for at, column in enumerate(map(str, formula.inputs))
        if collection.has_column(column) and column not in read_only and f"{{{at}}}" not in others
        if column != roles.name and roles.role_of(column) is None
    ]


def has_quantity_formula(collection: Collection) -> bool:
    return collection.roles.quantity in collection.read_only.formulas


def loses_copies(collection: Collection, cards: Sequence[Row]) -> bool:
    """Whether any of these arriving cards has copies, and gives a quantity formula none."""
    inputs = quantity_inputs(collection)
    return has_quantity_formula(collection) and any(
        card.quantity and not any(column in card.cells for column in inputs) for card in cards
    )


def formula_advice(collection: Collection) -> str:
    """Two sentences on where copies go while the quantity is a formula."""
    column, inputs = collection.roles.quantity or "", quantity_inputs(collection)
    formula = shortened(collection.read_only.describe(column), 60)
    where = " or ".join(map(shortened, inputs[:3])) or "the spreadsheet"
    return f"{shortened(column)} is a formula ({formula}). Enter the copies in {where}."


def _may_take(row: Identity, card: Identity) -> bool:
    """Whether the card is of the row's printing, or of one that the row leaves open."""
    return row.may_be(card) and card.gaps() <= row.gaps()


def _can_join(collection: Collection, card: Row, row: Row, may_say_more: bool) -> bool:
    roles = collection.roles
    entered, held = Identity.of(card), Identity.of(row)
    if not is_counted(row) or held.gaps() != entered.gaps() or not entered.sets <= held.sets:
        return False
    settled = {roles.name, roles.quantity, roles.lists, *collection.read_only.columns}
    naming = naming_columns(roles)
    for column in (card.cells.keys() | row.cells.keys()) - settled:
        ours, theirs = card.cells.get(column), row.cells.get(column)
        if column in naming:
            fits = ours is None or theirs is not None or _says_nothing(ours)
        elif ours is None:
            fits = may_say_more or _says_nothing(theirs) or is_catalogued(column, roles)
        elif column == roles.condition:
            fits = theirs is not None and condition_in(ours) == condition_in(theirs)
        elif column in (roles.paid, roles.value):
            shares = (card.quantity, row.quantity) if column in roles.totals else (1, 1)
            fits = _is_same_amount(collection, column, (ours, theirs), shares)
        else:
            fits = ours == theirs
        if not fits:
            return False
    return True


def _says_nothing(cell: CellValue) -> bool:
    """Exports fill the columns that their owner does not use with 0 or False."""
    return not is_given(cell) or yes_or_no(cell) is False or number_in(cell, ".") == 0


def _is_same_amount(
    collection: Collection, column: str, cells: Sequence[CellValue], shares: Sequence[int]
) -> bool:
    mark = collection.decimal_mark_of(column) or "."
    ours, theirs = (number_in(cell, mark) for cell in cells)
    if ours is None or theirs is None:
        return cells[0] == cells[1]
    usual = collection.price_column(column).usual_currency
    first, second = (
        (cell.currency if isinstance(cell, CurrencyNumber) else currency_in(str(cell))) or usual
        for cell in cells
    )
    is_equal = round(ours * shares[1] - theirs * shares[0], 6) == 0
    return is_equal and (first == second or is_same_currency(first, second))


def _wanted_row(collection: Collection, card: Row, rows: Sequence[int]) -> int | None:
    """The one that says most about the printing, or else the binder's stand-in for its pocket."""
    versions = collection.versions
    is_settable = collection.roles.quantity not in collection.read_only
    if not (is_settable or any(column in card.cells for column in quantity_inputs(collection))):
        return None
    if wanted := [each for each in rows if versions[each].is_wanted]:
        return min(wanted, key=lambda each: len(Identity.of(versions[each]).gaps()))
    pocket = pocket_of(card)
    for version_id, row in zip(collection.version_ids, collection.cards, strict=True):
        if row.is_wanted and pocket_of(row) == pocket and is_named_by_number(row):
            return version_id
    return None


def _arrived(collection: Collection, card: Row, wanted: Row) -> Row:
    """The wanted row with all that was entered. It keeps its lists and its notes."""
    roles = collection.roles
    cells = {**wanted.cells, **card.cells}
    if roles.is_standard:  # Or a fifth move of the row's would outlast the card's four.
        cells = {**wanted.extras, **card.cells}
    if roles.quantity and roles.quantity not in card.cells:
        cells[roles.quantity] = card.quantity
    old, new = (format_extra(row.cells.get(roles.notes or "")) for row in (wanted, card))
    if roles.notes and new and old not in new:
        cells[roles.notes] = f"{old}; {new}"
    row = wanted.with_cells(cells)
    if roles.lists in card.cells:
        row = with_lists_of(row, [wanted])
    return collection.read_only.protected(row, wanted)
