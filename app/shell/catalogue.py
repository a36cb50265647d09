"""The screens, in sidebar order. `war` is the class `WarScreen` in `app/war/screen.py`."""

from typing import NamedTuple


class ScreenInfo(NamedTuple):
    title: str
    glyph: str = "suits/s"  # A white-on-transparent PNG in `assets/`.
    records: bool = False  # Has a tile in Players and records, and offers that dialog.
    card_faces: bool = False  # Offers Four-colour deck.
    card_backs: bool = False  # Offers Card back.
    animated: bool = True  # Offers Animation and Mute.


SCREENS = {
    "war": ScreenInfo("War", "nav/war", records=True, card_faces=True, card_backs=True),
    "craps": ScreenInfo("Craps", "nav/craps", records=True),
    "deck": ScreenInfo("Deck", "nav/deck", card_faces=True, card_backs=True),
    "hand": ScreenInfo("Hand", "nav/hand", card_faces=True),
    "collection": ScreenInfo("Collection", "nav/collection", animated=False),
    "duel": ScreenInfo("Duel", "nav/duel", records=True),
}
