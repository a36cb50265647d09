"""What is printed on the cloth for the game with chips. Payouts are read from the bets."""

from app.craps import layout
from app.craps.art.cloth import Cloth
from app.craps.layout import Point, Spot
from app.craps.wording import pays
from app.widgets.theme import FELT_MUTED, GOLD

CORAL = "#ffc9bb"
NUMBER_NAMES = {6: "SIX", 9: "NINE"}  # Spelt out, as they would be mistaken upside down.


def print_markings(cloth: Cloth) -> None:
    """Print every spot."""
    for spot in layout.SPOTS:
        cloth.outline(spot.box, spot.bend)
    _print_numbers(cloth)
    _print_lines(cloth)
    _print_field(cloth)
    _print_propositions(cloth)


def print_number(cloth: Cloth, at: Point, number: int) -> None:
    """Print one of the six point numbers."""
    name = NUMBER_NAMES.get(number, str(number))
    cloth.write(at, name, 21 if name.isalpha() else 25, GOLD, weight="Black")


def _small(cloth: Cloth, x: float, y: float, text: str) -> None:
    cloth.write((x, y), text, 11.5, FELT_MUTED, weight="Semibold")


def _payout(spot: Spot) -> str:
    return pays(spot.takes[None])


def _print_numbers(cloth: Cloth) -> None:
    for number, spot in layout.PLACE.items():
        x, top = spot.box.centre[0], spot.box.top
        print_number(cloth, (x, top + 14), number)
        _small(cloth, x, top + 30, _payout(spot))


def _print_lines(cloth: Cloth) -> None:
    cloth.write((250, 315), "PASS LINE", 22, spacing=0.3, weight="Black")
    cloth.write((25, 182), "PASS LINE", 19, spacing=0.3, weight="Black", upright=False)
    cloth.write((220, 283), "DON'T PASS BAR", 15, spacing=0.14)
    cloth.dice((316, 283), (6, 6), 17)
    cloth.write((53, 160), "DON'T PASS BAR", 13, spacing=0.14, upright=False)
    for row, word in enumerate(("DON'T", "COME", "BAR")):
        cloth.write((94, 86 + 15 * row), word, 13)
    cloth.dice((94, 133), (6, 6), 15)
    cloth.write(layout.COME.box.centre, "COME", 25, CORAL, spacing=0.3, weight="Black")
    for spot, verb in (layout.LAY_ODDS, "LAY"), (layout.PASS_ODDS, "TAKE"):
        for word, drop in (verb, -6), ("ODDS", 6):
            cloth.write((spot.box.left + 22, spot.box.centre[1] + drop), word, 12, spacing=0.04)


def _print_field(cloth: Cloth) -> None:
    payouts = {roll.total: paid for roll, paid in layout.FIELD.takes[None].wins.items()}
    even = sorted(total for total, paid in payouts.items() if paid == 1)
    cloth.write((290, 234), "  ·  ".join(map(str, even)), 20, GOLD)
    cloth.write((290, 256), "FIELD", 17, spacing=0.4, weight="Black")
    for x, total in zip((130, 450), sorted(payouts.keys() - even), strict=True):
        cloth.ring((x, 237), 28, GOLD)
        cloth.write((x, 237), str(total), 18, GOLD, weight="Black")
        _small(cloth, x, 259, f"pays {payouts[total]} to 1")


def _print_propositions(cloth: Cloth) -> None:
    middle = layout.ANY_SEVEN.box.centre[0]
    cloth.write((middle, 73), "HARDWAYS", 12, GOLD, spacing=0.2)
    cloth.write((middle, 191), "ONE ROLL", 12, GOLD, spacing=0.2)
    for spot in (*layout.HARDWAYS.values(), *layout.HORN):
        x, top = spot.box.left + 22, spot.box.top
        cloth.dice((x, top + 16), min(spot.takes[None].wins), 17)
        _small(cloth, x, top + 35, _payout(spot))
    for spot in (layout.ANY_SEVEN, layout.ANY_CRAPS):
        left, y = spot.box.left, spot.box.centre[1]
        cloth.write((left + 46, y - 7), spot.takes[None].name.upper(), 14, CORAL, weight="Black")
        _small(cloth, left + 46, y + 8, _payout(spot))
