"""The Deck screen's commands."""

from collections.abc import Callable

from app.widgets.commands import Action, Command, Commands, by_id


def deck_commands(
    is_empty: Callable[[], bool], *, deal: Action, shuffle: Action, new_deck: Action
) -> Commands:
    def has_cards() -> bool:
        return not is_empty()

    return by_id(
        Command("game.deal", "Deal", deal, "Space", has_cards, primary=has_cards),
        Command("game.shuffle", "Shuffle", shuffle, "S", has_cards),
        Command("game.new_deck", "New deck", new_deck, "Mod+N", primary=is_empty),
    )
