"""Which part of the tree is in view, and how large."""

from app.hand.layout import Layout
from app.widgets.canvas.animation import Point
from app.widgets.theme import px
from model.hand.faces import Face

# Card widths on the layout grid.
_TINIEST, _LEGIBLE, _SMALL, _READABLE, _COMFORTABLE = 2, 14, 22, 30, 88
_SMALLEST_ZOOM, _LARGEST_ZOOM, LARGEST_STORED_ZOOM = 12, 200, 1000
_ZOOM_FACTOR = 1.25


class Camera:
    """Until the user zooms, the whole tree is in view, with cards as large as will fit.

    Only while it `follows_a_card` through a tree so deep that none could be read does it scroll.
    """

    def __init__(self, zoom: int = 0) -> None:
        self.layout = Layout(None)
        self.view: Point = (1, 1)
        self.follows_a_card = False
        self._zoom: float | None = px(zoom) or None
        self._offset: Point = (0, 0)

    @property
    def stored_zoom(self) -> int:
        """The zoom as `Camera` takes it: a card's width on the layout grid, or 0 for none."""
        return min(round((self._zoom or 0) * 100 / px(100)), LARGEST_STORED_ZOOM)

    @property
    def card(self) -> int:
        """The width of a card, in pixels."""
        if self._zoom is not None:
            return round(self._zoom)
        fitting = min(self.layout.fitting_card(*self.view), max(px(_COMFORTABLE), self.view[1] / 6))
        readable = max(px(_READABLE), round(self.view[1] / 20))
        if fitting < px(_LEGIBLE) and self.follows_a_card:
            return readable
        if fitting < readable:
            return max(px(_TINIEST), int(fitting))
        # In steps, so that not every new card means scaling all the others again.
        return max(readable, int(fitting // px(4)) * px(4))

    def is_too_deep_for(self, width: float, height: float) -> bool:
        """Whether the height of a space, rather than its width, makes the cards too small."""
        fitting = self.layout.fitting_card
        return fitting(width, height) < min(px(_SMALL), fitting(width, 2 * height))

    @property
    def size(self) -> Point:
        """The size of the whole tree, in pixels."""
        return self.layout.size(self.card, self.view)

    def points(self) -> dict[Face, Point]:
        """The middle of each card, measured from the corner of the view."""
        return self.layout.points(self.card, self.view, (-self.start(0), -self.start(1)))

    def start(self, axis: int) -> float:
        """Where the view begins along an axis (0 across, 1 down). A small tree is centred."""
        spare = self.size[axis] - self.view[axis]
        return spare / 2 if spare < 0 else max(0, min(self._offset[axis], spare))

    def pan(self, across: float, down: float) -> None:
        """Move the view by a number of pixels, no further than the tree reaches."""
        self._offset = self.start(0) + across, self.start(1) + down

    def reveal(self, face: Face) -> None:
        """Bring a card to the middle, if it is near an edge of the view or beyond."""
        point, margin = self.points()[face], self.card * 2
        across, down = (
            0 if margin <= at <= room - margin else at - room / 2
            for at, room in zip(point, self.view, strict=True)
        )
        self.pan(across, down)

    def keep_tree_in_view(self) -> None:
        """Pan sideways to the cards of the rows in view, if a lopsided tree has left none there."""
        width, height = self.view
        columns = [x for x, y in self.points().values() if 0 <= y <= height]
        if columns and not any(0 <= x <= width for x in columns):
            self.pan(min((x - width / 2 for x in columns), key=abs), 0)

    def zoom(self, steps: float) -> None:
        """Enlarge the cards, or shrink them for negative steps, around the middle of the view."""
        middles = [(self.start(axis) + self.view[axis] / 2) / self.size[axis] for axis in (0, 1)]
        wanted = (self._zoom or self.card) * _ZOOM_FACTOR**steps
        largest = max(px(_LARGEST_ZOOM), self.view[1] / 4)
        self._zoom = max(min(self.card, px(_SMALLEST_ZOOM)), min(wanted, largest))
        across, down = (middles[axis] * self.size[axis] - self.view[axis] / 2 for axis in (0, 1))
        self._offset = across, down
        self.keep_tree_in_view()

    def reset(self) -> None:
        """Forget the user's zoom, and fit the tree however small it gets."""
        self._zoom, self._offset, self.follows_a_card = None, (0, 0), False
