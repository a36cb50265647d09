"""The four suit signs, each about 100 units tall and centred on the origin."""

from tools.deck_art.svg import fill, place

SUIT_PATHS = {
    "s": "M0-54C9-34 45-16 45 11C45 26 35 34 24 34C15 34 8 30 3.5 22C4 36 9 46 19 51V54H-19V51"
    "C-9 46-4 36-3.5 22C-8 30-15 34-24 34C-35 34-45 26-45 11C-45-16-9-34 0-54Z",
    "h": "M0 52C9 29 47 6 47-23C47-39 37-49 24-49C12-49 3-41 0-28C-3-41-12-49-24-49"
    "C-37-49-47-39-47-23C-47 6-9 29 0 52Z",
    "d": "M0-56Q18-26 42 0Q18 26 0 56Q-18 26-42 0Q-18-26 0-56Z",
    "c": "M0-53C13-53 22.5-43 22.5-31C22.5-22 17-15 10-7C16-11 21-13 27-13C39-13 49-3 49 10"
    "C49 23 39 33 27 33C16 33 8 27 3.5 18C4 35 9 46 19 51V54H-19V51C-9 46-4 35-3.5 18"
    "C-8 27-16 33-27 33C-39 33-49 23-49 10C-49-3-39-13-27-13C-21-13-16-11-10-7"
    "C-17-15-22.5-22-22.5-31C-22.5-43-13-53 0-53Z",
}


def pip(suit: str, colour: str, x: float = 0, y: float = 0, size: float = 100) -> str:
    """Return a suit sign centred on a point."""
    return place(x, y, fill(SUIT_PATHS[suit], colour), scale=size / 100)
