"""Where the bets lie, and their legibility."""

from itertools import combinations, product
from math import dist

import pytest
from PIL import ImageColor

from app.art.felt import FELTS, felt_image
from app.craps import layout
from app.craps.art.cloth import FADED
from app.craps.art.markings import CORAL
from app.craps.casino_drawing import CasinoDrawing
from app.craps.drawing import LOSING_INK
from app.craps.piles import CHIP_WIDTHS, arrangement, piles_of
from app.widgets import theme
from model.craps.bets import BETS
from model.craps.player import MAX_PLAYERS
from model.craps.table import Table
from tests.app.widgets.test_theme import contrast


def test_every_bet_has_one_place():
    assert sorted(bet.key for spot in layout.SPOTS for bet in spot.bets) == sorted(BETS)


@pytest.mark.parametrize("count", range(1, MAX_PLAYERS + 1))
def test_everyones_chips_lie_within_their_spot_and_none_hides_another(count):
    for spot in layout.SPOTS:
        width, offsets = arrangement(spot.tray, count)
        assert width == CHIP_WIDTHS[0] or count > 1
        assert all(dist(*pair) > width - 0.01 for pair in combinations(offsets, 2))
        for (x, y), (across, down) in product(offsets, product((-0.49, 0.49), repeat=2)):
            corner = spot.anchor[0] + x + across * width, spot.anchor[1] + y + down * width
            assert layout.spot_at(*corner) is spot


def test_a_come_bet_and_its_odds_share_a_chip_only_in_a_crowded_box():
    table = Table(["Ann", "Bo", "Cy"])
    for player in table.players:
        player.bets.update({BETS["come-odds-6"]: 2500, BETS["come-6"]: 500})
    assert [pile.cents for pile in piles_of(table.players[:2])] == [500, 2500] * 2
    assert [pile.cents for pile in piles_of(table.players)] == [3000] * 3


def test_the_puck_is_clear_of_the_chips():
    for number, spot in layout.PLACE.items():
        at = CasinoDrawing.puck_place(None, number)
        assert layout.spot_at(*at) is spot
        assert at[1] + CasinoDrawing.puck_width / 2 <= spot.tray.top + 1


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
