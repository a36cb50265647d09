from math import dist
from tkinter import ttk

import pytest

from model.hand.faces import notation, parse_faces


class Parlor:
    """The driver, with the few extra moves that the Hand screen needs."""

    def __init__(self, driver):
        self.driver = driver
        self.screen = driver.window.screen
        self.view = self.screen.view

    def __getattr__(self, name):
        return getattr(self.driver, name)

    def enter(self, cards, button="Add"):
        self.type(cards)
        self.run(button)

    def run(self, operation):
        """Click the operation's button, or choose it under More."""
        more = self.window.nametowidget(self.button("More")["menu"])
        more.refill()
        if operation in ("Add", "Delete", "Find"):
            self.click(operation)
        else:
            more.invoke(operation)
            self.settle()

    def held(self):
        """The hand in pre-order, such as `H7 S3 SK*2`."""
        cards = (line.split() for line in self.screen.hand.preOrder().splitlines())
        return " ".join(s + r + ("" if n == "1" else f"*{n}") for s, r, _, n in cards)

    def point(self, card):
        """Where the canvas has a card of the tree."""
        (face,) = parse_faces(card)
        return tuple(self.view.felt.coords(f"card_{face.code}"))

    def drawn(self):
        """The cards on the canvas, from left to right."""
        return " ".join(sorted(map(notation, self.view.painter.at), key=self.point))

    def edges(self):
        """The lines on the canvas, as the cards at their ends."""
        felt = self.view.felt
        points = {card: self.point(card) for card in self.drawn().split()}

        def card_at(end):
            # A card is moved by steps and a line is put in place, so they differ by rounding.
            (card,) = (card for card, point in points.items() if dist(point, end) < 0.01)
            return card

        lines = (felt.coords(line) for line in felt.find_withtag("edge"))
        return {f"{card_at(line[:2])}-{card_at(line[2:])}" for line in lines}

    def is_in_view(self, card):
        x, y = self.point(card)
        width, height = self.view.camera.view
        return 0 < x < width and 0 < y < height

    def scrollbars(self):
        return self.visible(ttk.Scrollbar, self.view)

    def fit_window(self, width, height):
        self.resize(width, height)
        self.wait_for_felt()

    def wait_for_felt(self):
        """It is redrawn a moment after its size has changed."""
        felt = self.view.felt
        self.wait_until(
            lambda: (felt.width, felt.height) == (felt.winfo_width(), felt.winfo_height())
        )


@pytest.fixture
def open_hand(launch):
    def open_hand(cards="", speed="off"):
        parlor = Parlor(launch("hand"))
        parlor.wait_for_felt()
        if cards:
            parlor.enter(cards)
        parlor.wait_for_felt()
        parlor.window.preferences.set(speed=speed)
        return parlor

    return open_hand
