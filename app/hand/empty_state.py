"""What the felt shows while the hand is empty."""

from app.art.cards import card_height
from app.art.shapes import rounded_box
from app.hand import art
from app.widgets import theme
from app.widgets.canvas.felt import Felt
from app.widgets.theme import px
from model.hand.examples import SAMPLE

TAG, BUTTON_TAG = "empty_state", "example"


def draw_empty_state(felt: Felt) -> None:
    """A three-card tree, what to do next, and a button that plays an example."""
    unit = min(max(px(16), felt.height / 34), felt.height / 20)
    x, y = felt.width / 2, felt.height / 2
    card = round(unit * 2.9)
    top, drop = y - unit * 6.4, card_height(card) * 0.72
    root, lower, higher = SAMPLE[:3]
    colour, thickness = art.edge_stroke(card, lit=False)
    for face, side, word in (lower, -1, "lower"), (higher, 1, "higher"):
        at = x + side * card * 1.9, top + drop
        felt.create_line(x, top, *at, fill=colour, width=thickness, tags=TAG)
        felt.image(at, art.node_image(face, card, felt.card_style, None), tags=TAG)
        beside, anchor = (at[0] + side * card * 0.75, at[1]), "e" if side < 0 else "w"
        felt.text(beside, word, unit * 0.95, fill=theme.FELT_MUTED, anchor=anchor, tags=TAG)
    felt.image((x, top), art.node_image(root, card, felt.card_style, None), tags=TAG)

    felt.text((x, y + unit * 1.2), "Grow a tree from your cards", unit * 1.6, bold=True, tags=TAG)
    advice = "Type a few, such as DA SK S2, or press Add to pick them."
    felt.text((x, y + unit * 3.2), advice, unit, fill=theme.FELT_MUTED, tags=TAG)
    at, tags = (x, y + unit * 6.2), (TAG, BUTTON_TAG)
    size = round(unit * 11), round(unit * 2.4)
    felt.image(at, rounded_box(*size, px(6), "#00000050", theme.GOLD, px(1)), tags=tags)
    felt.text(at, "Watch an example", unit, bold=True, fill=theme.GOLD, tags=tags)
