"""The faces of trading cards, composed with Pillow at any size."""

from app.art.trading.colours import TYPE_COLOURS
from app.art.trading.face import face_height, render_face
from app.art.trading.frame import type_emblem

__all__ = ["TYPE_COLOURS", "face_height", "render_face", "type_emblem"]
