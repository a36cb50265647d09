from model.collection import Collection, Filter
from model.collection.query.browser import Browser
from model.trading import Card


def card(name, kind="Fire", hp=50, damages=(10,), shiny=False, move="Hit", **extras):
    return Card(name, kind, hp, [(move, damage) for damage in damages], shiny, extras=extras)


def browse(cards, columns=(), sort=None, stacked=False, **conditions):
    return Browser(Collection(cards, columns), Filter(**conditions), sort, stacked)


def names(cards):
    return [card.name for card in cards]


def shown(browser):
    return names(browser.collection.cards_of(browser.view.rows))


def selected(browser):
    return names(browser.collection.cards_of(browser.selected_entries))


def columns_of(cards):
    return tuple({name: None for card in cards for name in card.extras})


def rows(cards):
    """Cards with their own values, which equality leaves out."""
    return [(card.replace(extras={}), sorted(card.extras.items())) for card in cards]
