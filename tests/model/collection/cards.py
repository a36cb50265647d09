from model.cardlist.records import Contents
from model.collection import Collection, Filter
from model.collection.columns import column
from model.collection.query.browser import Browser
from model.collection.query.filter import Condition, Range
from model.trading import Card
from model.trading.card import as_card

NAME, TYPE, HP, _, SHINY, _ = column.columns_of(Collection())


def card(name, kind="Fire", hp=50, damages=(10,), shiny=False, move="Hit", **extras):
    return Card(name, kind, hp, [(move, damage) for damage in damages], shiny, extras=extras)


def browse(cards, columns=(), sort=None, stacked=False, **conditions):
    return Browser(Collection(cards, columns), filter_of(**conditions), sort, stacked)


def filter_of(types=frozenset(), hp=Range(), damage=Range(), **conditions):  # noqa: B008
    wanted = Filter(**conditions).with_condition(Condition("Type", types))
    return wanted.with_condition(Condition("HP", limits=hp)).with_condition(
        Condition("Damage", limits=damage)
    )


def contents_of(cards, columns=()):
    held = Collection(cards, columns)
    return Contents(held.cards, held.columns, roles=held.roles)


def names(cards):
    return [card.name for card in cards]


def shown(browser):
    return names(browser.collection.cards_of(browser.view.rows))


def selected(browser):
    return names(browser.collection.cards_of(browser.selected_version_ids))


def columns_of(cards):
    return tuple({name: None for card in cards for name in card.extras})


def rows(cards):
    """Cards with their own values, which equality leaves out."""
    return [(as_card(card).replace(extras={}), sorted(card.extras.items())) for card in cards]
