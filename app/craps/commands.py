"""The Craps screen's commands."""

from collections.abc import Callable
from functools import partial

from app.craps.state import CrapsState
from app.craps.wording import on_chip
from app.widgets.commands import Action, Command, Commands, by_id
from model.craps.betting import removable
from model.craps.money import BUY_IN, CHIPS, dollars


def craps_commands(
    state: CrapsState,
    has_mark: Callable[[], bool],
    *,
    roll: Action,
    new_game: Action,
    edit_players: Action,
    start_over: Action,
    switch_chips: Action,
    place: Action,
    take_back: Action,
    repeat: Action,
    clear: Action,
    next_player: Action,
    buy_in: Action,
    pick_chip: Callable[[int], object],
) -> Commands:
    def can_roll() -> bool:
        return state.table.can_roll

    def is_over() -> bool:
        return state.table.game.is_over

    def with_chips() -> bool:
        return state.table.with_chips

    def can_repeat() -> bool:
        return bool(state.table.repeatable(state.player))

    def can_clear() -> bool:
        return bool(removable(state.player))

    def can_choose() -> bool:
        return state.can_choose_player

    def chip_command(chip: int) -> Command:
        return Command(
            f"bets.chip_{chip}",
            f"{dollars(chip)} chip",
            partial(pick_chip, chip),
            str(CHIPS.index(chip) + 1),
            lambda: with_chips() and chip <= state.player.bankroll,
            group=3,
            checked=lambda: state.chip == chip,
            button=on_chip(chip),
        )

    return by_id(
        Command("game.roll", "Roll", roll, "Space", can_roll, primary=can_roll),
        Command("game.new", "New game", new_game, "Mod+N", is_over, primary=lambda: not can_roll()),
        Command("game.players", "Players…", edit_players, "Mod+P", group=1),
        Command("game.start_over", "Start over…", start_over, group=1),
        Command("bets.with_chips", "Play with chips", switch_chips, "Mod+B", checked=with_chips),
        Command("bets.place", "Bet on the marked spot", place, "Enter", has_mark, group=1),
        Command(
            "bets.take_back",
            "Take back from the marked spot",
            take_back,
            "Backspace",
            has_mark,
            group=1,
        ),
        Command("bets.repeat", "Repeat bets", repeat, "R", can_repeat, group=2, button="Repeat"),
        Command("bets.clear", "Clear bets", clear, "C", can_clear, group=2, button="Clear"),
        Command("bets.next", "Bet for the next player", next_player, "N", can_choose, group=2),
        Command(
            "bets.buy_in",
            "Buy in again",
            buy_in,
            "I",
            lambda: state.can_buy_in,
            group=2,
            button=f"Buy in for {dollars(BUY_IN)}",
        ),
        *map(chip_command, CHIPS),
    )
