"""The app's icon: two cards on a gold-rimmed square of felt."""

from tools.deck_art.inks import DARK_GOLD, EDGE, GOLD, INK, IVORY, PALE_GOLD, SUIT_INKS
from tools.deck_art.suits import pip
from tools.deck_art.svg import box, document, element, fill, place, shaded, shape

SIZE = 512


def _card(*artwork: str) -> str:
    outline = box(-108, -150, 216, 300, 22)
    shadow = element("path", d=outline, fill="#001008", opacity=0.55, filter="url(#soft)")
    return place(0, 8, shadow) + shape(outline, IVORY, 2, EDGE) + "".join(artwork)


def icon() -> str:
    """Return the SVG document of the icon."""
    blur = element("feGaussianBlur", stdDeviation=9)
    rim = {0: PALE_GOLD, 0.4: GOLD, 1: DARK_GOLD}
    artwork = (
        element("filter", blur, id="soft", x=-0.2, y=-0.2, width=1.4, height=1.4),
        shaded(box(-240, -240, 480, 480, 108), "linear", rim, x2=0.3, y2=1),
        fill(box(-227, -227, 454, 454, 95), INK),
        shaded(box(-223, -223, 446, 446, 91), "radial", {0: "#23915f", 1: "#0b432d"}, r=0.7),
        place(-56, -4, _card(pip("h", SUIT_INKS["h"], -52, -88, 76)), turn=-15),
        place(52, 8, _card(pip("s", SUIT_INKS["s"], size=180)), turn=10),
    )
    return document(SIZE, SIZE, place(SIZE / 2, SIZE / 2, *artwork))
