"""The War screen's commands."""

from collections.abc import Callable

from app.war.autoplay import Autoplay
from app.war.state import WarState
from app.widgets.commands import Action, Command, Commands, by_id


def war_commands(
    state: WarState,
    autoplay: Autoplay,
    *,
    next_card: Action,
    skip_to_end: Action,
    undo: Action,
    new_game: Action,
    abandon: Action,
    replay: Action,
    choose_deal: Action,
    choose_options: Action,
    show_statistics: Action,
    look_by: Callable[[int], None],
    return_to_game: Action,
) -> Commands:
    def is_over() -> bool:
        return state.game.is_over

    def can_step() -> bool:
        return not is_over()

    def has_rounds() -> bool:
        return bool(state.game.rounds)

    def is_looking() -> bool:
        return state.viewed_round is not None

    def autoplay_label() -> str:
        return "Pause" if autoplay.is_running else "Autoplay"

    return by_id(
        Command("edit.undo", "Undo", undo, "Mod+Z", has_rounds),
        Command("game.next_card", "Next card", next_card, "Space", can_step, primary=can_step),
        Command("game.skip", "Skip to the end", skip_to_end, "E", can_step),
        Command("game.autoplay", autoplay_label, autoplay.toggle, "A", can_step, group=1),
        Command("game.faster", "Faster", autoplay.faster, "Plus", group=1),
        Command("game.slower", "Slower", autoplay.slower, "Minus", group=1),
        Command("game.new_game", "New game", new_game, "Mod+N", is_over, group=2, primary=is_over),
        Command("game.abandon", "Abandon game", abandon, "Mod+Shift+N", can_step, group=2),
        Command("game.replay", "Replay this deal", replay, "Mod+R", has_rounds, group=2),
        Command("game.choose_deal", "Play a deal…", choose_deal, "Mod+D", group=2),
        Command("game.statistics", "Statistics…", show_statistics, "Mod+T", group=3),
        Command("view.earlier", "Earlier round", lambda: look_by(-1), "Left", has_rounds),
        Command("view.later", "Later round", lambda: look_by(1), "Right", is_looking),
        Command("view.return_to_game", "Back to the game", return_to_game, "Esc", is_looking),
        Command("options.rules", "Rules and names…", choose_options, "Mod+,", group=-1),
    )


def speed_commands(autoplay: Autoplay) -> list[Command]:
    def choice(speed: int) -> Command:
        return Command(
            f"game.speed_{speed}",
            f"{speed}×",
            lambda: autoplay.set_speed(speed),
            checked=lambda: autoplay.speed == speed,
        )

    return [choice(speed) for speed in autoplay.SPEEDS]
