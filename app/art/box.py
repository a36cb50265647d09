"""A rectangle in the units of a drawing, whatever size it is shown at."""

from __future__ import annotations

from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, margin: float) -> Box:
        """The same box with `margin` more on every side."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def pixels(self, scale: float) -> tuple[int, int, int, int]:
        """The box in whole pixels, at least one each way."""
        left, top, right, bottom = (round(edge * scale) for edge in self)
        return left, top, max(right, left + 1), max(bottom, top + 1)

    def size(self, scale: float) -> tuple[int, int]:
        """The width and height of `pixels`."""
        left, top, right, bottom = self.pixels(scale)
        return right - left, bottom - top

    @property
    def centre(self) -> tuple[float, float]:
        """Its middle."""
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def contains(self, x: float, y: float) -> bool:
        """Whether the point lies inside."""
        return self.left <= x < self.right and self.top <= y < self.bottom

    def overlaps(self, other: Box) -> bool:
        """Whether the two share more than an edge."""
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom
