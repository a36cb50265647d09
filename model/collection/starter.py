"""A small collection to look around in before entering one's own."""

from model.cardlist.roles import LISTS_COLUMN
from model.collection.collection import Collection
from model.trading import Card

_PLAIN, _SHINY = False, True

_CARDS = (
    ("Cinderwick", "Fire", 70, {"Ember Flick": 25, "Wax Drip": 15}, _PLAIN),
    ("Tidemother", "Water", 190, {"Undertow": 70, "Spring Tide": 110, "Lullaby": 0}, _SHINY),
    ("Mossback", "Earth", 160, {"Slow Shove": 35, "Root Snare": 45}, _PLAIN),
    ("Zéphyrine", "Air", 90, {"Petal Gust": 30, "Mistral": 75, "Pirouette": 20}, _PLAIN),
    ("Quillomancer", "Magi", 100, {"Ink Hex": 40, "Footnote": 10, "Final Draft": 95}, _PLAIN),
    ("Vesperwing", "Astral", 120, {"Dusk Veil": 30, "Evening Star": 90}, _PLAIN),
    ("Pyrrhax", "Fire", 180, {"Furnace Roar": 95, "Ashfall": 70, "Wildfire": 140}, _SHINY),
    ("Puddlehop", "Water", 50, {"Splish": 10, "Belly Flop": 30}, _PLAIN),
    ("Old Cairn", "Earth", 240, {"Rockslide": 85, "Stand Fast": 0, "Fault Line": 120}, _PLAIN),
    ("Thistledrift", "Air", 40, {"Seed Scatter": 15}, _PLAIN),
    ("Hexley", "Magi", 60, {"Jinx": 20, "Hat Trick": 45}, _PLAIN),
    ("Orrery Prime", "Astral", 210, {"Conjunction": 105, "Total Eclipse": 150}, _SHINY),
    ("Kilnjaw", "Fire", 130, {"Scorch Bite": 60, "Glaze": 25, "Backdraft": 80}, _PLAIN),
    ("Brinelash", "Water", 110, {"Salt Whip": 45, "Riptide": 70}, _PLAIN),
    ("Geodillo", "Earth", 120, {"Curl Up": 0, "Crystal Roll": 65, "Shard Spray": 50}, _PLAIN),
    (
        "Squallmonarch",
        "Air",
        170,
        {"Downdraft": 55, "Hailstones": 65, "Thunderhead": 100, "Calm Eye": 0, "Tempest": 135},
        _PLAIN,
    ),
    ("Madame Runeveil", "Magi", 150, {"Sigil": 60, "Mirror Ward": 35, "Unweave": 125}, _SHINY),
    ("Cometkit", "Astral", 60, {"Tail Spark": 25, "Perihelion": 55}, _PLAIN),
    ("Sootling", "Fire", 40, {"Smudge": 10, "Hot Foot": 20}, _PLAIN),
    ("Glacielle", "Water", 140, {"Rime": 35, "Calving": 100, "Cold Snap": 60}, _PLAIN),
    ("Burrowgrim", "Earth", 90, {"Sinkhole": 55, "Mud Sling": 25}, _PLAIN),
    ("Nebulynx", "Astral", 130, {"Stardust": 40, "Void Pounce": 85, "Redshift": 65}, _PLAIN),
    ("Puddlehop", "Water", 50, {"Splish": 10, "Belly Flop": 30}, _PLAIN),
    ("Puddlehop", "Water", 50, {"Splish": 10, "Belly Flop": 30}, _PLAIN),
)

_COLUMNS = ("Quantity", "Set", "Number", "Condition", "Value", "Paid", LISTS_COLUMN)
_DOLLARS = '"$"#,##0.00'
_DAWN, _DUSK = "First Light", "Eventide"
_OWNED = {
    "Cinderwick": (4, _DAWN, 1, "Near mint", 0.4, 0.25, "Burn deck ×3"),
    "Tidemother": (1, _DAWN, 2, "Mint", 24, 15, None),
    "Mossback": (2, _DAWN, 3, "Near mint", 0.75, 0.5, None),
    "Zéphyrine": (1, _DAWN, 4, "Mint", 3.5, 4, None),
    "Quillomancer": (2, _DAWN, 5, "Played", 1.8, 1, "For trade"),
    "Vesperwing": (1, _DAWN, 6, "Near mint", 4.25, 3, None),
    "Pyrrhax": (1, _DAWN, 7, "Near mint", 38, 22.5, "Burn deck"),
    "Puddlehop": (3, _DAWN, 8, "Played", 0.1, 0.25, "For trade ×2"),
    "Old Cairn": (1, _DAWN, 9, "Near mint", 6, 6.5, None),
    "Thistledrift": (3, _DAWN, 10, "Near mint", 0.15, 0.25, "Burn deck ×2"),
    "Hexley": (1, _DAWN, 11, "Played", 0.3, 0.25, None),
    "Orrery Prime": (0, _DAWN, 12, None, 55, None, None),
    "Kilnjaw": (2, _DUSK, 1, "Mint", 2.6, 1.5, "Burn deck ×2"),
    "Brinelash": (1, _DUSK, 2, "Near mint", 0.9, 0.5, None),
    "Geodillo": (2, _DUSK, 4, "Mint", 1.2, 0.5, "For trade"),
    "Squallmonarch": (1, _DUSK, 5, "Near mint", 9.5, 7, "Burn deck"),
    "Madame Runeveil": (1, _DUSK, 6, "Mint", 18, 20, None),
    "Cometkit": (1, _DUSK, 7, "Near mint", 0.6, 0.25, None),
    "Sootling": (4, _DUSK, 9, "Near mint", 0.2, 0.25, "Burn deck ×3"),
    "Glacielle": (1, _DUSK, 10, "Mint", 5, 3.5, None),
    "Burrowgrim": (1, _DUSK, 11, "Played", 0.35, 0.25, None),
    "Nebulynx": (1, _DUSK, 12, "Near mint", 7.25, 4, None),
}


def starter_cards() -> list[Card]:
    """Twenty-four cards of all six types, four of them shiny, one in three copies."""
    return [Card(*fields) for fields in _CARDS]


def starter_collection() -> Collection:
    """The same cards as a collector keeps them: a row each, in two sets, with prices and lists."""
    cards = (
        card.replace(extras=dict(zip(_COLUMNS, _OWNED[card.name], strict=True)))
        for card in dict.fromkeys(starter_cards())
    )
    return Collection(cards, _COLUMNS, {"Value": _DOLLARS, "Paid": _DOLLARS})
