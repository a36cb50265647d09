"""The latest rolls as a row of discs, coloured by what they decided."""

from collections.abc import Sequence

from app.craps.art.chips import render_disc
from app.widgets import theme
from app.widgets.canvas.felt import Felt
from model.craps.records import Throw
from model.craps.rules import Call

STRIP_PITCH = 1.15  # From one disc to the next, in their widths.
# The fill, rim and ink of a disc.
_WON, _LOST = (theme.GOLD, theme.GOLD, theme.INK), ("#a51f2b", "#d9616a", theme.IVORY)
_MARKS = {
    Call.NATURAL: _WON,
    Call.POINT_MADE: _WON,
    Call.CRAPS: _LOST,
    Call.SEVEN_OUT: _LOST,
    Call.POINT_SET: (theme.IVORY, theme.IVORY, theme.INK),
    Call.NO_DECISION: (theme.PANEL, theme.DISABLED, theme.IVORY),
}


def overlap(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items at the end of `old` are the start of `new`.

    >>> overlap([1, 2, 3], [2, 3, 4]), overlap([1], [2])
    (2, 0)
    """
    return next(n for n in range(len(old), -1, -1) if old[len(old) - n :] == new[:n])


class Strip:
    """The discs that stay are moved along, which is quicker than drawing them again."""

    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self._throws: list[Throw] = []
        self._items: list[tuple[int, int]] = []
        self._left = 0

    def show(self, throws: list[Throw], left: float, y: float, width: int) -> None:
        """Discs of `width` pixels from `left` on. Their `y` and `width` never change."""
        felt, pitch, left = self._felt, round(width * STRIP_PITCH), round(left)
        kept = overlap(self._throws, throws)
        gone = len(self._throws) - kept
        for disc, number in self._items[:gone]:
            felt.remove(disc)
            felt.remove(number)
        if shift := left - self._left - gone * pitch:
            felt.move("strip", shift, 0)
        self._throws, self._items, self._left = throws, self._items[gone:], left
        for index, throw in enumerate(throws[kept:], start=kept):
            fill, rim, ink = _MARKS[throw.call]
            at = (left + index * pitch + pitch // 2, y)
            disc = felt.image(at, felt.opaque(render_disc, fill, rim, width), tags="strip")
            number = felt.text(
                at, str(throw.roll.total), width * 0.58, True, fill=ink, tags="strip"
            )
            self._items.append((disc, number))
