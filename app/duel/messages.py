"""The lines under the cards: what has happened, and in gold what to do."""

from functools import partial

from app.duel.painter import Painter
from app.widgets import theme
from app.widgets.canvas.animation import Point

_TAG = "message"


def write_messages(painter: Painter, top: Point, text: float, event: str, prompt: str) -> None:
    """Write both below the point `top`, in place of the last. `text` is the size of plain text."""
    felt = painter.felt
    line = partial(painter.line, room=felt.width - text * 1.5, tag=_TAG, may_wrap=True, anchor="n")
    with felt.replacing(_TAG):
        below = max(felt.bbox(line(top, event, text * 1.05))[3], top[1] + text * 1.45)
        line((top[0], below), prompt, text * 1.1, bold=True, fill=theme.GOLD_BRIGHT)
