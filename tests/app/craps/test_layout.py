"""Where the bets lie, and their legibility."""

import pytest
from PIL import ImageColor

from app.art.felt import FELTS, felt_image
from app.craps import layout
from app.craps.art.chips import clays_for, render_puck, render_stack
from app.craps.art.cloth import FADED
from app.craps.art.markings import CORAL
from app.craps.casino_drawing import CasinoDrawing
from app.craps.drawing import LOSING_INK
from app.widgets import theme
from model.craps.bets import BETS
from tests.app.widgets.test_theme import contrast


def test_every_bet_has_a_place_and_its_chips_stand_inside_it():
    assert set(layout.STACK_AT) == set(BETS.values())
    for spot in layout.SPOTS:
        assert {layout.spot_at(*at) for at in spot.stacks.values()} == {spot}


def test_the_puck_and_the_tallest_stack_leave_the_numbers_and_their_payouts_clear():
    for number, spot in layout.PLACE.items():
        for (_, y), picture in (
            (spot.anchor, render_stack(clays_for(2500_00), 29)),
            (CasinoDrawing.puck_place(None, number), render_puck(True, CasinoDrawing.puck_width)),
        ):
            top = picture.getchannel("A").point(lambda alpha: alpha > 200).getbbox()[1]
            assert y - picture.height / 2 + top >= spot.box.top + 33


def test_the_arrow_keys_lead_from_every_spot_to_every_other():
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
    neighbours = {spot: {layout.neighbour(spot, *step) for step in steps} for spot in layout.SPOTS}
    for start in layout.SPOTS:
        reached = {start}
        for _ in layout.SPOTS:
            reached = reached.union(*map(neighbours.get, reached))
        assert reached == set(layout.SPOTS)


@pytest.mark.parametrize("felt", FELTS)
def test_print_is_legible_on_each_felt_even_when_dimmed(felt):
    brightest = [high for _, high in felt_image(felt, 640, 480).getextrema()]
    assert contrast(LOSING_INK, brightest) >= 4.5
    for ink in map(ImageColor.getrgb, (theme.IVORY, theme.FELT_MUTED, theme.GOLD, CORAL)):
        assert contrast(ink, brightest) >= 4.5
        faded = [top * FADED + base * (1 - FADED) for top, base in zip(ink, brightest, strict=True)]
        assert contrast(faded, brightest) >= 2.5  # Closed, so plainly fainter, but still there.


@pytest.mark.slow
def test_the_longest_names_stay_clear_of_the_dice_in_the_smallest_window(sit):
    seated = sit("W" * 16, "M" * 16, chips=True)
    seated.driver.resize(900, 600)
    seated.driver.wait_until(lambda: seated.felt.width == seated.felt.winfo_width())
    seated.bet("pass")
    seated.roll(4, 7)
    assert seated.felt.bbox("words")[2] < seated.felt.bbox("dice")[0]
