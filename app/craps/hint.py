"""The card that explains the spot under the pointer or the keyboard's mark."""

from app.art.shapes import rounded_box
from app.craps import wording
from app.craps.layout import Scale, Spot
from app.craps.state import CrapsState
from app.widgets import theme
from app.widgets.canvas.felt import Felt
from model.craps.bets import DONT_PASS, ORIGIN, PASS, on_point
from model.craps.betting import stake_for
from model.craps.money import dollars

_WIDTH, _PADDING = 300, 8


def _lines(spot: Spot, state: CrapsState, problem: str) -> list[tuple[str, str]]:
    """The card's texts, each with its colour."""
    table = state.table
    bet = spot.takes[table.point]
    title, paid, how = bet.name, wording.pays(bet), wording.explain(bet)
    if spot.follows_point and table.point is None and bet.backs:
        title, paid = f"{ORIGIN[bet.backs].name} odds", "true odds"
        how = wording.payouts_by_point(spot.takes)
    if table.point is not None and bet in (PASS, DONT_PASS):
        how = wording.explain(on_point(bet, table.point))
    stakes = [
        f"{player.name}: {' + '.join(amounts)}".replace(" ", "\N{NO-BREAK SPACE}")
        for player in table.players
        if (amounts := [dollars(player.bets[each]) for each in spot.bets if each in player.bets])
    ]
    refusal = problem or state.refusal(bet)
    # What lies there already, or else what a click would put down.
    stake = state.player.bets.get(bet) or stake_for(state.player, bet, state.chip)
    lines = [
        (title, theme.IVORY),
        (f"Pays {paid} · {wording.house_edge(bet, state.with_figures)}", theme.GOLD),
        (how, theme.MUTED),
        (" · ".join(stakes), theme.IVORY),
        (refusal, theme.BAD) if refusal else (wording.whole_dollars(bet, stake), theme.GOOD),
    ]
    return [line for line in lines if line[0]]


def draw_hint(felt: Felt, scale: Scale, spot: Spot, state: CrapsState, problem: str) -> None:
    """Draw the card beside `spot`, tagged `hint`. A `problem` replaces the reason it is dimmed."""
    # It grows with the felt only a little, so as to hide less of it.
    unit = min(max(scale.size(100), theme.px(100)), theme.px(150)) / 100
    width, padding = round(_WIDTH * unit), round(_PADDING * unit)
    height = padding
    for index, (text, ink) in enumerate(_lines(spot, state, problem)):
        item = felt.text(
            (padding * 1.5, height),
            text,
            unit * (13 if index else 15),
            bold=not index,
            fill=ink,
            anchor="nw",
            width=width - 3 * padding,
            tags=("hint", "hint-text"),
        )
        height = felt.bbox(item)[3]
    height += padding
    card = rounded_box(width, height, padding, theme.NIGHT, theme.LINE, theme.px(1))
    felt.image((0, 0), card, anchor="nw", tags="hint")
    felt.tag_raise("hint-text")

    x, y = scale.at(*spot.anchor)
    clear = scale.size(20)
    _, top, _, bottom = scale.box(spot.box)
    above = (y - clear if spot.bend else min(top, y - clear)) - padding - height
    below = min(max(bottom, y + clear) + padding, scale.height - height)
    left = max(padding, min(x - width // 2, scale.width - width - padding))
    felt.move("hint", left, above if above > scale.at(0, 56)[1] else below)
