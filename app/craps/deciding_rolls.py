"""The pairs of dice that win and lose now, drawn so that the odds can be counted."""

from app.craps.art.dice import render_pairs
from app.craps.layout import WIDTH, Scale
from app.craps.opaque import opaque_photo
from app.widgets import theme
from app.widgets.felt import Felt
from model.craps.dice import totalling
from model.craps.rules import losing_totals, winning_totals

LOSING_INK = "#ffc2ba"
_FROM_EDGE, _HEADING_Y, _DICE_Y, _DIE = 150, 120, 135, 17


def draw_deciding_rolls(felt: Felt, scale: Scale, point: int | None) -> None:
    """Draw the winning pairs left of the dice and the losing ones right, tagged `pairs`."""
    felt.remove("pairs")
    for x, totals, verb, ink in (
        (_FROM_EDGE, winning_totals(point), "win", theme.GOLD),
        (WIDTH - _FROM_EDGE, losing_totals(point), "lose", LOSING_INK),
    ):
        rolls = tuple(sorted(totalling(*totals), key=lambda roll: (roll.total, roll)))
        heading = f"{len(rolls)} ways to {verb}"
        felt.text(scale.at(x, _HEADING_Y), heading, scale.size(15), True, fill=ink, tags="pairs")
        pairs = opaque_photo(felt, render_pairs, rolls, scale.size(_DIE))
        felt.image(scale.at(x, _DICE_Y), pairs, anchor="n", tags="pairs")
    felt.tag_raise("pairs", "felt")
