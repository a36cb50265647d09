"""Puts a scene's cards and edges on the table, and moves them about."""

from __future__ import annotations

from functools import partial

from PIL import Image

from app.art.cards import card_height
from app.hand import art
from app.hand.layout import Layout, Point
from app.hand.scene import Mark, Scene
from app.widgets.animation import Motion, between, ease_in_out, linear, tween
from app.widgets.table import Table
from model.hand.faces import Face

_SOFT_EDGES = {False: "#4f7566", True: "#85873f"}


class Painter:
    """Owns the canvas items tagged `tree`. `at` is where each card is just now."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._card = 0
        self._edges: list[tuple[int, Face, Face]] = []
        self._probe: int | None = None
        self.at: dict[Face, Point] = {}
        self.probe_at: Point | None = None

    def paint(
        self, scene: Scene, layout: Layout, card: int, at: dict[Face, Point], probe_at: Point | None
    ) -> None:
        """Replace the picture, with the cards and the probe at the given points."""
        table, style = self._table, self._table.card_style
        table.remove("tree")
        self._card, self.at, self.probe_at = card, dict(at), probe_at
        self._edges = []
        for parent, child, lit in layout.edges(scene.focus):
            thickness = art.edge_thickness(card, lit)
            # Tk doesn't smooth lines on every system; a darker, wider line below hides the steps.
            strokes = (
                (_SOFT_EDGES[lit], thickness + 1),
                (art.LIT_EDGE if lit else art.EDGE, thickness),
            )
            for colour, width in strokes:
                line = table.create_line(
                    at[parent], at[child], fill=colour, width=width, tags="tree"
                )
                self._edges.append((line, parent, child))
        for face in sorted(at, key=lambda face: face == scene.focus):
            key = (face, card, style, scene.marks.get(face))
            photo = table.photos.get(key, partial(art.node_image, *key))
            table.image(at[face], photo, tags=("tree", "card", _tag(face)))
        for face, place in layout.places.items():
            for badge in art.badges(scene, face, place.copies, card):
                self._paint_badge(face, badge)
        self._probe = None
        if scene.probe and probe_at:
            tag = table.photos.get(
                (scene.probe, card), partial(art.probe_image, scene.probe, card, style)
            )
            self._probe = table.image(probe_at, tag, anchor="e", tags="tree")
        table.tag_raise("fan")

    def move(self, to: dict[Face, Point], probe_to: Point | None) -> None:
        """Put cards at new points; their edges follow."""
        moved = {face for face, point in to.items() if point != self.at[face]}
        for face in moved:
            self._move_card(face, to[face])
        for line, parent, child in self._edges:
            if parent in moved or child in moved:
                self._table.coords(line, *self.at[parent], *self.at[child])
        self.probe_at = probe_to
        if self._probe is not None and probe_to:
            self._table.coords(self._probe, *probe_to)

    def fade(self, face: Face, seconds: float) -> Motion:
        """Let a deleted card disappear where it lies."""
        picture = art.node_image(face, self._card, self._table.card_style, Mark.DOOMED)
        clear = picture.copy()
        clear.putalpha(0)
        item, *trimmings = self._table.find_withtag(_tag(face))
        for each in filter(None, (*trimmings, self._probe)):
            self._table.remove(each)
        return tween(
            seconds,
            lambda progress: self._table.set_image(item, Image.blend(picture, clear, progress)),
            linear,
        )

    def fly(self, face: Face, to: Point, seconds: float) -> Motion:
        """Lift one card off its edges and carry it over the others."""
        start = self.at[face]
        self._table.tag_raise(_tag(face))
        return tween(
            seconds, lambda done: self._move_card(face, between(start, to, done)), ease_in_out
        )

    def card_at(self, x: float, y: float) -> Face | None:
        """The card under a point of the table."""
        across, down = self._card / 2, card_height(self._card) / 2
        hits = (
            face
            for face, at in self.at.items()
            if abs(at[0] - x) <= across and abs(at[1] - y) <= down
        )
        return next(hits, None)

    def _move_card(self, face: Face, to: Point) -> None:
        x, y = self.at[face]
        self._table.move(_tag(face), to[0] - x, to[1] - y)
        self.at[face] = to

    def _paint_badge(self, face: Face, badge: art.Badge) -> None:
        x, y = self.at[face]
        at, tags = (x + badge.offset[0], y + badge.offset[1]), ("tree", _tag(face))
        self._table.image(at, self._table.photos.get(badge, badge.pill), tags=tags)
        self._table.text(at, badge.text, badge.text_size, bold=True, fill=badge.ink, tags=tags)


def _tag(face: Face) -> str:
    return f"card-{face.code}"
