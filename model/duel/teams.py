"""Picking a team from the copies that a collection owns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from model.cardlist.roles import PICTURE_COLUMN
from model.cardlist.row import Row
from model.collection.query.browser import Browser
from model.collection.starter import starter_cards
from model.duel.dealing import Pool, edge
from model.duel.fighters import can_fight, fighters
from model.duel.rules import TEAM_SIZE, Team

_ENOUGH = 2 * TEAM_SIZE
_TEAMS_TRIED = 12


def owned(rows: Iterable[Row]) -> list[Row]:
    """The rows that can fight, and of which there is at least one copy."""
    return [card for card in fighters(rows) if card.quantity]


def playable(cards: Iterable[Row]) -> list[Row]:
    """The owned cards, and the starter cards too if those are fewer than six copies."""
    own = owned(cards)
    return own if sum(card.quantity for card in own[:_ENOUGH]) >= _ENOUGH else own + starter_cards()


def offered_in(browser: Browser, only_selected: bool) -> list[Row]:
    """The owned rows that a collector is looking at.

    A list offers no more copies than it asks for, and one of too few rows fills a team with them.
    """
    view, versions = browser.view, browser.collection.versions
    version_ids = browser.selected_version_ids if only_selected else view.matches
    version_ids = [
        version_id
        for version_id in version_ids
        if versions[version_id].quantity and can_fight(versions[version_id])
    ]
    cards = owned(browser.collection.cards_of(version_ids))
    if not isinstance(browser.filter.within, str):
        return cards
    asked = zip(cards, map(view.copies, version_ids), strict=True)
    if len(cards) > TEAM_SIZE:
        return [_with_at_most(card, copies) for card, copies in asked]
    team: list[Row] = []
    for place, (card, copies) in enumerate(asked, start=1):
        room = TEAM_SIZE - len(team) - len(cards[place:])
        team += [card] * min(copies, card.quantity, room)
    return team


def _with_at_most(card: Row, copies: int) -> Row:
    if card.quantity <= copies or card.roles.quantity is None:
        return card
    return card.replace(extras={**card.extras, card.roles.quantity: copies})


def copies_left(card: Row, taken: Iterable[Row]) -> int:
    """How many of a row's copies are free. Rows are told apart by identity, as two may be equal."""
    return card.quantity - sum(each is card for each in taken)


def without(cards: Iterable[Row], team: Sequence[Row]) -> list[Row]:
    """The cards that are left for an opponent, once the team's copies are taken from them."""
    left, wanted, names = [], Counter(team), {card.name for card in team}
    for card in cards:
        if card.name in names and (taken := min(wanted[card], card.quantity)):
            wanted[card] -= taken
            one_copy = card.replace(extras={PICTURE_COLUMN: card.picture})
            left += [one_copy.replace() for _ in range(min(card.quantity - taken, TEAM_SIZE))]
        else:
            left.append(card)
    return left


def is_left_for_opponent(other: Team, cards: Sequence[Row], team: Team) -> bool:
    """Whether `cards` have the copies for `other` as well as those for `team`."""
    names = {card.name for card in (*team, *other)}
    copies: Counter[Row] = Counter()
    for card in playable(cards):
        if card.name in names:
            copies[card] += card.quantity
    return Counter((*team, *other)) <= copies


def rows_of(team: Sequence[Row], cards: Iterable[Row]) -> Team:
    """The rows among `cards` that a team's cards stand for, as far as their copies go."""
    names = {card.name for card in team}
    namesakes = [card for card in cards if card.name in names]
    rows: list[Row] = []
    for wanted in team:
        free = [card for card in namesakes if card.name == wanted.name and copies_left(card, rows)]
        # The very row is best, then an equal one, with its photo, then one that was edited since.
        free.sort(
            key=lambda card: (card is not wanted, card != wanted, card.picture != wanted.picture)
        )
        rows += free[:1]
    return tuple(rows)


def team_from(cards: Sequence[Row], earlier: Sequence[Row], random: Random) -> Team:
    """The rows of an earlier team, if all can still be played; or else three drawn at random."""
    team = rows_of(earlier, playable(cards))
    is_whole = team and len(team) == len(earlier)
    return team if is_whole else tuple(Pool(cards).draw(TEAM_SIZE, random))


def as_one_team(cards: Sequence[Row]) -> Team | None:
    """Every copy of these cards, or None if they are more than a team holds."""
    if len(cards) > TEAM_SIZE or sum(card.quantity for card in cards) > TEAM_SIZE:
        return None
    return tuple(card for card in cards for _ in range(card.quantity))


def closest_team(team: Sequence[Row], cards: Sequence[Row]) -> Team:
    """The most evenly matched opponent for `team` among some random draws from `cards`."""
    pool, random = Pool(cards), Random(0)
    size = min(len(team), pool.copies)
    tried = [tuple(pool.draw(size, random)) for _ in range(_TEAMS_TRIED)]
    return min(tried, key=lambda rival: abs(edge(team, rival, depth=2)))
