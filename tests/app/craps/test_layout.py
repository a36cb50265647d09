"""The plan of the layout, and its legibility."""

import pytest
from PIL import ImageColor

from app.art.felt import FELTS, felt_image
from app.craps import spots
from app.craps.art.cloth import DIMMED
from app.craps.art.layout import CORAL
from app.craps.ways import LOSING_INK
from app.widgets import theme
from model.craps.bets import BETS
from tests.app.widgets.test_theme import contrast


def test_every_bet_has_a_place_and_its_chips_stand_inside_it():
    assert set(spots.STACK_AT) == set(BETS.values())
    for spot in spots.SPOTS:
        assert {spots.spot_at(*at) for at in spot.stacks.values()} == {spot}


def test_the_arrow_keys_lead_from_every_spot_to_every_other():
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
    neighbours = {spot: {spots.neighbour(spot, *step) for step in steps} for spot in spots.SPOTS}
    for start in spots.SPOTS:
        reached = {start}
        for _ in spots.SPOTS:
            reached = reached.union(*map(neighbours.get, reached))
        assert reached == set(spots.SPOTS)


@pytest.mark.parametrize("felt", FELTS)
def test_print_is_legible_on_each_felt_even_when_dimmed(felt):
    brightest = [high for _, high in felt_image(felt, 640, 480).getextrema()]
    assert contrast(LOSING_INK, brightest) >= 4.5
    for ink in map(ImageColor.getrgb, (theme.IVORY, theme.FELT_MUTED, theme.GOLD, CORAL)):
        assert contrast(ink, brightest) >= 4.5
        assert contrast(*([DIMMED[level] for level in each] for each in (ink, brightest))) >= 4.5


def test_the_longest_names_stay_clear_of_the_dice_in_the_smallest_window(sit):
    seated = sit("W" * 16, "M" * 16, chips=True)
    seated.driver.resize(900, 600)
    seated.driver.wait_until(lambda: seated.felt.width == seated.felt.winfo_width())
    seated.roll(4, 7)
    assert seated.felt.bbox(seated.screen.view.board.story)[2] < seated.felt.bbox("dice")[0]
