"""The screens, in sidebar order. `war` is the class `WarScreen` in `app/war/screen.py`."""

SCREENS = {
    "war": "War",
    "craps": "Craps",
    "deck": "Deck",
    "hand": "Hand",
    "collection": "Collection",
    "duel": "Duel",
}
