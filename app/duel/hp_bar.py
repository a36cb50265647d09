"""A card's HP, as a bar with its figure."""

from app.art.box import Box
from app.art.trading.lettering import figure
from app.duel.art import bar_image
from app.duel.painter import TAG, Painter


class HpBar:
    """With `brief`, the label leaves out the card's full HP."""

    def __init__(
        self, painter: Painter, box: Box, hp: int, full: int, brief: bool = False, tag: str = TAG
    ) -> None:
        self._painter, self._box, self._full, self._brief = painter, box, full, brief
        width, height = box.size(1)
        self._bar = painter.shape(box.centre, bar_image, width, height, hp / full, 0, tag=tag)
        size = height * (0.85 if brief else 0.68)
        self._figure = painter.line(box.centre, self._text(full), size, width, bold=True, tag=tag)
        painter.felt.itemconfigure(self._figure, text=self._text(hp))

    def show(self, hp: int, before: int) -> None:
        """The part between `hp` and `before` is pale: it is draining away."""
        felt = self._painter.felt
        picture = bar_image(*self._box.size(1), hp / self._full, before / self._full)
        felt.set_image(self._bar, self._painter.blended(self._box.centre, picture))
        felt.itemconfigure(self._figure, text=self._text(hp))

    def _text(self, hp: int) -> str:
        return figure(hp) if self._brief else f"{figure(hp)} / {figure(self._full)} HP"
