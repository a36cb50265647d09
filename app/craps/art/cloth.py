"""The felt's background picture, with lines and words printed on it in the layout's units."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageChops, ImageColor, ImageDraw

from app.art.box import Box
from app.art.felt import felt_image
from app.art.shapes import rounded_box
from app.craps.art.dice import render_pairs
from app.craps.art.lettering import font
from app.craps.layout import SPOTS, Point, Scale, Spot
from app.widgets.theme import GOLD, IVORY

LINE_INK = "#dfe6d2"
WOOD = ("#2a150b", "#5b3219", "#7a4624", "#4a2813", "#c79a45")  # The rail, from the outside in.
RAIL = 5
FADED = 0.62  # How much of its print a closed spot keeps. Its cloth stays as it is.
_LIT = [min(255, round(level * 1.16)) for level in range(256)]

Pixels = tuple[int, int, int, int]


@lru_cache(maxsize=16)
def _lower_left_corner(radius: int) -> Image.Image:
    """Drawn large and reduced, so that it stays smooth however wide the sweep."""
    size = 4 * radius
    corner = Image.new("L", (size, size))
    ImageDraw.Draw(corner).ellipse((0, -size, 2 * size - 1, size - 1), 255)
    return corner.reduce(4)


class Cloth:
    """Print on it, then show `image`."""

    def __init__(self, colour: str, scale: Scale) -> None:
        self.scale = scale
        self.image = felt_image(colour, scale.width, scale.height)
        self._lines = Image.new("L", self.image.size)
        self._line_width = scale.size(1.3)
        self._lay_rail()
        self._bare = self.image.copy()

    def _lay_rail(self) -> None:
        draw, width = ImageDraw.Draw(self.image, "RGBA"), self.scale.size(RAIL)
        for inset in range(3 * width):
            shadow = (0, 0, 0, round(90 * (1 - inset / (3 * width)) ** 2))
            colour = WOOD[inset * len(WOOD) // width] if inset < width else shadow
            right, bottom = self.scale.width - 1 - inset, self.scale.height - 1 - inset
            draw.rectangle((inset, inset, max(inset, right), max(inset, bottom)), outline=colour)

    def outline(self, box: Box, bend: float = 0, ink: str = LINE_INK, oval: bool = False) -> None:
        """Print the border of a box, with its lower left corner bent, or all four for an `oval`."""
        outside = self._line_width // 2
        left, top, right, bottom = self.scale.box(box)
        frame = (left - outside, top - outside, right + self._line_width, bottom + self._line_width)
        line = ImageChops.subtract(
            self._area(box, bend, frame, outside, oval),
            self._area(box, bend, frame, outside - self._line_width, oval),
        )
        self._lines.paste(255, frame, line)
        self.image.paste(ink, frame, line)

    def _area(
        self, box: Box, bend: float, frame: Pixels, grow: int, oval: bool = False
    ) -> Image.Image:
        """A mask of `frame` that is white inside a box grown by some pixels."""
        left, top, right, bottom = self.scale.box(box)
        # A border of odd width cannot straddle an edge evenly; its odd pixel goes right and down.
        reach = 2 * grow + self._line_width % 2
        width, height = max(1, right - left + reach), max(1, bottom - top + reach)
        shape = Image.new("L", (width, height), 255)
        if bend and (radius := self.scale.size(bend) + grow) > 0:
            far_x, far_y = width - radius, height - radius
            corners = [(0, far_y), (far_x, far_y), (far_x, 0), (0, 0)]
            for turn, place in enumerate(corners if oval else corners[:1]):
                shape.paste(_lower_left_corner(radius).rotate(90 * turn), place)
        mask = Image.new("L", (frame[2] - frame[0], frame[3] - frame[1]))
        mask.paste(shape, (left - grow - frame[0], top - grow - frame[1]))
        return mask

    def ring(self, at: Point, width: float, ink: str) -> None:
        """Print a circle."""
        size = self.scale.size(width)
        self._stamp(rounded_box(size, size, size, f"{ink}00", ink, self._line_width), at)

    def write(
        self,
        at: Point,
        text: str,
        size: float,
        ink: str = IVORY,
        spacing: float = 0,
        weight: str = "Bold",
        upright: bool = True,
    ) -> None:
        """Print words around a point, with `spacing` ems between letters, or running downwards."""
        face = font(self.scale.size(size), weight)
        pieces: Iterable[str] = text if spacing else [text]
        advances = [(piece, face.getlength(piece) + spacing * face.size) for piece in pieces]
        width = sum(advance for _, advance in advances) - spacing * face.size
        mask = Image.new("L", (round(width) + 4, round(face.size * 1.4)))
        draw, x = ImageDraw.Draw(mask), 2.0
        for piece, advance in advances:
            draw.text((x, round(face.size * 1.03)), piece, 255, face, "ls")
            x += advance
        words = Image.new("RGBA", mask.size, ink)
        words.putalpha(mask)
        self._stamp(words if upright else words.transpose(Image.Transpose.ROTATE_270), at)

    def dice(self, at: Point, values: tuple[int, int], size: float) -> None:
        """Print a pair of dice."""
        self._stamp(render_pairs([values], self.scale.size(size)), at)

    def _stamp(self, picture: Image.Image, at: Point) -> None:
        x, y = self.scale.at(*at)
        self.image.paste(picture, (x - picture.width // 2, y - picture.height // 2), picture)

    def faded(self, ink: str) -> str:
        """An ink as it looks on a closed spot."""
        cloth = self._bare.resize((1, 1), Image.Resampling.NEAREST).tobytes()
        mixed = zip(ImageColor.getrgb(ink), cloth, strict=True)
        return "#" + bytes(round(top * FADED + base * (1 - FADED)) for top, base in mixed).hex()

    def patch(self, spot: Spot, dimmed: bool, marked: bool) -> Image.Image:
        """One spot as it looks when dimmed, marked or both, to lay over its place on `image`.

        It is either opaque or clear in each pixel, which Tk draws far faster than a tint.
        """
        frame = self.scale.box(spot.box)
        plain = self.image.crop(frame)
        patch = (
            Image.blend(self._bare.crop(frame), plain, FADED) if dimmed else plain.point(3 * _LIT)
        )
        patch.paste(plain, mask=self._lines.crop(frame))
        if marked:
            border = ImageChops.subtract(
                self._own_area(spot, frame, 0), self._own_area(spot, frame, 2 * self._line_width)
            )
            patch.paste(GOLD, mask=border)
        patch.putalpha(self._own_area(spot, frame, 0).point([0] + [255] * 255))
        return patch

    def _own_area(self, spot: Spot, frame: Pixels, inset: int) -> Image.Image:
        area = self._area(spot.box, spot.bend, frame, -inset)
        for above in SPOTS[: SPOTS.index(spot)]:
            if above.box.overlaps(spot.box):
                left, top, right, bottom = self.scale.box(above.box)
                place = (left - inset, top - inset, right + inset + 1, bottom + inset + 1)
                cover = self._area(above.box, above.bend, place, inset)
                area.paste(0, (place[0] - frame[0], place[1] - frame[1]), cover)
        return area
