"""Puts a scene's cards and edges on the felt, and moves them about."""

from typing import NamedTuple

from PIL import Image

from app.art.cards import card_height
from app.hand import art
from app.hand.card_pictures import CardPictures
from app.hand.layout import Edge, Layout
from app.hand.scene import Mark, Scene
from app.widgets.canvas.animation import Motion, Point, between, ease_in_out, linear, tween
from app.widgets.canvas.felt import Felt
from model.hand.faces import Face

_SOFT_EDGES = {False: "#4f7566", True: "#85873f"}


class _Look(NamedTuple):
    mark: Mark | None
    badges: tuple[art.Badge, ...]


class Painter:
    """Owns the tree's canvas items. `at` is where each card is just now.

    Tk repaints everything around an item that is touched, so only what differs is touched.
    """

    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self.pictures = CardPictures(felt)
        self._card = 0
        self._edges: dict[Edge, list[int]] = {}
        self._looks: dict[Face, _Look] = {}
        self.at: dict[Face, Point] = {}
        self.probe_at: Point | None = None

    def clear(self) -> None:
        """Take the tree off the felt."""
        self._felt.remove("tree")
        self._edges, self._looks, self.at, self.probe_at = {}, {}, {}, None

    def paint(
        self, scene: Scene, layout: Layout, card: int, at: dict[Face, Point], probe_at: Point | None
    ) -> None:
        """Show a scene, with its cards and its probe at the given points."""
        felt = self._felt
        # First, so that the edges follow a card that is then drawn anew.
        self.move({face: at[face] for face in self.at.keys() & at.keys()}, None)
        if card != self._card:
            self._resize(card)
        edges = set(layout.edges(scene.focus))
        for edge in self._edges.keys() - edges:
            felt.delete(*self._edges.pop(edge))
        looks = {
            face: _Look(scene.marks.get(face), tuple(art.badges(scene, face, place.copies, card)))
            for face, place in layout.places.items()
        }
        for face, _ in self._looks.items() - looks.items():
            self._remove_card(face)
        for face in sorted(looks.keys() - self._looks.keys(), key=lambda face: face == scene.focus):
            self._add_card(face, looks[face], at[face])

        if scene.lift:
            felt.tag_raise(_tag(scene.lift.face))

        felt.remove("probe")
        if scene.probe and probe_at:
            probe = felt.photos.rendered(art.probe_image, scene.probe, card, felt.card_style)
            felt.image(probe_at, probe, anchor="e", tags=("tree", "probe"))
        self.probe_at = probe_at
        for edge in edges - self._edges.keys():
            self._add_edge(edge)

    def move(self, to: dict[Face, Point], probe_to: Point | None) -> None:
        """Put cards at new points; their edges follow."""
        moved = {face for face, point in to.items() if point != self.at[face]}
        for face in moved:
            self._move_card(face, to[face])
        for (parent, child, _), lines in self._edges.items():
            if parent in moved or child in moved:
                for line in lines:
                    self._felt.coords(line, *self.at[parent], *self.at[child])
        if probe_to and probe_to != self.probe_at:
            self._felt.coords("probe", *probe_to)
        self.probe_at = probe_to

    def fade(self, face: Face, seconds: float) -> Motion:
        """Let a deleted card disappear where it lies."""
        picture = art.node_image(face, self._card, self._felt.card_style, Mark.TO_DELETE)
        clear = picture.copy()
        clear.putalpha(0)
        self._felt.remove(f"probe||{_tag(face)}")
        item = self._felt.image(self.at[face], picture, tags=("tree", _tag(face)))
        return tween(
            seconds,
            lambda progress: self._felt.set_image(item, Image.blend(picture, clear, progress)),
            linear,
        )

    def fly(self, face: Face, to: Point, seconds: float) -> Motion:
        """Take one card off its edges and carry it over the others."""
        start = self.at[face]
        for edge in [edge for edge in self._edges if face in (edge.parent, edge.child)]:
            self._felt.delete(*self._edges.pop(edge))
        self._felt.tag_raise(_tag(face))
        return tween(
            seconds, lambda done: self._move_card(face, between(start, to, done)), ease_in_out
        )

    def card_at(self, x: float, y: float) -> Face | None:
        """The card under a point of the felt."""
        across, down = self._card / 2, card_height(self._card) / 2
        for face, at in self.at.items():
            if abs(at[0] - x) <= across and abs(at[1] - y) <= down:
                return face
        return None

    def _resize(self, card: int) -> None:
        """Plain cards and the edges keep their items, which is quicker than drawing them anew."""
        self._card = card
        for face, look in list(self._looks.items()):
            if look.mark or look.badges:
                self._remove_card(face)
            else:
                for item in self._felt.find_withtag(_tag(face)):
                    self.pictures.show(item, face, card)
        for is_lit in False, True:
            for tag, _, width in _strokes(card, is_lit):
                self._felt.itemconfigure(tag, width=width)

    def _remove_card(self, face: Face) -> None:
        self._felt.remove(_tag(face))
        del self._looks[face], self.at[face]

    def _add_card(self, face: Face, look: _Look, at: Point) -> None:
        felt, tags = self._felt, ("tree", _tag(face))
        self._looks[face], self.at[face] = look, at
        self.pictures.show(felt.create_image(*at, tags=tags), face, self._card)
        if look.mark:
            felt.image(at, felt.photos.rendered(art.ring_image, self._card, look.mark), tags=tags)
        for badge in look.badges:
            point = at[0] + badge.offset[0], at[1] + badge.offset[1]
            felt.image(point, felt.photos.get(badge, badge.pill), tags=tags)
            felt.text(point, badge.text, badge.text_size, bold=True, fill=badge.ink, tags=tags)

    def _move_card(self, face: Face, to: Point) -> None:
        x, y = self.at[face]
        self._felt.move(_tag(face), to[0] - x, to[1] - y)
        self.at[face] = to

    def _add_edge(self, edge: Edge) -> None:
        ends = self.at[edge.parent], self.at[edge.child]
        self._edges[edge] = []
        for tag, fill, width in _strokes(self._card, edge.lit):
            line = self._felt.create_line(*ends, fill=fill, width=width, tags=("tree", "edge", tag))
            self._felt.tag_raise(line, "felt")
            self._edges[edge].append(line)


def _strokes(card: int, is_lit: bool) -> list[tuple[str, str, int]]:
    """The tag, colour and width of each of an edge's two lines."""
    colour, width = art.edge_stroke(card, is_lit)
    tag = "lit_edge" if is_lit else "plain_edge"
    # Tk doesn't smooth lines on every system; a darker, wider line below hides the steps.
    return [(tag, colour, width), (f"under_{tag}", _SOFT_EDGES[is_lit], width + 1)]


def _tag(face: Face) -> str:
    return f"card_{face.code}"
