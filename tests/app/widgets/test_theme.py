import pytest
from PIL import ImageColor

from app.art.felt import FELTS, felt_image
from app.widgets import theme


def test_without_our_typeface_a_stand_in_takes_no_more_room(launch, monkeypatch):
    monkeypatch.setattr(theme, "FAMILY", "No Such Typeface")
    window = launch("deck").window
    sidebar_label = window.tk.call("font", "measure", "TkDefaultFont", "Collection")
    assert theme.font()[0] == "Helvetica"
    assert sidebar_label <= theme.px(72)


def luminance(colour):
    parts = [
        part / 255 for part in (ImageColor.getrgb(colour) if isinstance(colour, str) else colour)
    ]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("ground", [theme.NIGHT, theme.PANEL, theme.RAISED, theme.HOVER])
def test_text_is_legible_on_navy(ground):
    for ink in (theme.IVORY, theme.MUTED, theme.GOLD, theme.GOOD, theme.BAD, theme.BLUE):
        assert contrast(ink, ground) >= 4.5, ink


@pytest.mark.parametrize("felt", FELTS)
def test_text_is_legible_on_the_brightest_spot_of_each_felt(felt):
    brightest = [high for _, high in felt_image(felt, 640, 480).getextrema()]
    for ink in (theme.IVORY, theme.FELT_MUTED, theme.GOLD):
        assert contrast(ink, brightest) >= 4.5, ink


def test_text_is_legible_on_gold():
    assert contrast(theme.INK, theme.GOLD) >= 4.5
