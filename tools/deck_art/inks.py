"""The few colours that the deck is printed in."""

INK = "#1d2340"
RED = "#b8232f"
GOLD = "#e2b04a"
BLUE = "#27498a"
GREEN = "#1c6b47"
IVORY = "#fdfaf2"
WHITE = "#ffffff"

PALE_GOLD = "#f4dc9c"
DARK_GOLD = "#b07a26"
STEEL = "#c3cddd"
SKIN = "#fbe6cd"
BLUSH = "#f2bfa6"
EDGE = "#bdb6a4"

SUIT_INKS = {"s": "#151a30", "h": "#c41e2e", "d": "#c41e2e", "c": "#151a30"}
FOUR_COLOUR_INKS = {"d": "#1759c4", "c": "#13773d"}
