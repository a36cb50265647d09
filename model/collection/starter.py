"""A small collection to look around in before entering one's own."""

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


def starter_cards() -> list[Card]:
    """Twenty-four cards of all six types, four of them shiny, one in three copies."""
    return [Card(*fields) for fields in _CARDS]
