"""The cards that lie still on the War table."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PIL import Image, ImageTk

from app.art.cards import ASPECT, BACK
from app.war import pictures
from app.war.layout import SEAT_COLOURS, Layout
from app.war.moment import WAR, Scene
from app.widgets import theme
from app.widgets.animation import Point
from app.widgets.table import Table
from model.war.rules import SEATS

_CRIMSON = "#8f1622"

# From the felt upwards. Words lie over these, and cards in motion over the words.
_LAYERS = ("halo", "banner", "stake", "winnings", "duel", "trophy", "veil", "unplayed", "badge")


class Board:
    """A fixed set of canvas items, of which `lay` changes only those that differ."""

    def __init__(self, table: Table, layout: Layout, scene: Scene) -> None:
        self.table = table
        self.layout = layout
        self._items = {
            (layer, seat): table.create_image(0, 0, state="hidden", tags=layer)
            for layer in _LAYERS
            for seat in SEATS
        }
        self._placed: dict[int, Point | None] = {}
        self.lay(scene)

    def change(self, **parts: Any) -> None:
        """Lay the same scene with some parts replaced."""
        self.lay(self.scene._replace(**parts))

    def lay(self, scene: Scene) -> None:
        self.scene = scene
        table, layout, card = self.table, self.layout, self.layout.card
        for seat in SEATS:
            pile = table.card(BACK, card, scene.unplayed[seat])
            self._put("unplayed", layout.unplayed[seat], pile, seat)
            if layout.winnings is not layout.unplayed:
                pile = table.card(scene.tops[seat], card, scene.winnings[seat])
                self._put("winnings", layout.winnings[seat], pile, seat)
            turned = table.card(scene.duel[seat], card) if scene.duel else table.card(BACK, card, 0)
            self._put("duel", None if scene.trophy else layout.duel[seat], turned, seat)
        self._put("stake", layout.stake, self._fan(scene.stake) or table.card(BACK, card, 0))
        self._put("trophy", layout.centre, self._fan(scene.trophy))
        self._put("banner", (layout.middle, layout.band), self._banner(scene.banner))
        self._mark_taker(scene)

    def _mark_taker(self, scene: Scene) -> None:
        """Light up the higher card, and say over its owner's pile how many cards are coming."""
        layout, taker = self.layout, scene.taker
        self.table.remove("gain")
        if taker is None:
            for layer in ("halo", "veil", "badge"):
                self._put(layer, None, None)
            return
        card, colour = layout.card, SEAT_COLOURS[taker]
        self._put("halo", layout.duel[taker], self._photo(pictures.halo_image, card, colour))
        self._put("veil", layout.duel[1 - taker], self._photo(pictures.veil_image, card))
        x, y = layout.winnings[taker]
        top_edge = (x, y - card * ASPECT / 2)
        size = (round(layout.text * 2.6), round(layout.text * 1.5))
        self._put("badge", top_edge, self._photo(pictures.plate_image, *size, colour, theme.INK))
        gain = f"+{len(scene.duel) + len(scene.stake)}"
        self.table.text(top_edge, gain, layout.text, bold=True, fill=theme.INK, tags="gain")

    def _fan(self, codes: tuple[str, ...]) -> ImageTk.PhotoImage | None:
        if not codes:
            return None
        offsets = tuple(self.layout.spread(codes))
        style = self.table.card_style
        return self._photo(pictures.arc_image, codes, offsets, self.layout.card, style)

    def _banner(self, kind: str) -> ImageTk.PhotoImage | None:
        if not kind:
            return None
        size = (round(self.layout.room), round(self.layout.text * 3.9))
        return self._photo(pictures.plate_image, *size, _CRIMSON if kind == WAR else theme.NIGHT)

    def _photo(self, make: Callable[..., Image.Image], *arguments: object) -> ImageTk.PhotoImage:
        return self.table.photos.get((make, arguments), lambda: make(*arguments))

    def _put(
        self, layer: str, at: Point | None, picture: ImageTk.PhotoImage | None, seat: int = 0
    ) -> None:
        """Show a picture at a place; without either, hide the item."""
        item = self._items[layer, seat]
        if picture is None:
            at = None
        elif at is not None:
            self.table.set_image(item, picture)
        if at != self._placed.get(item):
            self._placed[item] = at
            if at is not None:
                self.table.coords(item, *at)
            self.table.itemconfigure(item, state="hidden" if at is None else "normal")
