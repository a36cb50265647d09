"""Edits of how many copies are owned. None of them takes one printing for another."""

from collections import defaultdict

from model.collection import edits
from model.collection.browser import Browser
from model.collection.cells import Stacks
from model.collection.collection import Collection
from model.collection.edits import Runner, edited_cards, run_here, with_value
from model.collection.kinds import Kind
from model.collection.own_fields import OwnField
from model.collection.roles import roles_of
from model.trading import Card
from model.trading.fields import MAX_NUMBER
from model.trading.quantity import parse_quantity
from model.words import counted, shortened


def selected_stacks(browser: Browser) -> Stacks:
    """The selected rows. Each is a stack of one, unless identical rows are stacked."""
    if not browser.stacked:
        return [(entry,) for entry in browser.selection.entries]
    printing_of = browser.index.values(browser.index.printing)
    stacks = defaultdict(list)
    for entry in browser.selected_entries:
        stacks[printing_of[entry]].append(entry)
    return list(stacks.values())


def change_copies(collection: Collection, stacks: Stacks, step: int, run: Runner = run_here) -> str:
    """Give each stack one copy more (`step` 1) or fewer (-1), and return a sentence that says so.

    Without a quantity column a copy is a row. A `ValueError` says why nothing was changed.
    """
    column, versions = collection.roles.quantity, collection.versions
    if column is not None and column in collection.read_only:
        raise ValueError(f"{shortened(column)} is worked out by the spreadsheet. Change it there.")
    if step > 0:
        entries = [stack[0] for stack in stacks if versions[stack[0]].quantity < MAX_NUMBER]
    else:
        owned = ([entry for entry in stack if versions[entry].quantity] for stack in stacks)
        entries = [stack[-1] for stack in owned if stack]
    if not entries:
        raise ValueError(f"There is no copy to {'add' if step > 0 else 'take away'}.")
    first = versions[entries[0]]
    which = f"a copy of {shortened(first.name)}" if len(entries) == 1 else counted(len(entries))
    label = f"{'Add' if step > 0 else 'Remove'} {which}"
    done = f"{'Added' if step > 0 else 'Removed'} {which}."
    if column is not None:
        field = OwnField.of(collection, column)
        cards = edited_cards(
            collection, entries, lambda card: _with_copies(card, field, card.quantity + step), run
        )
        collection.replace(cards, label, all_differ=True)
        if len(stacks) == 1:
            left = sum(versions[entry].quantity for entry in stacks[0]) + step
            return f"{done} You own {left:,}." if left else f"{done} It stays, as wanted."
    elif step > 0:
        edits.append(collection, list(map(one_copy_of, collection.cards_of(entries))), label, run)
    else:
        collection.remove(entries, label)
    return done


def one_copy_of(card: Card) -> Card:
    """A further copy of a card, as a row of its own that is in no list yet."""
    roles = roles_of(card.extras)
    if roles.lists:
        card = with_value(card, roles.lists, None)
    return with_value(card, roles.quantity, 1) if roles.quantity and card.quantity != 1 else card


def _with_copies(card: Card, field: OwnField, copies: int) -> Card:
    if field.kind is Kind.YES_NO and copies <= 1:  # An Owned column of ticks keeps its spelling.
        answer = field.value("yes" if copies else "no")
        if parse_quantity(answer) == copies:
            return with_value(card, field.title, answer)
    return with_value(card, field.title, copies)
