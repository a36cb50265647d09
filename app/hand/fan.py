"""The hand in sorted order, fanned along the felt's bottom edge as a player would hold it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from app.art.cards import ASPECT, CardStyle, pile_image
from app.hand.art import paste_centred
from app.widgets.canvas.felt import Felt
from app.widgets.tasks.idle import IdleTask
from app.widgets.theme import px
from model.hand.faces import FACES, Face
from model.hand.steps import Shape, nodes

TAG = "fan"

# How far apart the cards lie, in card widths. At the closest, just the corner index shows.
_CLOSEST, _WIDEST = 0.19, 0.55


class Fan:
    """One flat picture, composed a card at a time between events so that no click waits for it."""

    def __init__(self, felt: Felt) -> None:
        self._felt = felt
        self._task = IdleTask(felt)
        self.faces: list[Face] = []
        self.is_wanted = True
        self.gives_way = False  # To a tree that needs its room.

    @property
    def full_height(self) -> int:
        """The strip of the felt that it needs."""
        return max(px(56), round(self._felt.height * 0.16))

    @property
    def height(self) -> int:
        """The strip of the felt that it takes."""
        return self.full_height if self.is_wanted and not self.gives_way else 0

    def show(self, tree: Shape | None, *, afresh: bool = False) -> None:
        """Fan out a tree's cards. Copies show too, unless that makes more than a deck."""
        held = list(nodes(tree)) if self.height else []
        copies_fit = sum(node.count for node in held) <= len(FACES)
        faces = sorted(node.face for node in held for _ in range(node.count if copies_fit else 1))
        if faces == self.faces and not afresh:
            return
        self.faces = faces
        if faces:
            self._task.start(self._compose(faces, self._felt.width, self.height))
        else:
            self._task.cancel()
            self._felt.remove(TAG)

    def keep_on_top(self) -> None:
        """Put newer items under the fan. Raising the fan instead would repaint all of it."""
        while above := self._felt.find_above(TAG):
            self._felt.tag_lower(above[0], TAG)

    def _compose(self, faces: Sequence[Face], width: int, height: int) -> Iterator[None]:
        felt, overlaps, room = self._felt, len(faces) - 1, width * 0.92
        card = _card_width(len(faces), room, height)
        step = min(card * _WIDEST, (room - card) / max(1, overlaps))
        top = max(height * 0.06, height - card * ASPECT * 0.72)
        reach = step * overlaps / 2
        sag = min((height - top) * 0.24, reach * 0.14)
        picture = Image.new("RGBA", (round(2 * reach + card * 1.7), height))
        for place, face in enumerate(faces):
            side = 2 * place / overlaps - 1 if overlaps else 0
            lean = math.atan(2 * sag * side / max(1, reach))
            whole = _card(face, card, felt.card_style)
            # Turning is slow, so turn only the part that the next card leaves uncovered.
            seen = whole.width if place == overlaps else min(whole.width, round(step + card * 0.25))
            turned = whole.crop((0, 0, seen, whole.height)).rotate(
                -math.degrees(lean), Image.Resampling.BICUBIC, expand=True
            )
            shift = (seen - whole.width) / 2
            x = picture.width / 2 + side * reach + shift * math.cos(lean)
            y = top + sag * side**2 + card * ASPECT / 2 + shift * math.sin(lean)
            paste_centred(picture, turned, x, y)
            yield
        felt.remove(TAG)
        felt.image((width / 2, felt.height), picture, anchor="s", tags=TAG)


def _card_width(count: int, room: float, height: int) -> int:
    """The largest of a few sizes that fits; with few sizes, the cards are seldom scaled anew."""
    card = height * 1.1
    while card * (1 + _CLOSEST * (count - 1)) > room:
        card *= 0.85
    return max(8, round(card))


@lru_cache(maxsize=len(FACES))
def _card(face: Face, width: int, style: CardStyle) -> Image.Image:
    return pile_image(face.code, width, 0, style)
