"""The Deck screen's commands."""

from collections.abc import Callable

from app.widgets.input.commands import Action, Command, Commands, by_id
from model.cards import Deck


def deck_commands(
    deck: Callable[[], Deck], *, deal: Action, shuffle: Action, new_deck: Action, take_back: Action
) -> Commands:
    def is_empty() -> bool:
        return deck().isEmpty()

    def has_cards() -> bool:
        return not is_empty()

    return by_id(
        Command("game.deal", "Deal", deal, "Space", has_cards, primary=has_cards),
        Command("game.shuffle", "Shuffle", shuffle, "S", has_cards),
        Command("game.new_deck", "New deck", new_deck, "Mod+N", primary=is_empty),
        Command("game.back", "Step back", take_back, "PageUp", lambda: bool(deck().dealt), 1),
        Command("game.forward", "Step forward", deal, "PageDown", has_cards, group=1),
    )
