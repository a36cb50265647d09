"""Every screen, reached and played from the keyboard."""

from PIL import Image, ImageChops

from app.shell.catalogue import SCREENS
from model.collection import starter_cards
from model.trading import Deck
from tools.wine.download import Download

_KEYS = {
    "craps": ["ctrl+b", "space"],
    "hand": ["ctrl+shift+r"],
    "collection": ["ctrl+t"],
    "duel": ["ctrl+n"],
}
_LEAST_CHANGE = 0.01


def every_screen(app: Download) -> None:
    """each screen opens, answers keys and shows its help"""
    deck = Deck()
    for card in starter_cards():
        deck.addCard(card)
    deck.saveToFile(app.documents / "Cartes à moi.xlsx")
    app.launch("Cartes à moi.xlsx")
    window = app.main_window("Cartes")
    for number, (name, info) in enumerate(SCREENS.items(), start=1):
        title, keys = info.title, _KEYS.get(name, ["space"] * 5)
        app.desktop.press(window, f"ctrl+{number}")
        app.main_window("Cartes" if name == "collection" else title)
        opened = app.screenshot(name)
        app.desktop.press(window, *keys)
        _wait_for_change(app, opened, f"{title} to answer {' '.join(keys)}")
        app.screenshot(f"{name}-in-use")
        app.desktop.press(window, "F1")
        rules = app.wait_for(f"{title}'s help", lambda: app.desktop.in_front_of(window))
        app.screenshot(f"{name}-help")
        app.desktop.press(rules, "Escape")
        app.wait_for("the help to close", lambda: not app.desktop.in_front_of(window))
    app.quit()


def _wait_for_change(app: Download, before: Image.Image, what: str) -> None:
    """A blinking cursor doesn't count."""

    def has_changed() -> bool:
        same = ImageChops.difference(before, app.desktop.picture()).convert("L").histogram()[0]
        return 1 - same / (before.width * before.height) > _LEAST_CHANGE

    app.wait_for(what, has_changed)
