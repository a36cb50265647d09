"""Draws the parts of the War felt that are not moving."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image

from app.art.cards import BACK, card_height, corner_radius
from app.art.shapes import rounded_box
from app.war.layout import Layout
from app.war.scene import Scene
from app.war.scoreboard import Scoreboard, plate_image
from app.widgets import theme
from app.widgets.canvas.ending import EndingPanel
from app.widgets.canvas.felt import Felt
from app.widgets.canvas.patch import Layer, Patch
from model.war.rules import SEATS

_CRIMSON, _SCARLET = "#8f1622", "#e5484d"


class Board:
    """Shows a scene on a fixed set of patches, of which only those that differ are redrawn."""

    def __init__(self, felt: Felt, layout: Layout, ending: EndingPanel, scene: Scene) -> None:
        self.felt = felt
        self.ending = ending
        self.layout = layout
        self._photo = felt.photos.rendered
        self._tray = Patch(felt, "tray")
        self._pair = [Patch(felt, "pair") for _ in SEATS]
        self._winnings = [Patch(felt, "winnings") for _ in SEATS]
        self._unplayed = [Patch(felt, "unplayed") for _ in SEATS]
        self._banner = Patch(felt, "banner")
        self._scoreboard = Scoreboard(felt, layout)
        self._is_deferring = False
        self.lay(scene)

    def lay(self, scene: Scene) -> None:
        self.scene = scene
        if not self._is_deferring:
            self._draw(scene)

    def change(self, **parts: Any) -> None:
        """Show the same scene with some fields replaced."""
        self.lay(self.scene._replace(**parts))

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Draw only the last scene set inside the block, as when a motion is cut short."""
        was_deferring, self._is_deferring = self._is_deferring, True
        try:
            yield
        finally:
            self._is_deferring = was_deferring
        self.lay(self.scene)

    def preparing(self, scene: Scene) -> Iterator[None]:
        """Blend the patches of an upcoming scene, one per step."""
        for patch, layers in self._patches(scene):
            patch.prepare(layers)
            yield

    def _draw(self, scene: Scene) -> None:
        for patch, layers in self._patches(scene):
            patch.show(layers)
        self._scoreboard.show(scene)
        self.ending.show(scene.ending, self.layout.ending)

    def _patches(self, scene: Scene) -> Iterator[tuple[Patch, list[Layer]]]:
        felt, layout, piles = self.felt, self.layout, scene.piles
        for seat in SEATS:
            # Classic War has no winnings pile until its end, and then neither has unplayed cards.
            held = piles.held(seat) if scene.is_classic else piles.unplayed[seat]
            pile = felt.card(BACK, layout.pile, held)
            yield self._unplayed[seat], [] if scene.ending else [(pile, layout.unplayed[seat])]
            pile = felt.card(BACK, layout.small, piles.winnings[seat])
            has_winnings = scene.ending or not scene.is_classic
            yield self._winnings[seat], [(pile, layout.winnings[seat])] if has_winnings else []
            yield self._pair[seat], self._pair_layers(scene, seat)
        yield self._tray, self._tray_layers(scene)
        yield self._banner, self._banner_layers(scene)

    def _pair_layers(self, scene: Scene, seat: int) -> list[Layer]:
        card, code = self.layout.card, scene.pair[seat]
        if seat in scene.in_flight:
            return []
        if not code:
            # Bare felt while both cards fly: an outline would only flicker.
            has_outline = any(scene.pair) or scene.is_fresh
            photos = [self.felt.card(BACK, card, 0)] if has_outline else []
        elif not all(scene.pair):
            photos = [self.felt.card(code, card)]
        elif scene.taker == 1 - seat:
            photos = [self.felt.card(code, card), self._photo(_shade_image, card)]
        else:
            ink = _SCARLET if scene.taker is None else scene.inks[seat]
            photos = [self._photo(rim_image, card, ink), self.felt.card(code, card)]
        return [(photo, self.layout.pair[seat]) for photo in photos]

    def _tray_layers(self, scene: Scene) -> list[Layer]:
        layout = self.layout
        cards = [
            (self.felt.card(code, layout.small), layout.stake_place(seat, index, len(scene.stake)))
            for index, codes in enumerate(scene.stake)
            for seat, code in enumerate(codes)
            if code
        ]
        cards.sort(key=lambda layer: layer[1])  # From the left, so that every index shows.
        if scene.ending or not scene.stake:
            return cards
        return [(self._photo(_tray_image, *layout.tray_size), layout.tray), *cards]

    def _banner_layers(self, scene: Scene) -> list[Layer]:
        if not scene.is_war:
            return []
        layout = self.layout
        plate = self._photo(plate_image, *layout.banner_size, _CRIMSON, theme.GOLD)
        return [(plate, (layout.middle, layout.band))]


def rim_image(width: int, colour: str) -> Image.Image:
    """A bright rim for the card that wins."""
    rim = max(2, width // 28)
    size = (width + 2 * rim, card_height(width) + 2 * rim)
    return rounded_box(*size, corner_radius(width) + rim, colour)


def _shade_image(width: int) -> Image.Image:
    """A shade for the card that loses."""
    return rounded_box(width, card_height(width), corner_radius(width), (8, 14, 24, 52))


def _tray_image(width: int, height: int) -> Image.Image:
    """The place printed on the felt for the war pile."""
    return rounded_box(width, height, height // 8, (0, 0, 0, 26), (255, 255, 255, 30))
