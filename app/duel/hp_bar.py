"""A card's HP, as a bar with its figure."""

from app.art.box import Box
from app.art.shapes import rounded_box
from app.duel.painter import TAG, Painter
from app.duel.wording import figure
from app.widgets import theme

# The bar's colour above each share of the HP. Ivory reads on all.
_INKS = ((0.5, "#2b8f57"), (0.2, "#a8761a"), (0, "#c9433a"))


class HpBar:
    """A `brief` one leaves out the card's full HP."""

    def __init__(
        self, painter: Painter, box: Box, hp: int, full: int, brief: bool = False, tag: str = TAG
    ) -> None:
        felt = self._felt = painter.felt
        self._full, self._brief = full, brief
        width, height = box.size(1)
        painter.picture(
            box.centre, felt.opaque(rounded_box, width, height, height, theme.NIGHT), tag
        )
        self._thickness = height - 2 * max(1, height // 9)
        self._start, self._end = box.left + height / 2, box.right - height / 2
        self._level = box.centre[1]
        self._lost, self._left = (
            felt.create_line(0, 0, 0, 0, width=self._thickness, capstyle="round", tags=(TAG, tag))
            for _ in range(2)
        )
        felt.itemconfigure(self._lost, fill=theme.BAD)
        size = height * (0.85 if brief else 0.68)
        self._figure = painter.line(box.centre, self._text(full), size, width, bold=True, tag=tag)
        self.show(hp, hp)

    def show(self, hp: int, before: int) -> None:
        """The part between `hp` and `before` is pale: it is draining away."""
        for item, amount in (self._lost, before if before > hp else 0), (self._left, hp):
            end = self._start + (self._end - self._start) * amount / self._full
            self._felt.coords(item, self._start, self._level, end + 0.01, self._level)
            self._felt.itemconfigure(item, state="normal" if amount else "hidden")
        ink = next((ink for share, ink in _INKS if hp / self._full > share), "")
        self._felt.itemconfigure(self._left, fill=ink)
        self._felt.itemconfigure(self._figure, text=self._text(hp))

    def _text(self, hp: int) -> str:
        return figure(hp) if self._brief else f"{figure(hp)} / {figure(self._full)} HP"
