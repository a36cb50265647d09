"""The pictures in the help. Each is drawn to a width, and ignores the card style."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from app.craps.art.chips import CLAYS, clays_for, render_puck, render_stack
from app.craps.art.dice import render_pairs
from app.craps.art.lettering import font
from app.widgets.theme import GOLD, IVORY
from model.craps.money import DOLLAR


def _captioned(width: int, parts: Sequence[tuple[Image.Image, str]]) -> Image.Image:
    """Pictures side by side, each with a few words below it."""
    tallest, face = max(picture.height for picture, _ in parts), font(width // 14, "Semibold")
    sheet = Image.new("RGBA", (width, tallest + round(face.size * 1.6)), f"{IVORY}00")
    for index, (picture, caption) in enumerate(parts):
        middle = round(width * (index + 0.5) / len(parts))
        corner = middle - picture.width // 2, (tallest - picture.height) // 2
        sheet.alpha_composite(picture, corner)
        ImageDraw.Draw(sheet).text((middle, sheet.height - 2), caption, IVORY, face, "md")
    return sheet


def _dice(width: int, *values: tuple[int, int]) -> Image.Image:
    return render_pairs(values, width // 8)


def _stack(width: int, dollars: int) -> Image.Image:
    return render_stack(clays_for(dollars * DOLLAR), width // 5)


def come_out(width: int, _: object) -> Image.Image:
    return _captioned(width, [(_dice(width, (3, 4)), "7 wins"), (_dice(width, (1, 1)), "2 loses")])


def point(width: int, _: object) -> Image.Image:
    puck = render_puck(True, width // 6)
    dice = _dice(width, (2, 4)), _dice(width, (2, 5))
    return _captioned(width, list(zip((puck, *dice), ("point 6", "wins", "loses"), strict=True)))


def chips(width: int, _: object) -> Image.Image:
    stacks = [(render_stack((clay,), width // 7), f"${c // DOLLAR}") for c, clay in CLAYS.items()]
    return _captioned(width, stacks)


def odds(width: int, _: object) -> Image.Image:
    stakes = (5, "$5 pass"), (15, "$15 odds"), (35, "pays $35")
    return _captioned(width, [(_stack(width, dollars), words) for dollars, words in stakes])


def place_bet(width: int, _: object) -> Image.Image:
    six = Image.new("RGBA", (width // 3, width // 4), f"{GOLD}00")
    ImageDraw.Draw(six).text((six.width / 2, six.height / 2), "SIX", GOLD, font(width // 6), "mm")
    return _captioned(
        width, [(six, "7 to 6"), (_stack(width, 6), "$6"), (_stack(width, 7), "pays $7")]
    )
