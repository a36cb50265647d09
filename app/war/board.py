"""The cards that lie still on the War felt."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PIL import Image

from app.art.cards import ASPECT, BACK, CardStyle, card_height, corner_radius, pile_image
from app.art.shapes import rounded_box
from app.war.layout import SEAT_COLOURS, Layout
from app.war.patch import Layer, Patch
from app.war.snapshot import WAR, Scene
from app.widgets import theme
from app.widgets.animation import Point
from app.widgets.felt import Felt
from model.war.rules import SEATS

_CRIMSON = "#8f1622"


class Board:
    """Shows a scene on a fixed set of patches, of which only those that differ are redrawn."""

    def __init__(self, felt: Felt, layout: Layout, scene: Scene) -> None:
        self.felt = felt
        self.layout = layout
        self._photo = felt.photos.rendered
        self._stake, self._best_cards = Patch(felt, "stake"), Patch(felt, "best_cards")
        self._pair = [Patch(felt, "pair") for _ in SEATS]
        self._winnings = [Patch(felt, "winnings") for _ in SEATS]
        self._unplayed = [Patch(felt, "unplayed") for _ in SEATS]
        self._banner = Patch(felt, "banner")
        self._is_deferring = False
        self.lay(scene)

    def lay(self, scene: Scene) -> None:
        self.scene = scene
        if not self._is_deferring:
            self._draw(scene)

    def change(self, **parts: Any) -> None:
        """Lay the same scene with some parts replaced."""
        self.lay(self.scene._replace(**parts))

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Draw only the last of the scenes laid meanwhile, as when a motion is cut short."""
        self._is_deferring = True
        try:
            yield
        finally:
            self._is_deferring = False
        self._draw(self.scene)

    def _draw(self, scene: Scene) -> None:
        felt, layout = self.felt, self.layout
        for seat in SEATS:
            pile = felt.card(BACK, layout.card, scene.unplayed[seat])
            self._unplayed[seat].show([(pile, layout.unplayed[seat])])
            if layout.has_winnings:
                self._winnings[seat].show(self._winnings_layers(scene, seat))
            self._pair[seat].show([] if scene.best_cards else self._pair_layers(scene, seat))
        in_flight = 0 if scene.best_cards else scene.in_flight
        stake = self._fan(scene.stake, layout.stake, in_flight)
        self._stake.show(stake or [(felt.card(BACK, layout.card, 0), layout.stake)])
        self._best_cards.show(self._fan(scene.best_cards, layout.centre, scene.in_flight))
        self._banner.show(self._banner_layers(scene.banner))
        self._draw_gain(scene)

    def _winnings_layers(self, scene: Scene, seat: int) -> list[Layer]:
        # A face over a pile of backs: there are few of those, so they are rarely made anew.
        card, at = self.layout.card, self.layout.winnings[seat]
        layers = [(self.felt.card(BACK, card, scene.winnings[seat]), at)]
        if scene.winnings[seat]:
            layers.append((self.felt.cut_out(scene.tops[seat], card), at))
        return layers

    def _pair_layers(self, scene: Scene, seat: int) -> list[Layer]:
        card = self.layout.card
        if not scene.pair:
            photos = [self.felt.card(BACK, card, 0)]
        elif seat == scene.taker:
            rim = self._photo(_rim_image, card, SEAT_COLOURS[seat])
            photos = [rim, self.felt.card(scene.pair[seat], card)]
        else:
            shade = self._photo(_shade_image, card)
            photos = [self.felt.card(scene.pair[seat], card), shade]
        return [(photo, self.layout.pair[seat]) for photo in photos]

    def _fan(self, codes: Sequence[str], at: Point, in_flight: int) -> list[Layer]:
        card, style = self.layout.card, self.felt.card_style
        return [
            (self._photo(_tilted_image, place.code, card, place.tilt, style), place.at)
            for place in self.layout.fan(codes, at)[: len(codes) - in_flight]
        ]

    def _banner_layers(self, kind: str) -> list[Layer]:
        if not kind:
            return []
        layout, fill = self.layout, _CRIMSON if kind == WAR else theme.NIGHT
        plate = self._photo(plate_image, round(layout.room), layout.banner_height, fill)
        return [(plate, (layout.middle, layout.band))]

    def _draw_gain(self, scene: Scene) -> None:
        """Say over the taker's pile how many cards are coming."""
        self.felt.remove("gain")
        if scene.taker is None:
            return
        layout, colour = self.layout, SEAT_COLOURS[scene.taker]
        x, y = layout.winnings[scene.taker]
        top_edge = (x, y - layout.card * ASPECT / 2)
        size = (round(layout.text * 2.6), round(layout.text * 1.5))
        badge = self._photo(plate_image, *size, colour, theme.INK)
        self.felt.image(top_edge, badge, tags="gain")
        gain = f"+{len(scene.pair) + len(scene.stake)}"
        self.felt.text(top_edge, gain, layout.text, bold=True, fill=theme.INK, tags="gain")


def _tilted_image(code: str, width: int, degrees: int, style: CardStyle) -> Image.Image:
    """A card with its shadow, turned clockwise."""
    card = pile_image(code, width, 0, style)
    return card.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


def _rim_image(width: int, colour: str) -> Image.Image:
    """A bright rim for the card that wins."""
    rim = max(3, width // 28)
    size = (width + 2 * rim, card_height(width) + 2 * rim)
    return rounded_box(*size, corner_radius(width) + rim, colour)


def _shade_image(width: int) -> Image.Image:
    """A shade for the card that loses."""
    return rounded_box(width, card_height(width), corner_radius(width), (8, 14, 24, 60))


def plate_image(width: int, height: int, fill: str, outline: str = theme.GOLD) -> Image.Image:
    """A rounded plate for words to stand on."""
    return rounded_box(width, height, height // 4, fill, outline, max(1, height // 32))
