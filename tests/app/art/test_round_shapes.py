import math

import pytest
from PIL import ImageChops

from app.art.felt import FELTS, felt_average, felt_image
from app.art.shapes import flattened, hard_edged, rounded_mask
from app.craps.art.chips import clay_of_player, render_disc, render_stack
from app.duel.art import bar_image, portrait_image, ring_image


def assert_smooth_disc(alpha):
    """Each pixel is about as opaque as a true disc covers it."""
    radius = alpha.width / 2
    for x in range(alpha.width):
        for y in range(alpha.height):
            depth = radius - math.hypot(x + 0.5 - radius, y + 0.5 - radius)
            assert abs(alpha.getpixel((x, y)) / 255 - max(0, min(depth + 0.5, 1))) < 0.35


@pytest.mark.parametrize("size", [12, 64, 66, 152, 300, 520])
def test_a_disc_of_any_size_has_a_smooth_rim(size):
    assert_smooth_disc(rounded_mask(size, size, size))


def test_the_duels_round_pictures_have_smooth_rims():
    for picture in ring_image(230), portrait_image("water", 230, "gold"), bar_image(30, 30, 1, 0):
        assert_smooth_disc(picture.getchannel("A"))


def test_the_end_of_an_hp_bars_filling_is_smooth():
    bar = bar_image(300, 27, 0.6, 0)
    assert len(bar.crop((160, 4, 200, 23)).getcolors()) > 10


@pytest.mark.parametrize("felt", FELTS)
def test_an_opaque_chip_looks_like_a_smooth_one_anywhere_on_the_layout(felt):
    assert_smooth_disc(render_disc("gold", "navy", 60).getchannel("A"))
    chip = render_stack((clay_of_player("#8db8ff"),), 60, has_shadow=False)
    opaque, cloth = hard_edged(chip, 40, felt_average(felt)), felt_image(felt, 740, 368)
    for place in (370, 184), (94, 168), (690, 340):
        ground = cloth.getpixel(place)
        difference = ImageChops.difference(flattened(opaque, ground), flattened(chip, ground))
        assert max(most for _, most in difference.getextrema()) <= 36
